package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/** An exactly convex surface of triangles. Triangle t owns the half-edges 3t to 3t + 2, counter-clockwise. */
final class TriangulatedHull {
    final NormalizedPoints cloud;

    /** The point at which each half-edge starts. */
    final int[] start;

    /** The half-edge that runs the other way. */
    final int[] twin;

    final Vec3[] normals;

    /** The triangles by falling area. A large triangle's plane stands best for the face that it is part of. */
    final int[] largestFirst;

    TriangulatedHull(NormalizedPoints cloud, int[] start, int[] twin) {
        this.cloud = cloud;
        this.start = start;
        this.twin = twin;
        normals = new Vec3[start.length / 3];
        long[] keys = new long[normals.length];
        Orientation3D determinant = new Orientation3D(cloud);
        for (int t = 0; t < keys.length; t++) {
            Vec3 cross = determinant.cross(start[3 * t], start[3 * t + 1], start[3 * t + 2]);
            normals[t] = cross.equals(Vec3.ZERO) ? cross : cross.normalized();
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

    int vertexCount() {
        return count() / 2 + 2;
    }

    /** Returns the far corner of the triangle on the other side of an edge. */
    int across(int edge) {
        return start[previous(twin[edge])];
    }

    /** Returns how far a point lies below a triangle's plane. */
    double depth(int triangle, int point) {
        double[] xyz = cloud.local;
        int a = 3 * start[3 * triangle], p = 3 * point;
        Vec3 n = normals[triangle];
        return n.x() * (xyz[a] - xyz[p]) + n.y() * (xyz[a + 1] - xyz[p + 1]) + n.z() * (xyz[a + 2] - xyz[p + 2]);
    }
}
