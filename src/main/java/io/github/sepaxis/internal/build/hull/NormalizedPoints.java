package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.PowersOfTwo;
import io.github.sepaxis.internal.geometry.Anchor;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;

/**
 * The input points, moved near the origin and scaled by a power of two so that their longest extent is from 1 to 2.
 * Both steps are exact, so points that were coplanar still are. These are the local coordinates, and every length in
 * this package is in local units. A point is identified by its index.
 */
final class NormalizedPoints {
    /** Smaller local coordinates are flushed to zero, so that no product of three differences underflows. */
    private static final double MIN_COORDINATE = 0x1p-200;

    /** The local x, y and z of each point. */
    final double[] local;

    /** The diagonal of the points' bounds. */
    final double size;

    /** The coordinates in the caller's frame, which are {@code origin + local * 2^exponent}. */
    private final double[] original;

    private final double[] origin = new double[3];
    private final int exponent;

    /**
     * How far the points are from the caller's origin, which determines how coarsely their coordinates were rounded.
     */
    private final double distanceFromOrigin;

    NormalizedPoints(double[] xyz) {
        original = xyz;
        double[] extent = new double[3], magnitude = new double[3];
        for (int axis = 0; axis < 3; axis++) {
            double min = xyz[axis], max = min;
            for (int i = axis; i < xyz.length; i += 3) {
                min = Math.min(min, xyz[i]);
                max = Math.max(max, xyz[i]);
            }
            origin[axis] = Anchor.within(min, max);
            extent[axis] = max - min;
            // A coordinate that all points share has no noise that could bend a face.
            magnitude[axis] = min == max ? 0 : Math.max(Math.max(-min, max), Double.MIN_NORMAL);
        }
        // The factor 2^64 makes getExponent work for a subnormal extent too.
        exponent = Math.getExponent(Math.max(extent[0], Math.max(extent[1], extent[2])) * 0x1p64) - 64;
        size = localLength(extent);
        distanceFromOrigin = localLength(magnitude);
        local = new double[xyz.length];
        Arrays.setAll(local, i -> toLocal(xyz[i], i % 3));
    }

    private NormalizedPoints(NormalizedPoints other) {
        original = other.original.clone();
        local = other.local.clone();
        System.arraycopy(other.origin, 0, origin, 0, 3);
        exponent = other.exponent;
        size = other.size;
        distanceFromOrigin = other.distanceFromOrigin;
    }

    int count() {
        return local.length / 3;
    }

    /** Returns the indices of all points. */
    int[] all() {
        int[] points = new int[count()];
        Arrays.setAll(points, i -> i);
        return points;
    }

    Vec3 at(int point) {
        return new Vec3(local[3 * point], local[3 * point + 1], local[3 * point + 2]);
    }

    /** Returns the noise to expect in coordinates of a type whose {@code Math.ulp(1)} is {@code ulpOfOne}. */
    double rounding(double ulpOfOne) {
        return HullTolerances.NOISE_ULPS * ulpOfOne * distanceFromOrigin;
    }

    /** Returns how far a vertex of a finished face may be from the face's plane. */
    double planarTolerance() {
        return HullTolerances.PLANARITY * size + rounding(Math.ulp(1.0));
    }

    /**
     * Returns a copy with a shift, in local units, added to each coordinate. The sum is rounded in the caller's frame,
     * so that the hull is convex in the coordinates that the caller receives.
     */
    NormalizedPoints shifted(double[] shifts) {
        NormalizedPoints copy = new NormalizedPoints(this);
        for (int i = 0; i < shifts.length; i++) {
            if (shifts[i] != 0) {
                copy.original[i] += PowersOfTwo.scale(shifts[i], exponent);
                copy.local[i] = toLocal(copy.original[i], i % 3);
            }
        }
        return copy;
    }

    /**
     * Returns the surface with these faces, in the caller's frame. Unused points are left out, and {@code faces} is
     * renumbered in place.
     */
    HullSurface toSurface(int[][] faces, double maxError) {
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
            System.arraycopy(original, 3 * points[vertex], vertices, 3 * vertex, 3);
        }
        for (int[] face : faces) {
            Arrays.setAll(face, i -> vertexOf[face[i]]);
        }
        return new HullSurface(vertices, faces, PowersOfTwo.scale(maxError, exponent));
    }

    double distanceToSegment(int point, int from, int to) {
        Vec3 edge = at(to).minus(at(from)), offset = at(point).minus(at(from));
        double along = offset.dot(edge);
        return offset.distanceTo(edge.times(along <= 0 ? 0 : Math.min(1, along / edge.lengthSquared())));
    }

    double distanceToTriangle(int point, int a, int b, int c) {
        Orientation3D orientation = new Orientation3D(this);
        Vec3 normal = orientation.cross(a, b, c).normalized();
        if (orientation.cross(a, b, point).dot(normal) > 0
                && orientation.cross(b, c, point).dot(normal) > 0
                && orientation.cross(c, a, point).dot(normal) > 0) {
            return Math.abs(at(point).minus(at(a)).dot(normal));
        }
        return Math.min(
                distanceToSegment(point, a, b),
                Math.min(distanceToSegment(point, b, c), distanceToSegment(point, c, a)));
    }

    private double toLocal(double coordinate, int axis) {
        double scaled = PowersOfTwo.scale(coordinate - origin[axis], -exponent);
        return Math.abs(scaled) < MIN_COORDINATE ? 0 : scaled;
    }

    private double localLength(double[] v) {
        return new Vec3(
                        PowersOfTwo.scale(v[0], -exponent),
                        PowersOfTwo.scale(v[1], -exponent),
                        PowersOfTwo.scale(v[2], -exponent))
                .length();
    }
}
