package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.ANGLE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The separating axis test for two rings, in O(n + m).
 *
 * <p>Taking A's edges and B's reversed edges in order of angle walks round the Minkowski difference A - B, so each edge
 * meets the other ring's deepest vertex without a search. An edge's overlap is how far the origin lies inside it.
 */
public final class MinkowskiWalk {
    private MinkowskiWalk() {}

    /** Returns the {@link FeaturePair} of least overlap or widest gap, or {@link FeaturePair#SEPARATED} beyond the margin. */
    public static long findFeatures(Core2D a, Core2D b, double margin) {
        double limit = a.radius + b.radius + margin;
        // Edges alone underestimate a gap between corners, and between two tips they may not show it at all.
        boolean corners = limit > 0 || (a.hasNeedleTip && b.hasNeedleTip);
        double[] polygonA = a.polygon, polygonB = b.polygon;
        // B's pose in A's frame.
        double cos = a.cos * b.cos + a.sin * b.sin, sin = a.cos * b.sin - a.sin * b.cos;
        double offsetX = a.cos * (b.x - a.x) + a.sin * (b.y - a.y), offsetY = a.cos * (b.y - a.y) - a.sin * (b.x - a.x);

        // Adding the shift to an angle of B gives that of the reversed edge, among A's angles.
        double start = PackedPolygon.intoRange(polygonB, polygonA[ANGLE] + (a.turns - b.turns + 0.5));
        double shift = polygonA[ANGLE] - start;
        int i = 0;
        int j = PackedPolygon.lastEdgeUpTo(polygonB, start) + STRIDE;
        if (j == polygonB.length) {
            j = 0;
            shift++;
        }
        int lastOfB = PackedPolygon.previous(polygonB, j);
        double angleA = polygonA[ANGLE], angleB = polygonB[j + ANGLE] + shift;
        double ax = polygonA[X], ay = polygonA[Y];
        double bx = cos * polygonB[j + X] - sin * polygonB[j + Y] + offsetX,
                by = sin * polygonB[j + X] + cos * polygonB[j + Y] + offsetY;

        double least = Double.POSITIVE_INFINITY;
        long best = FeaturePair.SEPARATED;
        for (int left = polygonA.length + polygonB.length; left > 0; left -= STRIDE) {
            if (corners) {
                double dx = bx - ax, dy = by - ay;
                if (Math.abs(dx) + Math.abs(dy) > Tolerances.NO_GAP * a.size
                        && isFarthest(polygonA, i, dx, dy)
                        && isFarthest(polygonB, j, -(cos * dx + sin * dy), sin * dx - cos * dy)) {
                    return length(dx, dy) > limit
                            ? FeaturePair.SEPARATED
                            : FeaturePair.of(FeaturePair.TWO_VERTICES, i, j);
                }
            }
            double overlap;
            long feature;
            if (angleA <= angleB) {
                overlap = ((ax - bx) * polygonA[i + EDGE_Y] - (ay - by) * polygonA[i + EDGE_X])
                        * polygonA[i + INVERSE_LENGTH];
                feature = FeaturePair.of(FeaturePair.EDGE_OF_A, i, j);
                i = PackedPolygon.next(polygonA, i);
                angleA = i == 0 ? Double.POSITIVE_INFINITY : polygonA[i + ANGLE];
                ax = polygonA[i + X];
                ay = polygonA[i + Y];
            } else {
                double ex = cos * polygonB[j + EDGE_X] - sin * polygonB[j + EDGE_Y],
                        ey = sin * polygonB[j + EDGE_X] + cos * polygonB[j + EDGE_Y];
                overlap = ((bx - ax) * ey - (by - ay) * ex) * polygonB[j + INVERSE_LENGTH];
                feature = FeaturePair.of(FeaturePair.EDGE_OF_B, i, j);
                shift += j == lastOfB ? Double.POSITIVE_INFINITY : j + STRIDE == polygonB.length ? 1 : 0;
                j = PackedPolygon.next(polygonB, j);
                angleB = polygonB[j + ANGLE] + shift;
                bx = cos * polygonB[j + X] - sin * polygonB[j + Y] + offsetX;
                by = sin * polygonB[j + X] + cos * polygonB[j + Y] + offsetY;
            }
            if (overlap < least) {
                if (overlap < -limit) {
                    return FeaturePair.SEPARATED;
                }
                least = overlap;
                best = feature;
            }
        }
        return best;
    }

    static double length(double x, double y) {
        double scale = Tolerances.unitScale(Math.abs(x) + Math.abs(y));
        return Math.sqrt((x * scale) * (x * scale) + (y * scale) * (y * scale)) / scale;
    }

    private static boolean isFarthest(double[] polygon, int vertex, double x, double y) {
        int before = PackedPolygon.previous(polygon, vertex);
        return x * polygon[vertex + EDGE_X] + y * polygon[vertex + EDGE_Y] <= 0
                && x * polygon[before + EDGE_X] + y * polygon[before + EDGE_Y] >= 0;
    }
}
