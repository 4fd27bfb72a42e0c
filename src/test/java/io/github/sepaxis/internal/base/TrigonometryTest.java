package io.github.sepaxis.internal.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The library's own series, in radians and in turns, against the JDK's functions. */
class TrigonometryTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-8, 1, 7, 1e4, 1e8})
    void sineAndCosineAreGoodToTwoUnitsInTheLastPlace(double size) {
        for (int i = 0; i < 5000; i++) {
            double radians = random.nextDouble(-size, size);
            assertClose(Trigonometry.sin(radians), StrictMath.sin(radians), 2);
            assertClose(Trigonometry.cos(radians), StrictMath.cos(radians), 2);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e9, 1e18, 1e30})
    void hugeAnglesLoseOnlyWholeTurns(double size) {
        for (int i = 0; i < 500; i++) {
            double radians = random.nextDouble(-size, size);
            assertThat(Trigonometry.sin(radians)).isCloseTo(StrictMath.sin(radians), within(2e-15));
            assertThat(Trigonometry.cos(radians)).isCloseTo(StrictMath.cos(radians), within(2e-15));
            assertThat(Turns.sin(Turns.fromRadians(radians))).isCloseTo(StrictMath.sin(radians), within(2e-15));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-200, 1e-9, 1, 1e9})
    void arcTangentIsGoodToFourUnitsInTheLastPlace(double height) {
        for (int i = 0; i < 5000; i++) {
            double x = random.nextDouble(-1, 1), y = random.nextDouble(-height, height);
            assertClose(Trigonometry.atan2(y, x), StrictMath.atan2(y, x), 4);
            assertClose(Turns.ofDirection(x, y), StrictMath.atan2(y, x) / (2 * Math.PI), 4);
        }
    }

    @Test
    void axesAndDiagonalsAreExact() {
        int[][] directions = {{-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}};
        for (int eighths = -3; eighths <= 4; eighths++) {
            int x = directions[eighths + 3][0], y = directions[eighths + 3][1];
            assertThat(Turns.ofDirection(x, y)).isEqualTo(eighths / 8.0);
            assertThat(Trigonometry.atan2(y, x)).isEqualTo(StrictMath.atan2(y, x));
        }
    }

    private static void assertClose(double actual, double expected, int units) {
        assertThat(actual).isCloseTo(expected, within(units * Math.ulp(expected)));
    }
}
