package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.tree.BoundsQuery;

/**
 * Overlap and distance between a level and a body. Seams do not matter to either, so both simply ask the parts.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class Proximity<C> {
    private final PartGeometry<C> geometry;
    private final Sides<C> sides;
    private final PartPairs<C> overlapPairs, distancePairs;
    private final ClosestPointsResult gap = new ClosestPointsResult(), narrowest = new ClosestPointsResult();
    private boolean isTouching;

    Proximity(PartGeometry<C> geometry) {
        this.geometry = geometry;
        sides = new Sides<>(geometry);
        overlapPairs = new PartPairs<>(geometry, this::testOverlap);
        distancePairs = new PartPairs<>(geometry, this::measureGap);
    }

    boolean intersects(PartSource<C> level, PlacedShape<C> body) {
        isTouching = false;
        overlapPairs.visitNear(level, body, 0);
        return isTouching;
    }

    private double testOverlap(Part<C> level, Part<C> body) {
        isTouching |= !sides.ignores(level, body) && geometry.intersects(level.core, body.core);
        return isTouching ? BoundsQuery.STOP : BoundsQuery.GO_ON;
    }

    /** Returns the distance. If that is neither 0 nor infinite, it fills {@code out}, with the level as shape A. */
    double distance(PlacedShape<C> level, PlacedShape<C> body, ClosestPointsResult out) {
        isTouching = false;
        narrowest.distance = Double.POSITIVE_INFINITY;
        distancePairs.visitNearest(level, body);
        if (isTouching) {
            return 0;
        }
        if (narrowest.distance < Double.POSITIVE_INFINITY) {
            out.copyFrom(narrowest);
        }
        return narrowest.distance;
    }

    private double measureGap(Part<C> level, Part<C> body) {
        if (!sides.ignores(level, body)) {
            if (!geometry.closestPoints(level.core, body.core, gap)) {
                isTouching = true;
            } else if (gap.distance < narrowest.distance) {
                narrowest.copyFrom(gap);
            }
        }
        return isTouching ? BoundsQuery.STOP : narrowest.distance;
    }
}
