package io.github.sepaxis.internal.cast;

/**
 * The bookkeeping of a swept separating axis test: the shapes meet when the last gap closes.
 *
 * <p>Of axes that close together, as at a corner, the slowest gives the normal. It is the one with the least overlap an
 * instant later, and the one that deflects a sliding character least.
 */
final class Entry {
    static final int NO_AXIS = -1;

    /** Axes that are one line up to rounding keep the order they came in. */
    private static final double CLEARLY_SLOWER = 0.999;

    double fraction;

    /** {@link #NO_AXIS} while the shapes overlap on every axis so far. */
    int axis;

    private double speed;
    private double touch;

    /** Gaps and overlaps up to the tolerance count as touching. */
    void start(double touchTolerance) {
        touch = touchTolerance;
        fraction = 0;
        axis = NO_AXIS;
    }

    /** Takes a gap that closes by so much over the whole motion. Returns false if that leaves the shapes apart. */
    boolean offer(int index, double gap, double closing) {
        double gapAtEntry = gap - closing * fraction;
        if (gapAtEntry < -touch) {
            return true;
        }
        if (gap > touch && gapAtEntry > 0) {
            if (gap - touch > closing) {
                return false;
            }
            fraction = gap < closing ? gap / closing : 1;
        }
        if (axis == NO_AXIS || gapAtEntry > touch || closing < CLEARLY_SLOWER * speed) {
            axis = index;
            speed = closing;
        }
        return true;
    }
}
