package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.tree.TreeNearest;

/**
 * Finds the selected body that is nearest to a shape. Of bodies that tie, it takes the one that was added first.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class NearestSearch<C> {
    private final SearchScope<C> scope;
    private final TreeNearest walk;
    private final ClosestPointsResult gap = new ClosestPointsResult(), narrowest = new ClosestPointsResult();

    /** Stands for the closest points of shapes that touch, which have none. It stays all zeros. */
    private final ClosestPointsResult noGap = new ClosestPointsResult();

    NearestSearch(SearchScope<C> scope) {
        this.scope = scope;
        walk = scope.bodies.trees.newNearestWalk();
    }

    /** Returns the body's id and fills {@code out}, with the probe as shape A, or returns {@link BodyStore#NONE}. */
    int find(Probe<C> probe, double maxDistance, ClosestPointsResult out) {
        int nearest = BodyStore.NONE;
        double least = maxDistance;
        walk.start(probe.reach(0), maxDistance, scope.selection.mask());
        for (int id = walk.next(); id != BodyStore.NONE; id = walk.next()) {
            double distance = scope.selection.includes(id) ? measure(probe, id) : Double.POSITIVE_INFINITY;
            boolean ties = distance == least && distance < Double.POSITIVE_INFINITY;
            if (distance < least || (ties && (nearest == BodyStore.NONE || isEarlier(id, nearest)))) {
                nearest = id;
                least = distance;
                narrowest.copyFrom(distance > 0 ? gap : noGap);
                walk.limitTo(distance);
            }
        }
        if (nearest != BodyStore.NONE) {
            out.copyFrom(narrowest);
        }
        return nearest;
    }

    private double measure(Probe<C> probe, int id) {
        if (probe.isConvex() && scope.isConvex(id)) {
            return scope.geometry.closestPoints(probe.core(), scope.core(id), gap) ? gap.distance : 0;
        }
        return scope.queries().distance(probe.shape, scope.place(id), gap);
    }

    private boolean isEarlier(int id, int other) {
        return scope.bodies.serial(id) < scope.bodies.serial(other);
    }
}
