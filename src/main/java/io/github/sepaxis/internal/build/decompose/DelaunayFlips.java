package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

/**
 * Moves a triangulation towards the constrained Delaunay triangulation, by Lawson's edge flips. Its short diagonals cut
 * the shape at its necks and avoid slivers, which gives better convex pieces.
 *
 * <p>All edges start in a queue. A diagonal that fails the Delaunay test is replaced by the other diagonal of its
 * quadrilateral, and the four sides are queued again.
 */
final class DelaunayFlips {
    /**
     * The relative margin by which a diagonal must fail the test. If much smaller, four points on a circle, as in every
     * rectangle, would flip back and forth on rounding errors. A larger value would only skip useful flips.
     */
    private static final double COCIRCULAR_TOLERANCE = 1e-9;

    private DelaunayFlips() {}

    /**
     * Stops after about n log n flips, because finishing can take n squared. The triangulation is valid after every
     * flip, so stopping early affects only its quality.
     */
    static void improve(SortedPoints points, Triangulation2D triangles) {
        int count = triangles.edgeCount();
        int[] queue = new int[count];
        boolean[] queued = new boolean[count];
        for (int edge = 0; edge < count; edge++) {
            queue[edge] = edge;
            queued[edge] = true;
        }
        int waiting = count;
        long flipsLeft = (long) count * (Integer.SIZE - Integer.numberOfLeadingZeros(count));
        for (int head = 0; waiting > 0 && flipsLeft > 0; head = (head + 1) % count) {
            int edge = queue[head];
            int twin = triangles.twin(edge);
            queued[edge] = false;
            waiting--;
            if (twin != NONE && shouldFlip(points, triangles, edge)) {
                triangles.flip(edge);
                flipsLeft--;
                for (int side : new int[] {edge, twin, Triangulation2D.next(edge), Triangulation2D.next(twin)}) {
                    if (!queued[side]) {
                        queued[side] = true;
                        queue[(head + ++waiting) % count] = side;
                    }
                }
            }
        }
    }

    /**
     * The Delaunay test: flip if the two angles opposite the diagonal add up to more than 180 degrees, that is, if the
     * sine of their sum is negative. The exact turn tests make sure that both new triangles are counter-clockwise.
     */
    private static boolean shouldFlip(SortedPoints points, Triangulation2D triangles, int edge) {
        int a = triangles.start(edge);
        int b = triangles.end(edge);
        int left = triangles.opposite(edge);
        int right = triangles.opposite(triangles.twin(edge));
        double sinCos = Math.abs(points.crossAt(left, a, b)) * points.dotAt(right, a, b);
        double cosSin = points.dotAt(left, a, b) * Math.abs(points.crossAt(right, a, b));
        return sinCos + cosSin < -COCIRCULAR_TOLERANCE * Math.abs(sinCos - cosSin)
                && points.turn(left, a, right) > 0
                && points.turn(right, b, left) > 0;
    }
}
