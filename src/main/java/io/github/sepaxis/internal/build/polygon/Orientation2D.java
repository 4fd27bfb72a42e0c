package io.github.sepaxis.internal.build.polygon;

import java.math.BigDecimal;

/** Which way three points turn, exactly. Algorithms that ask this many times break if two answers contradict. */
public final class Orientation2D {
    /** Bounds the relative rounding error of two differences, their product, and the final subtraction. */
    private static final double ROUNDING = 4e-16;

    /** Below this, a product's rounding error may itself underflow. */
    private static final double LEAST_PRODUCT = 1e-270;

    private static final double SPLITTER = 0x1p27 + 1;

    private Orientation2D() {}

    /** Returns 1 if a, b, c turn counter-clockwise, -1 if clockwise, and 0 if they are on one line. */
    public static int of(double ax, double ay, double bx, double by, double cx, double cy) {
        double ux = bx - ax, uy = by - ay, vx = cx - ax, vy = cy - ay;
        double left = ux * vy, right = uy * vx;
        if (Math.abs(left - right) > ROUNDING * (Math.abs(left) + Math.abs(right)) + LEAST_PRODUCT) {
            return left > right ? 1 : -1;
        }
        if (((ux == 0 || vy == 0) && (uy == 0 || vx == 0)) || (bx == cx && by == cy)) {
            return 0;
        }
        // Points on a grid, the usual cause of ties, have exact differences.
        if (Math.abs(left) > LEAST_PRODUCT
                && isExact(bx, ax)
                && isExact(by, ay)
                && isExact(cx, ax)
                && isExact(cy, ay)) {
            return (int) Math.signum(left != right ? left - right : productError(ux, vy) - productError(uy, vx));
        }
        return difference(bx, ax)
                .multiply(difference(cy, ay))
                .compareTo(difference(by, ay).multiply(difference(cx, ax)));
    }

    private static boolean isExact(double minuend, double subtrahend) {
        double difference = minuend - subtrahend;
        return difference + subtrahend == minuend && minuend - difference == subtrahend;
    }

    /** What rounding took from {@code a * b}, by Dekker's splitting into halves whose products are exact. */
    private static double productError(double a, double b) {
        double highA = SPLITTER * a - (SPLITTER * a - a), lowA = a - highA;
        double highB = SPLITTER * b - (SPLITTER * b - b), lowB = b - highB;
        return highA * highB - a * b + highA * lowB + lowA * highB + lowA * lowB;
    }

    private static BigDecimal difference(double minuend, double subtrahend) {
        return new BigDecimal(minuend).subtract(new BigDecimal(subtrahend));
    }
}
