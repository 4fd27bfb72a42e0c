package io.github.sepaxis.internal.base;

/**
 * The exact rounding error of one addition or multiplication. The rounded result plus this error is the true result,
 * unless something overflows or underflows. The exact orientation tests are built on these error-free transformations.
 */
public final class RoundingError {
    /** Splits a double into a high and a low half of 26 bits each, so that the product of two halves is exact. */
    private static final double SPLITTER = 0x1p27 + 1;

    private RoundingError() {}

    /** Returns the true sum minus {@code a + b}, by Knuth's TwoSum. */
    public static double ofSum(double a, double b) {
        double sum = a + b, roundedB = sum - a;
        return (a - (sum - roundedB)) + (b - roundedB);
    }

    /** Returns the true product minus {@code a * b}, by Dekker's TwoProduct. */
    public static double ofProduct(double a, double b) {
        double highA = SPLITTER * a - (SPLITTER * a - a), lowA = a - highA;
        double highB = SPLITTER * b - (SPLITTER * b - b), lowB = b - highB;
        return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
    }
}
