package io.github.sepaxis.math;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable rigid transform in 3D: a rotation about the origin, followed by a translation. It has no scale. */
public final class Pose {
    /** The pose that neither rotates nor translates. */
    public static final Pose IDENTITY = new Pose(Vec3.ZERO, Mat3.IDENTITY);

    private final Vec3 position;
    private final Mat3 rotation;

    private Pose(Vec3 position, Mat3 rotation) {
        this.position = position;
        this.rotation = rotation;
    }

    /**
     * Returns a pose. If rounding errors have made the rotation drift from orthonormal, as happens with float matrices,
     * the nearest true rotation is used.
     *
     * @throws IllegalArgumentException if a coordinate of the position is not finite or above 1e30, or the matrix R is
     *     not a rotation: it mirrors, is nearly singular, or {@code R^T R - I} has an entry of magnitude above 0.5
     */
    public static Pose of(Vec3 position, Mat3 rotation) {
        return new Pose(Vec3.requireInRange("position", position), RotationRepair.nearestRotation(rotation));
    }

    /**
     * Returns the pose of a model matrix that only rotates and translates. The array is neither kept nor changed.
     *
     * <p>Drift is repaired as in {@link #of}. A scale from 0.71 to 1.22 cannot be told from drift, so it is silently
     * dropped. For a matrix that may scale, use the shape's {@code placedBy}.
     *
     * @param columnMajor4x4 16 numbers, column by column, so that the translation is at 12, 13 and 14
     * @throws IllegalArgumentException if {@link Mat3#linearPartOf(double[])} rejects the matrix, or if it mirrors,
     *     scales or shears. {@code OrientedBox.fromBounds} accepts such matrices
     */
    public static Pose fromMatrix(double[] columnMajor4x4) {
        Mat3 linear = Mat3.linearPartOf(columnMajor4x4);
        if (!RotationRepair.isRepairable(linear)) {
            throw new IllegalArgumentException("columnMajor4x4 is " + Arrays.toString(columnMajor4x4) + ", which "
                    + RotationRepair.describeDistortion(linear) + ": a pose only turns and moves, so use"
                    + " the shape's placedBy, or OrientedBox.fromBounds");
        }
        return of(new Vec3(columnMajor4x4[12], columnMajor4x4[13], columnMajor4x4[14]), linear);
    }

    /** As {@link #fromMatrix(double[])}, for a matrix of floats. */
    public static Pose fromMatrix(float[] columnMajor4x4) {
        return fromMatrix(MatrixArrays.widened("columnMajor4x4", columnMajor4x4));
    }

    /**
     * Writes this pose as a column-major 4 x 4 matrix.
     *
     * @return {@code out}
     * @throws IllegalArgumentException if the length of {@code out} is not 16
     */
    public double[] toMatrix(double[] out) {
        MatrixArrays.require4x4Length("out", Objects.requireNonNull(out, "out").length);
        for (int i = 0; i < 4; i++) {
            Vec3 column = i < 3 ? rotation.column(i) : position;
            out[4 * i] = column.x();
            out[4 * i + 1] = column.y();
            out[4 * i + 2] = column.z();
            out[4 * i + 3] = i < 3 ? 0 : 1;
        }
        return out;
    }

    /** As {@link #toMatrix(double[])}, rounded to floats. */
    public float[] toMatrix(float[] out) {
        return MatrixArrays.narrowed(toMatrix(new double[Objects.requireNonNull(out, "out").length]), out);
    }

    /** Returns the translation, which is where the local origin ends up. */
    public Vec3 position() {
        return position;
    }

    /** Returns the rotation, which is orthonormal up to rounding. */
    public Mat3 rotation() {
        return rotation;
    }

    /** Returns the point rotated and then translated. */
    public Vec3 transform(Vec3 point) {
        return rotation.times(point).plus(position);
    }

    /** Returns the direction rotated. The translation does not apply to directions. */
    public Vec3 rotate(Vec3 direction) {
        return rotation.times(direction);
    }

    /** Returns the pose that applies {@code first} and then this, as in {@code parent.times(child)}. */
    public Pose times(Pose first) {
        return of(transform(first.position), rotation.times(first.rotation));
    }

    /** Returns the pose that undoes this one. */
    public Pose inverse() {
        Mat3 back = rotation.transposed();
        return new Pose(back.times(position).negated(), back);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose pose && position.equals(pose.position) && rotation.equals(pose.rotation);
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + rotation.hashCode();
    }

    @Override
    public String toString() {
        return "Pose[position=" + position + ", rotation=" + rotation + "]";
    }
}
