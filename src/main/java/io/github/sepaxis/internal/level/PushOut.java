package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * Finds a short translation that frees a convex body from a level.
 *
 * <p>It first moves the body as little as its manifolds allow, and repeats that with the manifolds at the new place. If
 * they contradict each other, as the two sides of a thin wall do, it tries straight lines out instead. Either way, the
 * answer is checked against every part.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class PushOut<C> {
    /** Flat surfaces take one or two rounds, and curved ones a few more. After that, straight lines do better. */
    private static final int MAX_ROUNDS = 16;

    /** How many of the contact normals are tried as straight ways out, besides the axes and their diagonals. */
    private static final int MAX_NORMALS = 12;

    private final PartGeometry<C> geometry;
    private final ContactFinder<C> contactFinder;
    private final FreeSpace<C> space;
    private final PlacedShape<C> placed;

    private final HalfSpaces constraints = new HalfSpaces();
    private final ManifoldListResult manifolds = new ManifoldListResult();
    private final ContactResult contact = new ContactResult();
    private final MutableBounds bounds = new MutableBounds();
    private final MutableVec3 push = new MutableVec3(), direction = new MutableVec3();

    PushOut(PartGeometry<C> geometry, ContactFinder<C> contactFinder) {
        this.geometry = geometry;
        this.contactFinder = contactFinder;
        space = new FreeSpace<>(geometry);
        placed = new PlacedShape<>(geometry);
    }

    /** Returns false if the body is wedged, and otherwise writes the translation. */
    boolean find(C body, PartSource<C> level, MutableVec3 out) {
        constraints.clear();
        push.set(0, 0, 0);
        geometry.bounds(body, bounds);
        double diagonal = direction
                .set(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY, bounds.maxZ - bounds.minZ)
                .length();
        double limit = diagonal;
        // The ground has a way out at the top, however far that is.
        for (int round = 0; round < MAX_ROUNDS && (push.length() <= limit || space.isInGround()); round++) {
            if (space.isFree(body, push, level)) {
                out.set(push);
                return true;
            }
            double slack = CastTolerances.CONVERGENCE * geometry.touching(space.moved, space.moved);
            double penetration = addConstraints(level);
            limit = round == 0 ? diagonal + penetration : limit;
            if (!constraints.solve(slack, push)) {
                break;
            }
        }
        return findStraightWay(body, level, limit, out);
    }

    /** Adds what the manifolds at this place demand, and returns their greatest depth. */
    private double addConstraints(PartSource<C> level) {
        C moved = space.moved;
        contactFinder.find(level, placed.set(moved, null), 0, manifolds);
        double deepest = 0;
        for (int i = 0; i < manifolds.size(); i++) {
            ManifoldResult manifold = manifolds.get(i);
            double depth = 0;
            for (int point = 0; point < manifold.size; point++) {
                depth = max(depth, manifold.number(point, ManifoldResult.PENETRATION));
            }
            addConstraint(direction.set(manifold.normalX, manifold.normalY, manifold.normalZ), depth);
            deepest = max(deepest, depth);
        }
        C overlapped = space.overlapped.get(0).core;
        if (deepest <= geometry.touching(overlapped, moved) / 2 && geometry.separate(overlapped, moved, 0, contact)) {
            // What is left lies within the seam tolerance, where the manifolds do not see it.
            addConstraint(direction.set(contact.normalX, contact.normalY, contact.normalZ), contact.penetration);
            return contact.penetration;
        }
        return deepest;
    }

    private void addConstraint(MutableVec3 normal, double depth) {
        constraints.add(normal, normal.dot(push) + depth);
    }

    private boolean findStraightWay(C body, PartSource<C> level, double limit, MutableVec3 out) {
        int normals = min(constraints.size(), MAX_NORMALS), cells = geometry.dimensions() == 2 ? 9 : 27;
        double shortest = limit;
        boolean isFound = false;
        for (int i = 0; i < 2 * normals + cells; i++) {
            if (i < 2 * normals) {
                direction.set(constraints.normal(i / 2)).scale(i % 2 == 0 ? 1 : -1);
            } else if (!setToAxisOrDiagonal(i - 2 * normals)) {
                continue;
            }
            double distance = space.distanceAlong(body, direction, shortest, level);
            if (distance < shortest || (distance == shortest && !isFound)) {
                shortest = distance;
                out.set(direction).scale(distance);
                isFound = true;
            }
        }
        return isFound;
    }

    /**
     * Sets the direction to one of the 26 axes and diagonals, or 8 in 2D. Returns false for index 0, the zero vector.
     */
    private boolean setToAxisOrDiagonal(int cell) {
        int x = (cell + 1) % 3 - 1, y = (cell / 3 + 1) % 3 - 1, z = (cell / 9 + 1) % 3 - 1;
        if (cell > 0) {
            direction.set(x, y, z).normalize();
        }
        return cell > 0;
    }
}
