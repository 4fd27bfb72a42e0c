package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;

/**
 * A ray, or a convex core on its straight way past still parts.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class CastPath<C> {
    final MutableVec3 motion = new MutableVec3();
    boolean isRay;

    /** The core at the start. That of a ray is a point. */
    C core;

    private final PartGeometry<C> geometry;
    private final Sides<C> sides;
    private final MutableVec3 origin = new MutableVec3(), shift = new MutableVec3(), longerMotion = new MutableVec3();
    private final C point, moved, shifted;
    private double motionError;

    CastPath(PartGeometry<C> geometry) {
        this.geometry = geometry;
        sides = new Sides<>(geometry);
        point = geometry.newCore();
        moved = geometry.newCore();
        shifted = geometry.newCore();
        core = point;
    }

    void setRay(MutableVec3 from, MutableVec3 newMotion) {
        geometry.setBall(origin.set(from), 0, point);
        setSweep(point, newMotion, 1, 0);
        isRay = true;
    }

    /** The core moves by the motion times the sign. A closing speed below the error counts as sliding. */
    void setSweep(C newCore, MutableVec3 newMotion, double sign, double newMotionError) {
        core = newCore;
        motion.set(newMotion).scale(sign);
        motionError = newMotionError;
        isRay = false;
    }

    /** Returns the core after a fraction of the motion. It is valid until the next call. */
    C at(double fraction) {
        geometry.copy(core, shift.set(motion).scale(fraction), 0, moved);
        return moved;
    }

    boolean isLetThroughBy(Part<C> part) {
        return sides.letsThrough(part, motion);
    }

    /** A hit after the limit, which is a fraction of the motion, may or may not be reported. */
    boolean hits(Part<C> part, double limit, HitResult out) {
        return isRay
                ? geometry.raycast(origin, motion, part, out)
                : geometry.sweep(core, motion, part.core, motionError, limit, out);
    }

    /** Casts a copy that is grown by a radius. */
    boolean hitsWhenGrown(Part<C> part, double radius, HitResult out) {
        geometry.copy(core, shift.set(0, 0, 0), radius, shifted);
        return geometry.sweep(shifted, motion, part.core, motionError, 1, out);
    }

    /**
     * Casts a shifted and grown copy, whose motion is also extended at both ends by a fraction of itself. The hit's
     * fraction is still one of the plain motion, so it can be below 0 or above 1.
     */
    boolean hitsWhenShifted(Part<C> part, MutableVec3 offset, double growth, double extension, HitResult out) {
        shift.set(offset).addScaled(motion, -extension);
        longerMotion.set(motion).scale(1 + 2 * extension);
        if (isLetThroughBy(part)) {
            return false;
        }
        boolean hit;
        if (isRay && growth == 0) {
            hit = geometry.raycast(shift.addScaled(origin, 1), longerMotion, part, out);
        } else {
            geometry.copy(core, shift, growth, shifted);
            hit = geometry.sweep(shifted, longerMotion, part.core, motionError, 1, out);
        }
        if (hit) {
            out.fraction = out.fraction * (1 + 2 * extension) - extension;
        }
        return hit;
    }
}
