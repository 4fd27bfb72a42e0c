package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Conservative advancement for two convex parts that turn. It measures their gap, skips the time for which that is sure
 * to stay open, and measures again.
 *
 * <p>Touching is not yet a hit, because the parts may slide or roll on. So the steps go on until the parts overlap
 * slightly, which shows that they press together. The search then goes back to when they last were clear.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class TurningAdvancement<C> {
    /**
     * The gap at which a sweep has arrived, and the overlap that shows a press, as a fraction of the size. Both fit in
     * the promised 1e-9.
     */
    private static final double ACCURACY = 2e-10;

    /**
     * A sweep takes about ten steps, and a few for each radian that it turns without a hit. Rolling takes all of them.
     */
    private static final int BASE_STEPS = 2000, STEPS_PER_RADIAN = 32, MAX_STEPS = 50_000;

    /** A shape goes through the back of a one-sided part in steps of this fraction of the smaller one's size. */
    private static final double PASSING_STEP = 0.05;

    /**
     * A step this long, as a fraction of the time in which the gap would close at its present speed, needs no rival.
     */
    private static final double GOOD_STEP = 0.9;

    /** A point has no size, so its steps take it to be this fraction of the larger part's. */
    private static final double MIN_PASSING_SIZE = 0.05;

    /**
     * The rounding of a motion widens a touch, but only for this many times the size. A fast spin adds to the distance
     * travelled without making any coordinate larger.
     */
    private static final double MAX_ROUNDED_TRAVEL = 1e4;

    /** The ways in which the axis of a step can turn. */
    private enum AxisTurning {
        WITH_A,
        WITH_B,
        NOT_AT_ALL,
        AS_THE_NORMAL_DID
    }

    private static final AxisTurning[] TURNINGS = AxisTurning.values();

    private final PartGeometry<C> geometry;
    private final TurningSeams<C> levelOfA;
    private final TurningPair<C> pair;
    private final ContactResult contact = new ContactResult();
    private final MutableVec3 normal = new MutableVec3(), lastNormal = new MutableVec3(), spin = new MutableVec3();
    private final MutableVec3 scratch = new MutableVec3(),
            ownVelocity = new MutableVec3(),
            frontNormal = new MutableVec3(),
            pointOfContact = new MutableVec3(),
            pressNormal = new MutableVec3();

    /** The rotation vector of the axis that gave the last step. */
    private final MutableVec3 bestSpin = new MutableVec3();

    /** The index of the way in which that axis turns. */
    private int bestTurning;

    // The tolerances of this pair. The parts press together if they overlap by half of pressDepth.
    private double accuracy, touching, pressDepth, passingDistance;

    private double gap;

    /** The parts do not overlap by more than a touch before this time. */
    private double lastClear;

    TurningAdvancement(PartGeometry<C> geometry, TurningSeams<C> levelOfA) {
        this.levelOfA = levelOfA;
        this.geometry = geometry;
        pair = new TurningPair<>(geometry);
    }

    /**
     * Returns whether the parts meet by the limit, which is a fraction of the motion, and if so fills {@code out}. Its
     * normal points out of A.
     *
     * @param seamTolerance the overlap up to which the parts only graze
     */
    boolean sweep(
            Part<C> a,
            SteadyMotion motionA,
            Part<C> b,
            SteadyMotion motionB,
            double seamTolerance,
            double limit,
            HitResult out) {
        pair.set(a.core, motionA, b.core, motionB);
        setTolerances(geometry.size(a.core), geometry.size(b.core), geometry.touching(a.core, b.core), seamTolerance);
        double steps = min(MAX_STEPS, BASE_STEPS + STEPS_PER_RADIAN * (motionA.radians() + motionB.radians()));
        double time = 0, lastStep = 0;
        // This is set while one part goes through the back of the other, which is one-sided.
        boolean isPassing = false;
        lastClear = 0;
        bestTurning = 0;
        for (int count = 0; count < steps; count++) {
            if (!measure(time, (1 - time) * pair.maxSpeed() + accuracy)) {
                return false;
            }
            boolean startsInside = count == 0 && gap < -touching;
            boolean crosses = lastStep > 0 && hasCrossed(a, b, lastStep);
            isPassing &= gap <= accuracy;
            if (!isPassing && (startsInside || crosses || gap < -pressDepth / 2)) {
                isPassing = letsThrough(a, pair.a, pair.b) || letsThrough(b, pair.b, pair.a);
                if (!isPassing) {
                    return startsInside ? report(0, true, out) : settle(time, crosses, out);
                }
            }
            double step = planStep(time, lastStep, isPassing);
            if (time == 1 || lastClear > limit || (step == Double.POSITIVE_INFINITY && gap > accuracy)) {
                return false;
            }
            lastStep = min(step, 1 - time);
            time = min(1, time + step);
        }
        return giveUp(out);
    }

    private void setTolerances(double sizeA, double sizeB, double touchingAtRest, double seamTolerance) {
        double size = max(sizeA, sizeB), travel = pair.maxSpeed() + pair.a.motion.translation.length();
        touching = touchingAtRest + CastTolerances.touching(0, min(travel, MAX_ROUNDED_TRAVEL * size));
        accuracy = ACCURACY * size + 2 * touching + CastTolerances.touching(0, travel);
        pressDepth = accuracy + 2 * seamTolerance;
        passingDistance = PASSING_STEP * max(size * MIN_PASSING_SIZE, min(sizeA, sizeB));
    }

    /** Returns how much time can be skipped, and moves {@link #lastClear} on as far as is sure. */
    private double planStep(double time, double lastStep, boolean isPassing) {
        if (isPassing || gap > accuracy) {
            double step =
                    isPassing ? max(-gap, passingDistance) / pair.maxSpeed() : longestStep(accuracy / 2, lastStep);
            lastClear = time + step;
            return step;
        }
        // The parts touch, so this step may take them into each other, but only far enough to show that they press.
        double step = longestStep(-pressDepth, lastStep);
        if (gap >= -touching) {
            pair.lookAlong(normal, bestSpin);
            lastClear = time + min(step, pair.timeAbove(gap > touching / 2 ? touching / 4 : -touching / 2));
        }
        return step;
    }

    private boolean giveUp(HitResult out) {
        measure(lastClear, pair.maxSpeed() * 2 + accuracy);
        report(lastClear, false, out);
        out.isConverged = false;
        return true;
    }

    /** Returns how deep the parts of a hit that started inside overlap. */
    double depth() {
        return -gap;
    }

    /** Returns whether the parts are within a margin at a time, and if so finds their gap and their normal. */
    private boolean measure(double time, double margin) {
        pair.moveTo(time);
        if (!geometry.separate(pair.a.now, pair.b.now, margin, contact)) {
            return false;
        }
        lastNormal.set(normal);
        normal.set(contact.normalX, contact.normalY, contact.normalZ);
        gap = -contact.penetration;
        return true;
    }

    /**
     * Tries axes that turn in each way, starting with the last winner, until one goes about as far as the gap could
     * last.
     */
    private double longestStep(double minGap, double lastStep) {
        pointOfContact.set(contact.pointX, contact.pointY, contact.pointZ);
        double closingSpeed = pair.a.motion.velocityAt(pointOfContact, scratch).dot(normal)
                - pair.b.motion.velocityAt(pointOfContact, scratch).dot(normal);
        double goodStep = closingSpeed > 0 ? GOOD_STEP * (gap - minGap) / closingSpeed : Double.POSITIVE_INFINITY;
        double longest = -1;
        for (int i = 0, first = bestTurning; i < TURNINGS.length && longest < goodStep; i++) {
            int turning = (first + i) % TURNINGS.length;
            if (findSpin(TURNINGS[turning], lastStep)) {
                pair.lookAlong(normal, spin);
                double step = pair.timeAbove(minGap);
                if (step > longest) {
                    longest = step;
                    bestTurning = turning;
                    bestSpin.set(spin);
                }
            }
        }
        // This holds even where rounding has tilted the normal.
        return max(longest, gap > minGap ? (gap - minGap) / pair.maxSpeed() : 0);
    }

    /** Sets {@link #spin}, and returns false if this way of turning is unknown or the same as another. */
    private boolean findSpin(AxisTurning turning, double lastStep) {
        switch (turning) {
            case WITH_A -> spin.set(pair.a.motion.spin);
            case WITH_B -> spin.set(pair.b.motion.spin);
            case NOT_AT_ALL -> {
                spin.set(0, 0, 0);
                return pair.a.motion.isTurning() && pair.b.motion.isTurning();
            }
            case AS_THE_NORMAL_DID -> {
                spin.set(lastNormal).cross(normal).scale(lastStep > 0 ? 1 / lastStep : 0);
                return lastStep > 0;
            }
        }
        return true;
    }

    /**
     * Parts without thickness go through each other without ever overlapping. That shows as an overlap on the last
     * step's axis. Between two triangles or segments of a level it may also be a seam, unless the normal has turned
     * round.
     */
    private boolean hasCrossed(Part<C> a, Part<C> b, double lastStep) {
        if (gap > 2 * pressDepth) {
            return false;
        }
        scratch.set(bestSpin)
                .cross(lastNormal)
                .scale(lastStep)
                .addScaled(lastNormal, 1)
                .normalize();
        if (pair.gapOn(scratch) >= -pressDepth / 2) {
            return false;
        }
        double thickness = -pair.gapOn(normal) - pair.gapOn(scratch.set(normal).scale(-1));
        boolean mayBeSeam = (a.isSurface || b.isSurface) && normal.dot(lastNormal) > -0.5;
        return (thickness <= 4 * pressDepth && !mayBeSeam) || (gap >= -pressDepth / 2 && isInCrack());
    }

    /**
     * A part without thickness can enter between two flush parts and overlap neither. It then has the level on its far
     * side too.
     */
    private boolean isInCrack() {
        scratch.set(contact.pointX, contact.pointY, contact.pointZ).addScaled(normal, 4 * pressDepth);
        return !geometry.isNear(pair.b.now, scratch, pressDepth) && levelOfA.hasPartNear(scratch, pressDepth);
    }

    /** A one-sided part ignores what moves along its front normal. */
    private boolean letsThrough(Part<C> part, TurningPart<C> own, TurningPart<C> visitor) {
        if (!part.isOneSided) {
            return false;
        }
        pointOfContact.set(contact.pointX, contact.pointY, contact.pointZ);
        visitor.motion
                .velocityAt(pointOfContact, scratch)
                .addScaled(own.motion.velocityAt(pointOfContact, ownVelocity), -1);
        geometry.faceNormal(own.now, 0, frontNormal);
        return scratch.dot(frontNormal) > 0;
    }

    /** Goes back to when the parts were clear, and on from there until they touch. */
    private boolean settle(double pressTime, boolean hasCrossed, HitResult out) {
        pressNormal.set(hasCrossed ? lastNormal : normal);
        double time = min(lastClear, pressTime), margin = 2 * (pair.maxSpeed() + accuracy);
        measure(time, margin);
        for (int count = 0; gap > 2 * accuracy && count < BASE_STEPS; count++) {
            time = min(pressTime, time + longestStep(accuracy / 2, 0));
            measure(time, margin);
        }
        if (gap <= touching && (hasCrossed || pair.gapOn(pressNormal) >= -accuracy)) {
            // Shapes that just touch can have many normals, and this is the one along which they press.
            normal.set(pressNormal);
        }
        return report(time, false, out);
    }

    private boolean report(double time, boolean startedInside, HitResult out) {
        out.setTime(time, startedInside);
        out.setNormal(normal.x, normal.y, normal.z);
        out.setPoint(contact.pointX, contact.pointY, contact.pointZ);
        return true;
    }
}
