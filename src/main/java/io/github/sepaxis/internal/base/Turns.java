package io.github.sepaxis.internal.base;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;

/**
 * Angles in whole turns, which wrap without rounding and make quarter turns exact.
 *
 * <p>The functions are Taylor series, because {@code StrictMath}'s allocate on newer JDKs, are native calls on older,
 * and give other bits in a browser.
 */
public final class Turns {
    private static final double RADIANS = 2 * Math.PI;

    /** The leading bits of 2 pi, whose whole multiples are exact, and what the double nearest to 2 pi leaves out. */
    private static final double RADIANS_HIGH = (float) RADIANS, RADIANS_LOW = 2.4492935982947064e-16;

    private static final double TAN_OF_A_SIXTEENTH = Math.sqrt(2) - 1;

    private Turns() {}

    /** Returns the angle in turns, from -0.5 to 0.5. */
    public static double fromRadians(double radians) {
        if (Math.abs(radians) > 1e8) {
            Vec2 direction = Pose2D.of(Vec2.ZERO, radians).rotate(Vec2.UNIT_X);
            return ofDirection(direction.x(), direction.y());
        }
        // Whole turns come off first and in three parts, since dividing a large
        // angle would lose the digits that matter.
        double whole = Math.rint(radians / RADIANS);
        return (radians - whole * RADIANS_HIGH - whole * (RADIANS - RADIANS_HIGH) - whole * RADIANS_LOW) / RADIANS;
    }

    /** Returns the angle of a direction that is not zero, above -0.5 and up to 0.5. */
    public static double ofDirection(double x, double y) {
        double low = Math.min(Math.abs(x), Math.abs(y)), high = Math.max(Math.abs(x), Math.abs(y));
        // Measured from the nearest axis or diagonal, so that the arc tangent's series converges in 21 terms.
        boolean diagonal = low > TAN_OF_A_SIXTEENTH * high;
        double tangent = diagonal ? (low - high) / (low + high) : low / high, sum = 0;
        for (int power = 41; power > 0; power -= 2) {
            sum = 1.0 / power - tangent * tangent * sum;
        }
        double turns = (diagonal ? 0.125 : 0) + tangent * sum / RADIANS;
        turns = Math.abs(y) > Math.abs(x) ? 0.25 - turns : turns;
        turns = x < 0 ? 0.5 - turns : turns;
        return y < 0 ? -turns : turns;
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
        // Both series, blended by 0 or 1: the quadrant cannot be predicted, and a caller needs both anyway.
        int odd = quadrant & 1;
        return (1 - (quadrant & 2)) * ((1 - odd) * (x * sinSeries(x * x)) + odd * cosSeries(x * x)) + 0.0;
    }

    // Horner's rule on 1 / k!. Within an eighth of a turn, the first term left out is below 1e-17.
    private static double sinSeries(double square) {
        double sum = 1 / 1307674368000.0 - square * (1 / 355687428096000.0);
        sum = 1 / 6227020800.0 - square * sum;
        sum = 1 / 39916800.0 - square * sum;
        sum = 1 / 362880.0 - square * sum;
        sum = 1 / 5040.0 - square * sum;
        sum = 1 / 120.0 - square * sum;
        sum = 1 / 6.0 - square * sum;
        return 1 - square * sum;
    }

    private static double cosSeries(double square) {
        double sum = 1 / 87178291200.0 - square * (1 / 20922789888000.0);
        sum = 1 / 479001600.0 - square * sum;
        sum = 1 / 3628800.0 - square * sum;
        sum = 1 / 40320.0 - square * sum;
        sum = 1 / 720.0 - square * sum;
        sum = 1 / 24.0 - square * sum;
        sum = 1 / 2.0 - square * sum;
        return 1 - square * sum;
    }
}
