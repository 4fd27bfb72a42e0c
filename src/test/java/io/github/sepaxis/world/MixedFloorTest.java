package io.github.sepaxis.world;

import static io.github.sepaxis.world.Tiles.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.Kind;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A level that comes in chunks is one surface, whatever kinds of shape meet. The seam is at x = 0, on y = 0. */
@ParameterizedClass
@CsvSource({"SURFACE, SURFACE", "SURFACE, BOX", "SURFACE, COMPOUND", "COMPOUND, SURFACE", "COMPOUND, BOX"})
class MixedFloorTest {
    /** Each reaches 0.5 below its origin. */
    private static final List<Form> VISITORS = List.of(
            Form.CUBE,
            Form.ball(0.5),
            new Form(Kind.CAPSULE, Xyz.ZERO, new Xyz(0.25, 0.25, 0.25)),
            new Form(Kind.COMPOUND, Xyz.ZERO, Form.CUBE.half()));

    private final List<Form> chunks;
    private final Draw draw = new Draw(1);

    MixedFloorTest(Kind left, Kind right) {
        chunks = List.of(chunk(left, -4), chunk(right, 4));
    }

    @ParameterizedTest
    @EnumSource
    void aBodyAtTheSeamIsOnlyPushedUp(Space space) {
        for (int i = 0; i < 200; i++) {
            Place place = place(i);
            AnyWorld world = Tiles.worldOf(space, 0, chunks, place);
            world.setSeamless(true);
            double depth = draw.between(0.001, 0.09), x = 0.25 * (draw.below(5) - 2) + draw.between(-0.02, 0.02);
            world.setPose(
                    world.add(visitor(), false),
                    Tiles.inFrameOf(place, new Xyz(x, 0.5 - depth, draw.between(-1, 1)), space));

            List<Double> depths = new ArrayList<>();
            world.step(event -> {
                Patch patch = event.patch();
                if (patch != null) {
                    assertNear(patch.normal(), Tiles.turned(Xyz.Y, place, space));
                    depths.addAll(patch.penetrations());
                }
            });
            assertThat(depths.stream().max(Double::compare).orElseThrow()).isCloseTo(depth, within(1e-9));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aCastOntoTheSeamMeetsTheSurfaceAndASlideMeetsNothing(Space space) {
        for (int i = 0; i < 200; i++) {
            Place place = place(i);
            AnyWorld world = Tiles.worldOf(space, 0, chunks, place);
            Form visitor = visitor();
            Xyz onSeam = new Xyz(0, 0, draw.between(-1, 1));
            Xyz slant = i % 5 == 0 ? Xyz.Y : draw.within(1).with(1, 1);
            Xyz back = Tiles.turned(slant, place, space), down = back.times(-2);
            Xyz from = Tiles.inFrameOf(place, onSeam, space).position().plus(back);
            Place resting = Tiles.inFrameOf(place, onSeam.plus(new Xyz(0.25 * (draw.below(5) - 2), 0.5, 0)), space);

            for (Optional<Found> hit : List.of(
                    world.raycast(from, from.plus(down), Filter.NONE),
                    world.sweep(new Placed(visitor, resting.movedBy(back)), down, Filter.NONE))) {
                assertThat(hit.orElseThrow().fraction()).isCloseTo(0.5, within(1e-9));
                assertNear(hit.orElseThrow().normal(), Tiles.turned(Xyz.Y, place, space));
            }
            Xyz slide = Tiles.turned(slant.with(1, 0), place, space);
            assertThat(world.sweep(new Placed(visitor, resting), slide, Filter.NONE))
                    .as("a slide of %s", visitor)
                    .isEmpty();
        }
    }

    private Place place(int scene) {
        return scene % 2 == 0 ? Place.ORIGIN : Place.any(draw, 100);
    }

    private Form visitor() {
        return VISITORS.get(draw.below(VISITORS.size()));
    }

    /** Returns a chunk 8 wide. A compound meets the seam with its upper box if on the left, or else its lower. */
    private static Form chunk(Kind kind, double x) {
        return switch (kind) {
            case SURFACE -> new Form(kind, new Xyz(x, 0, 0), new Xyz(4, 0, 4));
            case COMPOUND -> new Form(kind, new Xyz(x, x < 0 ? -3 : -1, 0), new Xyz(4, 1, 4));
            default -> new Form(kind, new Xyz(x, -1, 0), new Xyz(4, 1, 4));
        };
    }
}
