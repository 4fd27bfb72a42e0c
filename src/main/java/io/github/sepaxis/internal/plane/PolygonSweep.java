package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.TimeOfEntry;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.result.HitResult;

/**
 * The swept separating axis test for two polygons, which is exact and needs no iteration. The gap on each edge normal
 * changes at a steady rate, and the polygons meet when the last gap closes. The caller must have ruled out that they
 * pass beside each other.
 *
 * <p>An axis's id is where its edge starts in A's polygon, or that place in B's polygon plus the length of A's.
 */
final class PolygonSweep {
    private final TimeOfEntry entry = new TimeOfEntry();
    private final MovingCores2D pair;

    /** The pair is scratch memory, which other casts may use between sweeps. */
    PolygonSweep(MovingCores2D pair) {
        this.pair = pair;
    }

    /**
     * Returns whether B hits A, and if so fills {@code out}.
     *
     * @param motionError the closing speed up to which touching polygons are only sliding
     */
    boolean sweep(Core2D a, Core2D b, double dx, double dy, double motionError, HitResult out) {
        double touching = CastTolerances.touching(a, b);
        if (!findEntry(a, b, dx, dy, touching, entry)) {
            return false;
        }
        double fraction = entry.fraction();
        int axis = entry.axis();
        pair.of(a, b, dx, dy);
        if (axis == TimeOfEntry.NO_AXIS) {
            return startsInside(pair.separationAt(0), touching, out);
        }

        Separation2D alongAxis = pair.separationAlong(featuresOf(a, b, axis), fraction);
        double normalX = alongAxis.normalX, normalY = alongAxis.normalY;
        if (fraction == 0 && (-(normalX * dx + normalY * dy) <= motionError || isLeaving(a, b, dx, dy, touching))) {
            return false;
        }
        out.setTime(fraction, false);
        out.setNormal(normalX, normalY, 0);
        // An edge can win a tie although the polygons touch beside it. The point then needs a search of its own.
        ConvexCast2D.setPoint(alongAxis.featuresFaceEachOther() ? alongAxis : pair.separationAt(fraction), out);
        return true;
    }

    /** Polygons that are past every edge which opposes the motion either overlap, or have passed each other already. */
    private static boolean startsInside(Separation2D atStart, double touching, HitResult out) {
        if (atStart.penetration <= touching) {
            return false;
        }
        out.setTime(0, true);
        out.setNormal(atStart.normalX, atStart.normalY, 0);
        ConvexCast2D.setPoint(atStart, out);
        return true;
    }

    /** Returns whether an edge that faces away from the motion shows a gap or a touch, which the motion would widen. */
    private boolean isLeaving(Core2D a, Core2D b, double dx, double dy, double touching) {
        return !findEntry(a, b, -dx, -dy, touching, entry) || entry.axis() != TimeOfEntry.NO_AXIS;
    }

    private static long featuresOf(Core2D a, Core2D b, int axis) {
        int edgeOfB = axis - a.polygon.length;
        return edgeOfB < 0
                ? FeaturePair.of(FeaturePair.EDGE_OF_A, axis, b.deepestVertexBehind(a, axis))
                : FeaturePair.of(FeaturePair.EDGE_OF_B, a.deepestVertexBehind(b, edgeOfB), edgeOfB);
    }

    /** Returns whether every gap that the motion narrows closes, and writes when the last one does. */
    private static boolean findEntry(Core2D a, Core2D b, double dx, double dy, double touching, TimeOfEntry out) {
        out.reset(touching);
        return addEdges(a, b, dx, dy, 0, out) && addEdges(b, a, -dx, -dy, a.polygon.length, out);
    }

    /** Adds those edges of {@code owner} that oppose the other polygon's motion. It cannot enter through the rest. */
    private static boolean addEdges(Core2D owner, Core2D other, double dx, double dy, int firstAxis, TimeOfEntry out) {
        double[] polygon = owner.polygon;
        double motionX = owner.cos * dx + owner.sin * dy, motionY = owner.cos * dy - owner.sin * dx;
        for (int edge = 0; edge != polygon.length; edge += STRIDE) {
            double edgeX = polygon[edge + EDGE_X], edgeY = polygon[edge + EDGE_Y];
            double closingSpeed = edgeX * motionY - edgeY * motionX;
            if (closingSpeed > 0) {
                int vertex = other.deepestVertexBehind(owner, edge);
                double vertexX = other.x - owner.x + other.rotatedX(vertex);
                double vertexY = other.y - owner.y + other.rotatedY(vertex);
                double fromEdgeX = owner.cos * vertexX + owner.sin * vertexY - polygon[edge + X];
                double fromEdgeY = owner.cos * vertexY - owner.sin * vertexX - polygon[edge + Y];
                double gap = fromEdgeX * edgeY - fromEdgeY * edgeX, inverseLength = polygon[edge + INVERSE_LENGTH];
                if (!out.add(firstAxis + edge, gap * inverseLength, closingSpeed * inverseLength)) {
                    return false;
                }
            }
        }
        return true;
    }
}
