package io.github.sepaxis.mover;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.mover.Stage.Report;
import io.github.sepaxis.testing.Xyz;

/** Pieces and assertions that the tests of movers share. */
final class Stages {
    private Stages() {}

    /** Returns a ramp that rises from the origin to a height. */
    static Slab ramp(double degrees, double height) {
        double run = height / Math.tan(Math.toRadians(degrees));
        return new Slab(0, 0, run, 0, run, height);
    }

    static void assertAt(Report report, double x, double y) {
        assertThat(report.position().minus(new Xyz(x, y, 0)).largestMagnitude())
                .as("%s, for (%s, %s)", report, x, y)
                .isLessThanOrEqualTo(Stage.SKIN);
    }

    static void assertNear(Xyz actual, Xyz expected) {
        assertThat(actual.minus(expected).length())
                .as("%s for %s", actual, expected)
                .isLessThan(1e-9);
    }
}
