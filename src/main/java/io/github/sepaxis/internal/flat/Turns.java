package io.github.sepaxis.internal.flat;

/**
 * Angles in whole turns, which wrap without rounding and make quarter turns exact.
 *
 * <p>Sine and cosine are Taylor series, because {@code StrictMath}'s allocate on newer JDKs and are native calls on older.
 */
public final class Turns {
    private static final double RADIANS = 2 * Math.PI;

    private Turns() {}

    /** Returns the angle in turns, from -0.5 to 0.5. */
    public static double fromRadians(double radians) {
        // Dividing a large angle would lose the digits that matter.
        return Math.abs(radians) <= 1000
                ? wrapped(radians / RADIANS)
                : ofDirection(StrictMath.cos(radians), StrictMath.sin(radians));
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
        double value = (quadrant & 1) == 0 ? x * sinSeries(x * x) : cosSeries(x * x);
        return (1 - (quadrant & 2)) * value + 0.0;
    }

    // Within an eighth of a turn, the first term left out is below 1e-17.
    private static double sinSeries(double z) {
        return 1
                + z
                        * (-1.0 / 6
                                + z
                                        * (1.0 / 120
                                                + z
                                                        * (-1.0 / 5040
                                                                + z
                                                                        * (1.0 / 362880
                                                                                + z
                                                                                        * (-1.0 / 39916800
                                                                                                + z
                                                                                                        * (1.0
                                                                                                                        / 6227020800.0
                                                                                                                + z
                                                                                                                        * (-1.0
                                                                                                                                        / 1307674368000.0
                                                                                                                                + z
                                                                                                                                        * (1.0
                                                                                                                                                / 355687428096000.0))))))));
    }

    private static double cosSeries(double z) {
        return 1
                + z
                        * (-1.0 / 2
                                + z
                                        * (1.0 / 24
                                                + z
                                                        * (-1.0 / 720
                                                                + z
                                                                        * (1.0 / 40320
                                                                                + z
                                                                                        * (-1.0 / 3628800
                                                                                                + z
                                                                                                        * (1.0
                                                                                                                        / 479001600
                                                                                                                + z
                                                                                                                        * (-1.0
                                                                                                                                        / 87178291200.0
                                                                                                                                + z
                                                                                                                                        * (1.0
                                                                                                                                                / 20922789888000.0))))))));
    }
}
