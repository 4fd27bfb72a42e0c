package io.github.sepaxis.math;

import java.math.BigDecimal;

/**
 * Sine, cosine and arc tangent from {@code + - * /} alone, good to a few units in the last place. In a browser
 * {@code StrictMath} is JavaScript's {@code Math}, whose last bit differs from the JVM's.
 */
final class Trigonometry {
    /** Half of pi in three parts. The first two have 26 bits, so that their multiples up to 2^27 are exact. */
    private static final double QUARTER_HIGH = 0x1.921fb5p0,
            QUARTER_MIDDLE = 0x1.110b46p-26,
            QUARTER_LOW = 0x1.1a62633145c07p-54;

    /** Thirty digits for the largest angle that is accepted, and twenty for what is left of it. */
    private static final String WHOLE_TURN = "6.2831853071795864769252867665590057683943387987502116";

    private static final double TAN_OF_A_SIXTEENTH_TURN = Math.sqrt(2) - 1;

    private Trigonometry() {}

    static double sin(double radians) {
        return sinAfterQuarters(radians, 0);
    }

    static double cos(double radians) {
        return sinAfterQuarters(radians, 1);
    }

    private static double sinAfterQuarters(double radians, int extraQuarters) {
        double angle = Math.abs(radians) > 1e8 ? withoutWholeTurns(radians) : radians;
        double quarters = Math.rint(angle * (2 / Math.PI));
        double x = angle - quarters * QUARTER_HIGH - quarters * QUARTER_MIDDLE - quarters * QUARTER_LOW;
        int quadrant = (int) quarters + extraQuarters;
        double value = (quadrant & 1) == 0 ? x - x * sinShortfall(x * x) : 1 - cosShortfall(x * x);
        return (quadrant & 2) == 0 ? value : -value;
    }

    private static double withoutWholeTurns(double radians) {
        BigDecimal rest = new BigDecimal(radians).remainder(new BigDecimal(WHOLE_TURN));
        // Through a long, because platforms round doubleValue() differently.
        return rest.movePointRight(18).longValue() / 1e18;
    }

    // Taylor series, less their leading 1. Within an eighth of a turn, the first term left out is below 1e-17.
    private static double sinShortfall(double square) {
        double sum = 1 / 1307674368000.0 - square * (1 / 355687428096000.0);
        sum = 1 / 39916800.0 - square * (1 / 6227020800.0 - square * sum);
        sum = 1 / 5040.0 - square * (1 / 362880.0 - square * sum);
        return square * (1 / 6.0 - square * (1 / 120.0 - square * sum));
    }

    private static double cosShortfall(double square) {
        double sum = 1 / 87178291200.0 - square * (1 / 20922789888000.0);
        sum = 1 / 3628800.0 - square * (1 / 479001600.0 - square * sum);
        sum = 1 / 720.0 - square * (1 / 40320.0 - square * sum);
        return square * (1 / 2.0 - square * (1 / 24.0 - square * sum));
    }

    /** Returns the angle of a direction that is not zero, above -pi and up to pi. */
    static double atan2(double y, double x) {
        double low = Math.min(Math.abs(x), Math.abs(y)), high = Math.max(Math.abs(x), Math.abs(y));
        // Measured from the nearest axis or diagonal, so that the series converges in 21 terms.
        boolean diagonal = low > TAN_OF_A_SIXTEENTH_TURN * high;
        double tangent = diagonal ? (low - high) / (low + high) : low / high, sum = 0;
        for (int power = 41; power > 1; power -= 2) {
            sum = tangent * tangent * (1.0 / power - sum);
        }
        double angle = (diagonal ? Math.PI / 4 : 0) + (tangent - tangent * sum);
        angle = Math.abs(y) > Math.abs(x) ? Math.PI / 2 - angle : angle;
        angle = x < 0 ? Math.PI - angle : angle;
        return y < 0 ? -angle : angle;
    }
}
