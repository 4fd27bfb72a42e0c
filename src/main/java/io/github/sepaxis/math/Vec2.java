package io.github.sepaxis.math;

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
            default -> throw new IndexOutOfBoundsException("index is " + index + ": use 0 or 1");
        };
    }

    /** Returns the sum. */
    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, y + other.y);
    }

    /** Returns the difference, which leads from {@code other} to this. */
    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, y - other.y);
    }

    /** Returns this vector scaled. */
    public Vec2 times(double factor) {
        return new Vec2(x * factor, y * factor);
    }

    /** Returns the opposite vector. */
    public Vec2 negated() {
        return new Vec2(-x, -y);
    }

    /** Returns the dot product. */
    public double dot(Vec2 other) {
        return x * other.x + y * other.y;
    }

    /** Returns the z of the cross product, which is positive when {@code other} lies counter-clockwise of this. */
    public double cross(Vec2 other) {
        return x * other.y - y * other.x;
    }

    /** Returns this vector turned a quarter counter-clockwise. */
    public Vec2 perpendicular() {
        return new Vec2(-y, x);
    }

    /** Returns the squared length. */
    public double lengthSquared() {
        return dot(this);
    }

    /** Returns the length, also where its square would overflow or underflow. */
    public double length() {
        double scale = exactRescaling();
        return Math.sqrt(times(scale).lengthSquared()) / scale;
    }

    /** Returns the distance between two points. */
    public double distanceTo(Vec2 other) {
        return minus(other).length();
    }

    /** Returns the unit vector in this direction, or zero for the zero vector. */
    public Vec2 normalized() {
        Vec2 scaled = times(exactRescaling());
        double length = Math.sqrt(scaled.lengthSquared());
        return length == 0 ? ZERO : new Vec2(scaled.x / length, scaled.y / length);
    }

    /** Returns the point that is {@code fraction} of the way from this to {@code other}. */
    public Vec2 lerp(Vec2 other, double fraction) {
        // From the nearer end, so that both ends and equal points come out exact.
        Vec2 way = other.minus(this);
        return fraction < 0.5 ? plus(way.times(fraction)) : other.minus(way.times(1 - fraction));
    }

    /** Returns the smaller of each coordinate. */
    public Vec2 min(Vec2 other) {
        return new Vec2(Math.min(x, other.x), Math.min(y, other.y));
    }

    /** Returns the larger of each coordinate. */
    public Vec2 max(Vec2 other) {
        return new Vec2(Math.max(x, other.x), Math.max(y, other.y));
    }

    /** Returns the magnitude of each coordinate. */
    public Vec2 abs() {
        return new Vec2(Math.abs(x), Math.abs(y));
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }

    private double exactRescaling() {
        return Squares.safeScale(Math.abs(x) + Math.abs(y));
    }
}
