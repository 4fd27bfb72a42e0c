package io.github.sepaxis.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Slow;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@Slow
class StackingTest {
    @Test
    void aTowerOfTenStands() {
        assertStill(Stacking.stand(Stacking.tower(10, new Random(1)), 10), 10);
    }

    @Test
    void aPyramidOfFiftyFiveStands() {
        assertStill(Stacking.stand(Stacking.pyramid(10, new Random(2)), 3), 55);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 12, 16, 32})
    void aColumnOfSixHullsStands(int sides) {
        assertStill(Stacking.stand(Stacking.column(6, sides, new Random(4)), 10), 6);
    }

    /** Half a side's turn gives the patch twice as many corners as a prism has, all alike. */
    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6, 7, 8, 12, 16, 32})
    void aTwistedColumnOfSixHullsStands(int sides) {
        assertStill(Stacking.stand(Stacking.twistedColumn(6, sides, 0.3, new Random(5)), 5), 6);
        assertStill(Stacking.stand(Stacking.twistedColumn(6, sides, Math.PI / sides, new Random(6)), 5), 6);
    }

    @Test
    void capsulesRestOnTheFloorAndBetweenTwoBoxes() {
        assertStill(Stacking.stand(Stacking.logs(new Random(5)), 10), 4);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void aTumblingBoxComesToRestOnAFace(int seed) {
        Stacking.Landing landing = Stacking.land(Stacking.tumblingBox(new Random(seed)), 6);

        // The solver leaves each corner of the unit face anywhere within its slop of the floor.
        assertThat(landing.tilt()).isLessThan(2 * ContactConstraint.SLOP);
        assertThat(landing.height()).isCloseTo(0.5, within(ContactConstraint.SLOP + 1e-9));
        assertThat(landing.speed()).isLessThan(1e-4);
    }

    private static void assertStill(Stacking.Stand stand, int bodies) {
        assertThat(stand.bodies()).isEqualTo(bodies);
        assertThat(stand.drift()).isLessThan(0.02);
        assertThat(stand.warmStartedFraction()).isGreaterThan(0.98);
    }
}
