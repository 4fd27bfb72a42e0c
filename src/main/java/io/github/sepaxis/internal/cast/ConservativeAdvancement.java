package io.github.sepaxis.internal.cast;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Finds the time of impact of any two convex shapes from nothing but the gap between them.
 *
 * <p>The plane through A's closest point, at right angles to the gap, separates the shapes. They cannot touch before B
 * reaches that plane, so B advances that far and the gap is measured again. This is Newton's method on the gap, which
 * is a convex function of time. It never steps past the first contact, and between flat features it lands exactly on
 * it.
 *
 * <p>The casts set the time and the normal of their result, and leave the point to the caller.
 */
public final class ConservativeAdvancement {
    /** The fraction of a cast that misses. */
    public static final double NO_HIT = Double.POSITIVE_INFINITY;

    /**
     * The slowest case, a tangent ray, halves its remaining distance with each step. So if this many steps run out, the
     * shapes are as good as touching, and the cast is a hit.
     */
    public static final int MAX_STEPS = 100;

    /**
     * The cosine, of 8 degrees, above which two normals belong to the same side of a shape. If larger, a hit on a
     * curved surface would keep the normal of the step before. If smaller, the two sides of a blunt corner would be
     * mistaken for one.
     */
    private static final double SAME_SIDE_COSINE = 0.99;

    /**
     * How far past a hit, as a fraction of the size, {@link #pickSlowestSide} looks. It must be well above the touching
     * tolerance, or the sides of a corner still tie, and well below any feature, or it finds a different one.
     */
    private static final double LOOK_AHEAD = 1e-7;

    private final MutableVec3 hitNormal = new MutableVec3(), measuredNormal = new MutableVec3();

    /** Returns whether the moving point B starts in A, or on it, or reaches it. */
    public boolean raycast(MovingPair pair, HitResult out) {
        double touching = pair.touchingTolerance();
        double gap = pair.gapAt(0, hitNormal);
        double fraction = gap <= CastTolerances.CONVERGENCE * touching ? 0 : advance(pair, gap, hitNormal);
        if (fraction == NO_HIT) {
            return false;
        }
        out.setTime(fraction, gap < -touching);
        out.setNormal(hitNormal.x, hitNormal.y, hitNormal.z);
        return true;
    }

    /**
     * Returns whether the shapes start inside each other, start by pressing together, or meet later. A graze would
     * count as meeting, so the caller must have ruled that out.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     * @param settleCorners whether to spend one more measurement on the normal where sharp corners meet
     */
    public boolean sweep(MovingPair pair, double motionError, boolean settleCorners, HitResult out) {
        double touching = pair.touchingTolerance();
        double gap = pair.gapAt(0, hitNormal);
        boolean startedInside = gap < -touching;
        double fraction = 0;
        if (!startedInside) {
            if (pair.closingSpeed(hitNormal) <= 0) {
                return false;
            }
            fraction = gap <= touching ? 0 : advance(pair, gap, hitNormal);
            if (fraction == NO_HIT) {
                return false;
            }
            if (settleCorners) {
                pickSlowestSide(pair, fraction, hitNormal);
            }
            if (fraction == 0 && pair.closingSpeed(hitNormal) <= motionError) {
                return false;
            }
        }
        out.setTime(fraction, startedInside);
        out.setNormal(hitNormal.x, hitNormal.y, hitNormal.z);
        return true;
    }

    /**
     * Takes one step. Returns the fraction at which a gap will have closed, or {@link #NO_HIT} if the rest of the
     * motion leaves it wider than {@code arrivalGap}.
     */
    public static double step(double fraction, double gap, double closingSpeed, double arrivalGap) {
        return gap - arrivalGap > closingSpeed * (1 - fraction) ? NO_HIT : Math.min(1, fraction + gap / closingSpeed);
    }

    /** Returns the time of impact or {@link #NO_HIT}, and turns the normal at the start into the normal of the hit. */
    private double advance(MovingPair pair, double startGap, MutableVec3 normal) {
        double touching = pair.touchingTolerance(), motionLength = pair.motionLength();
        double fraction = 0, gap = startGap, arrivalGap = CastTolerances.arrivalGap(touching, 0, motionLength);
        for (int steps = 0; steps < MAX_STEPS && gap > arrivalGap; steps++) {
            double next = step(fraction, gap, pair.closingSpeed(normal), arrivalGap);
            if (next == NO_HIT || next == fraction) {
                return next;
            }
            fraction = next;
            gap = pair.gapAt(fraction, measuredNormal);
            arrivalGap = CastTolerances.arrivalGap(touching, fraction, motionLength);
            // Shapes that touch at a corner have many normals, and only the one they approached along is sure to oppose
            // the motion. So the last measurement may refine that normal, but not replace it.
            if (gap > arrivalGap || normal.dot(measuredNormal) > SAME_SIDE_COSINE) {
                normal.set(measuredNormal);
            }
        }
        return fraction;
    }

    /**
     * Where sharp corners meet, replaces the normal by that of the side which overlaps least a moment later, as {@link
     * TimeOfEntry} does. A character then lands on the top of the next floor tile, and does not catch on its side.
     */
    private void pickSlowestSide(MovingPair pair, double fraction, MutableVec3 normal) {
        double moment = LOOK_AHEAD * pair.size() / pair.motionLength();
        if (moment < Double.POSITIVE_INFINITY) {
            double gapLater = pair.gapAt(fraction + moment, measuredNormal);
            double closingSpeed = pair.closingSpeed(measuredNormal);
            boolean touchedAtTheHit = gapLater + closingSpeed * moment >= -pair.touchingTolerance();
            if (closingSpeed > 0 && touchedAtTheHit && normal.dot(measuredNormal) <= SAME_SIDE_COSINE) {
                normal.set(measuredNormal);
            }
        }
    }
}
