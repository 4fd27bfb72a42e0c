package io.github.sepaxis.casts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A character that moves to each hit and slides on, under gravity, for 10,000 steps. */
@Slow
class MoveAndSlideTest {
    private static final String EVERY_BUILD = "io.github.sepaxis.casts.Space#withEveryBuild";
    private static final int STEPS = 10_000;
    private static final double HALF = 0.4;
    private static final double FALL = 0.013;

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void slidesDownASlopeWithoutStickingOrSinking(Space space, Space.Build build) {
        double slope = -0.3;
        Xyz downhill = Space.xy(Math.cos(slope), Math.sin(slope));
        Figure floor = space.box(60, 1).moved(Space.xy(0, -1)).turned(slope);
        Walker walker = new Walker(space.shape(build, HALF).moved(Space.xy(0, 0.6)), List.of(floor));
        walker.move(Space.xy(0, -1));

        for (int step = 0; step < STEPS; step++) {
            Xyz motion = Space.xy(0, -FALL);
            assertWalks(walker, motion, downhill.times(motion.dot(downhill)), step);
        }
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void walksBothWaysOverFlushTilesWithoutStickingOrSinking(Space space, Space.Build build) {
        walkOverTiles(space, build, 0.7, 0.0371, FALL);
    }

    /** Every few steps, a corner of the character stands exactly on a seam. */
    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void walksOverTilesInStepsThatEndOnTheSeams(Space space, Space.Build build) {
        walkOverTiles(space, build, 0.8, 0.1, FALL);
    }

    private static void walkOverTiles(Space space, Space.Build build, double width, double pace, double fall) {
        List<Figure> tiles = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            tiles.add(space.box(width / 2, 0.5).moved(Space.xy(i * width, -0.5)));
        }
        Walker walker = new Walker(space.shape(build, HALF).moved(Space.xy(0, 1)), tiles);
        walker.move(Space.xy(0, -1));
        int stepsOneWay = (int) (3 * width / pace);

        for (int step = 0; step < STEPS; step++) {
            double walk = step / stepsOneWay % 2 == 0 ? pace : -pace;
            assertWalks(walker, Space.xy(walk, -fall), Space.xy(walk, 0), step);
        }
    }

    private static void assertWalks(Walker walker, Xyz motion, Xyz expected, int step) {
        Xyz moved = walker.move(motion);
        assertThat(moved.minus(expected).length())
                .as("step %s moved %s, to %s", step, moved, walker.body)
                .isLessThan(1e-6);
        if (step % 100 == 99) {
            assertThat(walker.depth()).as("depth after step %s", step).isCloseTo(0, within(1e-7));
        }
    }

    private static final class Walker {
        private final List<Figure> level;
        private Figure body;

        Walker(Figure body, List<Figure> level) {
            this.body = body;
            this.level = level;
        }

        /** Returns how far it got. The first move, a drop onto the floor, may slide as well. */
        Xyz move(Xyz motion) {
            Xyz moved = Xyz.ZERO;
            Xyz rest = motion;
            for (int slide = 0; slide < 4; slide++) {
                Optional<Impact> nearest = nearestHit(rest);
                Xyz part = rest.times(nearest.map(Impact::fraction).orElse(1.0));
                body = body.moved(part);
                moved = moved.plus(part);
                if (nearest.isEmpty()) {
                    break;
                }
                assertThat(nearest.get().startedInside())
                        .as("%s has sunk in", body)
                        .isFalse();
                Xyz normal = nearest.get().normal();
                rest = rest.minus(part);
                rest = rest.minus(normal.times(rest.dot(normal)));
            }
            return moved;
        }

        double depth() {
            return level.stream()
                    .mapToDouble(tile -> body.truth(tile).depth())
                    .max()
                    .orElseThrow();
        }

        private Optional<Impact> nearestHit(Xyz motion) {
            return level.stream()
                    .flatMap(tile -> body.sweep(motion, tile, Xyz.ZERO).stream())
                    .min((p, q) -> Double.compare(p.fraction(), q.fraction()));
        }
    }
}
