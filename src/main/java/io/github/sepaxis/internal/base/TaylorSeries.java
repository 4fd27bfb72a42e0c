package io.github.sepaxis.internal.base;

/**
 * The Taylor series behind {@link Trigonometry} and {@link Turns}, evaluated by Horner's rule.
 *
 * <p>Each series has the form {@code leadingTerm * (1 - tail)}, and these methods return the tail. The caller applies
 * it, because {@code x - x * tail} and {@code x * (1 - tail)} round differently, and results must keep their bits.
 */
final class TaylorSeries {
    private TaylorSeries() {}

    /** Returns {@code 1 - sin(x) / x}. Up to pi / 4, the first term that is left out is below 1e-17. */
    static double sinTail(double x) {
        double square = x * x;
        double sum = 1 / 1307674368000.0 - square * (1 / 355687428096000.0);
        sum = 1 / 6227020800.0 - square * sum;
        sum = 1 / 39916800.0 - square * sum;
        sum = 1 / 362880.0 - square * sum;
        sum = 1 / 5040.0 - square * sum;
        sum = 1 / 120.0 - square * sum;
        sum = 1 / 6.0 - square * sum;
        return square * sum;
    }

    /** Returns {@code 1 - cos(x)}. Up to pi / 4, the first term that is left out is below 1e-17. */
    static double cosTail(double x) {
        double square = x * x;
        double sum = 1 / 87178291200.0 - square * (1 / 20922789888000.0);
        sum = 1 / 479001600.0 - square * sum;
        sum = 1 / 3628800.0 - square * sum;
        sum = 1 / 40320.0 - square * sum;
        sum = 1 / 720.0 - square * sum;
        sum = 1 / 24.0 - square * sum;
        sum = 1 / 2.0 - square * sum;
        return square * sum;
    }

    /** Returns {@code 1 - atan(x) / x}. Up to tan(pi / 8), the first term that is left out is below 1e-17. */
    static double atanTail(double x) {
        double square = x * x, tail = 0;
        for (int power = 41; power > 1; power -= 2) {
            tail = square * (1.0 / power - tail);
        }
        return tail;
    }
}
