package io.github.sepaxis.internal.base;

/** Stands in for {@code Math.scalb}, which TeaVM 0.13 lacks. */
public final class PowersOfTwo {
    private static final int BIAS = 1023, MANTISSA_BITS = 52;

    private PowersOfTwo() {}

    /**
     * Returns {@code value * 2^exponent}, for an exponent from -2044 to 2044. It takes two steps, because such a power
     * need not fit in a double.
     */
    public static double scale(double value, int exponent) {
        int half = exponent / 2;
        return value * power(half) * power(exponent - half);
    }

    private static double power(int exponent) {
        return Double.longBitsToDouble((long) (exponent + BIAS) << MANTISSA_BITS);
    }
}
