package io.github.sepaxis.math;

import java.util.Objects;

/**
 * Replaces a rotation matrix that has drifted, through accumulated rounding errors, by the nearest true rotation.
 *
 * <p>That rotation is the orthogonal factor of the matrix's polar decomposition. Newton's method finds it by averaging
 * the matrix with its inverse transpose until the drift is gone. Each step roughly squares the drift and, unlike
 * Gram-Schmidt, treats all three axes alike. The drift of a matrix R is the largest magnitude in {@code R^T R - I}.
 */
final class RotationRepair {
    /**
     * A matrix with no more drift than this is kept bit for bit. If much larger, penetrations would miss their
     * documented accuracy. If smaller, rounding could keep the iteration from ending.
     */
    private static final double ROUNDING_DRIFT = 4e-15;

    /**
     * The most drift that is repaired: twice what a float quaternion accumulates in a million steps. If larger, more
     * scales and shears would be mistaken for drift and silently dropped.
     */
    private static final double MAX_DRIFT = 0.5;

    /**
     * Rejects columns that are within {@link #MAX_DRIFT} and yet nearly coplanar. Their nearest rotation is
     * ill-defined.
     */
    private static final double MIN_DETERMINANT = 0.25;

    private RotationRepair() {}

    static Mat3 nearestRotation(Mat3 matrix) {
        double drift = drift(Objects.requireNonNull(matrix, "rotation"));
        if (!isRepairable(matrix, drift)) {
            throw new IllegalArgumentException("rotation is " + matrix + ", which " + describeProblem(matrix, drift));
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

    /** Returns the words for an error message about a finite matrix that cannot be repaired. */
    static String describeDistortion(Mat3 matrix) {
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

    /** One Newton step. The columns of the inverse transpose are the cross products divided by the determinant. */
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

    private static String describeProblem(Mat3 matrix, double drift) {
        if (!Double.isFinite(drift)) {
            return "is not finite, or far too large: use perpendicular columns of unit length";
        }
        return matrix.determinant() < 0
                ? "mirrors: negate one column"
                : "scales or shears: use perpendicular columns of unit length, and put any scale into the shape's size";
    }
}
