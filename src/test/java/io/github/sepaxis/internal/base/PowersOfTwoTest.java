package io.github.sepaxis.internal.base;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PowersOfTwoTest {
    @Test
    void scalesAsTheJdkDoesOverTheWholeRangeOfDoubles() {
        for (double value : new double[] {0, 1, -Math.PI, 1e30, Double.MIN_VALUE, Double.MAX_VALUE}) {
            for (int exponent = -2044; exponent <= 2044; exponent++) {
                assertThat(PowersOfTwo.scale(value, exponent)).isEqualTo(Math.scalb(value, exponent));
            }
        }
    }
}
