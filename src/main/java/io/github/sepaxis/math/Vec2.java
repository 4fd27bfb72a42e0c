package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import java.util.Objects;

/**
 * A point or a direction in 2D.
 *
 * @param x the first coordinate
 * @param y the second coordinate
 */
public record Vec2(double x, double y) {
    /** The origin. */
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** The unit vector along x. */
    public static final Vec2 UNIT_X = new Vec2(1, 0);

    /** The unit vector along y. */
    public static final Vec2 UNIT_Y = new Vec2(0, 1);

    /** Stores {@code -0.0} as {@code 0.0}, so that a negated zero still equals zero. */
    public Vec2 {
        x += 0.0;
        y += 0.0;
    }

    /** Returns x or y for index 0 or 1. */
    public double component(int index) {
        return switch (index) {
            case 0 -> x;
            case 1 -> y;
            default -> throw Arguments.badIndex("index", index, 2);
        };
    }

    /** Returns the sum. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns {@code this - other}, the vector from {@code other} to this. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this vector multiplied by a number. */
    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    /**
     * Returns this vector divided by a number. Kotlin calls this for {@code v / divisor}.
     *
     * @since 0.2.0
     */
    public Vec2 div(double divisor) {
        return new Vec2(x / divisor, y / divisor);
    }

    /** Returns the opposite vector. */
    public Vec2 negated() {
        return new Vec2(-x, -y);
    }

    /**
     * Returns the same as {@link #negated}. Kotlin calls this for {@code -v}.
     *
     * @since 0.2.0
     */
    public Vec2 unaryMinus() {
        return negated();
    }

    /** Returns the dot product. */
    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /**
     * Returns the z component of the cross product. It is positive if {@code other} points to the left of this vector.
     */
    public double cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    /** Returns this vector rotated by 90 degrees counter-clockwise. */
    public Vec2 perpendicular() {
        return new Vec2(-y, x);
    }

    /** Returns the squared length. */
    public double lengthSquared() {
        return dot(this);
    }

    /** Returns the length. It is accurate even if the squared length would overflow or underflow. */
    public double length() {
        double scale = scaleForSquaring();
        return Math.sqrt(times(scale).lengthSquared()) / scale;
    }

    /** Returns the distance between two points. */
    public double distanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** Returns the unit vector in this direction, or zero for the zero vector. */
    public Vec2 normalized() {
        Vec2 scaled = times(scaleForSquaring());
        double length = Math.sqrt(scaled.lengthSquared());
        return length == 0 ? ZERO : new Vec2(scaled.x / length, scaled.y / length);
    }

    /** Interpolates linearly: a {@code fraction} of 0 gives this point, and 1 gives {@code other}. */
    public Vec2 lerp(Vec2 other, double fraction) {
        // Starting from the nearer end makes the result exact at 0, at 1, and between equal points.
        Vec2 delta = other.minus(this);
        return fraction < 0.5 ? plus(delta.times(fraction)) : other.minus(delta.times(1 - fraction));
    }

    /** Returns the component-wise minimum. */
    public Vec2 min(Vec2 other) {
        return new Vec2(Math.min(x, other.x), Math.min(y, other.y));
    }

    /** Returns the component-wise maximum. */
    public Vec2 max(Vec2 other) {
        return new Vec2(Math.max(x, other.x), Math.max(y, other.y));
    }

    /** Returns the component-wise absolute value. */
    public Vec2 abs() {
        return new Vec2(Math.abs(x), Math.abs(y));
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }

    /** Returns the argument if it is not null and its coordinates are in range. */
    static Vec2 requireInRange(String name, Vec2 vector) {
        Objects.requireNonNull(vector, name);
        Arguments.requireVector(name, vector.x, vector.y);
        return vector;
    }

    private double scaleForSquaring() {
        return Squares.safeScale(Math.abs(x) + Math.abs(y));
    }
}
