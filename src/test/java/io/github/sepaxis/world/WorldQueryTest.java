package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyQuery.Asker;
import io.github.sepaxis.world.AnyQuery.Gap;
import io.github.sepaxis.world.AnyQuery.Way;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Kind;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The rules of a query that comparing random answers does not reach. {@link QueryCheck} does the comparing. */
class WorldQueryTest {
    private static final Asker EVERYWHERE = Asker.of(new Placed(Form.box(50, 50, 50), Place.ORIGIN));

    @ParameterizedTest
    @EnumSource
    void aLargeShapeFindsExactlyTheBodiesThatItTouches(Space space) {
        Draw draw = new Draw(1);
        AnyWorld world = space.newWorld();
        List<Placed> bodies = new ArrayList<>();
        for (int i = 0; i < 1500; i++) {
            bodies.add(new Placed(new Form(Form.any(draw).kind(), Xyz.ZERO, draw.each(0.1, 0.5)), Place.any(draw, 40)));
            world.setPose(
                    world.add(bodies.get(i).form(), i % 3 == 0), bodies.get(i).place());
        }
        AnyWorld.Collider collider = space.collider();

        for (Kind kind : List.of(Kind.BOX, Kind.BALL, Kind.CAPSULE, Kind.COMPOUND)) {
            Placed view = new Placed(new Form(kind, Xyz.ZERO, draw.each(15, 25)), Place.any(draw, 10));

            assertThat(world.newQuery().overlapping(Asker.of(view)))
                    .hasSizeBetween(30, 1400)
                    .isEqualTo(IntStream.range(0, bodies.size())
                            .filter(body -> collider.intersects(view, bodies.get(body)))
                            .boxed()
                            .toList());
        }
    }

    @ParameterizedTest
    @EnumSource
    void boundsMayBeFlatOrAPointAndMustTouchTheShapeItself(Space space) {
        AnyQuery query = Tiles.worldOf(space, Form.ball(1)).newQuery();

        assertThat(query.overlappingBounds(new Xyz(0.8, 0.8, 0), new Xyz(2, 2, 0)))
                .isEmpty();
        assertThat(query.overlappingBounds(new Xyz(1, -2, 0), new Xyz(1, 2, 0))).containsExactly(0);
        assertThat(query.overlappingBounds(Xyz.Y, Xyz.Y)).containsExactly(0);
    }

    @ParameterizedTest
    @EnumSource
    void theNearestOfBodiesThatTieIsTheOneAddedFirst(Space space) {
        AnyWorld world = row(space, 3);
        world.moveTo(0, 6, 0);
        AnyQuery query = world.newQuery();

        assertThat(query.nearest(Way.OBJECTS, new Xyz(5, 0, 0), 0.5).map(Gap::body))
                .hasValue(0);
        assertThat(query.nearest(Way.OBJECTS, new Xyz(5, 0, 0), 0.49)).isEmpty();
        assertThat(query.nearest(Way.NUMBERS, new Xyz(2, 0, 0), 0)).hasValue(new Gap(1, 0, Xyz.ZERO, Xyz.ZERO));
    }

    @ParameterizedTest
    @EnumSource
    void aVisitorMayChangeTheWorldAndIsStillShownEveryResult(Space space) {
        AnyWorld world = row(space, 3);
        List<Integer> shown = new ArrayList<>();

        world.newQuery().overlapping(EVERYWHERE, body -> {
            shown.add(body);
            world.bodies().forEach(world::remove);
            world.add(Form.CUBE, 0, 0);
            world.step();
        });

        assertThat(shown).containsExactly(0, 1, 2);
        assertThat(world.newQuery().overlapping(EVERYWHERE)).containsExactly(5);
    }

    @ParameterizedTest
    @EnumSource
    void aVisitorOrAFilterMayUseAnotherQueryButNotItsOwn(Space space) {
        AnyWorld world = row(space, 3);
        AnyQuery query = world.newQuery(), other = world.newQuery();

        assertThatIllegalStateException()
                .isThrownBy(() -> query.overlapping(EVERYWHERE, body -> query.isBlocked(Way.NUMBERS, Xyz.ZERO, Xyz.X)))
                .withMessageContaining("a query of its own");
        query.select(
                -1, AnyWorld.NOBODY, true, body -> query.overlapping(EVERYWHERE).isEmpty());
        assertThatIllegalStateException()
                .isThrownBy(() -> query.manifolds(EVERYWHERE, 0))
                .withMessageContaining("a query of its own");

        query.select(
                -1,
                AnyWorld.NOBODY,
                true,
                body -> other.containing(Way.OBJECTS, Xyz.ZERO).contains(body));
        assertThat(query.overlapping(EVERYWHERE)).containsExactly(0);
    }

    @ParameterizedTest
    @EnumSource
    void aFilterThatChangesTheWorldIsCaught(Space space) {
        AnyWorld world = row(space, 3);
        AnyQuery query = world.newQuery();
        query.select(-1, AnyWorld.NOBODY, true, body -> {
            world.remove(body);
            return true;
        });

        assertThatIllegalStateException()
                .isThrownBy(() -> query.raycast(Way.OBJECTS, new Xyz(-5, 0, 0), new Xyz(9, 0, 0)))
                .withMessageContaining("filter changed the world");
        query.select(-1, AnyWorld.NOBODY, true, null);
        assertThat(query.overlapping(EVERYWHERE)).containsExactly(1, 2);
    }

    @ParameterizedTest
    @EnumSource
    void aLineOfSightStopsAtTheFirstBodyThatBlocksIt(Space space) {
        AnyWorld world = space.newWorld();
        IntStream.range(1, 100).forEach(radius -> world.add(Form.ball(radius), true));
        AnyQuery query = world.newQuery();
        List<Integer> asked = new ArrayList<>();
        query.select(-1, AnyWorld.NOBODY, true, asked::add);

        assertThat(query.isBlocked(Way.NUMBERS, Xyz.ZERO, Xyz.X)).isTrue();
        assertThat(asked).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource
    void badInputIsRejectedByName(Space space) {
        AnyWorld world = row(space, 2);
        int compound = world.add(new Form(Kind.COMPOUND, Xyz.ZERO, new Xyz(1, 1, 1)), false);
        world.remove(1);
        AnyQuery query = world.newQuery();
        Xyz bad = new Xyz(0, Double.NaN, 0);
        Placed cube = new Placed(Form.CUBE, Place.ORIGIN);

        assertRejected("from", () -> query.raycast(Way.NUMBERS, bad, Xyz.X));
        assertRejected("to", () -> query.isBlocked(Way.OBJECTS, Xyz.X, bad));
        assertRejected("motion", () -> query.sweepAll(new Asker(Way.BODY_AND_NUMBERS, cube, 0), bad));
        assertRejected("point", () -> query.containing(Way.NUMBERS, bad));
        assertRejected("maxDistance", () -> query.nearest(EVERYWHERE, Double.NaN));
        assertRejected("margin", () -> query.manifolds(EVERYWHERE, -1));
        assertRejected("body", () -> query.overlapping(new Asker(Way.BODY, cube, 1)));
        assertRejected("body", () -> query.pushOut(new Asker(Way.BODY, cube, compound)));
        assertThat(query.overlapping(EVERYWHERE)).containsExactly(0, compound);
    }

    @Test
    void aBufferKeepsItsHitThroughAMissAndAnEmptyOneSaysSo() {
        CollisionWorld<String> world = new CollisionWorld<>();
        Body<String> ball = world.add(Sphere.of(Vec3.ZERO, 1), "ball");
        WorldQuery<String> query = world.newQuery();
        MutableBodyHit<String> hit = new MutableBodyHit<>();

        assertThatIllegalStateException().isThrownBy(hit::body).withMessageContaining("no hit yet");
        assertThat(query.raycast(0, 3, 0, 0, -1, 0, hit)).isTrue();
        assertThat(query.raycast(5, 3, 0, 5, -1, 0, hit)).isFalse();

        assertThat(List.of(hit.body(), hit.fraction(), hit.faceNormal())).containsExactly(ball, 0.5, Vec3.UNIT_Y);
        assertRejected("body", () -> new CollisionWorld<String>().newQuery().sweep(ball, Vec3.UNIT_X, hit));
        assertRejected("body", () -> new CollisionWorld<String>().newQuery().setSkip(ball));
    }

    @Test
    void aPartThatIsFilteredOutIsNotThereAndBuriesNothing() {
        CollisionWorld2D<String> world = new CollisionWorld2D<>();
        TileGrid tiles =
                TileGrid.builder(new Vec2(1, 1)).set(0, 0, 1).set(1, 0, 1).build();
        Body2D<String> wall = world.addStatic(tiles, "wall");
        world.addStatic(Circle.of(new Vec2(-1, 0.5), 0.25), "post");
        WorldQuery2D<String> query = world.newQuery();
        MutableBodyHit2D<String> hit = new MutableBodyHit2D<>();
        BodyManifoldList2D<String> manifolds = new BodyManifoldList2D<>();

        query.setPartFilter((body, part) -> body == wall && tiles.cellX(part) == 1);

        assertThat(query.raycast(-2, 0.5, 2, 0.5, hit)).isTrue();
        assertThat(hit.point()).isEqualTo(new Vec2(1, 0.5));
        assertThat(query.containing(0.5, 0.5, body -> {})).isZero();
        assertThat(query.manifolds(Circle.of(new Vec2(0.875, 0.5), 0.25), 0, manifolds))
                .isTrue();
        assertThat(manifolds.get(0).normal()).isEqualTo(new Vec2(-1, 0));
    }

    private static void assertRejected(String name, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageStartingWith(name + " is ");
    }

    /** Returns a world of cubes at x = 0, 2, 4 and so on. */
    private static AnyWorld row(Space space, int count) {
        AnyWorld world = space.newWorld();
        for (int i = 0; i < count; i++) {
            world.add(Form.CUBE, 2 * i, 0);
        }
        return world;
    }
}
