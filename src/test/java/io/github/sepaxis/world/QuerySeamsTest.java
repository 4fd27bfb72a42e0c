package io.github.sepaxis.world;

import static io.github.sepaxis.world.Tiles.assertNear;
import static io.github.sepaxis.world.Tiles.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyQuery.Asker;
import io.github.sepaxis.world.AnyQuery.Struck;
import io.github.sepaxis.world.AnyQuery.Touched;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Kind;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What a query says about the surface that separate bodies make together, in a world that is not seamless. */
class QuerySeamsTest {
    @ParameterizedTest
    @EnumSource
    void aFloorOfStaticAndMovingTilesPushesOnlyUp(Space space) {
        Draw draw = new Draw(1);
        for (int round = 0; round < 40; round++) {
            AnyWorld world = space.newWorld();
            Form floor = Tiles.between(new Xyz(-4, -1, -4), new Xyz(4, 0, 4));
            Tiles.cut(floor, 30, space, draw).forEach(tile -> world.add(tile, draw.coin()));
            double depth = draw.between(0.001, 0.05);
            Place place = Place.ORIGIN.movedBy(draw.within(3).with(1, 0.5 - depth));
            Asker asker = Asker.of(new Placed(draw.coin() ? Form.CUBE : Form.ball(0.5), place));
            AnyQuery query = world.newQuery();

            List<Touched> touched = query.manifolds(asker, draw.coin() ? 0 : 0.1);

            assertThat(touched).isNotEmpty().allSatisfy(each -> {
                assertNear(each.patch().normal(), Xyz.Y);
                assertNear(each.faceNormal(), Xyz.Y);
            });
            assertThat(touched.stream()
                            .flatMap(each -> each.patch().penetrations().stream())
                            .max(Double::compare))
                    .hasValueSatisfying(deepest -> assertThat(deepest).isCloseTo(depth, within(1e-9)));
            assertNear(query.pushOut(asker).orElseThrow(), Xyz.Y.times(depth));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aBodyThatIsLeftOutOrASensorBuriesNothing(Space space) {
        AnyWorld world = Tiles.worldOf(space, rectangle(0, 1, -1, 0), rectangle(1, 2, -1, 0));
        Asker crate = Asker.of(new Placed(Form.CUBE, Place.at(0.502, 0.49)));
        AnyQuery query = world.newQuery();

        query.select(-1, AnyWorld.NOBODY, true, body -> body != 0);
        assertNear(query.pushOut(crate).orElseThrow(), new Xyz(-0.002, 0, 0));

        query.select(-1, AnyWorld.NOBODY, true, null);
        assertNear(query.pushOut(crate).orElseThrow(), new Xyz(0, 0.01, 0));

        world.setSensor(0, true);
        assertThat(query.manifolds(crate, 0)).extracting(Touched::body).containsExactly(1);
        assertNear(query.manifolds(crate, 0).get(0).patch().normal(), Xyz.X.times(-1));
    }

    @ParameterizedTest
    @EnumSource
    void aBallOnTheEdgeOfAStepIsPushedAtASlantButKnowsTheFace(Space space) {
        for (Kind kind : List.of(Kind.BOX, Kind.COMPOUND)) {
            AnyQuery query = Tiles.worldOf(space, new Form(kind, new Xyz(4, -1, 0), new Xyz(4, 1, 4)))
                    .newQuery();

            Struck above = query.sweep(ballAt(-0.6, 3), new Xyz(0, -4, 0)).orElseThrow();
            Struck beside = query.sweep(ballAt(-0.8, 3), new Xyz(0, -4, 0)).orElseThrow();
            Touched sunk = query.manifolds(ballAt(-0.54, 0.72), 0).get(0);

            assertNear(above.found().normal(), new Xyz(-0.6, 0.8, 0));
            assertNear(above.faceNormal(), Xyz.Y);
            assertNear(beside.faceNormal(), Xyz.X.times(-1));
            assertNear(sunk.patch().normal(), new Xyz(-0.6, 0.8, 0));
            assertNear(sunk.faceNormal(), Xyz.Y);
        }
    }

    @ParameterizedTest
    @EnumSource
    void theRimOfASurfaceHasItsSlopeAndABallHasNoFace(Space space) {
        AnyQuery valley = Tiles.worldOf(space, new Form(Kind.SURFACE, Xyz.ZERO, new Xyz(8, 3, 4)))
                .newQuery();
        AnyQuery ball = Tiles.worldOf(space, Form.ball(1)).newQuery();

        Struck onRim = valley.sweep(ballAt(-8, 9), new Xyz(0, -9, 0)).orElseThrow();
        Struck onBall = ball.sweep(ballAt(1.2, 9), new Xyz(0, -9, 0)).orElseThrow();

        assertNear(onRim.found().normal(), Xyz.Y);
        assertNear(onRim.faceNormal(), new Xyz(0.6, 0.8, 0));
        assertNear(onBall.faceNormal(), new Xyz(0.6, 0.8, 0));
    }

    private static Asker ballAt(double x, double y) {
        return Asker.of(new Placed(Form.ball(1), Place.at(x, y)));
    }
}
