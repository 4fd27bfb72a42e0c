package io.github.sepaxis.internal.level;

import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * Finds the shortest of a few straight lines that free a convex body from a level. It is slow but certain, and serves
 * where the faces that the body touches say too little.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class WayOut<C> {
    /** Enough directions for the sides of a box, and for a few slopes. */
    private static final int MAX_DIRECTIONS = 12;

    /** The cosine, of 2.5 degrees, above which a direction is not worth trying beside another. */
    private static final double SAME_DIRECTION_COSINE = 0.999;

    /**
     * A direction to try, with the overlapped part that suggested it, and a point on the body that it moves out last.
     */
    private static final class Line {
        final MutableVec3 direction = new MutableVec3(), deepest = new MutableVec3();
        int part;
    }

    /** The length of the way that the last successful search found. */
    double distance;

    private final PartGeometry<C> geometry;
    private final FreeSpace<C> space;
    private final Pool<Line> lines = new Pool<>(Line::new);
    private final ContactResult contact = new ContactResult();
    private final MutableVec3 zero = new MutableVec3(), direction = new MutableVec3(), point = new MutableVec3();
    private int best;

    WayOut(PartGeometry<C> geometry) {
        this.geometry = geometry;
        space = new FreeSpace<>(geometry);
    }

    /**
     * Looks for the way out of a body that lies wholly within solid parts, along the normals of their faces. In a grid,
     * that leads to the nearest free face. The ground leads only upwards.
     */
    boolean findFromWithin(PartSource<C> level, C body) {
        if (!start(level, body)) {
            return false;
        }
        for (int i = 0; i < space.overlapped.size(); i++) {
            Part<C> part = space.overlapped.get(i);
            int faces = part.isGround ? 1 : part.isSurface ? 0 : geometry.faceCount(part.core);
            for (int face = 0; face < faces; face++) {
                geometry.faceNormal(part.core, face, direction);
                geometry.lowestPoint(body, direction, point);
                addLine(i);
            }
        }
        // Doubling the limit keeps a long way through the level from being followed before a short one.
        double limit = geometry.size(body) + geometry.size(space.overlapped.get(0).core);
        for (; lines.size() > 0 && limit > 0 && Arguments.isInRange(limit); limit *= 2) {
            if (followLines(level, body, limit)) {
                return true;
            }
        }
        return false;
    }

    /** Looks for a way out within a limit, along the shortest way out of each overlapped part. */
    boolean findWithin(double limit, PartSource<C> level, C body) {
        if (!start(level, body)) {
            return false;
        }
        for (int i = 0; i < space.overlapped.size(); i++) {
            Part<C> part = space.overlapped.get(i);
            if (geometry.separate(part.core, body, 0, contact)) {
                direction.set(contact.normalX, contact.normalY, contact.normalZ);
                point.set(contact.pointX, contact.pointY, contact.pointZ);
                point.addScaled(direction, geometry.bottom(body, direction) - point.dot(direction));
                addLine(i);
            }
        }
        return followLines(level, body, limit);
    }

    /** Adds the way that was just found as a contact. */
    void addContact(PartSource<C> level, Part<C> body, PartContacts<C> contacts) {
        Line line = lines.get(best);
        space.isFree(body.core, zero, level);
        point.set(line.deepest).addScaled(line.direction, distance);
        contacts.addOnePoint(space.overlapped.get(line.part), body, line.direction, point, distance);
    }

    /** Returns whether the body overlaps anything. */
    private boolean start(PartSource<C> level, C body) {
        lines.truncate(0);
        return !space.isFree(body, zero, level);
    }

    private void addLine(int part) {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).direction.dot(direction) > SAME_DIRECTION_COSINE) {
                return;
            }
        }
        if (lines.size() < MAX_DIRECTIONS) {
            Line line = lines.add();
            line.direction.set(direction);
            line.deepest.set(point);
            line.part = part;
        }
    }

    private boolean followLines(PartSource<C> level, C body, double limit) {
        distance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < lines.size(); i++) {
            double length = space.distanceAlong(body, lines.get(i).direction, min(limit, distance), level);
            if (length < distance) {
                distance = length;
                best = i;
            }
        }
        return distance < Double.POSITIVE_INFINITY;
    }
}
