package io.github.sepaxis.internal.level;

import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;

/**
 * Finds the contact of a convex body that lies wholly within solid parts, and so meets no exposed face. It tries straight
 * lines along the normals of the faces around it, and takes the one that comes out first. In a grid, that is the nearest
 * free face.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class BuriedBody<C> {
    /** Enough directions for the sides of a box, and for a few slopes. */
    private static final int MAX_DIRECTIONS = 12;

    /** The cosine, of 2.5 degrees, above which a direction is not worth trying beside another. */
    private static final double SAME_DIRECTION_COSINE = 0.999;

    private final PartGeometry<C> geometry;
    private final FreeSpace<C> space;
    private final Pool<MutableVec3> directions = new Pool<>(MutableVec3::new);
    private final MutableVec3 scratch = new MutableVec3();

    BuriedBody(PartGeometry<C> geometry) {
        this.geometry = geometry;
        space = new FreeSpace<>(geometry);
    }

    /** Adds the contact, which names one of the parts that the body overlaps. Returns false if there is none to add. */
    boolean addContact(PartSource<C> level, Part<C> body, PartContacts<C> contacts) {
        if (space.isFree(body.core, scratch.set(0, 0, 0), level) || !findDirections()) {
            return false;
        }
        // Doubling the limit keeps a long way through the level from being followed before a short one.
        double shortest = Double.POSITIVE_INFINITY,
                limit = geometry.size(body.core) + geometry.size(space.overlapped.get(0).core);
        int best = -1;
        for (; best < 0 && limit > 0 && Arguments.isInRange(limit); limit *= 2) {
            for (int i = 0; i < directions.size(); i++) {
                double distance = space.distanceAlong(body.core, directions.get(i), min(limit, shortest), level);
                if (distance < shortest) {
                    shortest = distance;
                    best = i;
                }
            }
        }
        if (best < 0 || space.isFree(body.core, scratch.set(0, 0, 0), level)) {
            return false;
        }
        MutableVec3 normal = directions.get(best);
        geometry.lowestPoint(body.core, normal, scratch);
        contacts.addOnePoint(space.overlapped.get(0), body, normal, scratch.addScaled(normal, shortest), shortest);
        return true;
    }

    /** Returns whether the parts that the body overlaps give any direction. Those of the ground lead only upwards. */
    private boolean findDirections() {
        directions.truncate(0);
        for (int i = 0; i < space.overlapped.size(); i++) {
            Part<C> part = space.overlapped.get(i);
            int faces = part.isGround ? 1 : part.isSurface ? 0 : geometry.faceCount(part.core);
            for (int face = 0; face < faces && directions.size() < MAX_DIRECTIONS; face++) {
                geometry.faceNormal(part.core, face, scratch);
                addIfNew(scratch);
            }
        }
        return directions.size() > 0;
    }

    private void addIfNew(MutableVec3 direction) {
        for (int i = 0; i < directions.size(); i++) {
            if (directions.get(i).dot(direction) > SAME_DIRECTION_COSINE) {
                return;
            }
        }
        directions.add().set(direction);
    }
}
