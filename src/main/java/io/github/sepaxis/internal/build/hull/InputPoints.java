package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;

/** Validates a caller's 3D points and copies them into a flat array x0, y0, z0, x1 and so on. */
public final class InputPoints {
    private InputPoints() {}

    public static double[] of(List<Vec3> points) {
        if (Objects.requireNonNull(points, "points").isEmpty()) {
            throw Arguments.invalid("points", "empty", "give at least three that are not on one line");
        }
        double[] xyz = new double[3 * Arguments.requireCount("points", points.size())];
        int index = 0;
        for (Vec3 point : points) {
            if (point == null) {
                throw new NullPointerException("points has null for point " + index);
            }
            put(xyz, index++, point.x(), point.y(), point.z());
        }
        return xyz;
    }

    /**
     * Reads {@code count} points from an interleaved vertex array of this length, whose elements {@code data} returns.
     */
    public static double[] of(IntToDoubleFunction data, int length, int offset, int stride, int count) {
        if (count < 1) {
            throw Arguments.invalid("count", count, "give at least three points that are not on one line");
        }
        Arguments.requireVertexLayout(length, offset, stride, count);
        double[] xyz = new double[3 * Arguments.requireCount("the vertices", count)];
        for (int i = 0; i < count; i++) {
            int at = offset + i * stride;
            put(xyz, i, data.applyAsDouble(at), data.applyAsDouble(at + 1), data.applyAsDouble(at + 2));
        }
        return xyz;
    }

    private static void put(double[] xyz, int index, double x, double y, double z) {
        if (!(Arguments.isInRange(x) && Arguments.isInRange(y) && Arguments.isInRange(z))) {
            throw Arguments.outOfRange("point " + index, new Vec3(x, y, z));
        }
        xyz[3 * index] = x + 0.0;
        xyz[3 * index + 1] = y + 0.0;
        xyz[3 * index + 2] = z + 0.0;
    }
}
