package io.github.sepaxis.math;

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
            default -> throw Require.notAnAxis(index);
        };
    }

    /** Returns the sum. */
    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    /** Returns the difference, which leads from {@code other} to this. */
    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    /** Returns this vector scaled. */
    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Returns the opposite vector. */
    public Vec3 negated() {
        return new Vec3(-x, -y, -z);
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

    /** Returns the length, also where its square would overflow or underflow. */
    public double length() {
        double scale = exactRescaling();
        return Math.sqrt(times(scale).lengthSquared()) / scale;
    }

    /** Returns the distance between two points. */
    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    /** Returns the unit vector in this direction, or zero for the zero vector. */
    public Vec3 normalized() {
        Vec3 scaled = times(exactRescaling());
        double length = Math.sqrt(scaled.lengthSquared());
        return length == 0 ? ZERO : new Vec3(scaled.x / length, scaled.y / length, scaled.z / length);
    }

    /** Returns the point that is {@code fraction} of the way from this to {@code other}. */
    public Vec3 lerp(Vec3 other, double fraction) {
        // From the nearer end, so that both ends and equal points come out exact.
        Vec3 way = other.minus(this);
        return fraction < 0.5 ? plus(way.times(fraction)) : other.minus(way.times(1 - fraction));
    }

    /** Returns the smaller of each coordinate. */
    public Vec3 min(Vec3 other) {
        return new Vec3(Math.min(x, other.x), Math.min(y, other.y), Math.min(z, other.z));
    }

    /** Returns the larger of each coordinate. */
    public Vec3 max(Vec3 other) {
        return new Vec3(Math.max(x, other.x), Math.max(y, other.y), Math.max(z, other.z));
    }

    /** Returns the magnitude of each coordinate. */
    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ", " + z + ")";
    }

    private double exactRescaling() {
        return Squares.safeScale(Math.abs(x) + Math.abs(y) + Math.abs(z));
    }
}
