package io.github.sepaxis.internal.base;

/**
 * Trigonometry on angles measured in turns, where 1 is 360 degrees. In this unit an angle wraps around without rounding
 * error, and the sine and cosine of a right angle are exact. Like {@link Trigonometry}, it gives the same bits on every
 * platform.
 */
public final class Turns {
    private static final double TWO_PI = 2 * Math.PI;

    /** Two pi as a sum of three parts. The first has only 24 bits, so its whole multiples are exact. */
    private static final double TWO_PI_HIGH = (float) TWO_PI,
            TWO_PI_MIDDLE = TWO_PI - TWO_PI_HIGH,
            TWO_PI_LOW = 2.4492935982947064e-16;

    private Turns() {}

    /** Converts an angle of at most 1e30 radians to turns, from -0.5 to 0.5. */
    public static double fromRadians(double radians) {
        if (Math.abs(radians) > Trigonometry.MAX_FAST_RADIANS) {
            return ofDirection(Trigonometry.cos(radians), Trigonometry.sin(radians));
        }
        // Dividing a large angle would round away its fraction of a turn, so the whole turns are subtracted first.
        double whole = Math.rint(radians / TWO_PI);
        return (radians - whole * TWO_PI_HIGH - whole * TWO_PI_MIDDLE - whole * TWO_PI_LOW) / TWO_PI;
    }

    /** Returns the angle of the nonzero direction (x, y), above -0.5 and up to 0.5. */
    public static double ofDirection(double x, double y) {
        double tangent = Octant.reducedTangent(x, y);
        return Octant.unfold(tangent * (1 - TaylorSeries.atanTail(tangent)) / TWO_PI, x, y, 0.5);
    }

    /** Returns the equivalent angle from -0.5 to 0.5. */
    public static double wrapped(double turns) {
        return turns - Math.rint(turns);
    }

    public static double cos(double turns) {
        return shiftedSin(turns, 1);
    }

    public static double sin(double turns) {
        return shiftedSin(turns, 0);
    }

    /** Returns the sine of the angle plus a number of quarter turns. One quarter turn gives the cosine. */
    private static double shiftedSin(double turns, int extraQuarters) {
        double quarters = Math.rint(4 * turns);
        double x = (turns - quarters / 4) * TWO_PI;
        double sin = x * (1 - TaylorSeries.sinTail(x)), cos = 1 - TaylorSeries.cosTail(x);
        // Adding zero turns -0.0 into 0.0.
        return selectByQuadrant((int) quarters + extraQuarters, sin, cos) + 0.0;
    }

    /** Returns sin, cos, -sin or -cos for quadrant 0, 1, 2 or 3, modulo 4. */
    private static double selectByQuadrant(int quadrant, double sin, double cos) {
        return switch (quadrant & 3) {
            case 0 -> sin;
            case 1 -> cos;
            case 2 -> -sin;
            default -> -cos;
        };
    }
}
