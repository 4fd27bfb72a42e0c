package io.github.sepaxis.internal.base;

import java.math.BigDecimal;

/**
 * Sine, cosine and arc tangent in radians, with the same bits on every platform. They use only {@code + - * /}, and are
 * accurate to a few units in the last place.
 *
 * <p>{@code StrictMath} would not do. It allocates on newer JDKs and makes a native call on older ones, and in a
 * browser it is JavaScript's {@code Math}, whose last bit differs from the JVM's.
 *
 * <p>Sine and cosine subtract the nearest multiple of pi / 2 from the angle (Cody-Waite range reduction), and evaluate
 * a {@link TaylorSeries} on the remainder.
 */
public final class Trigonometry {
    /** Beyond this many radians, Cody-Waite reduction is no longer exact, and BigDecimal takes over. */
    static final double MAX_FAST_RADIANS = 1e8;

    /** Pi / 2 as a sum of three parts. The first two have 26 bits, so their multiples up to 2^27 are exact. */
    private static final double HALF_PI_HIGH = 0x1.921fb5p0,
            HALF_PI_MIDDLE = 0x1.110b46p-26,
            HALF_PI_LOW = 0x1.1a62633145c07p-54;

    /** Reducing the largest valid angle, 1e30, uses up thirty of these digits and leaves twenty for the remainder. */
    private static final String TWO_PI = "6.2831853071795864769252867665590057683943387987502116";

    private Trigonometry() {}

    public static double sin(double radians) {
        return shiftedSin(radians, 0);
    }

    public static double cos(double radians) {
        return shiftedSin(radians, 1);
    }

    /** Returns the angle of the nonzero direction (x, y), above -pi and up to pi. */
    public static double atan2(double y, double x) {
        double tangent = Octant.reducedTangent(x, y);
        return Octant.unfold(tangent - tangent * TaylorSeries.atanTail(tangent), x, y, Math.PI);
    }

    /** Returns the sine of the angle plus a number of quarter turns. One quarter turn gives the cosine. */
    private static double shiftedSin(double radians, int extraQuarters) {
        double angle = Math.abs(radians) > MAX_FAST_RADIANS ? withoutWholeTurns(radians) : radians;
        double quarters = Math.rint(angle * (2 / Math.PI));
        double x = angle - quarters * HALF_PI_HIGH - quarters * HALF_PI_MIDDLE - quarters * HALF_PI_LOW;
        // In quadrants 0 to 3, the result is sin(x), cos(x), -sin(x) and -cos(x).
        int quadrant = (int) quarters + extraQuarters;
        double value = (quadrant & 1) == 0 ? x - x * TaylorSeries.sinTail(x) : 1 - TaylorSeries.cosTail(x);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double withoutWholeTurns(double radians) {
        BigDecimal remainder = new BigDecimal(radians).remainder(new BigDecimal(TWO_PI));
        // Platforms round BigDecimal.doubleValue() differently, so the conversion goes through a long.
        return remainder.movePointRight(18).longValue() / 1e18;
    }
}
