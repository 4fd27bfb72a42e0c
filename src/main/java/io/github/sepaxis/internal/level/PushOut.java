package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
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

    /**
     * The least step along a straight line, as a fraction of the limit. It gets past a part that only just overlaps.
     */
    private static final double MIN_STEP = 1e-3;

    private final PartGeometry<C> geometry;
    private final ContactFinder<C> contactFinder;
    private final Sides<C> sides;
    private final PlacedShape<C> placed;
    private final Pool<Part<C>> near;
    private final C moved, beyond;

    private final HalfSpaces demands = new HalfSpaces();
    private final ManifoldListResult manifolds = new ManifoldListResult();
    private final ContactResult contact = new ContactResult();
    private final HitResult hit = new HitResult();
    private final MutableBounds bounds = new MutableBounds();
    private final MutableVec3 push = new MutableVec3(), direction = new MutableVec3(), motion = new MutableVec3();

    PushOut(PartGeometry<C> geometry, ContactFinder<C> contactFinder) {
        this.geometry = geometry;
        this.contactFinder = contactFinder;
        sides = new Sides<>(geometry);
        placed = new PlacedShape<>(geometry);
        near = new Pool<>(() -> new Part<>(geometry.newCore()));
        moved = geometry.newCore();
        beyond = geometry.newCore();
    }

    /** Returns false if the body is wedged, and otherwise writes the translation. */
    boolean find(C body, PartSource<C> level, MutableVec3 out) {
        demands.clear();
        push.set(0, 0, 0);
        geometry.bounds(body, bounds);
        double diagonal = direction
                .set(bounds.maxX - bounds.minX, bounds.maxY - bounds.minY, bounds.maxZ - bounds.minZ)
                .length();
        double limit = diagonal;
        for (int round = 0; round < MAX_ROUNDS && push.length() <= limit; round++) {
            if (findOverlaps(body, level) == 0) {
                out.set(push);
                return true;
            }
            double slack = CastTolerances.CONVERGENCE * geometry.touching(moved, moved);
            double penetration = addDemands(level);
            limit = round == 0 ? diagonal + penetration : limit;
            if (!demands.solve(slack, push)) {
                break;
            }
        }
        return findStraightWay(body, level, limit, out);
    }

    /**
     * Places the body at {@link #push}, keeps in {@link #near} the parts that it more than touches, and counts them.
     */
    private int findOverlaps(C body, PartSource<C> level) {
        geometry.copy(body, push, 0, moved);
        Part<C> bodyPart = placed.set(moved, null).onlyPart();
        geometry.bounds(moved, bounds);
        near.truncate(0);
        level.gather(bounds, near);
        int count = 0;
        for (int i = 0; i < near.size(); i++) {
            Part<C> part = near.get(i);
            if (!sides.ignores(part, bodyPart)
                    && geometry.separate(part.core, moved, 0, contact)
                    && contact.penetration > geometry.touching(part.core, moved) / 2) {
                near.swap(count++, i);
            }
        }
        near.truncate(count);
        return count;
    }

    /** Adds what the manifolds at this place demand, and returns their greatest depth. */
    private double addDemands(PartSource<C> level) {
        contactFinder.find(level, placed, 0, manifolds);
        double deepest = 0;
        for (int i = 0; i < manifolds.size(); i++) {
            ManifoldResult manifold = manifolds.get(i);
            double depth = 0;
            for (int point = 0; point < manifold.size; point++) {
                depth = max(depth, manifold.number(point, ManifoldResult.PENETRATION));
            }
            addDemand(direction.set(manifold.normalX, manifold.normalY, manifold.normalZ), depth);
            deepest = max(deepest, depth);
        }
        C overlapped = near.get(0).core;
        if (deepest <= geometry.touching(overlapped, moved) / 2 && geometry.separate(overlapped, moved, 0, contact)) {
            // What is left lies within the seam tolerance, where the manifolds do not see it.
            addDemand(direction.set(contact.normalX, contact.normalY, contact.normalZ), contact.penetration);
            return contact.penetration;
        }
        return deepest;
    }

    private void addDemand(MutableVec3 normal, double depth) {
        demands.add(normal, normal.dot(push) + depth);
    }

    private boolean findStraightWay(C body, PartSource<C> level, double limit, MutableVec3 out) {
        int normals = min(demands.size(), MAX_NORMALS), cells = geometry.dimensions() == 2 ? 9 : 27;
        double shortest = limit;
        boolean isFound = false;
        for (int i = 0; i < 2 * normals + cells; i++) {
            if (i < 2 * normals) {
                direction.set(demands.normal(i / 2)).scale(i % 2 == 0 ? 1 : -1);
            } else if (!setToNeighbouringCell(i - 2 * normals)) {
                continue;
            }
            double distance = distanceOut(body, level, shortest);
            if (distance < shortest || (distance == shortest && !isFound)) {
                shortest = distance;
                out.set(push);
                isFound = true;
            }
        }
        return isFound;
    }

    /**
     * Points {@link #direction} from the middle of a block of 3 by 3 by 3 to one of its cells, unless that is cell 0.
     */
    private boolean setToNeighbouringCell(int cell) {
        int x = (cell + 1) % 3 - 1, y = (cell / 3 + 1) % 3 - 1, z = (cell / 9 + 1) % 3 - 1;
        if (cell > 0) {
            direction.set(x, y, z).normalize();
        }
        return cell > 0;
    }

    /** Returns how far along {@link #direction} the first free place is, or infinity if that is beyond the limit. */
    private double distanceOut(C body, PartSource<C> level, double limit) {
        geometry.copy(body, motion.set(direction).scale(limit), 0, beyond);
        double distance = 0;
        while (distance <= limit) {
            push.set(direction).scale(distance);
            if (findOverlaps(body, level) == 0) {
                return distance;
            }
            // Sweeping back from the limit finds where the body leaves each part that it is in.
            double remaining = limit - distance, step = 0;
            motion.set(direction).scale(-remaining);
            for (int i = 0; i < near.size(); i++) {
                C part = near.get(i).core;
                boolean isHit = geometry.sweep(beyond, motion, part, 0, 1, hit);
                if (isHit && hit.startedInside) {
                    return Double.POSITIVE_INFINITY;
                }
                double exit = isHit ? (1 - hit.fraction) * remaining : 0;
                step = max(step, exit > geometry.touching(part, beyond) ? exit : MIN_STEP * limit);
            }
            if (!(distance + step > distance)) {
                break;
            }
            distance += step;
        }
        return Double.POSITIVE_INFINITY;
    }
}
