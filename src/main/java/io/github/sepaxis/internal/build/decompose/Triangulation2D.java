package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

import java.util.Arrays;

/**
 * Counter-clockwise triangles, stored as half-edges. Triangle t owns the half-edges 3t, 3t + 1 and 3t + 2. A diagonal
 * consists of two half-edges that are each other's twin. A half-edge on the boundary has no twin.
 */
final class Triangulation2D {
    private final int[] start;
    private final int[] twin;
    private int edgeCount;

    Triangulation2D(int maxTriangles) {
        start = new int[3 * maxTriangles];
        twin = new int[3 * maxTriangles];
        Arrays.fill(twin, NONE);
    }

    static int next(int edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }

    static int previous(int edge) {
        return edge % 3 == 0 ? edge + 2 : edge - 1;
    }

    int edgeCount() {
        return edgeCount;
    }

    int start(int edge) {
        return start[edge];
    }

    int end(int edge) {
        return start[next(edge)];
    }

    /** Returns the corner of a half-edge's own triangle that is not on the half-edge. */
    int opposite(int edge) {
        return start[previous(edge)];
    }

    int twin(int edge) {
        return twin[edge];
    }

    void addTriangle(int a, int b, int c) {
        start[edgeCount++] = a;
        start[edgeCount++] = b;
        start[edgeCount++] = c;
    }

    /** Links each half-edge to its twin. Call it once, after the last triangle has been added. */
    void pairTwins(int pointCount) {
        IndexBuckets byFirstPoint = new IndexBuckets(pointCount, edgeCount, edge -> Math.min(start(edge), end(edge)));
        int[] lastEdgeTo = new int[pointCount];
        Arrays.fill(lastEdgeTo, NONE);
        for (int point = 0; point < pointCount; point++) {
            for (int edge = byFirstPoint.first(point); edge != NONE; edge = byFirstPoint.next(edge)) {
                int far = Math.max(start(edge), end(edge));
                int other = lastEdgeTo[far];
                if (other != NONE && Math.min(start(other), end(other)) == point) {
                    pair(edge, other);
                }
                lastEdgeTo[far] = edge;
            }
        }
    }

    /**
     * Replaces a diagonal by the other diagonal of its quadrilateral. Afterwards, the four sides of the quadrilateral
     * are {@code edge}, its former twin, and the {@link #next} of each.
     */
    void flip(int edge) {
        int other = twin[edge];
        int outerTwin = twin[previous(edge)];
        int otherOuterTwin = twin[previous(other)];
        start[edge] = opposite(other);
        start[other] = opposite(edge);
        pair(edge, otherOuterTwin);
        pair(other, outerTwin);
        pair(previous(edge), previous(other));
    }

    private void pair(int edge, int other) {
        twin[edge] = other;
        if (other != NONE) {
            twin[other] = edge;
        }
    }
}
