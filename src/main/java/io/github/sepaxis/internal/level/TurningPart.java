package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.geometry.MutableVec3;

/**
 * One convex part of a turning sweep. It bounds how far its vertices can advance along an axis that may turn as well.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class TurningPart<C> {
    /**
     * The numbers of a vertex: its arm from the pivot at the start, the length of that arm, and the speed of its tip.
     */
    private static final int LENGTH = 3, SPEED = 4, WIDTH = 5;

    /** The part at the time of the last {@link #moveTo}. */
    final C now;

    SteadyMotion motion = new SteadyMotion();

    /** The greatest speed that the turn gives a vertex. */
    double maxSpeed;

    /** The leading vertex is at most {@code height + rate * t + acceleration * t * t / 2} beyond the pivot. */
    double height, rate, acceleration;

    private final PartGeometry<C> geometry;
    private final MutableVec3 axis = new MutableVec3(), axisRate = new MutableVec3(), scratch = new MutableVec3();
    private C start;
    private double[] vertices = new double[8 * WIDTH];
    private int end;
    private double accelerationPerLength, accelerationPerSpeed;

    TurningPart(PartGeometry<C> geometry) {
        this.geometry = geometry;
        now = geometry.newCore();
        start = now;
    }

    /** A part that does not turn may take any pivot. */
    void set(C core, SteadyMotion newMotion, MutableVec3 pivot) {
        start = core;
        motion = newMotion;
        end = WIDTH * geometry.vertexCount(core);
        if (end > vertices.length) {
            vertices = new double[end];
        }
        maxSpeed = 0;
        for (int at = 0; at < end; at += WIDTH) {
            geometry.vertex(core, at / WIDTH, pivot, scratch);
            scratch.store(vertices, at);
            vertices[at + LENGTH] = scratch.length();
            vertices[at + SPEED] = scratch.cross(motion.spin).length();
            maxSpeed = max(maxSpeed, vertices[at + SPEED]);
        }
    }

    void moveTo(double time) {
        motion.setTime(time);
        geometry.move(start, motion, now);
    }

    /**
     * Takes the axis, which is the normal times a sign.
     *
     * @param spin the rotation vector with which the axis turns
     * @param axisSpeed the speed that this gives its tip
     * @param timeLeft for how long the bounds must hold
     */
    void lookAlong(MutableVec3 normal, double sign, MutableVec3 spin, double axisSpeed, double timeLeft) {
        double relativeSpin = axisRate.set(spin).addScaled(motion.spin, -1).length();
        axisRate.cross(axis.set(normal).scale(sign));
        accelerationPerLength = relativeSpin * axisSpeed;
        accelerationPerSpeed = min(relativeSpin, axisRate.length() + accelerationPerLength * timeLeft);
        if (axisSpeed > 0 && !motion.isTurning()) {
            // On a part that does not turn, only the distance from the spin's axis counts. So a hinge on an edge is
            // free.
            for (int at = 0; at < end; at += WIDTH) {
                vertices[at + LENGTH] = scratch.set(vertices, at).cross(spin).length() / relativeSpin;
            }
        }
        // Turning the axis back is cheaper than turning every vertex forwards.
        motion.rotate(axis, -1);
        motion.rotate(axisRate, -1);
    }

    /** Finds the vertex whose bound is highest after this much time, and returns that bound. */
    double findLeadingVertex(double time) {
        scratch.set(axis).addScaled(axisRate, time);
        double highest = Double.NEGATIVE_INFINITY, halfSquare = time * time / 2;
        int leading = 0;
        for (int at = 0; at < end; at += WIDTH) {
            double bound = scratch.dot(vertices, at) + halfSquare * accelerationAt(at);
            if (bound > highest) {
                highest = bound;
                leading = at;
            }
        }
        height = axis.dot(vertices, leading);
        rate = axisRate.dot(vertices, leading);
        acceleration = accelerationAt(leading);
        return highest;
    }

    private double accelerationAt(int at) {
        return accelerationPerLength * vertices[at + LENGTH] + accelerationPerSpeed * vertices[at + SPEED];
    }
}
