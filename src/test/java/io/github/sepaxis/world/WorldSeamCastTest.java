package io.github.sepaxis.world;

import static io.github.sepaxis.world.Tiles.assertNear;
import static io.github.sepaxis.world.Tiles.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.Kind;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** The nearest hit of a ray or a sweep treats flush bodies as one surface, in any world. */
@ParameterizedClass
@EnumSource(Space.class)
class WorldSeamCastTest {
    private static final Form LEFT = rectangle(0, 1, -1, 0), RIGHT = rectangle(1, 2, -1, 0);
    private static final Placed WALKER = new Placed(rectangle(1, 2, 0, 1), Place.ORIGIN);
    private static final Xyz STEP = new Xyz(-1, -2, 0);

    private final Space space;

    WorldSeamCastTest(Space space) {
        this.space = space;
    }

    @Test
    void aWalkerMeetsTheSurfaceAndNotTheBuriedSideOfTheNextTile() {
        Draw draw = new Draw(1);
        for (int i = 0; i < 100; i++) {
            // Floors, walls and ceilings, and then any slope.
            int quarterTurns = i / 2;
            Place place = i < 40
                    ? new Place(Xyz.ZERO, i < 2 ? Turn.NONE : draw.exactTurn(), quarterTurns * Math.PI / 2)
                    : Place.any(draw, 50);
            boolean isLeftFirst = i % 2 == 0;
            AnyWorld world = Tiles.worldOf(space, 0, isLeftFirst ? List.of(LEFT, RIGHT) : List.of(RIGHT, LEFT), place);

            Found hit = world.sweep(new Placed(WALKER.form(), place), Tiles.turned(STEP, place, space), Filter.NONE)
                    .orElseThrow();

            assertNear(hit.normal(), Tiles.turned(Xyz.Y, place, space));
            assertThat(hit.body()).isEqualTo(isLeftFirst ? 1 : 0);
            assertThat(hit.fraction()).isLessThan(1e-12);
        }
    }

    @Test
    void aStartInsideBeatsATouch() {
        Form lower = rectangle(1, 2, 0, 1), upper = rectangle(1, 2, 1, 2);
        Placed box = new Placed(rectangle(0.25, 1.25, 1, 2), Place.ORIGIN);
        for (boolean isLowerFirst : new boolean[] {true, false}) {
            AnyWorld world = isLowerFirst ? Tiles.worldOf(space, lower, upper) : Tiles.worldOf(space, upper, lower);
            Found hit = world.sweep(box, new Xyz(0, -1, 0), Filter.NONE).orElseThrow();
            assertThat(hit.startedInside()).isTrue();
            assertThat(hit.body()).isEqualTo(isLowerFirst ? 1 : 0);
            assertNear(hit.normal(), new Xyz(-1, 0, 0));
        }
    }

    @Test
    void theDeepestInitialOverlapWinsInAnyOrder() {
        List<Form> slabs = IntStream.range(0, 10)
                .mapToObj(i -> Form.box(new Xyz(0.1 + 0.2 * i, 0, 0), new Xyz(0.1, 2, 2)))
                .collect(Collectors.toList());
        Form deepest = slabs.get(5);
        Random random = new Random(1);
        for (int i = 0; i < 10; i++) {
            AnyWorld world = Tiles.worldOf(space, 0, slabs, Place.ORIGIN);
            Found hit = world.sweep(new Placed(Form.ball(1), Place.at(1.05, 0)), new Xyz(10, 0, 0), Filter.NONE)
                    .orElseThrow();
            assertThat(hit.body()).isEqualTo(slabs.indexOf(deepest));
            assertThat(hit.startedInside()).isTrue();
            Collections.shuffle(slabs, random);
        }
    }

    @Test
    void aRayIntoASeamGetsTheSurfaceWhileAllHitsKeepsEveryBody() {
        AnyWorld world = Tiles.worldOf(space, LEFT, RIGHT);
        Xyz from = new Xyz(3, 1, 0), to = new Xyz(-1, -1, 0);

        assertNear(world.raycast(from, to, Filter.NONE).orElseThrow().normal(), Xyz.Y);
        assertThat(world.raycastAll(from, to, Filter.NONE))
                .extracting(Found::body)
                .containsExactly(0, 1);
    }

    @Test
    void betweenExposedFacesTheBodyAddedFirstWins() {
        for (AnyWorld world : List.of(Tiles.worldOf(space, LEFT, RIGHT), Tiles.worldOf(space, RIGHT, LEFT))) {
            Placed crate = new Placed(Form.CUBE, Place.at(1, 1.5));
            assertThat(world.sweep(crate, new Xyz(0, -2, 0), Filter.NONE)
                            .orElseThrow()
                            .body())
                    .isZero();
            assertThat(world.raycast(new Xyz(1, 1, 0), new Xyz(1, -1, 0), Filter.NONE)
                            .orElseThrow()
                            .body())
                    .isZero();
        }
    }

    @Test
    void sensorsAndFilteredBodiesBuryNothing() {
        AnyWorld world = Tiles.worldOf(space, LEFT, RIGHT);
        world.setFilter(1, 2, -1);
        assertNear(
                world.sweep(WALKER, STEP, new Filter(1, AnyWorld.NOBODY))
                        .orElseThrow()
                        .normal(),
                Xyz.X);
        assertNear(world.sweep(WALKER, STEP, new Filter(-1, 1)).orElseThrow().normal(), Xyz.X);
        assertNear(world.sweep(WALKER, STEP, Filter.NONE).orElseThrow().normal(), Xyz.Y);
        world.setSensor(1, true);
        assertNear(world.sweep(WALKER, STEP, Filter.NONE).orElseThrow().normal(), Xyz.X);
    }

    @Test
    void aGapWithinTheToleranceIsSealedUnlessASensorOrAFilteredBodyIsAtItsSide() {
        AnyWorld world = Tiles.worldOf(space, LEFT, rectangle(1.001, 2, -1, 0));
        Xyz from = new Xyz(1.0005, 1, 0), to = new Xyz(1.0005, -3, 0);
        assertThat(world.raycast(from, to, Filter.NONE)).isEmpty();

        world.setSeamTolerance(0.002);
        Found hit = world.raycast(from, to, Filter.NONE).orElseThrow();
        assertThat(hit.fraction()).isCloseTo(0.25, within(1e-12));
        assertNear(hit.normal(), Xyz.Y);

        for (int body = 0; body < 2; body++) {
            assertThat(world.raycast(from, to, new Filter(-1, body))).isEmpty();
            world.setSensor(body, true);
            assertThat(world.raycast(from, to, Filter.NONE)).isEmpty();
            world.setSensor(body, false);
        }
    }

    @Test
    void aPointThatOnlyGrazesTwoFlushBodiesDoesNotSlipBetweenThem() {
        Placed bullet = new Placed(Form.ball(0), Place.at(1, 1));
        Found hit = Tiles.worldOf(space, LEFT, RIGHT)
                .sweep(bullet, new Xyz(0, -4, 0), Filter.NONE)
                .orElseThrow();
        assertThat(hit.fraction()).isCloseTo(0.25, within(1e-9));
        assertNear(hit.normal(), Xyz.Y);
    }

    @Test
    void onlyALedgeAboveTheToleranceStopsASlide() {
        AnyWorld world = Tiles.worldOf(space, rectangle(-3, 1, -1, 0.001), rectangle(1, 4, -1, 0));
        Placed crate = new Placed(Form.CUBE, Place.at(2.5, 0.5));
        Xyz slide = new Xyz(-2, 0, 0);

        world.setSeamTolerance(0.0005);
        assertNear(world.sweep(crate, slide, Filter.NONE).orElseThrow().normal(), Xyz.X);
        world.setSeamTolerance(0.002);
        assertThat(world.sweep(crate, slide, Filter.NONE)).isEmpty();
    }

    /** Any tolerance above 0 takes a ray past the shortcut for separate convex bodies. */
    @Test
    void raysGetTheSameHitWithAndWithoutTheShortcut() {
        Draw draw = new Draw(2);
        List<Form> cells = new ArrayList<>();
        for (int i = 0; i < 40; i++) {
            cells.add(new Form(
                    draw.below(4) == 0 ? Kind.HULL : Kind.BOX, gridPoint(draw).times(2), Form.CUBE.half()));
        }
        AnyWorld plain = Tiles.worldOf(space, 0, cells, Place.ORIGIN),
                full = Tiles.worldOf(space, 0, cells, Place.ORIGIN);
        full.setSeamTolerance(Double.MIN_VALUE);
        int hits = 0;
        for (int i = 0; i < 2000; i++) {
            Xyz from = gridPoint(draw).times(3), to = gridPoint(draw);
            Optional<Found> hit = plain.raycast(from, to, Filter.NONE);
            assertThat(hit).as("from %s to %s", from, to).isEqualTo(full.raycast(from, to, Filter.NONE));
            hits += hit.isPresent() ? 1 : 0;
        }
        assertThat(hits).isGreaterThan(1000);
    }

    @Test
    void awayFromSeamsAHitHasTheBitsOfTheConvexCollider() {
        Draw draw = new Draw(3);
        for (int i = 0; i < 300; i++) {
            Form target = new Form(List.of(Kind.values()).get(i % 4), draw.within(0.3), draw.each(0.5, 1));
            Placed mover = new Placed(
                    new Form(List.of(Kind.values()).get(i / 4 % 4), Xyz.ZERO, draw.each(0.2, 1)), Place.any(draw, 4));
            Xyz from = mover.place().position(), motion = draw.within(0.5).minus(from);
            AnyWorld world = space.newWorld();
            world.setShape(world.add(target, true), target);
            Placed placed = new Placed(target, Place.ORIGIN);

            assertThat(world.sweep(mover, motion, Filter.NONE))
                    .isEqualTo(space.collider().sweep(mover, motion, 0, placed).stream()
                            .map(hit -> hit.found())
                            .findFirst());
            assertThat(world.raycast(from, from.plus(motion), Filter.NONE))
                    .isEqualTo(space.collider().raycast(from, from.plus(motion), 0, placed).stream()
                            .map(hit -> hit.found())
                            .findFirst());
        }
    }

    @Test
    void aCutFloorStopsWhatOneBoxStops() {
        Draw draw = new Draw(4);
        Form floor = Tiles.between(new Xyz(-6, -2, -6), new Xyz(6, 0, 6));
        for (int scene = 0; scene < 20; scene++) {
            Place place = scene % 2 == 0 ? Place.ORIGIN : Place.any(draw, 100);
            List<Form> tiles = Tiles.cut(floor, 30, space, draw);
            AnyWorld world = Tiles.worldOf(space, 0, tiles, place);
            for (Form tile : tiles) {
                // The crate's corner lands on the tile's, and the ray does too.
                Xyz corner = tile.at(1, 1, 1).with(1, 0), slant = draw.within(1).with(1, 1);
                if (corner.largestMagnitude() > 4) {
                    continue;
                }
                Placed resting = new Placed(Form.CUBE, Tiles.inFrameOf(place, corner.plus(Form.CUBE.half()), space));
                Xyz back = Tiles.turned(slant, place, space), down = back.times(-2);
                Xyz from = Tiles.inFrameOf(place, corner, space).position().plus(back);
                for (Optional<Found> hit : List.of(
                        world.sweep(new Placed(Form.CUBE, resting.place().movedBy(back)), down, Filter.NONE),
                        world.raycast(from, from.plus(down), Filter.NONE))) {
                    assertThat(hit.orElseThrow().fraction()).isCloseTo(0.5, within(1e-9));
                    assertNear(hit.orElseThrow().normal(), Tiles.turned(Xyz.Y, place, space));
                }
                assertThat(world.sweep(resting, Tiles.turned(slant.with(1, 0), place, space), Filter.NONE))
                        .as("a slide")
                        .isEmpty();
            }
        }
    }

    @Test
    void aStartInsideAPileCostsNoMoreThanItsSize() {
        AnyWorld world = Tiles.worldOf(space, 0, Collections.nCopies(5000, Form.CUBE), Place.ORIGIN);
        assertThat(world.sweep(new Placed(Form.CUBE, Place.at(0.75, 0)), STEP, Filter.NONE)
                        .orElseThrow()
                        .body())
                .isZero();
    }

    private static Xyz gridPoint(Draw draw) {
        return new Xyz(draw.below(7) - 3, draw.below(7) - 3, draw.below(3) - 1).times(0.5);
    }
}
