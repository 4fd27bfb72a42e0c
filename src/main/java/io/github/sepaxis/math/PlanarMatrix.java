package io.github.sepaxis.math;

import java.util.Arrays;
import java.util.Objects;

/** Reads and writes a 2D pose in the three column-major layouts that engines use, which differ in length. */
final class PlanarMatrix {
    static final String NAME = "columnMajor";

    /** The sine of the tilt out of the xy plane that passes for noise. It shortens an axis by 5e-5. */
    private static final double MAX_TILT = 0.01;

    private PlanarMatrix() {}

    static Pose2D read(double[] matrix) {
        int rows = rows(NAME, Objects.requireNonNull(matrix, NAME).length);
        ColumnMajor.requireInRange(NAME, matrix);
        if (rows > 2) {
            ColumnMajor.requireAffine(NAME, matrix, rows);
        }
        if (rows == 4 && Math.max(Math.abs(matrix[2]), Math.abs(matrix[6])) > MAX_TILT) {
            throw refusal(matrix, "tilts the xy plane: turn about the z axis only, or use Pose");
        }
        Vec3 x = new Vec3(matrix[0], matrix[1], 0);
        Vec3 y = new Vec3(matrix[rows], matrix[rows + 1], 0);
        Mat3 linear = new Mat3(x, y, Vec3.UNIT_Z);
        if (!RotationRepair.isRepairable(linear)) {
            throw refusal(
                    matrix,
                    RotationRepair.distortion(linear) + ": a pose only turns and moves, so transform the vertices"
                            + " yourself and pass them to ConvexPolygon.of");
        }
        // The angle of the nearest rotation, in which both columns have the same say.
        double radians = Trigonometry.atan2(x.y() - y.x(), x.x() + y.y());
        int translation = matrix.length - rows;
        return Pose2D.of(new Vec2(matrix[translation], matrix[translation + 1]), radians);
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

    private static void put(Vec2 column, double[] out, int at) {
        out[at] = column.x();
        out[at + 1] = column.y();
    }

    private static int rows(String name, int length) {
        return switch (length) {
            case 6 -> 2;
            case 9 -> 3;
            case 16 -> 4;
            default ->
                throw ColumnMajor.wrongLength(
                        name, length, "6 (three columns of two), 9 (3 x 3) or 16 (4 x 4) entries, column by column");
        };
    }

    private static IllegalArgumentException refusal(double[] matrix, String fault) {
        return new IllegalArgumentException(NAME + " is " + Arrays.toString(matrix) + ", which " + fault);
    }
}
