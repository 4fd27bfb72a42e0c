package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.Ring.ANGLE;
import static io.github.sepaxis.internal.geometry.Ring.EDGE_X;
import static io.github.sepaxis.internal.geometry.Ring.EDGE_Y;
import static io.github.sepaxis.internal.geometry.Ring.PER_LENGTH;
import static io.github.sepaxis.internal.geometry.Ring.STRIDE;
import static io.github.sepaxis.internal.geometry.Ring.X;
import static io.github.sepaxis.internal.geometry.Ring.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Ring;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The separating axis test for two rings, in O(n + m).
 *
 * <p>Taking A's edges and B's reversed edges in order of angle walks round the Minkowski difference A - B, so each edge
 * meets the other ring's deepest vertex without a search. An edge's overlap is how far the origin lies inside it.
 */
public final class MinkowskiWalk {
    private MinkowskiWalk() {}

    /** Returns the {@link Feature} of least overlap or widest gap, or {@link Feature#APART} beyond the margin. */
    public static long within(Core2D a, Core2D b, double margin) {
        double limit = a.radius + b.radius + margin;
        // Edges alone underestimate a gap between corners, and between two tips they may not show it at all.
        boolean corners = limit > 0 || (a.hasTip && b.hasTip);
        double[] ringA = a.ring, ringB = b.ring;
        // B's pose in A's frame.
        double cos = a.cos * b.cos + a.sin * b.sin, sin = a.cos * b.sin - a.sin * b.cos;
        double offsetX = a.cos * (b.x - a.x) + a.sin * (b.y - a.y), offsetY = a.cos * (b.y - a.y) - a.sin * (b.x - a.x);

        // Adding the shift to an angle of B gives that of the reversed edge, among A's angles.
        double start = Ring.intoRange(ringB, ringA[ANGLE] + (a.turns - b.turns + 0.5));
        double shift = ringA[ANGLE] - start;
        int i = 0;
        int j = Ring.lastEdgeUpTo(ringB, start) + STRIDE;
        if (j == ringB.length) {
            j = 0;
            shift++;
        }
        int lastOfB = Ring.previous(ringB, j);
        double angleA = ringA[ANGLE], angleB = ringB[j + ANGLE] + shift;
        double ax = ringA[X], ay = ringA[Y];
        double bx = cos * ringB[j + X] - sin * ringB[j + Y] + offsetX,
                by = sin * ringB[j + X] + cos * ringB[j + Y] + offsetY;

        double least = Double.POSITIVE_INFINITY;
        long best = Feature.APART;
        for (int left = ringA.length + ringB.length; left > 0; left -= STRIDE) {
            if (corners) {
                double dx = bx - ax, dy = by - ay;
                if (Math.abs(dx) + Math.abs(dy) > Tolerances.NO_GAP * a.size
                        && isFarthest(ringA, i, dx, dy)
                        && isFarthest(ringB, j, -(cos * dx + sin * dy), sin * dx - cos * dy)) {
                    return length(dx, dy) > limit ? Feature.APART : Feature.of(Feature.CORNER, i, j);
                }
            }
            double overlap;
            long feature;
            if (angleA <= angleB) {
                overlap = ((ax - bx) * ringA[i + EDGE_Y] - (ay - by) * ringA[i + EDGE_X]) * ringA[i + PER_LENGTH];
                feature = Feature.of(Feature.EDGE_OF_A, i, j);
                i = Ring.next(ringA, i);
                angleA = i == 0 ? Double.POSITIVE_INFINITY : ringA[i + ANGLE];
                ax = ringA[i + X];
                ay = ringA[i + Y];
            } else {
                double ex = cos * ringB[j + EDGE_X] - sin * ringB[j + EDGE_Y],
                        ey = sin * ringB[j + EDGE_X] + cos * ringB[j + EDGE_Y];
                overlap = ((bx - ax) * ey - (by - ay) * ex) * ringB[j + PER_LENGTH];
                feature = Feature.of(Feature.EDGE_OF_B, i, j);
                shift += j == lastOfB ? Double.POSITIVE_INFINITY : j + STRIDE == ringB.length ? 1 : 0;
                j = Ring.next(ringB, j);
                angleB = ringB[j + ANGLE] + shift;
                bx = cos * ringB[j + X] - sin * ringB[j + Y] + offsetX;
                by = sin * ringB[j + X] + cos * ringB[j + Y] + offsetY;
            }
            if (overlap < least) {
                if (overlap < -limit) {
                    return Feature.APART;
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

    private static boolean isFarthest(double[] ring, int vertex, double x, double y) {
        int before = Ring.previous(ring, vertex);
        return x * ring[vertex + EDGE_X] + y * ring[vertex + EDGE_Y] <= 0
                && x * ring[before + EDGE_X] + y * ring[before + EDGE_Y] >= 0;
    }
}
