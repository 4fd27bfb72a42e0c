package io.github.sepaxis.internal.build.decompose;

import java.util.Arrays;

/**
 * A closed path through some of the caller's vertices, in their order, with no edge of zero length. Edge i starts at
 * the path's i-th vertex.
 */
final class OutlinePath {
    /**
     * The longest loop that is removed. Rounding tangles only a few points at a time, and the limit keeps the search
     * linear.
     */
    private static final int MAX_LOOP_EDGES = 8;

    private final SortedPoints points;
    private final int[] vertices;
    private final int vertexCount;

    private OutlinePath(SortedPoints points, int[] vertices, int vertexCount) {
        this.points = points;
        this.vertices = vertices;
        this.vertexCount = vertexCount;
    }

    /**
     * Welds each run of vertices that are closer than {@code weldDistance}. It keeps the last of the run, because that
     * is where the caller's next edge starts, and error messages name an edge by its start.
     */
    static OutlinePath of(SortedPoints points, int vertexCount, double weldDistance) {
        int[] kept = new int[vertexCount];
        int start = vertexCount;
        for (int vertex = vertexCount - 1; vertex >= 0; vertex--) {
            if (start == vertexCount || areApart(points, vertex, kept[start], weldDistance)) {
                kept[--start] = vertex;
            }
        }
        int end = vertexCount;
        while (end - start > 1 && !areApart(points, kept[end - 1], kept[start], weldDistance)) {
            end--;
        }
        return new OutlinePath(points, Arrays.copyOfRange(kept, start, end), vertexCount);
    }

    private static boolean areApart(SortedPoints points, int vertexA, int vertexB, double weldDistance) {
        int a = points.at(vertexA);
        int b = points.at(vertexB);
        return a != b && points.distance(a, b) >= weldDistance;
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

    /** Returns the caller's index of the vertex at which an edge starts. */
    int vertex(int edge) {
        return vertices[edge];
    }

    /** Returns whether an edge is one of the caller's, and not a shortcut past vertices that were removed. */
    boolean isAsGiven(int edge) {
        return end(edge) == points.at((vertices[edge] + 1) % vertexCount);
    }

    String describeEdgeFrom(int vertex) {
        return "from vertex " + vertex + " to " + (vertex + 1) % vertexCount;
    }

    /**
     * Returns this path without its tiny loops. A loop that stays within {@code radius} of its last vertex is replaced
     * by its first vertex.
     */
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

    /** Returns how many of the kept vertices remain after removing any loop that the edge to {@code next} closes. */
    private int countWithoutLoop(int[] kept, int count, int next, double radius) {
        int remaining = count;
        for (int i = count - 2; i >= Math.max(1, count - MAX_LOOP_EDGES); i--) {
            int last = points.at(kept[count - 1]);
            if (points.distance(points.at(kept[i]), last) > radius) {
                break;
            }
            if (points.segmentsTouch(points.at(kept[i - 1]), points.at(kept[i]), last, next)) {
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
