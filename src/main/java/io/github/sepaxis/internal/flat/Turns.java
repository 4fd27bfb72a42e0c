package io.github.sepaxis.internal.flat;

/**
 * Angles in whole turns, which wrap without rounding and make quarter turns exact.
 *
 * <p>Sine and cosine are Taylor series, because {@code StrictMath}'s allocate on newer JDKs and are native calls on older.
 */
public final class Turns {
    private static final double RADIANS = 2 * Math.PI;

    /** The leading bits of 2 pi, whose whole multiples are exact, and what the double nearest to 2 pi leaves out. */
    private static final double RADIANS_HIGH = (float) RADIANS, RADIANS_LOW = 2.4492935982947064e-16;

    /** 1 / k!, as far as the first term left out is below 1e-17 within an eighth of a turn. */
    private static final double[] INVERSE_FACTORIALS = inverseFactorials(18);

    private Turns() {}

    /** Returns the angle in turns, from -0.5 to 0.5. */
    public static double fromRadians(double radians) {
        if (Math.abs(radians) > 1e8) {
            return ofDirection(StrictMath.cos(radians), StrictMath.sin(radians));
        }
        // Whole turns come off first and in three parts, since dividing a large angle would lose the digits that
        // matter.
        double whole = Math.rint(radians / RADIANS);
        return (radians - whole * RADIANS_HIGH - whole * (RADIANS - RADIANS_HIGH) - whole * RADIANS_LOW) / RADIANS;
    }

    public static double ofDirection(double x, double y) {
        return StrictMath.atan2(y, x) / RADIANS;
    }

    public static double wrapped(double turns) {
        return turns - Math.rint(turns);
    }

    public static double cos(double turns) {
        return sinAfterQuarters(turns, 1);
    }

    public static double sin(double turns) {
        return sinAfterQuarters(turns, 0);
    }

    private static double sinAfterQuarters(double turns, int extraQuarters) {
        double quarters = Math.rint(4 * turns);
        double x = (turns - quarters / 4) * RADIANS;
        int quadrant = (int) quarters + extraQuarters;
        double value = (quadrant & 1) == 0 ? x * series(x * x, 1) : series(x * x, 0);
        return (1 - (quadrant & 2)) * value + 0.0;
    }

    /** Sums every other term, from power 0 for the cosine or power 1 for the sine, by Horner's rule. */
    private static double series(double square, int lowestPower) {
        double sum = 0;
        for (int power = 16; power >= 0; power -= 2) {
            sum = INVERSE_FACTORIALS[power + lowestPower] - square * sum;
        }
        return sum;
    }

    private static double[] inverseFactorials(int count) {
        double[] inverses = new double[count];
        double factorial = 1;
        for (int k = 0; k < count; k++) {
            inverses[k] = 1 / factorial;
            factorial *= k + 1;
        }
        return inverses;
    }
}
