package io.github.sepaxis.math;

import java.util.Objects;

/** Turns a drifted rotation back into an exact one. Drift is the largest entry of {@code R^T R - I}. */
final class RotationRepair {
    /** Drift that is only rounding, and is kept bit for bit. Much more would use up the accuracy of a penetration. */
    private static final double ROUNDING_DRIFT = 4e-15;

    /** Twice what a float quaternion collects in a million steps. More would take a scale or a shear for drift. */
    private static final double MAX_DRIFT = 0.5;

    /** Columns can be within the drift limit and still nearly coplanar, which leaves no nearest rotation. */
    private static final double MIN_DETERMINANT = 0.25;

    private RotationRepair() {}

    static Mat3 nearestRotation(Mat3 matrix) {
        double drift = drift(Objects.requireNonNull(matrix, "rotation"));
        if (!isRepairable(matrix, drift)) {
            throw new IllegalArgumentException("rotation is " + matrix + ", which " + fault(matrix, drift));
        }
        Mat3 rotation = matrix;
        while (drift > ROUNDING_DRIFT) {
            rotation = averageWithInverseTranspose(rotation);
            drift = drift(rotation);
        }
        return rotation;
    }

    static boolean isRepairable(Mat3 matrix) {
        return isRepairable(matrix, drift(matrix));
    }

    private static boolean isRepairable(Mat3 matrix, double drift) {
        return drift <= MAX_DRIFT && matrix.determinant() >= MIN_DETERMINANT;
    }

    /** Says what a finite matrix that is beyond repair does. */
    static String distortion(Mat3 matrix) {
        return matrix.determinant() < 0 ? "mirrors" : "scales or shears";
    }

    private static double drift(Mat3 matrix) {
        Vec3 x = matrix.column0();
        Vec3 y = matrix.column1();
        Vec3 z = matrix.column2();
        double stretch = Math.max(Math.abs(x.dot(x) - 1), Math.max(Math.abs(y.dot(y) - 1), Math.abs(z.dot(z) - 1)));
        double skew = Math.max(Math.abs(x.dot(y)), Math.max(Math.abs(y.dot(z)), Math.abs(z.dot(x))));
        return Math.max(stretch, skew);
    }

    /** One Newton step of the polar decomposition. It squares the drift and, unlike Gram-Schmidt, favours no axis. */
    private static Mat3 averageWithInverseTranspose(Mat3 matrix) {
        Vec3 x = matrix.column0();
        Vec3 y = matrix.column1();
        Vec3 z = matrix.column2();
        double weight = 0.5 / matrix.determinant();
        return new Mat3(
                x.times(0.5).plus(y.cross(z).times(weight)),
                y.times(0.5).plus(z.cross(x).times(weight)),
                z.times(0.5).plus(x.cross(y).times(weight)));
    }

    private static String fault(Mat3 matrix, double drift) {
        if (!Double.isFinite(drift)) {
            return "is not finite, or far too large: use perpendicular columns of unit length";
        }
        return matrix.determinant() < 0
                ? "mirrors: negate one column"
                : "scales or shears: use perpendicular columns of unit length, and put any scale into the shape's size";
    }
}
