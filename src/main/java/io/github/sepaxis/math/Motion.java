package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Trigonometry;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable motion over one sweep: a steady translation, and a steady turn about a pivot that travels with the
 * shape.
 *
 * @since 0.2.0
 */
public final class Motion {
    /** Standing still. */
    public static final Motion NONE = new Motion(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO);

    private final Vec3 translation, pivot, rotationVector;

    private Motion(Vec3 translation, Vec3 pivot, Vec3 rotationVector) {
        this.translation = translation;
        this.pivot = pivot;
        this.rotationVector = rotationVector;
    }

    /**
     * Returns the motion with these totals.
     *
     * @param pivot where the pivot is at the start, in the world
     * @param rotationVector the axis times the angle in radians, by the right-hand rule. It may be more than a full
     *     turn
     * @throws IllegalArgumentException if a number is not finite or above 1e30
     */
    public static Motion of(Vec3 translation, Vec3 pivot, Vec3 rotationVector) {
        return new Motion(
                Vec3.requireInRange("translation", translation),
                Vec3.requireInRange("pivot", pivot),
                Vec3.requireInRange("rotationVector", rotationVector));
    }

    /**
     * Returns the motion that takes a shape from one pose to another. It pivots on the position, and turns the short
     * way.
     */
    public static Motion between(Pose from, Pose to) {
        Objects.requireNonNull(from, "from");
        Vec3 translation = Objects.requireNonNull(to, "to").position().minus(from.position());
        if (to.rotation().equals(from.rotation())) {
            return of(translation, from.position(), Vec3.ZERO);
        }
        double[] q = to.rotation().times(from.rotation().transposed()).toQuaternion(new double[4]);
        Vec3 axis = new Vec3(q[0], q[1], q[2]).times(Math.copySign(1, q[3]));
        return of(
                translation,
                from.position(),
                axis.normalized().times(2 * Trigonometry.atan2(axis.length(), Math.abs(q[3]))));
    }

    /** Returns how far the pivot travels. */
    public Vec3 translation() {
        return translation;
    }

    /** Returns where the pivot is at the start. */
    public Vec3 pivot() {
        return pivot;
    }

    /** Returns the axis times the angle in radians. */
    public Vec3 rotationVector() {
        return rotationVector;
    }

    /**
     * Returns the transform that takes a shape from where it starts to where it is after a fraction of this motion. A
     * body's pose is then {@code motion.poseAt(fraction).times(body.pose())}.
     *
     * @throws IllegalArgumentException if the fraction is not from 0 to 1
     */
    public Pose poseAt(double fraction) {
        Arguments.requireFraction("fraction", fraction);
        double radians = fraction * rotationVector.length();
        Mat3 turn = radians == 0 ? Mat3.IDENTITY : Mat3.fromAxisAngle(rotationVector, radians);
        return Pose.of(pivot.minus(turn.times(pivot)).plus(translation.times(fraction)), turn);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Motion motion
                && translation.equals(motion.translation)
                && pivot.equals(motion.pivot)
                && rotationVector.equals(motion.rotationVector);
    }

    @Override
    public int hashCode() {
        return Objects.hash(translation, pivot, rotationVector);
    }

    @Override
    public String toString() {
        return "Motion[translation=" + translation + ", pivot=" + pivot + ", rotationVector=" + rotationVector + "]";
    }
}
