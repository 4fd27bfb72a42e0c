package io.github.sepaxis.draw;

import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.math.Vec2;

/**
 * Evenly spaced points on the unit circle, through which curves are drawn. Those on the axes are exact, so arcs and
 * lines that meet there join without a gap.
 */
final class UnitCircle {
    /** With this many steps, a chord stays within 0.5% of the radius from its arc. */
    static final int STEPS = 32;

    static final int HALF = STEPS / 2;
    static final int QUARTER = STEPS / 4;

    private static final Vec2[] POINTS = points();

    private UnitCircle() {}

    /** Returns the point that is this many steps counter-clockwise from the x axis. */
    static Vec2 at(int step) {
        return POINTS[step % STEPS];
    }

    private static Vec2[] points() {
        Vec2[] points = new Vec2[STEPS];
        for (int step = 0; step < STEPS; step++) {
            double turns = (double) step / STEPS;
            points[step] = new Vec2(Turns.cos(turns), Turns.sin(turns));
        }
        return points;
    }
}
