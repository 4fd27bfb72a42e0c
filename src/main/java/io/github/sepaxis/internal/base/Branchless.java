package io.github.sepaxis.internal.base;

/** Comparisons whose outcome no branch predictor could guess, as arithmetic. None of them takes NaN. */
public final class Branchless {
    private Branchless() {}

    /** Returns 1 if {@code a < b}, and otherwise 0. Counts {@code -0.0} as less than {@code 0.0}. */
    public static int isLess(double a, double b) {
        return (int) (Double.doubleToRawLongBits(a - b) >>> 63);
    }

    /** Returns the lesser of two numbers that are not negative. C2 compiles most comparisons of longs to branches. */
    public static long lesser(long a, long b) {
        long lead = a - b;
        return b + (lead & (lead >> 63));
    }

    /** Returns 1 if {@code a >= b}, and otherwise 0. */
    public static int isAtLeast(double a, double b) {
        return (int) (~Double.doubleToRawLongBits(a - b + 0.0) >>> 63);
    }
}
