package io.github.sepaxis.testing;

import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.ManifoldAssert.assertThatManifold;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.ManifoldSnapshot.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The manifold tests lean on these assertions and their oracle, so both are checked against known answers. */
class ManifoldAssertTest {
    private static final PairOracle PAIR = new BoxDistanceOracle(new BoxPair(cube(1), cube(1).moved(2.5, 0, 0)));
    private static final Point MIDDLE = new Point(new Xyz(1.25, 0, 0), -0.5, 0);

    @Test
    void acceptsARightManifoldAndRejectsEachFault() {
        double off = 2 * PAIR.accuracy().ofPoint();
        check(1, Xyz.X, MIDDLE, new Point(new Xyz(1.25, 1, 1), -0.5, 1));

        assertFails(1, Xyz.X);
        assertFails(0.4, Xyz.X, MIDDLE);
        assertFails(1, Xyz.X.times(-1), MIDDLE);
        assertFails(1, Xyz.X, MIDDLE, MIDDLE);
        assertFails(1, Xyz.X, new Point(new Xyz(1.25 + off, 0, 0), -0.5, 0));
        assertFails(1, Xyz.X, new Point(new Xyz(1.25, 1 + off, 0), -0.5, 0));
        assertFails(
                1,
                Xyz.X,
                new Point(MIDDLE.position(), -0.5 + 2 * PAIR.accuracy().ofPenetration(), 0));
    }

    @Test
    void theOracleMeasuresFromCornerToCorner() {
        assertThat(new BoxDistanceOracle(new BoxPair(cube(1), cube(1).moved(3, 4, 4))).distance())
                .isCloseTo(3, within(1e-15));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1e-4, 1e-8, 1e-12, 1e-16, 0})
    void theOracleMeasuresBetweenEdgesThatCrossAtAnyAngle(double angle) {
        BoxSpec ridge = cube(1).turned(Xyz.X, Math.PI / 4);
        BoxPair pair = new BoxPair(ridge, ridge.turned(Xyz.Y, angle).moved(0, 2 * Math.sqrt(2) + 1e-10, 0));

        assertThat(new BoxDistanceOracle(pair.turned(new Draw(1).turn())).distance())
                .isCloseTo(1e-10, within(1e-14));
    }

    private static void check(double margin, Xyz normal, Point... points) {
        assertThatManifold(new ManifoldSnapshot(normal, List.of(points))).meetsEveryRule(PAIR, margin);
    }

    private static void assertFails(double margin, Xyz normal, Point... points) {
        assertThatExceptionOfType(AssertionError.class).isThrownBy(() -> check(margin, normal, points));
    }
}
