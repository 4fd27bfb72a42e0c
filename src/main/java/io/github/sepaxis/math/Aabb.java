package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import org.jspecify.annotations.Nullable;

/** An immutable axis-aligned bounding box in 3D. Points on its boundary count as inside. */
public final class Aabb {
    private final Vec3 min;
    private final Vec3 max;

    private Aabb(Vec3 min, Vec3 max) {
        this.min = min;
        this.max = max;
    }

    /**
     * Returns the bounds between two corners.
     *
     * @throws IllegalArgumentException if a coordinate is not finite or above 1e30, or {@code min} exceeds {@code max}
     */
    public static Aabb of(Vec3 min, Vec3 max) {
        if (!isOrdered(Vec3.requireInRange("min", min), Vec3.requireInRange("max", max))) {
            throw new IllegalArgumentException("min is " + min + ", which exceeds max " + max
                    + ": for any two corners use of(a.min(b), a.max(b))");
        }
        return new Aabb(min, max);
    }

    /**
     * Wraps corners that the library has computed. They are not checked, since the bounds of a valid shape may exceed
     * the limit on arguments. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings("InvalidBlockTag")
    public static Aabb unchecked(Vec3 min, Vec3 max) {
        return new Aabb(min, max);
    }

    /** Returns the corner with the smallest coordinates. */
    public Vec3 min() {
        return min;
    }

    /** Returns the corner with the largest coordinates. */
    public Vec3 max() {
        return max;
    }

    /** Returns the centre. */
    public Vec3 center() {
        return min.plus(max).times(0.5);
    }

    /** Returns half the length of each side. */
    public Vec3 halfSize() {
        return max.minus(min).times(0.5);
    }

    /** Returns whether the point is inside or on the surface. */
    public boolean contains(Vec3 point) {
        return isOrdered(min, Vec3.requireInRange("point", point)) && isOrdered(point, max);
    }

    /** Returns whether these bounds overlap or touch the other bounds. */
    public boolean intersects(Aabb other) {
        return isOrdered(min, other.max) && isOrdered(other.min, max);
    }

    /** Returns the smallest bounds that contain both these and the other bounds. */
    public Aabb union(Aabb other) {
        return new Aabb(min.min(other.min), max.max(other.max));
    }

    /** Returns these bounds grown on every side by a margin, which must not be negative. */
    public Aabb expanded(double margin) {
        if (Arguments.requireNumber("margin", margin) < 0) {
            throw Arguments.invalid("margin", margin, "use zero or more");
        }
        Vec3 growth = new Vec3(margin, margin, margin);
        return new Aabb(min.minus(growth), max.plus(growth));
    }

    /** Returns the smallest axis-aligned bounds that contain this box after the pose has rotated and moved it. */
    public Aabb transformed(Pose pose) {
        Mat3 rotation = pose.rotation();
        Mat3 absoluteRotation = new Mat3(
                rotation.column0().abs(),
                rotation.column1().abs(),
                rotation.column2().abs());
        Vec3 center = pose.transform(center());
        Vec3 halfSize = absoluteRotation.times(halfSize());
        return new Aabb(center.minus(halfSize), center.plus(halfSize));
    }

    private static boolean isOrdered(Vec3 low, Vec3 high) {
        return low.x() <= high.x() && low.y() <= high.y() && low.z() <= high.z();
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Aabb bounds && min.equals(bounds.min) && max.equals(bounds.max);
    }

    @Override
    public int hashCode() {
        return 31 * min.hashCode() + max.hashCode();
    }

    @Override
    public String toString() {
        return "Aabb[min=" + min + ", max=" + max + "]";
    }
}
