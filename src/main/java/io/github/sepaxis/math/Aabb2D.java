package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import org.jspecify.annotations.Nullable;

/** An immutable axis-aligned bounding box in 2D. Points on its boundary count as inside. */
public final class Aabb2D {
    private final Vec2 min;
    private final Vec2 max;

    private Aabb2D(Vec2 min, Vec2 max) {
        this.min = min;
        this.max = max;
    }

    /**
     * Returns the bounds between two corners.
     *
     * @throws IllegalArgumentException if a coordinate is not finite or above 1e30, or {@code min} exceeds {@code max}
     */
    public static Aabb2D of(Vec2 min, Vec2 max) {
        if (!isOrdered(Vec2.requireInRange("min", min), Vec2.requireInRange("max", max))) {
            throw new IllegalArgumentException("min is " + min + ", which exceeds max " + max
                    + ": for any two corners use of(a.min(b), a.max(b))");
        }
        return new Aabb2D(min, max);
    }

    /**
     * Wraps corners that the library has computed. They are not checked, since the bounds of a valid shape may exceed
     * the limit on arguments. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public static Aabb2D unchecked(Vec2 min, Vec2 max) {
        return new Aabb2D(min, max);
    }

    /** Returns the corner with the smallest coordinates. */
    public Vec2 min() {
        return min;
    }

    /** Returns the corner with the largest coordinates. */
    public Vec2 max() {
        return max;
    }

    /** Returns the centre. */
    public Vec2 center() {
        return min.plus(max).times(0.5);
    }

    /** Returns half the length of each side. */
    public Vec2 halfSize() {
        return max.minus(min).times(0.5);
    }

    /** Returns whether the point is inside or on the outline. */
    public boolean contains(Vec2 point) {
        return isOrdered(min, Vec2.requireInRange("point", point)) && isOrdered(point, max);
    }

    /** Returns whether these bounds overlap or touch the other bounds. */
    public boolean intersects(Aabb2D other) {
        return isOrdered(min, other.max) && isOrdered(other.min, max);
    }

    /** Returns the smallest bounds that contain both these and the other bounds. */
    public Aabb2D union(Aabb2D other) {
        return new Aabb2D(min.min(other.min), max.max(other.max));
    }

    /** Returns these bounds grown on every side by a margin, which must not be negative. */
    public Aabb2D expanded(double margin) {
        if (Arguments.requireNumber("margin", margin) < 0) {
            throw Arguments.invalid("margin", margin, "use zero or more");
        }
        Vec2 growth = new Vec2(margin, margin);
        return new Aabb2D(min.minus(growth), max.plus(growth));
    }

    /** Returns the smallest axis-aligned bounds that contain this box after the pose has rotated and moved it. */
    public Aabb2D transformed(Pose2D pose) {
        Vec2 center = pose.transform(center());
        Vec2 half = halfSize();
        Vec2 halfSize = pose.rotate(new Vec2(half.x(), 0))
                .abs()
                .plus(pose.rotate(new Vec2(0, half.y())).abs());
        return new Aabb2D(center.minus(halfSize), center.plus(halfSize));
    }

    private static boolean isOrdered(Vec2 low, Vec2 high) {
        return low.x() <= high.x() && low.y() <= high.y();
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Aabb2D bounds && min.equals(bounds.min) && max.equals(bounds.max);
    }

    @Override
    public int hashCode() {
        return 31 * min.hashCode() + max.hashCode();
    }

    @Override
    public String toString() {
        return "Aabb2D[min=" + min + ", max=" + max + "]";
    }
}
