package io.github.sepaxis.internal.build.decompose;

import java.util.Arrays;

/** A closed walk through some of the caller's vertices, which never stays on a point. Edge i leaves its i-th stop. */
final class OutlinePath {
    /** Rounding tangles a few points at a time, and looking no further back keeps the search linear. */
    private static final int MAX_LOOP_EDGES = 8;

    private final SortedPoints points;
    private final int[] vertices;
    private final int vertexCount;

    private OutlinePath(SortedPoints points, int[] vertices, int vertexCount) {
        this.points = points;
        this.vertices = vertices;
        this.vertexCount = vertexCount;
    }

    /** Of each run of vertices within {@code weld} of each other, keeps the last: the one that an edge leaves. */
    static OutlinePath of(SortedPoints points, int vertexCount, double weld) {
        int[] kept = new int[vertexCount];
        int start = vertexCount;
        for (int vertex = vertexCount - 1; vertex >= 0; vertex--) {
            if (start == vertexCount || areApart(points, vertex, kept[start], weld)) {
                kept[--start] = vertex;
            }
        }
        int end = vertexCount;
        while (end - start > 1 && !areApart(points, kept[end - 1], kept[start], weld)) {
            end--;
        }
        return new OutlinePath(points, Arrays.copyOfRange(kept, start, end), vertexCount);
    }

    private static boolean areApart(SortedPoints points, int vertexA, int vertexB, double weld) {
        int a = points.at(vertexA);
        int b = points.at(vertexB);
        return a != b && points.distance(a, b) >= weld;
    }

    int size() {
        return vertices.length;
    }

    int start(int edge) {
        return points.at(vertices[edge]);
    }

    int end(int edge) {
        return start((edge + 1) % size());
    }

    /** Returns the caller's index of the vertex that an edge leaves. */
    int vertex(int edge) {
        return vertices[edge];
    }

    /** Whether an edge is one of the caller's, and no shortcut. */
    boolean isAsGiven(int edge) {
        return end(edge) == points.at((vertices[edge] + 1) % vertexCount);
    }

    String describeEdgeFrom(int vertex) {
        return "from vertex " + vertex + " to " + (vertex + 1) % vertexCount;
    }

    /** Returns this ring with each loop that stays within {@code radius} of its last vertex cut down to its first. */
    OutlinePath withoutLoops(double radius) {
        // Starting and ending on the longest edge keeps a small loop from straddling the ends of the array.
        int first = longestEdge();
        int[] kept = new int[size() + 2];
        int count = 0;
        for (int step = 0; step < kept.length; step++) {
            int vertex = vertices[(first + step) % size()];
            count = countWithoutLoop(kept, count, points.at(vertex), radius);
            if (count == 0 || points.at(kept[count - 1]) != points.at(vertex)) {
                kept[count++] = vertex;
            }
        }
        return count < 4 ? this : new OutlinePath(points, Arrays.copyOfRange(kept, 1, count - 1), vertexCount);
    }

    private int countWithoutLoop(int[] kept, int count, int next, double radius) {
        int remaining = count;
        for (int i = count - 2; i >= Math.max(1, count - MAX_LOOP_EDGES); i--) {
            int last = points.at(kept[count - 1]);
            if (points.distance(points.at(kept[i]), last) > radius) {
                break;
            }
            if (points.meet(points.at(kept[i - 1]), points.at(kept[i]), last, next)) {
                remaining = i + 1;
            }
        }
        return remaining;
    }

    private int longestEdge() {
        int longest = 0;
        for (int edge = 1; edge < size(); edge++) {
            if (points.distance(start(edge), end(edge)) > points.distance(start(longest), end(longest))) {
                longest = edge;
            }
        }
        return longest;
    }
}
