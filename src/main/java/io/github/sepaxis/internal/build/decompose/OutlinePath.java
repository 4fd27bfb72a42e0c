package io.github.sepaxis.internal.build.decompose;

import io.github.sepaxis.internal.base.IntList;
import java.util.Arrays;
import java.util.stream.IntStream;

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

    /** For each edge, the vertex at which the caller's edge starts that it stands for. */
    private final int[] sources;

    /** The range of the caller's vertices that make up the outline or the hole. */
    private final int firstVertex, endVertex;

    private OutlinePath(SortedPoints points, int[] vertices, int[] sources, int firstVertex, int endVertex) {
        this.points = points;
        this.vertices = vertices;
        this.sources = sources;
        this.firstVertex = firstVertex;
        this.endVertex = endVertex;
    }

    /**
     * Welds each run of vertices that are closer than {@code weldDistance}. It keeps the last of the run, because that
     * is where the caller's next edge starts, and error messages name an edge by its start.
     */
    static OutlinePath of(SortedPoints points, int firstVertex, int endVertex, double weldDistance) {
        int[] kept = new int[endVertex - firstVertex];
        int start = kept.length;
        for (int vertex = endVertex - 1; vertex >= firstVertex; vertex--) {
            if (start == kept.length || areApart(points, vertex, kept[start], weldDistance)) {
                kept[--start] = vertex;
            }
        }
        int end = kept.length;
        while (end - start > 1 && !areApart(points, kept[end - 1], kept[start], weldDistance)) {
            end--;
        }
        int[] vertices = Arrays.copyOfRange(kept, start, end);
        return new OutlinePath(points, vertices, vertices, firstVertex, endVertex);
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

    /** Returns the vertex at which the caller's edge starts that an edge stands for. */
    int source(int edge) {
        return sources[edge];
    }

    /** Returns the vertex that follows one in the caller's outline or hole. */
    int after(int vertex) {
        return vertex + 1 == endVertex ? firstVertex : vertex + 1;
    }

    String describeEdgeFrom(int vertex) {
        return "from vertex " + (vertex - firstVertex) + " to " + (after(vertex) - firstVertex);
    }

    /** Returns 1 if the path runs counter-clockwise, and -1 if it runs clockwise. */
    int direction() {
        double twiceArea = 0;
        for (int edge = 1; edge < size(); edge++) {
            twiceArea += points.crossAt(start(0), start(edge), end(edge));
        }
        return twiceArea < 0 ? -1 : 1;
    }

    /** Returns this path with its edges bent through the points that they nearly touch. */
    OutlinePath snappedTo(NearPoints near) {
        IntList newVertices = new IntList(), newSources = new IntList();
        for (int edge = 0; edge < size(); edge++) {
            for (int point : near.along(start(edge), end(edge))) {
                newVertices.add(points.vertexAt(point));
                newSources.add(sources[edge]);
            }
        }
        return new OutlinePath(points, newVertices.toArray(), newSources.toArray(), firstVertex, endVertex);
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
        if (count < 4) {
            return this;
        }
        int[] remaining = Arrays.copyOfRange(kept, 1, count - 1);
        // An edge that skips a loop is mostly the caller's edge that arrives at its end.
        int[] newSources = IntStream.range(2, count)
                .map(i -> (kept[i] == firstVertex ? endVertex : kept[i]) - 1)
                .toArray();
        Arrays.setAll(
                newSources,
                i -> points.at(after(remaining[i])) == points.at(kept[i + 2]) ? remaining[i] : newSources[i]);
        return new OutlinePath(points, remaining, newSources, firstVertex, endVertex);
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
