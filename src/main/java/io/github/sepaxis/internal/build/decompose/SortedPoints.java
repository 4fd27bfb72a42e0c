package io.github.sepaxis.internal.build.decompose;

import io.github.sepaxis.internal.build.polygon.Orientation2D;
import java.util.Arrays;

/**
 * The distinct points of an outline, numbered in order of x and then y, which is the order in which a sweep line meets
 * them. In this package a point is such a number, and a vertex is an index into the caller's outline. Several vertices
 * can lie at one point.
 */
final class SortedPoints {
    private final double[] x;
    private final double[] y;
    private final int[] pointOfVertex;
    private final int[] vertexOfPoint;
    private int count;

    SortedPoints(double[] xy) {
        int vertexCount = xy.length / 2;
        x = new double[vertexCount];
        y = new double[vertexCount];
        pointOfVertex = new int[vertexCount];
        vertexOfPoint = new int[vertexCount];
        Integer[] sorted = new Integer[vertexCount];
        Arrays.setAll(sorted, vertex -> vertex);
        Arrays.sort(sorted, (a, b) -> compare(xy, a, b));
        for (int vertex : sorted) {
            if (count == 0 || compare(xy, vertexOfPoint[count - 1], vertex) != 0) {
                x[count] = xy[2 * vertex];
                y[count] = xy[2 * vertex + 1];
                vertexOfPoint[count++] = vertex;
            }
            pointOfVertex[vertex] = count - 1;
        }
    }

    /** Adding zero makes a negated zero compare equal to zero. */
    private static int compare(double[] xy, int a, int b) {
        int byX = Double.compare(xy[2 * a] + 0.0, xy[2 * b] + 0.0);
        return byX != 0 ? byX : Double.compare(xy[2 * a + 1] + 0.0, xy[2 * b + 1] + 0.0);
    }

    int count() {
        return count;
    }

    /** Returns the point at which one of the caller's vertices lies. */
    int at(int vertex) {
        return pointOfVertex[vertex];
    }

    /** Returns the first of the caller's vertices that lies at a point. */
    int vertexAt(int point) {
        return vertexOfPoint[point];
    }

    /** Returns 1 if a, b, c turn left, -1 if they turn right, and 0 if they are collinear. The result is exact. */
    int turn(int a, int b, int c) {
        return a == b || b == c || c == a ? 0 : Orientation2D.of(x[a], y[a], x[b], y[b], x[c], y[c]);
    }

    /** Returns whether the segments ab and cd cross at a point that is not an end of either. */
    boolean segmentsCross(int a, int b, int c, int d) {
        return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
    }

    /** Returns whether the segments ab and cd have any point in common. */
    boolean segmentsTouch(int a, int b, int c, int d) {
        return Math.max(a, b) >= Math.min(c, d)
                && Math.max(c, d) >= Math.min(a, b)
                && turn(a, b, c) * turn(a, b, d) <= 0
                && turn(c, d, a) * turn(c, d, b) <= 0;
    }

    /** Returns the dot product of {@code a - origin} and {@code b - origin}. */
    double dotAt(int origin, int a, int b) {
        return (x[a] - x[origin]) * (x[b] - x[origin]) + (y[a] - y[origin]) * (y[b] - y[origin]);
    }

    /** Returns the cross product of {@code a - origin} and {@code b - origin}. */
    double crossAt(int origin, int a, int b) {
        return (x[a] - x[origin]) * (y[b] - y[origin]) - (y[a] - y[origin]) * (x[b] - x[origin]);
    }

    double coordinate(int point, int axis) {
        return axis == 0 ? x[point] : y[point];
    }

    double distance(int a, int b) {
        return Math.sqrt(dotAt(a, b, b));
    }

    /** Returns whether a point is closer than the tolerance to the segment ab. With a tolerance of 0 it never is. */
    boolean isNear(int point, int a, int b, double tolerance) {
        return dotAt(point, a, b) < 0
                ? Math.abs(crossAt(point, a, b)) < tolerance * distance(a, b)
                : Math.min(distance(point, a), distance(point, b)) < tolerance;
    }
}
