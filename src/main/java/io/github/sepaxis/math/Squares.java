package io.github.sepaxis.math;

/** Keeps sums of squares clear of overflow and underflow. */
final class Squares {
    private Squares() {}

    /** Returns a power of two, so an exact factor, after which a number of this magnitude can be squared. */
    static double safeScale(double magnitude) {
        return magnitude < 0x1p-400 ? 0x1p600 : magnitude > 0x1p400 ? 0x1p-600 : 1;
    }
}
