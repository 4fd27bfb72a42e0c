package io.github.sepaxis.testing;

import io.github.sepaxis.math.Vec3;

/** The oracles' own vector, so that a fault in {@link Vec3} cannot hide on both sides of a comparison. */
public record Xyz(double x, double y, double z) {
    public static final Xyz ZERO = new Xyz(0, 0, 0);
    public static final Xyz X = new Xyz(1, 0, 0);
    public static final Xyz Y = new Xyz(0, 1, 0);
    public static final Xyz Z = new Xyz(0, 0, 1);

    public static Xyz of(Vec3 v) {
        return new Xyz(v.x(), v.y(), v.z());
    }

    public Vec3 toVec3() {
        return new Vec3(x, y, z);
    }

    public double get(int i) {
        return i == 0 ? x : i == 1 ? y : z;
    }

    public Xyz with(int i, double value) {
        return new Xyz(i == 0 ? value : x, i == 1 ? value : y, i == 2 ? value : z);
    }

    public Xyz plus(Xyz v) {
        return new Xyz(x + v.x, y + v.y, z + v.z);
    }

    public Xyz minus(Xyz v) {
        return new Xyz(x - v.x, y - v.y, z - v.z);
    }

    public Xyz times(double factor) {
        return new Xyz(x * factor, y * factor, z * factor);
    }

    public double dot(Xyz v) {
        return x * v.x + y * v.y + z * v.z;
    }

    /** Each component is right to its last bits, even for nearly parallel vectors. */
    public Xyz cross(Xyz v) {
        return new Xyz(determinant(y, z, v.y, v.z), determinant(z, x, v.z, v.x), determinant(x, y, v.x, v.y));
    }

    /** Kahan's {@code ad - bc}: the second fma recovers what rounding {@code bc} lost. */
    private static double determinant(double a, double b, double c, double d) {
        double bc = b * c;
        return Math.fma(a, d, -bc) - Math.fma(b, c, -bc);
    }

    public double largestMagnitude() {
        return Math.max(Math.abs(x), Math.max(Math.abs(y), Math.abs(z)));
    }

    /** Scaled before squaring, since the square of 1e-200 underflows. */
    public double length() {
        double largest = largestMagnitude();
        if (largest == 0) {
            return 0;
        }
        Xyz scaled = over(largest);
        return largest * Math.sqrt(scaled.dot(scaled));
    }

    public Xyz unit() {
        return over(length());
    }

    private Xyz over(double divisor) {
        return new Xyz(x / divisor, y / divisor, z / divisor);
    }

    @Override
    public String toString() {
        return x + " " + y + " " + z;
    }
}
