package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.ANGLE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.cast.TimeOfEntry;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.HitResult;

/**
 * The shortcut for the usual sweep of two polygons, in which one vertex clearly runs into one edge. It finds the axis
 * that {@link PolygonSweep} would end on, without trying the others.
 *
 * <p>The polygons touch when B's displacement reaches the outline of the Minkowski difference A - B. That outline is
 * the edges of both polygons in the order of their angles. Walking along it from the lower end of its {@link
 * Silhouette2D} raises u, and the edge on which u passes 0 is the one that the line of motion enters by.
 */
final class VertexEdgeSweep {
    /** What the shortcut found. */
    enum Outcome {
        HIT,
        MISS,
        /** Corners meet, edges lie flat on each other, or the polygons start out touching or overlapping. */
        UNDECIDED
    }

    /**
     * How far from the edge's ends a hit must be, in touching tolerances. If smaller, the shortcut may take a hit on
     * which a neighbouring edge ties and should give the normal. A larger value only sends more sweeps down the full
     * test.
     */
    private static final double CORNER_CLEARANCE = 1e5;

    private VertexEdgeSweep() {}

    /**
     * Fills {@code out} if the outcome is a hit.
     *
     * @param dx with {@code dy}, the direction that the silhouette was taken along
     * @param reversed whether B really moves the opposite way, so that a gap which closes along that direction opens
     */
    static Outcome sweep(
            Core2D a,
            Core2D b,
            Silhouette2D silhouette,
            double dx,
            double dy,
            boolean reversed,
            double touching,
            HitResult out) {
        double[] polygonA = a.polygon, polygonB = b.polygon;
        int vertexA = silhouette.lowestOfA, vertexB = silhouette.lowestOfB;
        // B's edges are negated in A - B, which turns them by half a turn.
        double angleOffset = a.turns - b.turns + 0.5, u = silhouette.minU;
        for (int remaining = polygonA.length + polygonB.length; remaining > 0; remaining -= STRIDE) {
            // The edge with the smaller angle comes next.
            double angleOfAPastB = Turns.wrapped(polygonA[vertexA + ANGLE] - polygonB[vertexB + ANGLE] + angleOffset);
            boolean isEdgeOfB = angleOfAPastB > 0;
            int nextA = isEdgeOfB ? vertexA : PackedPolygon.next(polygonA, vertexA);
            int nextB = isEdgeOfB ? PackedPolygon.next(polygonB, vertexB) : vertexB;
            double nextU = silhouette.uOf(polygonA, nextA, polygonB, nextB);
            if (nextU >= 0) {
                if (Math.min(-u, nextU) <= CORNER_CLEARANCE * touching) {
                    return Outcome.UNDECIDED;
                }
                int edge = isEdgeOfB ? vertexB : vertexA;
                int vertex = isEdgeOfB ? vertexA : vertexB;
                return meet(
                        isEdgeOfB ? b : a, edge, isEdgeOfB ? a : b, vertex, isEdgeOfB, dx, dy, reversed, touching, out);
            }
            vertexA = nextA;
            vertexB = nextB;
            u = nextU;
        }
        return Outcome.UNDECIDED;
    }

    /** Finds when a vertex of {@code other} reaches an edge of {@code owner}. */
    private static Outcome meet(
            Core2D owner,
            int edge,
            Core2D other,
            int vertex,
            boolean ownerIsB,
            double dx,
            double dy,
            boolean reversed,
            double touching,
            HitResult out) {
        double outwardX = owner.rotatedY(edge + EDGE_X), outwardY = -owner.rotatedX(edge + EDGE_X);
        double inverseLength = owner.polygon[edge + INVERSE_LENGTH];
        double vertexX = other.rotatedX(vertex), vertexY = other.rotatedY(vertex);
        double fromEdgeX = other.x - owner.x + vertexX - owner.rotatedX(edge);
        double fromEdgeY = other.y - owner.y + vertexY - owner.rotatedY(edge);
        double gap = (fromEdgeX * outwardX + fromEdgeY * outwardY) * inverseLength;
        if (gap <= touching || !isOnlyNearestVertex(other, vertex, outwardX, outwardY, inverseLength)) {
            return Outcome.UNDECIDED;
        }
        double towardsB = Branchless.minusOneIf(ownerIsB), toNormal = towardsB * inverseLength;
        double closingSpeed = -(outwardX * dx + outwardY * dy) * toNormal;
        if (reversed || !TimeOfEntry.closes(gap, closingSpeed, touching)) {
            return Outcome.MISS;
        }
        double fraction = TimeOfEntry.fractionToClose(gap, closingSpeed);
        // The point is the vertex. It has moved by the fraction if it is B's, and not at all if it is A's.
        double moved = 0.5 * (1 + towardsB) * fraction;
        out.setTime(fraction, false);
        out.setNormal(outwardX * toNormal, outwardY * toNormal, 0);
        out.setPoint(other.x + vertexX + moved * dx, other.y + vertexY + moved * dy, 0);
        return Outcome.HIT;
    }

    /**
     * Returns whether both edges at a vertex clearly point away from the other polygon's edge. The walk alone does not
     * prove that, because rounding can upset the order of the angles at a needle-sharp tip.
     */
    private static boolean isOnlyNearestVertex(
            Core2D core, int vertex, double outwardX, double outwardY, double inverseLength) {
        double[] polygon = core.polygon;
        double normalX = (core.cos * outwardX + core.sin * outwardY) * inverseLength;
        double normalY = (core.cos * outwardY - core.sin * outwardX) * inverseLength;
        return slope(polygon, vertex, normalX, normalY) > Tolerances.PARALLEL_SINE
                && slope(polygon, PackedPolygon.previous(polygon, vertex), normalX, normalY)
                        < -Tolerances.PARALLEL_SINE;
    }

    /** Returns the sine of the angle at which an edge rises along a unit normal. */
    private static double slope(double[] polygon, int edge, double normalX, double normalY) {
        return (normalX * polygon[edge + EDGE_X] + normalY * polygon[edge + EDGE_Y]) * polygon[edge + INVERSE_LENGTH];
    }
}
