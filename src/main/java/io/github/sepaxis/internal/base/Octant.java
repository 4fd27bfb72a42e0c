package io.github.sepaxis.internal.base;

/**
 * Range reduction for the arc tangent, whose series converges quickly only for small angles.
 *
 * <p>A direction is mirrored into the first octant, from 0 to 45 degrees. There its angle is measured from the x axis
 * or from the diagonal, whichever is nearer, so it is at most 22.5 degrees. {@link #unfold} undoes both steps.
 */
final class Octant {
    private static final double TAN_22_5_DEGREES = Math.sqrt(2) - 1;

    private Octant() {}

    /** Returns the tangent of the angle from the nearest axis or diagonal to the mirrored direction. */
    static double reducedTangent(double x, double y) {
        double low = Math.min(Math.abs(x), Math.abs(y)), high = Math.max(Math.abs(x), Math.abs(y));
        return isNearerToDiagonal(x, y) ? (low - high) / (low + high) : low / high;
    }

    /**
     * Returns the angle of the direction (x, y).
     *
     * @param reducedAngle the arc tangent of {@link #reducedTangent}
     * @param halfTurn 180 degrees in the unit of {@code reducedAngle} and of the result
     */
    static double unfold(double reducedAngle, double x, double y, double halfTurn) {
        double angle = (isNearerToDiagonal(x, y) ? halfTurn / 4 : 0) + reducedAngle;
        angle = Math.abs(y) > Math.abs(x) ? halfTurn / 2 - angle : angle;
        angle = x < 0 ? halfTurn - angle : angle;
        return y < 0 ? -angle : angle;
    }

    private static boolean isNearerToDiagonal(double x, double y) {
        return Math.min(Math.abs(x), Math.abs(y)) > TAN_22_5_DEGREES * Math.max(Math.abs(x), Math.abs(y));
    }
}
