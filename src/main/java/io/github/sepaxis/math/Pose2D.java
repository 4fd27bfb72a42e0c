package io.github.sepaxis.math;

import org.jspecify.annotations.Nullable;

/** A rigid motion in 2D: a rotation about the origin, from the x axis towards the y axis, then a translation. */
public final class Pose2D {
    /** The pose that moves nothing. */
    public static final Pose2D IDENTITY = new Pose2D(Vec2.ZERO, 0);

    private final Vec2 position;
    private final double radians;
    private final double cos;
    private final double sin;

    private Pose2D(Vec2 position, double radians) {
        this.position = position;
        this.radians = radians + 0.0;
        cos = StrictMath.cos(radians);
        sin = StrictMath.sin(radians);
    }

    /**
     * Returns a pose.
     *
     * @throws IllegalArgumentException if a number is not finite or above 1e30
     */
    public static Pose2D of(Vec2 position, double radians) {
        return new Pose2D(Require.inRange("position", position), Require.inRange("radians", radians));
    }

    /** Returns where the origin goes. */
    public Vec2 position() {
        return position;
    }

    /** Returns the angle in radians, as it was given. */
    public double rotation() {
        return radians;
    }

    /** Returns the point rotated and then translated. */
    public Vec2 transform(Vec2 point) {
        return rotate(point).plus(position);
    }

    /** Returns the direction rotated, and not translated. */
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
