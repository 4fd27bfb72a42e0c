package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.ConservativeAdvancement;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Sweeps a sphere or a capsule against another, a box or a triangle, by {@link ConservativeAdvancement} on the closed
 * forms of {@link RoundPairs} and {@link TrianglePairs}.
 *
 * <p>A radius spares these pairs most of what {@link ConvexCast} must do. Their normal is unique wherever they touch,
 * so the last one measured is right. And they cannot pass through each other without overlapping, so their depth tells
 * a hit from a graze, and no {@link Silhouette} is needed. The only scratch memory is one {@link Separation}.
 */
public final class RoundSweep {
    /**
     * The least sum of the radii, in touching tolerances. Near 1, the cores themselves could meet or cross within the
     * tolerance, where the normal is no longer unique. A larger value only sends more pairs to the general algorithm.
     */
    private static final double MIN_RADII = 100;

    private RoundSweep() {}

    /** Returns whether the pair is one of {@link RoundPairs}, and has enough of a radius. */
    public static boolean supports(Core a, Core b) {
        return RoundPairs.supports(a, b) && hasEnoughRadius(a, b);
    }

    static boolean hasEnoughRadius(Core a, Core b) {
        return a.radius + b.radius > MIN_RADII * CastTolerances.touching(a, b);
    }

    /**
     * Returns whether B hits A, and if so fills {@code out}.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     */
    public static boolean sweep(
            Core a, Core b, double dx, double dy, double dz, double motionError, Workspace work, HitResult out) {
        Separation separation = work.separation();
        double touching = CastTolerances.touching(a, b);
        double gap = measure(a, b, 0, 0, 0, work), fraction = 0;
        boolean startedInside = gap < -touching;
        if (gap > touching) {
            fraction = advance(a, b, dx, dy, dz, touching, work);
            if (fraction == ConservativeAdvancement.NO_HIT) {
                return false;
            }
        } else if (!startedInside && closingSpeed(separation, dx, dy, dz) <= motionError) {
            return false;
        }
        if (!startedInside && !goesOnToOverlap(a, b, dx, dy, dz, fraction, touching, work)) {
            return false;
        }
        double toMidway = separation.toMidway(a);
        out.setTime(CastTolerances.stopShort(fraction, motionError, a.frame[SIZE]), startedInside);
        out.setNormal(separation.normalX, separation.normalY, separation.normalZ);
        out.setPoint(separation.pointX(a, toMidway), separation.pointY(a, toMidway), separation.pointZ(a, toMidway));
        return true;
    }

    /**
     * Returns the time of impact or {@code NO_HIT}, and carries the separation from the start to that time.
     *
     * <p>This repeats the loop of {@link ConservativeAdvancement}, which needs an object for the moving pair and
     * vectors for its normals. Doing without them keeps the {@code Optional} form of a sweep under 400 bytes a call.
     */
    private static double advance(Core a, Core b, double dx, double dy, double dz, double touching, Workspace work) {
        Separation separation = work.separation();
        double motionLength = abs(dx) + abs(dy) + abs(dz), fraction = 0;
        for (int steps = 0; steps < ConservativeAdvancement.MAX_STEPS; steps++) {
            double gap = -separation.penetration;
            double arrivalGap = CastTolerances.arrivalGap(touching, fraction, motionLength);
            if (gap <= arrivalGap) {
                break;
            }
            double next = ConservativeAdvancement.step(fraction, gap, closingSpeed(separation, dx, dy, dz), arrivalGap);
            if (next == ConservativeAdvancement.NO_HIT || next == fraction) {
                return next;
            }
            fraction = next;
            measure(a, b, fraction * dx, fraction * dy, fraction * dz, work);
        }
        return fraction;
    }

    /**
     * Returns whether shapes that touch at this fraction would overlap by more than the tolerance if B went on for
     * ever. If not, they only graze. The workspace holds the separation at the touch. It is overwritten, but restored
     * if the answer is true.
     */
    private static boolean goesOnToOverlap(
            Core a, Core b, double dx, double dy, double dz, double fraction, double touching, Workspace work) {
        Separation separation = work.separation();
        double scale = Tolerances.unitScale(abs(dx) + abs(dy) + abs(dz));
        double x = dx * scale, y = dy * scale, z = dz * scale, inverseLength = 1 / sqrt(x * x + y * y + z * z);
        double ux = x * inverseLength, uy = y * inverseLength, uz = z * inverseLength;

        // The shapes overlap at least as much as two balls of their radii around their closest points. With the angle
        // taken between the motion and the normal, those overlap by up to radii * (1 - sine), which is more than
        // radii * cosine^2 / 2. That settles all but glancing hits.
        double cosine = closingSpeed(separation, ux, uy, uz);
        if (cosine > 0 && separation.penetration + (a.radius + b.radius) * cosine * cosine / 2 > touching) {
            return true;
        }

        // Advance on, towards a depth just beyond the tolerance. It is a graze once the gap stops closing, or closes so
        // slowly that B would be past A before it is that deep.
        double wantedDepth = (1 + CastTolerances.CONVERGENCE) * touching;
        double pastA = 2 * (a.frame[SIZE] + b.frame[SIZE]), beyond = 0;
        double shiftX = fraction * dx, shiftY = fraction * dy, shiftZ = fraction * dz;
        for (int steps = 0; steps < ConservativeAdvancement.MAX_STEPS && separation.penetration <= touching; steps++) {
            double remainingDepth = wantedDepth - separation.penetration;
            if (remainingDepth >= cosine * (pastA - beyond)) {
                return false;
            }
            beyond += remainingDepth / cosine;
            measure(a, b, shiftX + beyond * ux, shiftY + beyond * uy, shiftZ + beyond * uz, work);
            cosine = closingSpeed(separation, ux, uy, uz);
        }
        measure(a, b, shiftX, shiftY, shiftZ, work);
        return true;
    }

    /** Returns the gap with B moved by the shift, and fills the workspace's separation. */
    private static double measure(Core a, Core b, double shiftX, double shiftY, double shiftZ, Workspace work) {
        Separation out = work.separation();
        if (a.isTriangle() || b.isTriangle()) {
            work.trianglePairs().separate(a, b, shiftX, shiftY, shiftZ, Double.POSITIVE_INFINITY, out);
        } else {
            RoundPairs.separate(a, b, shiftX, shiftY, shiftZ, Double.POSITIVE_INFINITY, out);
        }
        return -out.penetration;
    }

    private static double closingSpeed(Separation separation, double dx, double dy, double dz) {
        return -(separation.normalX * dx + separation.normalY * dy + separation.normalZ * dz);
    }
}
