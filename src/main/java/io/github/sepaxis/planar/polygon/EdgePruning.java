package io.github.sepaxis.planar.polygon;

import static io.github.sepaxis.internal.base.Branchless.isLess;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static java.lang.Math.min;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;

/**
 * Rules out edges before {@link SatPolygonPolygon} projects a whole polygon onto their normals. It changes no result.
 *
 * <p>A polygon lies between two circles about its middle. So its overlap on an edge's normal is the depth of that
 * middle behind the edge, plus something between the two radii. That takes one projection in place of eight.
 */
final class EdgePruning {
    /** The limit of a search that only asks whether any edge has a gap. */
    static final double ANY_GAP = 0;

    /** The limit of a search for the least overlap on the owner's own edges, whatever that is. */
    static final double LEAST_OVERLAP = Double.POSITIVE_INFINITY;

    /** What the bounds allow for rounding, as a fraction of the two sizes. A larger one only rules out fewer edges. */
    private static final double SLACK = 1e-9;

    private EdgePruning() {}

    /**
     * Returns whether the bounds save more than they cost. On two quadrilaterals they do only in the search for a gap.
     */
    static boolean pays(double limit, Core2D owner, Core2D other) {
        return limit == ANY_GAP || owner.polygon.length + other.polygon.length > 2 * 4 * STRIDE;
    }

    /**
     * Returns a bit for each of the owner's edges on which the overlap may be at most the limit. The edges are written
     * out, because a loop would check every index, and would have to run twice.
     *
     * @param x the x of the other polygon's middle in the owner's frame
     */
    static int edgesWithin(double limit, Core2D owner, Core2D other, double x, double y) {
        double[] edges = owner.polygon;
        double depth0 = depth(edges, 0, x, y), depth1 = depth(edges, 1, x, y);
        double depth2 = depth(edges, 2, x, y), depth3 = depth(edges, 3, x, y);
        double depth4 = depth(edges, 4, x, y), depth5 = depth(edges, 5, x, y);
        double depth6 = depth(edges, 6, x, y), depth7 = depth(edges, 7, x, y);
        if (limit == LEAST_OVERLAP) {
            limit = min(least(depth0, depth1, depth2, depth3), least(depth4, depth5, depth6, depth7))
                    + other.outerRadius;
        }
        double tooDeep = limit - other.innerRadius + (SLACK * (owner.size + other.size) + Double.MIN_NORMAL);
        int ruledOut = bitsOver(tooDeep, depth0, depth1, depth2, depth3)
                | bitsOver(tooDeep, depth4, depth5, depth6, depth7) << 4;
        return ~ruledOut & 0xFF;
    }

    /** An edge that the polygon does not have is infinitely deep, and so always ruled out. */
    private static double depth(double[] edges, int edgeIndex, double x, double y) {
        int edge = STRIDE * edgeIndex;
        return edge < edges.length ? PackedPolygon.depthBehind(edges, edge, x, y) : Double.POSITIVE_INFINITY;
    }

    private static double least(double a, double b, double c, double d) {
        return min(min(a, b), min(c, d));
    }

    private static int bitsOver(double limit, double a, double b, double c, double d) {
        return isLess(limit, a) | isLess(limit, b) << 1 | isLess(limit, c) << 2 | isLess(limit, d) << 3;
    }
}
