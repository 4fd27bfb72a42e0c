package io.github.sepaxis.internal.build.polygon;

import io.github.sepaxis.internal.geometry.Tolerances;
import java.util.Arrays;

/**
 * Computes the convex hull of 2D points, by Andrew's monotone chain algorithm.
 *
 * <p>The points are sorted by x. One pass from left to right builds the lower half of the hull, and one pass back
 * builds the upper half. Each pass keeps a stack, from which it pops every point that does not make a left turn.
 * Coordinates must be scaled as by {@link Coordinates#nearUnitSize}.
 */
public final class PlanarHull {
    /**
     * How far dropping nearly collinear corners may move the outline, as a fraction of its diagonal. If larger, it
     * would use up the 1e-11 by which a penetration may be off. If smaller, rounding would leave false corners.
     */
    private static final double COLLINEAR_TOLERANCE = 1e-12;

    private PlanarHull() {}

    /**
     * Returns the indices of the corners, counter-clockwise from the one with the smallest x. There are at least two,
     * which coincide if all points do.
     */
    public static int[] corners(double[] xy) {
        int count = xy.length / 2;
        Integer[] order = new Integer[count];
        Arrays.setAll(order, i -> i);
        Arrays.sort(
                order,
                (i, j) -> xy[2 * i] != xy[2 * j]
                        ? Double.compare(xy[2 * i], xy[2 * j])
                        : Double.compare(xy[2 * i + 1], xy[2 * j + 1]));
        int[] chain = new int[2 * count + 1];
        int size = 0;
        for (int i = 0; i < count; i++) {
            size = push(xy, chain, size, 1, order[i]);
        }
        int lowerSize = size;
        for (int i = count - 2; i >= 0; i--) {
            size = push(xy, chain, size, lowerSize, order[i]);
        }
        return Arrays.copyOf(chain, Math.max(2, size - 1));
    }

    /** Drops the corners that are corners only because of rounding, such as the midpoint of a side after a rotation. */
    public static int[] withoutCollinear(double[] xy, int[] corners) {
        double distanceFromOrigin = Math.abs(xy[2 * corners[0]]) + Math.abs(xy[2 * corners[0] + 1]);
        double tolerance =
                COLLINEAR_TOLERANCE * Coordinates.diagonal(xy) + Tolerances.COORDINATE_ROUNDING * distanceFromOrigin;
        int count = corners.length;
        // The point farthest from any one corner is a real corner, so the walk starts there.
        int first = 0;
        for (int i = 0; i < count; i++) {
            if (distance(xy, corners[i], corners[0], corners[0])
                    > distance(xy, corners[first], corners[0], corners[0])) {
                first = i;
            }
        }
        boolean[] dropped = new boolean[count];
        int remaining = count;
        int lastKept = corners[first];
        double accumulatedError = 0;
        for (int step = 1; step < count && remaining > 2; step++) {
            int i = (first + step) % count;
            accumulatedError += distance(xy, corners[i], lastKept, corners[(i + 1) % count]);
            if (accumulatedError <= tolerance) {
                dropped[i] = true;
                remaining--;
            } else {
                lastKept = corners[i];
                accumulatedError = 0;
            }
        }
        int[] kept = new int[remaining];
        for (int i = 0, size = 0; i < count; i++) {
            if (!dropped[i]) {
                kept[size++] = corners[i];
            }
        }
        return kept;
    }

    /** Returns the distance from one point to the segment between two others, all given by index. */
    public static double distance(double[] xy, int point, int from, int to) {
        return distance(xy, xy[2 * point], xy[2 * point + 1], from, to);
    }

    static double distance(double[] xy, double pointX, double pointY, int from, int to) {
        double ex = xy[2 * to] - xy[2 * from], ey = xy[2 * to + 1] - xy[2 * from + 1];
        double px = pointX - xy[2 * from], py = pointY - xy[2 * from + 1];
        double along = px * ex + py * ey;
        double t = along <= 0 ? 0 : Math.min(1, along / (ex * ex + ey * ey));
        double x = px - t * ex, y = py - t * ey;
        return Math.sqrt(x * x + y * y);
    }

    /** Pops the points that the new one makes concave, down to {@code minSize}, pushes it, and returns the new size. */
    private static int push(double[] xy, int[] chain, int size, int minSize, int point) {
        int top = size;
        while (top > minSize && turn(xy, chain[top - 2], chain[top - 1], point) <= 0) {
            top--;
        }
        chain[top] = point;
        return top + 1;
    }

    private static int turn(double[] xy, int a, int b, int c) {
        return Orientation2D.of(xy[2 * a], xy[2 * a + 1], xy[2 * b], xy[2 * b + 1], xy[2 * c], xy[2 * c + 1]);
    }
}
