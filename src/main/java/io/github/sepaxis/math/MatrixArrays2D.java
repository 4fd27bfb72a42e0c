package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Trigonometry;
import java.util.Arrays;
import java.util.Objects;

/**
 * Reads and writes a 2D pose as a column-major matrix of 2 x 3, 3 x 3 or 4 x 4 entries. The length of the array tells
 * which layout it has.
 */
final class MatrixArrays2D {
    static final String ARGUMENT_NAME = "columnMajor";

    /**
     * The sine of the largest tilt out of the xy plane that is ignored. Such a tilt shortens an axis by 5e-5 of its
     * length. If larger, a real 3D rotation would be dropped silently. If much smaller, a drifted matrix would be
     * rejected.
     */
    private static final double MAX_TILT = 0.01;

    private MatrixArrays2D() {}

    static Vec2[] columns(double[] matrix) {
        int rows = rows(ARGUMENT_NAME, Objects.requireNonNull(matrix, ARGUMENT_NAME).length);
        MatrixArrays.requireInRange(ARGUMENT_NAME, matrix);
        if (rows > 2) {
            MatrixArrays.requireAffine(ARGUMENT_NAME, matrix, rows);
        }
        if (rows == 4 && Math.max(Math.abs(matrix[2]), Math.abs(matrix[6])) > MAX_TILT) {
            throw invalidMatrix(matrix, "tilts the xy plane: turn about the z axis only, or use Pose");
        }
        int last = matrix.length - rows;
        return new Vec2[] {
            new Vec2(matrix[0], matrix[1]),
            new Vec2(matrix[rows], matrix[rows + 1]),
            new Vec2(matrix[last], matrix[last + 1])
        };
    }

    static Pose2D read(double[] matrix) {
        Vec2[] columns = columns(matrix);
        Vec3 x = new Vec3(columns[0].x(), columns[0].y(), 0);
        Vec3 y = new Vec3(columns[1].x(), columns[1].y(), 0);
        Mat3 linear = new Mat3(x, y, Vec3.UNIT_Z);
        if (!RotationRepair.isRepairable(linear)) {
            throw invalidMatrix(
                    matrix,
                    RotationRepair.describeDistortion(linear)
                            + ": a pose only turns and moves, so use the shape's placedBy,"
                            + " or transform the vertices yourself and pass them to ConvexPolygon.of");
        }
        // This is the angle of the nearest rotation, to which both columns contribute equally.
        double radians = Trigonometry.atan2(x.y() - y.x(), x.x() + y.y());
        return Pose2D.of(columns[2], radians);
    }

    static double[] write(Pose2D pose, double[] out) {
        int rows = rows("out", Objects.requireNonNull(out, "out").length);
        Arrays.fill(out, 0);
        for (int i = 2; i < rows; i++) {
            out[i * rows + i] = 1;
        }
        put(pose.rotate(Vec2.UNIT_X), out, 0);
        put(pose.rotate(Vec2.UNIT_Y), out, rows);
        put(pose.position(), out, out.length - rows);
        return out;
    }

    private static void put(Vec2 column, double[] out, int offset) {
        out[offset] = column.x();
        out[offset + 1] = column.y();
    }

    private static int rows(String name, int length) {
        return switch (length) {
            case 6 -> 2;
            case 9 -> 3;
            case 16 -> 4;
            default ->
                throw MatrixArrays.wrongLength(
                        name, length, "6 (three columns of two), 9 (3 x 3) or 16 (4 x 4) entries, column by column");
        };
    }

    private static IllegalArgumentException invalidMatrix(double[] matrix, String problem) {
        return new IllegalArgumentException(ARGUMENT_NAME + " is " + Arrays.toString(matrix) + ", which " + problem);
    }
}
