package io.github.sepaxis.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import java.util.function.Consumer;

/** Small checks on vectors and matrices. */
public final class Geometry {
    private static final double[] BAD_NUMBERS = {
        Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY, Math.nextUp(1e30), -2e30
    };

    private Geometry() {}

    public static void assertClose(Vec3 actual, Xyz expected, double tolerance) {
        assertThat(Xyz.of(actual).minus(expected).length())
                .as("distance from %s to %s", actual, expected)
                .isNotNaN()
                .isLessThanOrEqualTo(tolerance);
    }

    public static void assertClose(Mat3 actual, Turn expected, double tolerance) {
        assertClose(actual.column0(), expected.apply(Xyz.X), tolerance);
        assertClose(actual.column1(), expected.apply(Xyz.Y), tolerance);
        assertClose(actual.column2(), expected.apply(Xyz.Z), tolerance);
    }

    /** NaN, infinity and magnitudes above 1e30 are refused, with the argument's name, the value and the limit. */
    public static void assertRejectsBadNumbers(String argument, Consumer<Double> call) {
        for (double bad : BAD_NUMBERS) {
            assertThatIllegalArgumentException()
                    .as("%s with %s", argument, bad)
                    .isThrownBy(() -> call.accept(bad))
                    .withMessageContainingAll(argument, Double.toString(bad), "1e30");
        }
    }

    /** As {@link #assertRejectsBadNumbers}, in each coordinate. */
    public static void assertRejectsBadVectors(String argument, Consumer<Vec3> call) {
        for (int i = 0; i < 3; i++) {
            int coordinate = i;
            assertRejectsBadNumbers(
                    argument, bad -> call.accept(Xyz.ZERO.with(coordinate, bad).toVec3()));
        }
    }
}
