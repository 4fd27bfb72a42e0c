package io.github.sepaxis.internal.build.polygon;

import io.github.sepaxis.internal.base.RoundingError;
import java.math.BigDecimal;

/**
 * Decides exactly whether three points turn left or right. This is the predicate known as orient2d. Hull and sweep-line
 * algorithms need it exact, because two answers that contradict each other break them.
 *
 * <p>Plain arithmetic settles nearly every case. A near tie is settled by the products' rounding errors if the
 * differences are exact, and otherwise with {@code BigDecimal}.
 */
public final class Orientation2D {
    /**
     * Bounds the relative rounding error of two differences, their product and the final subtraction. If smaller, a
     * sign could be wrong. A larger value would only cost time.
     */
    private static final double RELATIVE_ERROR = 4e-16;

    /** Below this, a product's rounding error may itself underflow. */
    private static final double MIN_PRODUCT = 1e-270;

    private Orientation2D() {}

    /** Returns 1 if a, b, c turn counter-clockwise, -1 if clockwise, and 0 if they are on one line. */
    public static int of(double ax, double ay, double bx, double by, double cx, double cy) {
        double ux = bx - ax, uy = by - ay, vx = cx - ax, vy = cy - ay;
        double left = ux * vy, right = uy * vx;
        if (Math.abs(left - right) > RELATIVE_ERROR * (Math.abs(left) + Math.abs(right)) + MIN_PRODUCT) {
            return left > right ? 1 : -1;
        }
        if (((ux == 0 || vy == 0) && (uy == 0 || vx == 0)) || (bx == cx && by == cy)) {
            return 0;
        }
        // Points on a grid, the usual cause of ties, have exact differences.
        if (Math.abs(left) > MIN_PRODUCT
                && isExactDifference(bx, ax)
                && isExactDifference(by, ay)
                && isExactDifference(cx, ax)
                && isExactDifference(cy, ay)) {
            return (int) Math.signum(
                    left != right ? left - right : RoundingError.ofProduct(ux, vy) - RoundingError.ofProduct(uy, vx));
        }
        return difference(bx, ax)
                .multiply(difference(cy, ay))
                .compareTo(difference(by, ay).multiply(difference(cx, ax)));
    }

    private static boolean isExactDifference(double minuend, double subtrahend) {
        double difference = minuend - subtrahend;
        return difference + subtrahend == minuend && minuend - difference == subtrahend;
    }

    private static BigDecimal difference(double minuend, double subtrahend) {
        return new BigDecimal(minuend).subtract(new BigDecimal(subtrahend));
    }
}
