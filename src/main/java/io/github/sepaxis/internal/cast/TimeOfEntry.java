package io.github.sepaxis.internal.cast;

/**
 * The running result of a swept separating axis test. Shapes are apart while any axis shows a gap, so they meet when
 * the last gap closes, and that gap's axis is the normal.
 *
 * <p>At a corner several gaps close together. The one that closes most slowly then gives the normal. It has the least
 * overlap a moment later, and it deflects a sliding character least.
 */
public final class TimeOfEntry {
    /** The axis of shapes that overlap at the start on every axis so far. */
    public static final int NO_AXIS = -1;

    /**
     * An axis wins a tie only if it closes at less than this fraction of the other's speed. If this were nearer to 1,
     * rounding would choose among axes that are the same line, and an edge axis could replace a face's exact normal. If
     * it were much smaller, the order of the axes would decide real corners.
     */
    private static final double CLEARLY_SLOWER = 0.999;

    private double touching;
    private double fraction;
    private int axis;
    private double closingSpeedOfAxis;

    /** Starts a new test, in which gaps and overlaps up to the tolerance count as touching. */
    public void reset(double touchingTolerance) {
        touching = touchingTolerance;
        fraction = 0;
        axis = NO_AXIS;
    }

    /** Adds the gap at the start on one axis. Returns false if it never closes, so that the shapes miss each other. */
    public boolean add(int axisId, double gap, double closingSpeed) {
        double gapAtEntry = gap - closingSpeed * fraction;
        if (gapAtEntry < -touching) {
            return true;
        }
        if (gap > touching && gapAtEntry > 0) {
            if (!closes(gap, closingSpeed, touching)) {
                return false;
            }
            fraction = fractionToClose(gap, closingSpeed);
        }
        if (axis == NO_AXIS || gapAtEntry > touching || closingSpeed < CLEARLY_SLOWER * closingSpeedOfAxis) {
            axis = axisId;
            closingSpeedOfAxis = closingSpeed;
        }
        return true;
    }

    /** Returns the fraction at which the last gap so far closes. */
    public double fraction() {
        return fraction;
    }

    /** Returns the id of the axis that gives the normal, or {@link #NO_AXIS}. */
    public int axis() {
        return axis;
    }

    /** Returns whether the whole motion narrows a gap at least to a touch. */
    public static boolean closes(double gap, double closingSpeed, double touching) {
        return gap - touching <= closingSpeed;
    }

    /** Returns when a gap that {@link #closes} does so. A motion that ends in a touch hits at its end. */
    public static double fractionToClose(double gap, double closingSpeed) {
        return gap < closingSpeed ? gap / closingSpeed : 1;
    }
}
