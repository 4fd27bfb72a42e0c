package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.MatrixToQuaternion;
import io.github.sepaxis.internal.base.QuaternionToMatrix;
import io.github.sepaxis.internal.base.Trigonometry;
import java.util.Objects;

/**
 * An immutable 3 x 3 matrix that multiplies column vectors. The columns of a rotation matrix are the rotated x, y and z
 * axes.
 *
 * @param column0 the transformed x axis
 * @param column1 the transformed y axis
 * @param column2 the transformed z axis
 */
public record Mat3(Vec3 column0, Vec3 column1, Vec3 column2) {
    /** The identity matrix, which leaves every vector unchanged. */
    public static final Mat3 IDENTITY = new Mat3(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z);

    /** Accepts any three columns. Methods that need a rotation check for one themselves. */
    public Mat3 {
        Objects.requireNonNull(column0, "column0");
        Objects.requireNonNull(column1, "column1");
        Objects.requireNonNull(column2, "column2");
    }

    /**
     * Returns the rotation of a quaternion, which need not have unit length.
     *
     * @throws IllegalArgumentException if the quaternion is zero, not finite, or has a component above 1e30
     */
    public static Mat3 fromQuaternion(double x, double y, double z, double w) {
        Arguments.requireQuaternion(x, y, z, w);
        double[] m = new double[9];
        QuaternionToMatrix.write(x, y, z, w, m, 0);
        return new Mat3(new Vec3(m[0], m[1], m[2]), new Vec3(m[3], m[4], m[5]), new Vec3(m[6], m[7], m[8]));
    }

    /**
     * Returns the rotation about an axis of any length, counter-clockwise when the axis points at the viewer.
     *
     * @throws IllegalArgumentException if the axis is zero, or a number is not finite or above 1e30
     */
    public static Mat3 fromAxisAngle(Vec3 axis, double radians) {
        if (Vec3.requireInRange("axis", axis).equals(Vec3.ZERO)) {
            throw Arguments.invalid("axis", axis, "give the direction to turn about");
        }
        double halfAngle = Arguments.requireNumber("radians", radians) / 2;
        Vec3 imaginary = axis.normalized().times(Trigonometry.sin(halfAngle));
        return fromQuaternion(imaginary.x(), imaginary.y(), imaginary.z(), Trigonometry.cos(halfAngle));
    }

    /**
     * Returns the upper left 3 x 3 block of a model matrix: its rotation, scale and shear, without its translation.
     *
     * @param columnMajor4x4 16 numbers, column by column, so that the translation is at 12, 13 and 14
     * @throws IllegalArgumentException if the length is not 16, a number is not finite or above 1e30, or the bottom row
     *     is not nearly (0, 0, 0, 1), as in a row-major or projective matrix
     */
    public static Mat3 linearPartOf(double[] columnMajor4x4) {
        String name = "columnMajor4x4";
        double[] m = Objects.requireNonNull(columnMajor4x4, name);
        MatrixArrays.require4x4Length(name, m.length);
        MatrixArrays.requireInRange(name, m);
        MatrixArrays.requireAffine(name, m, 4);
        return new Mat3(new Vec3(m[0], m[1], m[2]), new Vec3(m[4], m[5], m[6]), new Vec3(m[8], m[9], m[10]));
    }

    /** As {@link #linearPartOf(double[])}, for a matrix of floats. */
    public static Mat3 linearPartOf(float[] columnMajor4x4) {
        return linearPartOf(MatrixArrays.widened("columnMajor4x4", columnMajor4x4));
    }

    /**
     * Writes this rotation as a unit quaternion, in the order x, y, z, w and with {@code w >= 0}. A matrix that has
     * drifted is first replaced by the nearest rotation, as in {@link Pose#of}.
     *
     * @return {@code out}
     * @throws IllegalArgumentException if the length of {@code out} is not 4, or this matrix is not a rotation
     */
    public double[] toQuaternion(double[] out) {
        if (Objects.requireNonNull(out, "out").length != 4) {
            throw MatrixArrays.wrongLength("out", out.length, "4 entries, for x, y, z and w");
        }
        Mat3 rotation = RotationRepair.nearestRotation(this);
        Vec3 x = rotation.column0(), y = rotation.column1(), z = rotation.column2();
        for (int i = 0; i < 4; i++) {
            out[i] = MatrixToQuaternion.component(i, x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z());
        }
        return out;
    }

    /** As {@link #toQuaternion(double[])}, rounded to floats. */
    public float[] toQuaternion(float[] out) {
        return MatrixArrays.narrowed(toQuaternion(new double[Objects.requireNonNull(out, "out").length]), out);
    }

    /** Returns column 0, 1 or 2. */
    public Vec3 column(int index) {
        return switch (index) {
            case 0 -> column0;
            case 1 -> column1;
            case 2 -> column2;
            default -> throw Arguments.badIndex("index", index, 3);
        };
    }

    /** Returns the vector transformed by this matrix. */
    public Vec3 times(Vec3 vector) {
        return new Vec3(
                column0.x() * vector.x() + column1.x() * vector.y() + column2.x() * vector.z(),
                column0.y() * vector.x() + column1.y() * vector.y() + column2.y() * vector.z(),
                column0.z() * vector.x() + column1.z() * vector.y() + column2.z() * vector.z());
    }

    /** Returns the product, which applies {@code first} and then this. */
    public Mat3 times(Mat3 first) {
        return new Mat3(times(first.column0), times(first.column1), times(first.column2));
    }

    /** Returns the transpose, which for a rotation is its inverse. */
    public Mat3 transposed() {
        return new Mat3(
                new Vec3(column0.x(), column1.x(), column2.x()),
                new Vec3(column0.y(), column1.y(), column2.y()),
                new Vec3(column0.z(), column1.z(), column2.z()));
    }

    /** Returns the determinant: 1 for a rotation, negative for a matrix that mirrors. */
    public double determinant() {
        return column0.dot(column1.cross(column2));
    }
}
