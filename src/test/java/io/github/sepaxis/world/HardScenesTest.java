package io.github.sepaxis.world;

import static io.github.sepaxis.world.AnyWorld.Form.CUBE;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.EventKind;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import java.util.EnumMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Scenes that ruin a naive broad phase, with billions of pairs for one that looks at them all. */
@ParameterizedClass
@EnumSource(Space.class)
@Slow
class HardScenesTest {
    private static final int MANY = 50_000;

    private final AnyWorld world;

    private record Counts(int enters, int contacts, int exits) {}

    HardScenesTest(Space space) {
        world = space.newWorld();
    }

    @Test
    void aLineAddedInSortedOrder() {
        for (int i = 0; i < MANY; i++) {
            world.add(CUBE, 0, i);
        }
        assertThat(step()).isEqualTo(new Counts(MANY - 1, MANY - 1, 0));
        assertThat(world.raycast(new Xyz(0, 2 * MANY, 0), Xyz.ZERO, Filter.NONE)
                        .orElseThrow()
                        .body())
                .isEqualTo(MANY - 1);

        for (int i = 0; i < MANY; i++) {
            world.remove(i);
        }
        assertThat(step()).isEqualTo(new Counts(0, 0, MANY - 1));
    }

    @Test
    void oneHugeFloorUnderManySmallBodies() {
        int floor = world.add(Form.box(2 * MANY, 0.5, 2 * MANY), true);
        for (int i = 0; i < MANY; i++) {
            world.add(CUBE, 2 * i, 1);
        }
        assertThat(step()).isEqualTo(new Counts(MANY, MANY, 0));

        for (int body = 1; body <= MANY; body += 2) {
            world.remove(body);
        }
        assertThat(step()).isEqualTo(new Counts(0, MANY / 2, MANY / 2));

        world.moveTo(floor, 0, -10);
        assertThat(step()).isEqualTo(new Counts(0, 0, MANY / 2));
    }

    @Test
    void aPileAtOneSpotReportsEveryPair() {
        int bodies = 120;
        int pairs = bodies * (bodies - 1) / 2;
        for (int i = 0; i < bodies; i++) {
            world.add(CUBE, 0, 0);
        }
        assertThat(step()).isEqualTo(new Counts(pairs, pairs, 0));

        for (int i = 0; i < bodies; i++) {
            world.moveTo(i, 2 * i, 0);
        }
        assertThat(step()).isEqualTo(new Counts(0, 0, pairs));
    }

    @Test
    void aPileOfStaticBodiesCostsOnlyItsRealPairs() {
        for (int i = 0; i < MANY; i++) {
            world.add(CUBE, true);
        }
        world.add(CUBE, 1, 0);

        assertThat(step()).isEqualTo(new Counts(MANY, MANY, 0));
    }

    @Test
    void bodiesAtEveryScaleFromTheOrigin() {
        int bodies = 180;
        for (int i = 0; i < bodies; i++) {
            double size = Math.scalb(1.0, i - bodies / 2);
            world.add(Form.box(size, size, size), 3 * size, 0);
        }

        assertThat(step()).isEqualTo(new Counts(bodies - 1, bodies - 1, 0));
    }

    private Counts step() {
        Map<EventKind, Integer> counts =
                new EnumMap<>(Map.of(EventKind.ENTER, 0, EventKind.CONTACT, 0, EventKind.EXIT, 0));
        world.step(event -> counts.merge(event.type(), 1, Integer::sum));
        return new Counts(counts.get(EventKind.ENTER), counts.get(EventKind.CONTACT), counts.get(EventKind.EXIT));
    }
}
