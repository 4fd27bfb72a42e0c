package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/**
 * Points as given, and in a local frame in which they are near the origin and span 1 to 4 units. The change of frame is
 * exact, so what is coplanar in one is coplanar in the other. Lengths in this package are local.
 */
final class NormalizedPoints {
    /** Smaller local coordinates count as zero, so that no product of three differences underflows. */
    private static final double NEGLIGIBLE = 0x1p-200;

    final double[] local;
    final double size;

    private final double[] given;
    private final double[] origin = new double[3];
    private final int exponent;
    private final double reach;

    NormalizedPoints(double[] xyz) {
        given = xyz;
        double[] extent = new double[3], farthest = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double min = xyz[axis], max = min;
            for (int i = axis; i < xyz.length; i += 3) {
                min = Math.min(min, xyz[i]);
                max = Math.max(max, xyz[i]);
            }
            // Numbers within a factor of two subtract exactly; all others are near the origin already.
            origin[axis] = min > 0 && max <= 2 * min ? min : max < 0 && min >= 2 * max ? max : 0;
            extent[axis] = max - min;
            farthest[axis] = min == max ? 0 : Math.max(Math.max(-min, max), Double.MIN_NORMAL);
        }
        exponent = Math.getExponent(Math.max(extent[0], Math.max(extent[1], extent[2])) * 0x1p64) - 64;
        size = localLength(extent);
        reach = localLength(farthest);
        local = new double[xyz.length];
        Arrays.setAll(local, i -> toLocal(xyz[i], i % 3));
    }

    private NormalizedPoints(NormalizedPoints other) {
        given = other.given.clone();
        local = other.local.clone();
        System.arraycopy(other.origin, 0, origin, 0, 3);
        exponent = other.exponent;
        size = other.size;
        reach = other.reach;
    }

    int count() {
        return local.length / 3;
    }

    int[] all() {
        int[] points = new int[count()];
        Arrays.setAll(points, i -> i);
        return points;
    }

    Vec3 at(int point) {
        return new Vec3(local[3 * point], local[3 * point + 1], local[3 * point + 2]);
    }

    /** Returns the noise to expect in coordinates whose last place, at 1, is {@code precision}. */
    double rounding(double precision) {
        return HullTolerances.ROUNDINGS * precision * reach;
    }

    /** Returns how far from its plane a corner of a finished face may be. */
    double planarTolerance() {
        return HullTolerances.PLANAR * size + rounding(Math.ulp(1.0));
    }

    /** Returns a copy with a local shift added to each coordinate, rounded as the caller will see it. */
    NormalizedPoints shifted(double[] shifts) {
        NormalizedPoints copy = new NormalizedPoints(this);
        for (int i = 0; i < shifts.length; i++) {
            if (shifts[i] != 0) {
                copy.given[i] += Math.scalb(shifts[i], exponent);
                copy.local[i] = toLocal(copy.given[i], i % 3);
            }
        }
        return copy;
    }

    /** Returns the mesh of these faces in the caller's frame, renumbering them in place to skip unused points. */
    HullSurface mesh(int[][] faces, double moved) {
        boolean[] used = new boolean[count()];
        for (int[] face : faces) {
            for (int point : face) {
                used[point] = true;
            }
        }
        int[] points = Arrays.stream(all()).filter(point -> used[point]).toArray();
        int[] vertexOf = new int[count()];
        double[] vertices = new double[3 * points.length];
        for (int vertex = 0; vertex < points.length; vertex++) {
            vertexOf[points[vertex]] = vertex;
            System.arraycopy(given, 3 * points[vertex], vertices, 3 * vertex, 3);
        }
        for (int[] face : faces) {
            Arrays.setAll(face, i -> vertexOf[face[i]]);
        }
        return new HullSurface(vertices, faces, Math.scalb(moved, exponent));
    }

    double distanceToSegment(int point, int from, int to) {
        Vec3 edge = at(to).minus(at(from)), offset = at(point).minus(at(from));
        double along = offset.dot(edge);
        return offset.distanceTo(edge.times(along <= 0 ? 0 : Math.min(1, along / edge.lengthSquared())));
    }

    double distanceToTriangle(int point, int a, int b, int c) {
        Orientation3D determinant = new Orientation3D(this);
        Vec3 normal = determinant.cross(a, b, c).normalized();
        if (determinant.cross(a, b, point).dot(normal) > 0
                && determinant.cross(b, c, point).dot(normal) > 0
                && determinant.cross(c, a, point).dot(normal) > 0) {
            return Math.abs(at(point).minus(at(a)).dot(normal));
        }
        return Math.min(
                distanceToSegment(point, a, b),
                Math.min(distanceToSegment(point, b, c), distanceToSegment(point, c, a)));
    }

    private double toLocal(double coordinate, int axis) {
        double scaled = Math.scalb(coordinate - origin[axis], -exponent);
        return Math.abs(scaled) < NEGLIGIBLE ? 0 : scaled;
    }

    private double localLength(double[] v) {
        return new Vec3(Math.scalb(v[0], -exponent), Math.scalb(v[1], -exponent), Math.scalb(v[2], -exponent)).length();
    }
}
