package io.github.sepaxis.internal.cast;

import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Casts by conservative advancement, in 2D or 3D: B moves until the gap along the closest points' normal has closed,
 * and the gap is measured again. That is Newton's method on a convex function, so it never steps past the first
 * contact, and between flat features it lands on it exactly.
 */
abstract class Advancement {
    /** Even a tangent ray halves its way each step. If the steps run out, the shapes are as good as touching. */
    private static final int MAX_STEPS = 100;

    /** A way, as a share of the size, that is far beyond touching and far below any feature. */
    private static final double INSTANT = 1e-7;

    double fraction;
    boolean startedInside;

    /** The unit normal from A to B at the hit. */
    double normalX, normalY, normalZ;

    /** B's whole motion as seen from A. */
    double motionX, motionY, motionZ;

    /** The normal that {@link #gapAt} found. */
    double foundX, foundY, foundZ;

    /** Returns the gap, negative for an overlap, with B moved by this fraction, and sets the found normal. */
    abstract double gapAt(double time);

    /**
     * Returns whether the shapes meet. A sweep's grazes in mid-path must have been ruled out before.
     *
     * @param touch up to which gap or overlap the shapes count as touching
     */
    final boolean advance(double touch, boolean isRay) {
        fraction = 0;
        double gap = gapAt(0);
        takeNormal();
        startedInside = gap < -touch;
        double closeEnough = Tolerances.CAST_CONVERGENCE * touch;
        if (gap <= (isRay ? closeEnough : touch)) {
            return isRay || startedInside || closing() > 0;
        }
        double way = Math.abs(motionX) + Math.abs(motionY) + Math.abs(motionZ);
        for (int step = 0; step < MAX_STEPS; step++) {
            double closing = closing();
            if (gap - closeEnough > closing * (1 - fraction)) {
                return false;
            }
            double later = Math.min(1, fraction + gap / closing);
            if (later == fraction) {
                break;
            }
            fraction = later;
            gap = gapAt(fraction);
            // A long step may land past a flat shape by its own rounding, and must not then read as leaving it.
            closeEnough = Tolerances.CAST_CONVERGENCE * touch + 2 * Tolerances.COORDINATE_ROUNDING * fraction * way;
            // At a corner the shapes touch along many normals, and only the one they came by is sure to be closing.
            if (gap > closeEnough || isNearlyTheSameNormal()) {
                takeNormal();
            }
            if (gap <= closeEnough) {
                break;
            }
        }
        return true;
    }

    /**
     * Where sharp corners meet, many normals touch. Takes the one of least overlap an instant later, as {@link Entry}
     * does, so that a character does not catch on the seam between two tiles.
     */
    final void preferSlowestSide(double size, double touch) {
        double instant = INSTANT * size / (Math.abs(motionX) + Math.abs(motionY) + Math.abs(motionZ));
        if (instant < Double.POSITIVE_INFINITY) {
            double gapLater = gapAt(fraction + instant);
            double closing = -(foundX * motionX + foundY * motionY + foundZ * motionZ);
            if (closing > 0 && gapLater + closing * instant >= -touch && !isNearlyTheSameNormal()) {
                takeNormal();
            }
        }
    }

    /**
     * Returns whether a sweep's hit stands, given the sum of both motions' magnitudes: shapes that ride one platform
     * close in by the rounding of that. A very long sweep is stopped early by its own rounding, so as not to end
     * inside.
     */
    final boolean confirm(double motions, double size) {
        double rounding = Tolerances.COORDINATE_ROUNDING * motions;
        if (rounding > Tolerances.touch(size, 0) && fraction < 1) {
            fraction *= 1 - 2 * Tolerances.COORDINATE_ROUNDING;
        }
        return fraction > 0 || startedInside || closing() > rounding;
    }

    private double closing() {
        return -(normalX * motionX + normalY * motionY + normalZ * motionZ);
    }

    private boolean isNearlyTheSameNormal() {
        return normalX * foundX + normalY * foundY + normalZ * foundZ > Tolerances.NEARLY_FLAT_COSINE;
    }

    private void takeNormal() {
        normalX = foundX;
        normalY = foundY;
        normalZ = foundZ;
    }
}
