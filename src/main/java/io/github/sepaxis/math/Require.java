package io.github.sepaxis.math;

import java.util.Objects;

/** This package's input checks. It is the bottom layer, so it cannot use those of the packages above it. */
final class Require {
    private static final double MAX_MAGNITUDE = 1e30;

    private Require() {}

    static boolean isInRange(double value) {
        return Math.abs(value) <= MAX_MAGNITUDE;
    }

    static double inRange(String name, double value) {
        if (!isInRange(value)) {
            throw outOfRange(name, value);
        }
        return value;
    }

    static Vec3 inRange(String name, Vec3 value) {
        Objects.requireNonNull(value, name);
        if (!(isInRange(value.x()) && isInRange(value.y()) && isInRange(value.z()))) {
            throw outOfRange(name, value);
        }
        return value;
    }

    static Vec2 inRange(String name, Vec2 value) {
        Objects.requireNonNull(value, name);
        if (!(isInRange(value.x()) && isInRange(value.y()))) {
            throw outOfRange(name, value);
        }
        return value;
    }

    static IllegalArgumentException outOfRange(String name, Object value) {
        return new IllegalArgumentException(name + " is " + value + ": use finite numbers of magnitude at most 1e30");
    }

    static IndexOutOfBoundsException notAnAxis(int index) {
        return new IndexOutOfBoundsException("index is " + index + ": use 0, 1 or 2");
    }
}
