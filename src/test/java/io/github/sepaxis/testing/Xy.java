package io.github.sepaxis.testing;

import io.github.sepaxis.math.Vec2;
import java.util.List;
import java.util.stream.IntStream;

/** The 2D oracle's own vector, so that a fault in {@link Vec2} cannot hide on both sides of a comparison. */
public record Xy(double x, double y) {
    public static final Xy ZERO = new Xy(0, 0);
    public static final Xy X = new Xy(1, 0);
    public static final Xy Y = new Xy(0, 1);

    public static Xy of(Vec2 v) {
        return new Xy(v.x(), v.y());
    }

    public static List<Xy> listOf(double... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(i -> new Xy(coordinates[2 * i], coordinates[2 * i + 1]))
                .toList();
    }

    public static Xy within(double reach, Draw draw) {
        return new Xy(draw.between(-reach, reach), draw.between(-reach, reach));
    }

    public Vec2 toVec2() {
        return new Vec2(x, y);
    }

    public Xy plus(Xy v) {
        return new Xy(x + v.x, y + v.y);
    }

    public Xy minus(Xy v) {
        return new Xy(x - v.x, y - v.y);
    }

    public Xy times(double factor) {
        return new Xy(x * factor, y * factor);
    }

    public double dot(Xy v) {
        return x * v.x + y * v.y;
    }

    public Xy turned(double radians) {
        double cos = StrictMath.cos(radians);
        double sin = StrictMath.sin(radians);
        return new Xy(cos * x - sin * y, sin * x + cos * y);
    }

    public double length() {
        double square = dot(this);
        return square > 1e-280 ? Math.sqrt(square) : StrictMath.hypot(x, y);
    }

    public Xy unit() {
        // A denormal length has too few digits to divide by.
        Xy scaled = length() < 1e-280 ? times(0x1p600) : this;
        return new Xy(scaled.x / scaled.length(), scaled.y / scaled.length());
    }

    @Override
    public String toString() {
        return x + " " + y;
    }
}
