package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.ConservativeAdvancement;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.math.Mat3;

/** Rays and sweeps for cores of any kind, by {@link ConservativeAdvancement}. */
public final class ConvexCast {
    /**
     * How far a flat shape backs off before a sweep in its plane, in touching tolerances. It opens a gap even at a
     * shallow angle.
     */
    private static final double RUN_UP = 1e5;

    private final ConservativeAdvancement advancement = new ConservativeAdvancement();
    private final Silhouette silhouette = new Silhouette();
    private final Core rayStart = new Core(), backedOff = new Core();
    private final MutableVec3 motion = new MutableVec3(), start = new MutableVec3();
    private final MovingCores pair;

    ConvexCast(Workspace work) {
        pair = new MovingCores(work);
        rayStart.setSphere(0);
        Frame.setRotation(rayStart.frame, Mat3.IDENTITY);
    }

    /** Returns whether the ray from (x, y, z) along (dx, dy, dz) hits, and if so sets the time and the normal. */
    public boolean raycast(Core shape, double x, double y, double z, double dx, double dy, double dz, HitResult out) {
        Frame.setVector(rayStart.frame, CENTER, x, y, z);
        return advancement.raycast(pair.of(shape, rayStart, dx, dy, dz), out);
    }

    /**
     * Returns whether B hits A, and if so fills {@code out}.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     */
    public boolean sweep(Core a, Core b, double dx, double dy, double dz, double motionError, HitResult out) {
        boolean moves = dx != 0 || dy != 0 || dz != 0;
        if (moves && !silhouette.overlaps(a, b, dx, dy, dz, CastTolerances.touching(a, b))) {
            return false;
        }
        boolean hasSharpCorners = a.radius + b.radius == 0;
        if (!advancement.sweep(pair.of(a, b, dx, dy, dz), motionError, hasSharpCorners, out)) {
            return false;
        }
        out.fraction = CastTolerances.stopShort(out.fraction, motionError, a.frame[SIZE]);
        pair.findPoint(out.fraction, out);
        return true;
    }

    /**
     * Does the same for two flat shapes that meet edge on, in their own plane. They never overlap in depth, so {@link
     * #sweep} takes that for a graze.
     */
    public boolean sweepInOnePlane(Core a, Core b, double dx, double dy, double dz, double motionError, HitResult out) {
        double touching = CastTolerances.touching(a, b),
                speed = motion.set(dx, dy, dz).length();
        if (speed <= motionError || !silhouette.overlapsInOnePlane(a, b, dx, dy, dz, touching)) {
            return false;
        }
        // Once they touch, their normal is that of the plane. A run-up finds the one within it.
        double runUp = RUN_UP * touching / speed;
        backedOff.copyFrom(b);
        motion.scale(-runUp).addScaled(start.set(b.frame, CENTER), 1).store(backedOff.frame, CENTER);
        motion.set(dx, dy, dz).scale(1 + runUp);
        if (!advancement.sweep(pair.of(a, backedOff, motion.x, motion.y, motion.z), motionError, false, out)
                || out.fraction == 0) {
            return false;
        }
        double fraction = out.fraction * (1 + runUp) - runUp;
        double closingSpeed = -(out.normalX * dx + out.normalY * dy + out.normalZ * dz);
        if (fraction * closingSpeed < -2 * touching) {
            return false;
        }
        pair.findPoint(out.fraction, out);
        out.setTime(Math.max(0, Math.min(1, fraction)), false);
        return true;
    }

    /** Sets the point of a hit whose time a quicker algorithm has found. */
    void findPoint(Core a, Core b, double dx, double dy, double dz, HitResult hit) {
        pair.of(a, b, dx, dy, dz).findPoint(hit.fraction, hit);
    }
}
