package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.level.SeamHits.Standing;
import io.github.sepaxis.internal.result.HitResult;

/**
 * The best hit of a cast so far. The earliest hit wins. A tie goes to the deepest initial overlap, then to an exposed
 * face rather than a covered one, then to the body that was added first, and last to the lowest part.
 */
public final class NearestHit {
    /** The hit. Its normal points out of the level, and its part is the level's. */
    public final HitResult hit = new HitResult();

    /** In a world, the id of the body that was hit. */
    public int body;

    /** The part of the moving shape. */
    public long moverPart;

    private boolean isFound;
    private long bodyOrder;
    private double depth, speed;
    private Standing standing = Standing.EXPOSED;

    /** How far along the motion another hit may be from this one and still tie with it. */
    private double tieDistance;

    void clear(double motionLength) {
        isFound = false;
        speed = motionLength;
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
     * Takes a hit if it is better.
     *
     * @param otherDepth the initial overlap of a hit that started inside
     */
    void offer(
            HitResult other, double otherDepth, Standing otherStanding, Part<?> part, Part<?> mover, double touching) {
        if (!wouldTake(other, otherDepth, otherStanding, part, mover, touching)) {
            return;
        }
        isFound = true;
        hit.copyFrom(other);
        hit.part = part.index;
        body = part.body;
        bodyOrder = part.bodyOrder;
        moverPart = mover.index;
        depth = otherDepth;
        standing = otherStanding;
        tieDistance = touching;
    }

    boolean wouldTake(
            HitResult other, double otherDepth, Standing otherStanding, Part<?> part, Part<?> mover, double touching) {
        return !isFound || isBeatenBy(other, otherDepth, otherStanding, part, mover, max(touching, tieDistance));
    }

    private boolean isBeatenBy(
            HitResult other, double otherDepth, Standing otherStanding, Part<?> part, Part<?> mover, double touching) {
        if (other.startedInside != hit.startedInside) {
            return other.startedInside;
        }
        double advantage = hit.startedInside ? otherDepth - depth : (hit.fraction - other.fraction) * speed;
        if (abs(advantage) > touching) {
            return advantage > 0;
        }
        if (otherStanding != standing) {
            return otherStanding.compareTo(standing) < 0;
        }
        if (other.fraction != hit.fraction) {
            return other.fraction < hit.fraction;
        }
        if (part.bodyOrder != bodyOrder) {
            return part.bodyOrder < bodyOrder;
        }
        return part.index != hit.part ? part.index < hit.part : mover.index < moverPart;
    }
}
