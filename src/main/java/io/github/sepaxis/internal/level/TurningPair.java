package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Two convex parts that move and turn. It says how long an axis is sure to keep them apart.
 *
 * <p>The gap on any axis is a lower bound on the distance, so the axis may turn in any way. One that turns with the
 * real normal gives the longest steps: with a shape whose face is nearest, and not at all for a still one.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class TurningPair<C> {
    /**
     * Each round finds an earlier pair of leading vertices. A few are usual, and after these the step is halved
     * instead.
     */
    private static final int MAX_ROUNDS = 32;

    final TurningPart<C> a, b;

    private final PartGeometry<C> geometry;
    private final MutableVec3 firstOffset = new MutableVec3(), velocity = new MutableVec3();
    private final MutableVec3 offset = new MutableVec3(), scratch = new MutableVec3();
    private final MutableVec3 noSpin = new MutableVec3();
    private double radii, time;

    /**
     * The gap between the pivots on the axis, less the radii, is at least {@code gap + rate * t - acceleration * t * t
     * / 2}.
     */
    private double gap, rate, acceleration;

    TurningPair(PartGeometry<C> geometry) {
        this.geometry = geometry;
        a = new TurningPart<>(geometry);
        b = new TurningPart<>(geometry);
    }

    void set(C coreA, SteadyMotion motionA, C coreB, SteadyMotion motionB) {
        MutableVec3 pivotA = (motionA.isTurning() ? motionA : motionB).pivot;
        MutableVec3 pivotB = (motionB.isTurning() ? motionB : motionA).pivot;
        a.set(coreA, motionA, pivotA);
        b.set(coreB, motionB, pivotB);
        firstOffset.set(pivotB).addScaled(pivotA, -1);
        velocity.set(motionB.translation).addScaled(motionA.translation, -1);
        radii = geometry.radius(coreA) + geometry.radius(coreB);
    }

    /** Returns no less than the speed at which the gap can change. */
    double maxSpeed() {
        return velocity.length() + a.maxSpeed + b.maxSpeed;
    }

    void moveTo(double newTime) {
        time = newTime;
        a.moveTo(time);
        b.moveTo(time);
        offset.set(firstOffset).addScaled(velocity, time);
    }

    /** Takes a unit axis from A to B, and the rotation vector with which it turns. */
    void lookAlong(MutableVec3 normal, MutableVec3 spin) {
        double timeLeft = 1 - time;
        double axisSpeed = scratch.set(spin).cross(normal).length();
        gap = normal.dot(offset) - radii;
        rate = scratch.dot(offset) + normal.dot(velocity);
        double sweptByPivots = scratch.set(spin).cross(offset).length()
                + timeLeft * scratch.set(spin).cross(velocity).length();
        acceleration = axisSpeed * (sweptByPivots + 2 * velocity.length());
        a.lookAlong(normal, 1, spin, axisSpeed, timeLeft);
        b.lookAlong(normal, -1, spin, axisSpeed, timeLeft);
    }

    /** Returns the gap on a unit axis now. It replaces the axis that was taken last. */
    double gapOn(MutableVec3 normal) {
        lookAlong(normal, noSpin);
        return leastGapAfter(0);
    }

    /**
     * Returns for how long the gap on the axis is sure to stay above a minimum. It is infinite if that is to the end.
     */
    double timeAbove(double minGap) {
        double timeLeft = 1 - time, step = timeLeft;
        if (leastGapAfter(step) >= minGap) {
            return Double.POSITIVE_INFINITY;
        }
        for (int round = 0; step > 0; round++) {
            // Each pair of vertices bounds the gap by a parabola, and the first of those to fall to the minimum
            // decides.
            double room = gap - a.height - b.height - minGap;
            double earlier = firstRoot(room, rate - a.rate - b.rate, acceleration + a.acceleration + b.acceleration);
            if (earlier >= step) {
                return step;
            }
            step = round < MAX_ROUNDS ? earlier : min(earlier, step / 2);
            if (leastGapAfter(step) >= minGap) {
                return step;
            }
        }
        return 0;
    }

    private double leastGapAfter(double step) {
        return gap + step * (rate - step * acceleration / 2) - a.findLeadingVertex(step) - b.findLeadingVertex(step);
    }

    /** Returns when {@code room + rate * t - acceleration * t * t / 2} falls to 0. */
    private static double firstRoot(double room, double rate, double acceleration) {
        if (room <= 0) {
            return 0;
        }
        // The squares of a tiny scene would underflow.
        double scale = Tolerances.unitScale(room + abs(rate) + acceleration);
        double speed = scale * rate, root = sqrt(speed * speed + 2 * (scale * acceleration) * (scale * room));
        if (rate < 0) {
            return 2 * scale * room / (root - speed);
        }
        return acceleration > 0 ? (root + speed) / (scale * acceleration) : Double.POSITIVE_INFINITY;
    }
}
