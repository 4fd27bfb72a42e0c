package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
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
    /**
     * Enough directions for the sides of a box, which come first, and for a few slopes. Any of them is a true way out.
     */
    private static final int MAX_DIRECTIONS = 12;

    /** The cosine, of 2.5 degrees, above which a direction is not worth trying beside another. */
    private static final double SAME_DIRECTION_COSINE = 0.999;

    /**
     * How far to step back from the exit, as a fraction of the body's size, so that the body still overlaps the last
     * part.
     */
    private static final double STEP_BACK = 1e-7;

    /** The length of the way that the last successful search found. */
    double distance;

    private final PartGeometry<C> geometry;
    private final FreeSpace<C> space;
    private final Pool<MutableVec3> lines = new Pool<>(MutableVec3::new);
    private final ContactResult contact = new ContactResult();
    private final MutableVec3 zero = new MutableVec3(), direction = new MutableVec3(), point = new MutableVec3();
    private int best, touchedBody;

    WayOut(PartGeometry<C> geometry) {
        this.geometry = geometry;
        space = new FreeSpace<>(geometry);
    }

    /**
     * Looks for the way out of a body that lies wholly within solid parts, along the normals of their faces. In a grid,
     * that leads to the nearest free face. A height field offers straight up, and the normals of its surface.
     */
    boolean findFromWithin(PartSource<C> level, C body) {
        if (!start(level, body)) {
            return false;
        }
        addFaceNormals(2 * geometry.dimensions());
        addFaceNormals(Integer.MAX_VALUE);
        // The limit starts small and doubles, so no direction is followed much farther than the shortest way out.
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
                addLine();
            }
        }
        return followLines(level, body, limit);
    }

    /** Adds the way that was just found as a contact, at the place where the body leaves the level last. */
    void addContact(PartSource<C> level, Part<C> body, PartContacts<C> contacts) {
        MutableVec3 normal = lines.get(best);
        double stepBack = STEP_BACK * geometry.size(body.core) + 8 * geometry.touching(body.core, body.core);
        space.isFree(body.core, direction.set(normal).scale(max(0, distance - stepBack)), level);
        // In a world, the contact must be with a body that is being touched.
        for (int i = 0; i < space.overlapped.size(); i++) {
            Part<C> part = space.overlapped.get(i);
            if (part.body == touchedBody && geometry.separate(part.core, space.moved, 0, contact)) {
                contacts.addOnePoint(
                        part, body, normal, point.set(contact.pointX, contact.pointY, contact.pointZ), distance);
                return;
            }
        }
        space.isFree(body.core, zero, level);
        geometry.lowestPoint(body.core, normal, point);
        contacts.addOnePoint(space.overlapped.get(0), body, normal, point.addScaled(normal, distance), distance);
    }

    /** Returns whether the body overlaps anything. */
    private boolean start(PartSource<C> level, C body) {
        lines.truncate(0);
        if (space.isFree(body, zero, level)) {
            return false;
        }
        touchedBody = space.overlapped.get(0).body;
        return true;
    }

    private void addFaceNormals(int maxFaces) {
        for (int i = 0; i < space.overlapped.size(); i++) {
            Part<C> part = space.overlapped.get(i);
            int faces = part.isGround ? 1 : part.isSurface ? 0 : geometry.faceCount(part.core);
            if (part.isGround && !part.isSurface) {
                // In a valley, the normal of each bank leads into the other.
                geometry.faceNormal(part.core, 1, direction);
                direction.scale(-1);
                addLine();
            }
            for (int face = 0; face < faces && faces <= maxFaces; face++) {
                geometry.faceNormal(part.core, face, direction);
                addLine();
            }
        }
    }

    private void addLine() {
        for (int i = 0; i < lines.size(); i++) {
            if (lines.get(i).dot(direction) > SAME_DIRECTION_COSINE) {
                return;
            }
        }
        if (lines.size() < MAX_DIRECTIONS) {
            lines.add().set(direction);
        }
    }

    private boolean followLines(PartSource<C> level, C body, double limit) {
        distance = Double.POSITIVE_INFINITY;
        for (int i = 0; i < lines.size(); i++) {
            double length = space.distanceAlong(body, lines.get(i), min(limit, distance), level);
            if (length < distance) {
                distance = length;
                best = i;
            }
        }
        return distance < Double.POSITIVE_INFINITY;
    }
}
