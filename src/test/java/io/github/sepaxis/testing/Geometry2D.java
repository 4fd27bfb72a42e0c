package io.github.sepaxis.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Vec2;
import java.util.function.Consumer;

/** Small checks on 2D vectors. */
public final class Geometry2D {
    private Geometry2D() {}

    public static void assertNear(Vec2 actual, Xy expected, double tolerance) {
        assertThat(Xy.of(actual).minus(expected).length())
                .as("distance from %s to %s", actual, expected)
                .isNotNaN()
                .isLessThanOrEqualTo(tolerance);
    }

    /** As {@link Geometry#assertRejectsBadNumbers}, in each coordinate. */
    public static void assertRejectsBadPoints(String argument, Consumer<Vec2> call) {
        Geometry.assertRejectsBadNumbers(argument, bad -> call.accept(new Vec2(bad, 0)));
        Geometry.assertRejectsBadNumbers(argument, bad -> call.accept(new Vec2(0, bad)));
    }
}
