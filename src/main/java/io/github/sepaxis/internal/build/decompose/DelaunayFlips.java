package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

/** Flips diagonals towards the DelaunayFlips triangulation, whose short diagonals cut at necks and avoid slivers. */
final class DelaunayFlips {
    /** Four points on a circle, as in every rectangle, would otherwise flip back and forth on rounding. */
    private static final double TIE = 1e-9;

    private DelaunayFlips() {}

    /** Finishing can take n squared flips, so this stops at n log n. That costs only looks: every flip is valid. */
    static void improve(SortedPoints points, Triangulation2D mesh) {
        int count = mesh.edgeCount();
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
            int twin = mesh.twin(edge);
            queued[edge] = false;
            waiting--;
            if (twin != NONE && gainsByFlip(points, mesh, edge)) {
                mesh.flip(edge);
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

    /** The two angles that face the diagonal exceed a half turn if the sine of their sum is negative. */
    private static boolean gainsByFlip(SortedPoints points, Triangulation2D mesh, int edge) {
        int a = mesh.start(edge);
        int b = mesh.end(edge);
        int left = mesh.opposite(edge);
        int right = mesh.opposite(mesh.twin(edge));
        double sinCos = Math.abs(points.crossAt(left, a, b)) * points.dotAt(right, a, b);
        double cosSin = points.dotAt(left, a, b) * Math.abs(points.crossAt(right, a, b));
        return sinCos + cosSin < -TIE * Math.abs(sinCos - cosSin)
                && points.turn(left, a, right) > 0
                && points.turn(right, b, left) > 0;
    }
}
