package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/**
 * The output of {@link Quickhull}: an exactly convex, closed surface of triangles. Triangle t owns the half-edges 3t,
 * 3t + 1 and 3t + 2, which run counter-clockwise when seen from outside.
 */
final class TriangulatedHull {
    final NormalizedPoints cloud;

    /** The point at which each half-edge starts. */
    final int[] start;

    /** For each half-edge, the half-edge of the neighbouring triangle that runs the opposite way. */
    final int[] twin;

    /** The outward unit normal of each triangle. */
    final Vec3[] normals;

    /**
     * The triangles in order of decreasing area. Of the triangles in a face, the largest has the most reliable plane.
     */
    final int[] largestFirst;

    TriangulatedHull(NormalizedPoints cloud, int[] start, int[] twin) {
        this.cloud = cloud;
        this.start = start;
        this.twin = twin;
        normals = new Vec3[start.length / 3];
        long[] keys = new long[normals.length];
        Orientation3D orientation = new Orientation3D(cloud);
        for (int t = 0; t < keys.length; t++) {
            Vec3 cross = orientation.cross(start[3 * t], start[3 * t + 1], start[3 * t + 2]);
            normals[t] = cross.equals(Vec3.ZERO) ? cross : cross.normalized();
            // Positive floats order as their bits do, so these keys sort by decreasing area and then by index.
            keys[t] = ((long) -Float.floatToIntBits((float) cross.length()) << 32) | t;
        }
        Arrays.sort(keys);
        largestFirst = new int[keys.length];
        Arrays.setAll(largestFirst, i -> (int) keys[i]);
    }

    static int next(int edge) {
        return edge % 3 == 2 ? edge - 2 : edge + 1;
    }

    static int previous(int edge) {
        return edge % 3 == 0 ? edge + 2 : edge - 1;
    }

    int count() {
        return normals.length;
    }

    /** Returns the number of vertices, which Euler's formula gives for a closed surface of triangles. */
    int vertexCount() {
        return count() / 2 + 2;
    }

    /** Returns the corner of the neighbouring triangle that is not on this half-edge. */
    int oppositePoint(int edge) {
        return start[previous(twin[edge])];
    }

    /** Returns how far a point lies below a triangle's plane. */
    double depthBelow(int triangle, int point) {
        double[] xyz = cloud.local;
        int a = 3 * start[3 * triangle], p = 3 * point;
        Vec3 n = normals[triangle];
        return n.x() * (xyz[a] - xyz[p]) + n.y() * (xyz[a + 1] - xyz[p + 1]) + n.z() * (xyz[a + 2] - xyz[p + 2]);
    }
}
