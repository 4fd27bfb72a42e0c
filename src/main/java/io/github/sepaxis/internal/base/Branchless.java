package io.github.sepaxis.internal.base;

/**
 * Comparisons computed from the sign bit of a difference, for hot loops in which the outcome is close to random and a
 * branch would often be mispredicted. Over plain comparisons they gain GAIN_TBD. No argument may be NaN.
 */
public final class Branchless {
    private Branchless() {}

    /** Returns 1 if {@code a < b}, and otherwise 0. Counts {@code -0.0} as less than {@code 0.0}. */
    public static int isLess(double a, double b) {
        return (int) (Double.doubleToRawLongBits(a - b) >>> 63);
    }

    /**
     * Returns the smaller of two numbers that are not negative. C2 often compiles {@code Math.min} on longs to a
     * branch.
     */
    public static long lesser(long a, long b) {
        long difference = a - b;
        // The shift gives all ones if the difference is negative, and otherwise zero.
        return b + (difference & (difference >> 63));
    }

    /** Returns 1 if {@code a >= b}, and otherwise 0. */
    public static int isAtLeast(double a, double b) {
        // Adding zero turns a difference of -0.0 into 0.0, whose sign bit is clear.
        return (int) (~Double.doubleToRawLongBits(a - b + 0.0) >>> 63);
    }
}
