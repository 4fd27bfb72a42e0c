package io.github.sepaxis.math;

import io.github.sepaxis.internal.base.Arguments;
import java.util.Objects;

/**
 * A point or a direction in 3D.
 *
 * @param x the first coordinate
 * @param y the second coordinate
 * @param z the third coordinate
 */
public record Vec3(double x, double y, double z) {
    /** The origin. */
    public static final Vec3 ZERO = new Vec3(0, 0, 0);

    /** The unit vector along x. */
    public static final Vec3 UNIT_X = new Vec3(1, 0, 0);

    /** The unit vector along y. */
    public static final Vec3 UNIT_Y = new Vec3(0, 1, 0);

    /** The unit vector along z. */
    public static final Vec3 UNIT_Z = new Vec3(0, 0, 1);

    /** Stores {@code -0.0} as {@code 0.0}, so that a negated zero still equals zero. */
    public Vec3 {
        x += 0.0;
        y += 0.0;
        z += 0.0;
    }

    /** Returns x, y or z for index 0, 1 or 2. */
    public double component(int index) {
        return switch (index) {
            case 0 -> x;
            case 1 -> y;
            case 2 -> z;
            default -> throw Arguments.badIndex("index", index, 3);
        };
    }

    /** Returns the sum. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns {@code this - other}, the vector from {@code other} to this. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** Returns this vector multiplied by a number. */
    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /**
     * Returns this vector divided by a number. Kotlin calls this for {@code v / divisor}.
     *
     * @since 0.2.0
     */
    public Vec3 div(double divisor) {
        return new Vec3(x / divisor, y / divisor, z / divisor);
    }

    /** Returns the opposite vector. */
    public Vec3 negated() {
        return new Vec3(-x, -y, -z);
    }

    /**
     * Returns the same as {@link #negated}. Kotlin calls this for {@code -v}.
     *
     * @since 0.2.0
     */
    public Vec3 unaryMinus() {
        return negated();
    }

    /** Returns the dot product. */
    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    /** Returns the right-handed cross product. */
    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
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
    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** Returns the unit vector in this direction, or zero for the zero vector. */
    public Vec3 normalized() {
        Vec3 scaled = times(scaleForSquaring());
        double length = Math.sqrt(scaled.lengthSquared());
        return length == 0 ? ZERO : new Vec3(scaled.x / length, scaled.y / length, scaled.z / length);
    }

    /** Interpolates linearly: a {@code fraction} of 0 gives this point, and 1 gives {@code other}. */
    public Vec3 lerp(Vec3 other, double fraction) {
        // Starting from the nearer end makes the result exact at 0, at 1, and between equal points.
        Vec3 delta = other.minus(this);
        return fraction < 0.5 ? plus(delta.times(fraction)) : other.minus(delta.times(1 - fraction));
    }

    /** Returns the component-wise minimum. */
    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    /** Returns the component-wise maximum. */
    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    /** Returns the component-wise absolute value. */
    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }

    /** Returns the argument if it is not null and its coordinates are in range. */
    static Vec3 requireInRange(String name, Vec3 vector) {
        Objects.requireNonNull(vector, name);
        Arguments.requireVector(name, vector.x, vector.y, vector.z);
        return vector;
    }

    private double scaleForSquaring() {
        return Squares.safeScale(Math.abs(x) + Math.abs(y) + Math.abs(z));
    }
}
