package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.HitResult;

/**
 * The best hit of a cast so far. The earliest hit wins. A tie goes to the deepest initial overlap, then to an exposed
 * face rather than a covered one, then to the body that was added first. Within a body, a ray takes the face that it
 * meets most squarely, and then the lowest part.
 */
public final class NearestHit {
    /**
     * The difference in cosine up to which a ray meets two faces equally squarely. It is above the rounding of floats.
     */
    private static final double SAME_ANGLE = 1e-3;

    /** The hit. Its normal points out of the level, and its part is the level's. */
    public final HitResult hit = new HitResult();

    /** In a world, the id of the body that was hit. */
    public int body;

    /** The part of the moving shape. */
    public long moverPart;

    private final MutableVec3 motion = new MutableVec3();
    private boolean isFound, isRay;

    // The parts that the hit was found on. They break ties, even if the hit names their neighbours.
    private long bodyOrder, foundPart, foundMoverPart;
    private double depth, speed;
    private HitKind kind = HitKind.EXPOSED;

    /** How far along the motion another hit may be from this one and still tie with it. */
    private double tieDistance;

    void clear(MutableVec3 newMotion, boolean newIsRay) {
        isFound = false;
        speed = motion.set(newMotion).length();
        isRay = newIsRay;
    }

    /** A turning shape has no one speed to turn a fraction into a distance, so fractions are compared as they are. */
    void clearForTurning() {
        clear(motion.set(1, 0, 0), false);
    }

    boolean isFound() {
        return isFound;
    }

    /** Returns the fraction beyond which no hit can win. */
    double limit() {
        return isFound && speed > 0 ? min(1, hit.fraction + tieDistance / speed) : 1;
    }

    boolean canBeBeatenBy(HitResult other) {
        return !isFound || (hit.startedInside ? other.startedInside : other.fraction <= limit());
    }

    /**
     * Takes a hit if it is better, and returns whether it is.
     *
     * @param otherDepth the initial overlap of a hit that started inside
     */
    boolean offer(HitResult other, double otherDepth, HitKind otherKind, Part<?> part, Part<?> mover, double touching) {
        if (!wouldTake(other, otherDepth, otherKind, part, mover, touching)) {
            return false;
        }
        isFound = true;
        hit.copyFrom(other);
        name(part, mover);
        bodyOrder = part.bodyOrder;
        foundPart = part.index;
        foundMoverPart = mover.index;
        depth = otherDepth;
        kind = otherKind;
        tieDistance = touching;
        return true;
    }

    /** Sets the parts that the hit reports. */
    void name(Part<?> part, Part<?> mover) {
        hit.part = part.index;
        body = part.body;
        moverPart = mover.index;
    }

    boolean wouldTake(
            HitResult other, double otherDepth, HitKind otherKind, Part<?> part, Part<?> mover, double touching) {
        return !isFound || isBeatenBy(other, otherDepth, otherKind, part, mover, max(touching, tieDistance));
    }

    private double closingSpeed(HitResult of) {
        return -(of.normalX * motion.x + of.normalY * motion.y + of.normalZ * motion.z);
    }

    private boolean isBeatenBy(
            HitResult other, double otherDepth, HitKind otherKind, Part<?> part, Part<?> mover, double touching) {
        if (other.startedInside != hit.startedInside) {
            return other.startedInside;
        }
        double advantage = hit.startedInside ? otherDepth - depth : (hit.fraction - other.fraction) * speed;
        if (abs(advantage) > touching) {
            return advantage > 0;
        }
        if (otherKind != kind) {
            return otherKind.compareTo(kind) < 0;
        }
        double squarer = closingSpeed(other) - closingSpeed(hit);
        if (isRay && part.bodyOrder == bodyOrder && abs(squarer) > SAME_ANGLE * speed) {
            // At the top of a wall, a ray from above meets the floor and only grazes the wall.
            return squarer > 0;
        }
        if (other.fraction != hit.fraction) {
            return other.fraction < hit.fraction;
        }
        if (part.bodyOrder != bodyOrder) {
            return part.bodyOrder < bodyOrder;
        }
        return part.index != foundPart ? part.index < foundPart : mover.index < foundMoverPart;
    }
}
