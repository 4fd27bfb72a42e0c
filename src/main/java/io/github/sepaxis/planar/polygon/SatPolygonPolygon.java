package io.github.sepaxis.planar.polygon;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PairOrder2D;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.plane.MinkowskiWalk;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.Objects;

/**
 * The separating axis test (SAT) for two convex polygons.
 *
 * <p><b>The theorem.</b> Projecting a shape onto an axis, by taking the dot product of each of its points with the
 * axis, gives an interval: its shadow. Two convex shapes are apart exactly when there is an axis on which their shadows
 * are apart. If there is none, the axis on which the shadows overlap least is the shortest way to push them apart.
 *
 * <p><b>Why the edge normals suffice.</b> Slide B all the way round A, touching it and without turning. At each moment
 * a vertex of one slides along an edge of the other, so B's position traces a convex polygon whose sides are parallel
 * to the edges of A and B. The shapes overlap when B's position is inside that polygon. A point is outside a convex
 * polygon only if it is beyond one of the sides, and from inside, the shortest way out is straight through a side.
 *
 * <p><b>The test.</b> On the normal of one of its own edges, a polygon's shadow ends at that edge. So only the other
 * polygon has to be projected:
 *
 * <pre>{@code
 * for each edge of A, and then of B:
 *     inward  = the edge's unit normal, pointing into its polygon
 *     overlap = the greatest dot(inward, vertex) among the other polygon's vertices - dot(inward, start of the edge)
 *     if overlap < 0, the polygons are apart
 *     keep the edge with the least overlap
 * }</pre>
 *
 * <p>This overlap is how far the other polygon must move to get out across that edge. The length that the two shadows
 * share, which is often used instead, is too short when one shadow contains the other.
 *
 * <p>Axis {@code i} is the normal of A's edge {@code i}, and axis {@code a.vertexCount() + j} that of B's edge {@code
 * j}. {@link EdgeVertexContactBuilder} turns an axis into a contact.
 */
public final class SatPolygonPolygon {
    /** The answer for polygons that are apart. */
    public static final int SEPARATED = -1;

    private SatPolygonPolygon() {}

    /**
     * Returns the index of the axis of least penetration, or {@link #SEPARATED}. Takes O(n + m) time for polygons of n
     * and m vertices, and allocates nothing.
     */
    public static int leastPenetrationAxis(ConvexPolygon a, ConvexPolygon b) {
        Objects.requireNonNull(a, "a");
        Objects.requireNonNull(b, "b");
        return findAxis(a.core(), b.core());
    }

    /** The yes-or-no test: returns whether no edge normal separates the polygons. */
    static boolean overlapOnEveryAxis(Core2D a, Core2D b) {
        if (needsWalk(a, b)) {
            return findAxisByWalking(a, b) != SEPARATED;
        }
        return !EdgeOverlap.isGap(leastOverlapOnEdgesOf(a, b, EdgePruning.ANY_GAP))
                && !EdgeOverlap.isGap(leastOverlapOnEdgesOf(b, a, EdgePruning.ANY_GAP));
    }

    /** The full search: returns the axis of least overlap, or {@link #SEPARATED}. */
    static int findAxis(Core2D a, Core2D b) {
        if (needsWalk(a, b)) {
            return findAxisByWalking(a, b);
        }
        long leastOfA = leastOverlapOnEdgesOf(a, b, EdgePruning.LEAST_OVERLAP);
        if (EdgeOverlap.isGap(leastOfA)) {
            return SEPARATED;
        }
        long leastOfB = leastOverlapOnEdgesOf(b, a, EdgeOverlap.overlap(leastOfA));
        if (EdgeOverlap.isGap(leastOfB)) {
            return SEPARATED;
        }
        int axisOfA = EdgeOverlap.edgeIndex(leastOfA), axisOfB = a.vertexCount() + EdgeOverlap.edgeIndex(leastOfB);
        double overlapOfA = EdgeOverlap.overlap(leastOfA), overlapOfB = EdgeOverlap.overlap(leastOfB);
        if (overlapOfA == overlapOfB) {
            // The same edge must win whichever polygon the caller passes first.
            return PairOrder2D.isSwapped(a, b) ? axisOfB : axisOfA;
        }
        return overlapOfB < overlapOfA ? axisOfB : axisOfA;
    }

    /**
     * Projects the other polygon onto the normal of each of the owner's edges. Returns the least overlap with its edge
     * as an {@link EdgeOverlap}, or the first that is a gap. It may pass over edges whose overlap exceeds the limit.
     */
    private static long leastOverlapOnEdgesOf(Core2D owner, Core2D other, double limit) {
        // Step 1: the other polygon's pose in the owner's frame, where the owner's edges can be used as they are
        // stored.
        double cos = owner.cos * other.cos + owner.sin * other.sin, sin = owner.cos * other.sin - owner.sin * other.cos;
        double worldOffsetX = other.x - owner.x, worldOffsetY = other.y - owner.y;
        double offsetX = owner.cos * worldOffsetX + owner.sin * worldOffsetY;
        double offsetY = owner.cos * worldOffsetY - owner.sin * worldOffsetX;

        // Step 2: rule out the edges that face away from the other polygon by too much to matter.
        int edgesLeft = (1 << owner.vertexCount()) - 1;
        if (EdgePruning.pays(limit, owner, other)) {
            double middleX = offsetX + cos * other.middleX - sin * other.middleY;
            double middleY = offsetY + sin * other.middleX + cos * other.middleY;
            edgesLeft = EdgePruning.edgesWithin(limit, owner, other, middleX, middleY);
            if (edgesLeft == 0) {
                return EdgeOverlap.NONE_YET;
            }
        }

        // Step 3: rotate its vertices into that frame, once for all edges. There is no array to put them in, so they
        // go in variables, four at a time. An inner loop that rotates them for each edge makes a contact take 20%
        // longer for quadrilaterals, and 60% longer for octagons.
        double[] vertices = other.polygon;
        boolean hasOverFour = vertices.length > 4 * STRIDE;
        double x0 = rotatedX(vertices, 0, cos, sin), y0 = rotatedY(vertices, 0, cos, sin);
        double x1 = rotatedX(vertices, 1, cos, sin), y1 = rotatedY(vertices, 1, cos, sin);
        double x2 = rotatedX(vertices, 2, cos, sin), y2 = rotatedY(vertices, 2, cos, sin);
        double x3 = rotatedX(vertices, 3, cos, sin), y3 = rotatedY(vertices, 3, cos, sin);
        double x4 = 0, y4 = 0, x5 = 0, y5 = 0, x6 = 0, y6 = 0, x7 = 0, y7 = 0;
        if (hasOverFour) {
            x4 = rotatedX(vertices, 4, cos, sin);
            y4 = rotatedY(vertices, 4, cos, sin);
            x5 = rotatedX(vertices, 5, cos, sin);
            y5 = rotatedY(vertices, 5, cos, sin);
            x6 = rotatedX(vertices, 6, cos, sin);
            y6 = rotatedY(vertices, 6, cos, sin);
            x7 = rotatedX(vertices, 7, cos, sin);
            y7 = rotatedY(vertices, 7, cos, sin);
        }

        // Step 4: for each edge normal that is left, project the other polygon, and keep the least overlap.
        double[] edges = owner.polygon;
        long least = EdgeOverlap.NONE_YET;
        for (; edgesLeft != 0; edgesLeft &= edgesLeft - 1) {
            int edgeIndex = Integer.numberOfTrailingZeros(edgesLeft), edge = STRIDE * edgeIndex;
            double edgeX = edges[edge + EDGE_X], edgeY = edges[edge + EDGE_Y];
            // Moving the edge back by the offset is cheaper than moving every vertex forwards.
            double edgeShadow = project(edges[edge + X] - offsetX, edges[edge + Y] - offsetY, edgeX, edgeY);
            double deepest = max(
                    project(x0, y0, edgeX, edgeY) - edgeShadow,
                    project(x1, y1, edgeX, edgeY) - edgeShadow,
                    project(x2, y2, edgeX, edgeY) - edgeShadow,
                    project(x3, y3, edgeX, edgeY) - edgeShadow);
            if (hasOverFour) {
                double deepestOfRest = max(
                        project(x4, y4, edgeX, edgeY) - edgeShadow,
                        project(x5, y5, edgeX, edgeY) - edgeShadow,
                        project(x6, y6, edgeX, edgeY) - edgeShadow,
                        project(x7, y7, edgeX, edgeY) - edgeShadow);
                deepest = max(deepest, deepestOfRest);
            }
            // The stored normal is not a unit vector, so the projections are too long by a factor of its length.
            long overlap = EdgeOverlap.of(deepest * edges[edge + INVERSE_LENGTH], edgeIndex);
            if (EdgeOverlap.isGap(overlap)) {
                return overlap;
            }
            least = EdgeOverlap.lesser(least, overlap);
        }
        return least;
    }

    /** Returns where a point's shadow falls on an edge's inward normal, which is {@code (-edgeY, edgeX)}. */
    private static double project(double x, double y, double edgeX, double edgeY) {
        return y * edgeX - x * edgeY;
    }

    /**
     * Projecting every vertex for every edge takes O(n * m) time. {@link MinkowskiWalk} finds each edge's deepest
     * vertex without trying the others, in O(n + m), but its branches are unpredictable, so it pays only on larger
     * polygons. It also sees a gap between two needle-sharp tips, which rounding can hide from all the edge normals.
     */
    private static boolean needsWalk(Core2D a, Core2D b) {
        return Math.max(a.polygon.length, b.polygon.length) > EdgeOverlap.MAX_EDGES * STRIDE
                || (a.hasNeedleTip && b.hasNeedleTip);
    }

    /** The walk works in its first polygon's frame, so it takes the pair in canonical order. */
    private static int findAxisByWalking(Core2D a, Core2D b) {
        boolean swapped = PairOrder2D.isSwapped(a, b);
        long features = MinkowskiWalk.findFeatures(swapped ? b : a, swapped ? a : b, 0);
        if (features == FeaturePair.SEPARATED) {
            return SEPARATED;
        }
        boolean isEdgeOfFirst = FeaturePair.kind(features) == FeaturePair.EDGE_OF_A;
        int edgeIndex = (isEdgeOfFirst ? FeaturePair.vertexA(features) : FeaturePair.vertexB(features)) / STRIDE;
        boolean isEdgeOfB = isEdgeOfFirst == swapped;
        return isEdgeOfB ? a.vertexCount() + edgeIndex : edgeIndex;
    }

    /** An index past the last vertex repeats that vertex, which does not change the shadow. */
    private static int vertexOrLast(double[] polygon, int index) {
        // Every polygon has two vertices, and with a constant index the compiler drops this test.
        return index < 2 ? index * STRIDE : Math.min(index * STRIDE, polygon.length - STRIDE);
    }

    private static double rotatedX(double[] polygon, int index, double cos, double sin) {
        int vertex = vertexOrLast(polygon, index);
        return cos * polygon[vertex + X] - sin * polygon[vertex + Y];
    }

    private static double rotatedY(double[] polygon, int index, double cos, double sin) {
        int vertex = vertexOrLast(polygon, index);
        return sin * polygon[vertex + X] + cos * polygon[vertex + Y];
    }

    private static double max(double a, double b) {
        return 0.5 * twiceMax(a, b);
    }

    private static double max(double a, double b, double c, double d) {
        return 0.25 * twiceMax(twiceMax(a, b), twiceMax(c, d));
    }

    /**
     * {@code Math.max} must also handle NaN and signed zeros, and with it a contact takes 5% to 10% longer. This
     * rounds, but is exact where the greater number is 0, so polygons that just touch still count.
     */
    private static double twiceMax(double a, double b) {
        return a + b + Math.abs(a - b);
    }
}
