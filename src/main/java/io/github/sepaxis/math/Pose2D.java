package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Trigonometry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable rigid transform in 2D: a rotation about the origin, followed by a translation. A positive angle turns
 * the x axis towards the y axis.
 */
public final class Pose2D {
    /** The pose that neither rotates nor translates. */
    public static final Pose2D IDENTITY = new Pose2D(Vec2.ZERO, 0);

    private final Vec2 position;
    private final double radians;
    private final double cos;
    private final double sin;

    private Pose2D(Vec2 position, double radians) {
        this.position = position;
        this.radians = radians + 0.0;
        cos = Trigonometry.cos(radians);
        sin = Trigonometry.sin(radians);
    }

    /**
     * Returns a pose.
     *
     * @throws IllegalArgumentException if a number is not finite or above 1e30
     */
    public static Pose2D of(Vec2 position, double radians) {
        return new Pose2D(Vec2.requireInRange("position", position), Arguments.requireNumber("radians", radians));
    }

    /**
     * Returns the pose of a matrix that only rotates and translates. Its angle is from -pi to pi. The array is neither
     * kept nor changed.
     *
     * <p>Drift is repaired as in {@link Pose#of}. A scale from 0.71 to 1.22 cannot be told from drift, so it is
     * silently dropped. For a matrix that may scale, use the shape's {@code placedBy}.
     *
     * @param columnMajor the matrix, column by column: 6 numbers (x axis, y axis, translation), 9 (3 x 3), or 16 (4 x
     *     4, whose z axis and z translation are ignored)
     * @throws IllegalArgumentException if the length is not 6, 9 or 16, a number is not finite or above 1e30, the
     *     bottom row shows a row-major or projective matrix, or the matrix mirrors, scales, shears or tilts the xy
     *     plane. Six numbers have no bottom row, so a wrong order is not always detected
     */
    public static Pose2D fromMatrix(double[] columnMajor) {
        return MatrixArrays2D.read(columnMajor);
    }

    /** As {@link #fromMatrix(double[])}, for a matrix of floats. */
    public static Pose2D fromMatrix(float[] columnMajor) {
        return fromMatrix(MatrixArrays.widened(MatrixArrays2D.ARGUMENT_NAME, columnMajor));
    }

    /**
     * Checks a matrix's form, and returns its x axis, its y axis and its translation. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public static Vec2[] columnsOf(double[] columnMajor) {
        return MatrixArrays2D.columns(columnMajor);
    }

    /**
     * Writes this pose as a column-major matrix. The length of {@code out} selects the layout, as in
     * {@link #fromMatrix(double[])}.
     *
     * @return {@code out}
     * @throws IllegalArgumentException if the length of {@code out} is not 6, 9 or 16
     */
    public double[] toMatrix(double[] out) {
        return MatrixArrays2D.write(this, out);
    }

    /** As {@link #toMatrix(double[])}, rounded to floats. */
    public float[] toMatrix(float[] out) {
        return MatrixArrays.narrowed(toMatrix(new double[Objects.requireNonNull(out, "out").length]), out);
    }

    /** Returns the translation, which is where the local origin ends up. */
    public Vec2 position() {
        return position;
    }

    /** Returns the angle in radians. It is not wrapped into any range. */
    public double rotation() {
        return radians;
    }

    /** Returns the point rotated and then translated. */
    public Vec2 transform(Vec2 point) {
        return rotate(point).plus(position);
    }

    /** Returns the direction rotated. The translation does not apply to directions. */
    public Vec2 rotate(Vec2 direction) {
        return new Vec2(cos * direction.x() - sin * direction.y(), sin * direction.x() + cos * direction.y());
    }

    /** Returns the pose that applies {@code first} and then this, as in {@code parent.times(child)}. */
    public Pose2D times(Pose2D first) {
        return of(transform(first.position), radians + first.radians);
    }

    /** Returns the pose that undoes this one. */
    public Pose2D inverse() {
        return new Pose2D(new Pose2D(Vec2.ZERO, -radians).rotate(position).negated(), -radians);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Pose2D pose && position.equals(pose.position) && radians == pose.radians;
    }

    @Override
    public int hashCode() {
        return 31 * position.hashCode() + Double.hashCode(radians);
    }

    @Override
    public String toString() {
        return "Pose2D[position=" + position + ", rotation=" + radians + "]";
    }
}
