package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Turns;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable motion over one sweep: a steady translation, and a steady turn about a pivot that travels with the
 * shape.
 *
 * @since 0.2.0
 */
public final class Motion2D {
    /** Standing still. */
    public static final Motion2D NONE = new Motion2D(Vec2.ZERO, Vec2.ZERO, 0);

    private final Vec2 translation, pivot;
    private final double rotation;

    private Motion2D(Vec2 translation, Vec2 pivot, double rotation) {
        this.translation = translation;
        this.pivot = pivot;
        this.rotation = rotation;
    }

    /**
     * Returns the motion with these totals.
     *
     * @param pivot where the pivot is at the start, in the world
     * @param radians the counter-clockwise angle. It may be more than a full turn
     * @throws IllegalArgumentException if a number is not finite or above 1e30
     */
    public static Motion2D of(Vec2 translation, Vec2 pivot, double radians) {
        if (!Arguments.isInRange(radians)) {
            throw Arguments.outOfRange("radians", radians);
        }
        return new Motion2D(
                Vec2.requireInRange("translation", translation), Vec2.requireInRange("pivot", pivot), radians + 0.0);
    }

    /**
     * Returns the motion that takes a shape from one pose to another. It pivots on the position, and turns the short
     * way.
     */
    public static Motion2D between(Pose2D from, Pose2D to) {
        Objects.requireNonNull(from, "from");
        Vec2 translation = Objects.requireNonNull(to, "to").position().minus(from.position());
        return of(translation, from.position(), 2 * Math.PI * Turns.fromRadians(to.rotation() - from.rotation()));
    }

    /** Returns how far the pivot travels. */
    public Vec2 translation() {
        return translation;
    }

    /** Returns where the pivot is at the start. */
    public Vec2 pivot() {
        return pivot;
    }

    /** Returns the counter-clockwise angle, in radians. */
    public double rotation() {
        return rotation;
    }

    /**
     * Returns the transform that takes a shape from where it starts to where it is after a fraction of this motion. A
     * body's pose is then {@code motion.poseAt(fraction).times(body.pose())}.
     *
     * @throws IllegalArgumentException if the fraction is not from 0 to 1
     */
    public Pose2D poseAt(double fraction) {
        Arguments.requireFraction("fraction", fraction);
        Pose2D turn = Pose2D.of(Vec2.ZERO, fraction * rotation);
        return Pose2D.of(pivot.minus(turn.rotate(pivot)).plus(translation.times(fraction)), fraction * rotation);
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Motion2D motion
                && translation.equals(motion.translation)
                && pivot.equals(motion.pivot)
                && rotation == motion.rotation;
    }

    @Override
    public int hashCode() {
        return Objects.hash(translation, pivot, rotation);
    }

    @Override
    public String toString() {
        return "Motion2D[translation=" + translation + ", pivot=" + pivot + ", rotation=" + rotation + "]";
    }
}
