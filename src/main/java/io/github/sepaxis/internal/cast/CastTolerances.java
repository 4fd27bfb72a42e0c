package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Core2D;

/**
 * The tolerances that all casts share. A length or a distance may be given as a Manhattan length, |x| + |y| + |z|,
 * which needs no square root.
 */
public final class CastTolerances {
    /**
     * How close a cast gets to the surface, as a fraction of the touching tolerance. A smaller value is lost in
     * rounding far from the origin. With one near 1, a shape that was moved to its hit might no longer count as
     * touching.
     */
    public static final double CONVERGENCE = 0.1;

    /**
     * The rounding error of a position on a motion, relative to the distance moved: about two units in the last place.
     * If smaller, a fast bullet can land behind a flat wall. If larger, long casts stop needlessly short.
     */
    private static final double MOTION_ROUNDING = 4e-16;

    private CastTolerances() {}

    /**
     * Returns the gap or overlap up to which shapes count as touching. It is the accuracy that is promised for a
     * penetration, so a shape that was pushed out of another by its contact can slide along it.
     */
    public static double touching(double size, double distanceFromOrigin) {
        return 1e-11 * size + 4e-15 * distanceFromOrigin;
    }

    /** Returns the touching tolerance of two cores, of which A is the larger. */
    public static double touching(Core a, Core b) {
        return touching(a.frame[SIZE], (a.distanceFromOrigin() + b.distanceFromOrigin()) / 2);
    }

    /** Returns the touching tolerance of two cores, of which A is the larger. */
    public static double touching(Core2D a, Core2D b) {
        return touching(a.size, (abs(a.x) + abs(a.y) + abs(b.x) + abs(b.y)) / 2);
    }

    /**
     * Returns how near a ray must come to a shape to hit it. This covers the rounding of the ray's start and of its
     * path to the shape, so that a ray that is aimed exactly along a face or at a corner hits.
     */
    public static double rayMargin(double size, double startFromOrigin, double startFromShape) {
        return CONVERGENCE * touching(size, startFromOrigin + 2 * startFromShape);
    }

    /**
     * Returns the gap at which conservative advancement has arrived. It grows along the motion, because the rounding of
     * a long step can put a shape just behind a flat one, and that must count as a hit, not as having passed through.
     */
    public static double arrivalGap(double touching, double fraction, double motionLength) {
        return CONVERGENCE * touching + 2 * MOTION_ROUNDING * fraction * motionLength;
    }

    /**
     * Returns the rounding error of the difference of two motions, given the sum of their lengths. Shapes that touch
     * press together only if they close faster than this. Otherwise a crate could not slide on a fast platform.
     */
    public static double motionError(double motionLengths) {
        return MOTION_ROUNDING * motionLengths;
    }

    /**
     * Returns the fraction to report for a time of impact. A motion so long that its rounding error is more than a
     * touch is stopped early by that error, so that moving a shape to its hit never leaves it inside the other.
     */
    public static double stopShort(double fraction, double motionError, double size) {
        return motionError > touching(size, 0) && fraction < 1 ? fraction * (1 - 2 * MOTION_ROUNDING) : fraction;
    }
}
