package io.github.sepaxis.planar.polygon;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.plane.MinkowskiWalk;
import io.github.sepaxis.planar.shape.ConvexPolygon;

/**
 * Searches the outward edge normals of two polygons for the one on which they overlap least, in O(n + m).
 *
 * <p>Axis {@code i} belongs to A's edge {@code i}, and axis {@code a.vertexCount() + j} to B's edge {@code j}. An
 * axis's overlap is how far the other polygon reaches behind that edge, so it is right also when one contains the
 * other.
 */
public final class SatPolygonPolygon {
    /** The answer for polygons that are apart. */
    public static final int SEPARATED = -1;

    /** Up to this many vertices, trying each against each edge beats the linear walk, whose branches are random. */
    private static final int FEW_VERTICES = 8;

    private static final long INDEX_BITS = FEW_VERTICES - 1;

    private SatPolygonPolygon() {}

    /** Returns the index of the axis of least penetration, or {@link #SEPARATED}. Allocates nothing. */
    public static int leastPenetrationAxis(ConvexPolygon a, ConvexPolygon b) {
        Core2D coreA = a.core(), coreB = b.core();
        if (Math.max(coreA.polygon.length, coreB.polygon.length) > FEW_VERTICES * STRIDE
                || (coreA.hasNeedleTip && coreB.hasNeedleTip)) {
            return byWalking(coreA, coreB);
        }
        long ofA = leastOnEdgesOf(coreA, coreB);
        if (ofA < 0) {
            return SEPARATED;
        }
        long ofB = leastOnEdgesOf(coreB, coreA);
        if (ofB < 0) {
            return SEPARATED;
        }
        int axisOfA = (int) (ofA & INDEX_BITS), axisOfB = (int) (ofB & INDEX_BITS) + a.vertexCount();
        // Each side is searched alike in either order, so only a tie needs the canonical order.
        long lead = (ofB & ~INDEX_BITS) - (ofA & ~INDEX_BITS);
        int winnerIsB = lead == 0 ? Core2D.swapBit(coreA, coreB) : (int) (lead >>> 63);
        return axisOfA + winnerIsB * (axisOfB - axisOfA);
    }

    /**
     * Returns the least overlap's bits with the edge's index in the lowest three, or -1 if an edge separates. Such
     * numbers order as the overlaps do, so the least is found without a branch.
     *
     * <p>The other polygon's vertices are held in variables, turned into this one's frame, with the last repeated.
     */
    private static long leastOnEdgesOf(Core2D own, Core2D other) {
        double[] polygon = own.polygon, theirs = other.polygon;
        double cos = own.cos * other.cos + own.sin * other.sin, sin = own.cos * other.sin - own.sin * other.cos;
        double dx = other.x - own.x, dy = other.y - own.y;
        double offsetX = own.cos * dx + own.sin * dy, offsetY = own.cos * dy - own.sin * dx;
        int last = theirs.length - STRIDE;
        boolean overFour = last >= 4 * STRIDE;
        double x0 = rotatedX(theirs, 0, cos, sin), y0 = rotatedY(theirs, 0, cos, sin);
        double x1 = rotatedX(theirs, STRIDE, cos, sin), y1 = rotatedY(theirs, STRIDE, cos, sin);
        int at2 = Math.min(2 * STRIDE, last);
        double x2 = rotatedX(theirs, at2, cos, sin), y2 = rotatedY(theirs, at2, cos, sin);
        int at3 = Math.min(3 * STRIDE, last);
        double x3 = rotatedX(theirs, at3, cos, sin), y3 = rotatedY(theirs, at3, cos, sin);
        double x4 = 0, y4 = 0, x5 = 0, y5 = 0, x6 = 0, y6 = 0, x7 = 0, y7 = 0;
        if (overFour) {
            int at4 = Math.min(4 * STRIDE, last);
            x4 = rotatedX(theirs, at4, cos, sin);
            y4 = rotatedY(theirs, at4, cos, sin);
            int at5 = Math.min(5 * STRIDE, last);
            x5 = rotatedX(theirs, at5, cos, sin);
            y5 = rotatedY(theirs, at5, cos, sin);
            int at6 = Math.min(6 * STRIDE, last);
            x6 = rotatedX(theirs, at6, cos, sin);
            y6 = rotatedY(theirs, at6, cos, sin);
            int at7 = Math.min(7 * STRIDE, last);
            x7 = rotatedX(theirs, at7, cos, sin);
            y7 = rotatedY(theirs, at7, cos, sin);
        }
        long least = Long.MAX_VALUE;
        int at = 0, edge = 0;
        do {
            double ex = polygon[at + EDGE_X], ey = polygon[at + EDGE_Y];
            // An edge crossed with a point grows towards the inside.
            double rim = ex * (polygon[at + Y] - offsetY) - ey * (polygon[at + X] - offsetX);
            double behind = greatest(
                    ex * y0 - ey * x0 - rim, ex * y1 - ey * x1 - rim, ex * y2 - ey * x2 - rim, ex * y3 - ey * x3 - rim);
            if (overFour) {
                behind = 0.5
                        * twiceGreater(
                                behind,
                                greatest(
                                        ex * y4 - ey * x4 - rim,
                                        ex * y5 - ey * x5 - rim,
                                        ex * y6 - ey * x6 - rim,
                                        ex * y7 - ey * x7 - rim));
            }
            long overlap = Double.doubleToRawLongBits(behind * polygon[at + INVERSE_LENGTH]);
            if (overlap < 0) {
                return -1;
            }
            least = Branchless.lesser(least, (overlap & ~INDEX_BITS) | edge++);
            at += STRIDE;
        } while (at != polygon.length);
        return least;
    }

    private static double rotatedX(double[] polygon, int at, double cos, double sin) {
        return cos * polygon[at + X] - sin * polygon[at + Y];
    }

    private static double rotatedY(double[] polygon, int at, double cos, double sin) {
        return sin * polygon[at + X] + cos * polygon[at + Y];
    }

    private static double greatest(double a, double b, double c, double d) {
        return 0.25 * twiceGreater(twiceGreater(a, b), twiceGreater(c, d));
    }

    /** Cheaper than {@code Math.max}, never {@code -0.0}, and exact where the greater is 0, so that touching counts. */
    private static double twiceGreater(double a, double b) {
        return a + b + Math.abs(a - b);
    }

    private static int byWalking(Core2D a, Core2D b) {
        int swap = Core2D.swapBit(a, b);
        long edge = MinkowskiWalk.findFeatures(Core2D.first(a, b, swap), Core2D.first(b, a, swap), 0);
        if (edge == FeaturePair.SEPARATED) {
            return SEPARATED;
        }
        int ofSecond = FeaturePair.kind(edge);
        int start = ofSecond == 0 ? FeaturePair.vertexA(edge) : FeaturePair.vertexB(edge);
        return (start + (ofSecond ^ swap) * a.polygon.length) / STRIDE;
    }
}
