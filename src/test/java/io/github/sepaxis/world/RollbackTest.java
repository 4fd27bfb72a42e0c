package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.world.AnyQuery.Asker;
import io.github.sepaxis.world.AnyWorld.Event;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import io.github.sepaxis.world.AnyWorld.Saved;
import io.github.sepaxis.world.WorldModel.Change;
import io.github.sepaxis.world.WorldModel.Moment;
import java.lang.management.ManagementFactory;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RollbackTest {
    private static final Convex BALL = Sphere.of(Vec3.ZERO, 1);
    private static final ContactListener<String> DEAF = new ContactListener<>() {};

    @ParameterizedTest
    @EnumSource
    void aReplayGivesTheSameEventsAndAnswersToTheBit(Space space) {
        WorldModel model = new WorldModel(space, 0.1, space == Space.SOLID ? 4 : 8);
        Draw draw = new Draw(1);
        for (int i = 0; i < 60; i++) {
            model.apply(Change.ADD, draw);
        }
        List<Moment> moments = new ArrayList<>();
        List<List<Object>> futures = new ArrayList<>();
        for (int seed = 0; seed < 6; seed++) {
            // Each course of events branches off an earlier one, and starts with changes that no step has seen.
            if (seed > 1) {
                model.restore(moments.get(draw.below(seed)));
            }
            change(model, draw);
            moments.add(model.save(null));
            futures.add(play(model, seed));
        }

        assertThat(futures).allSatisfy(future -> assertThat(future).hasSizeGreaterThan(50));
        for (int seed : new int[] {5, 0, 0, 3, 1, 4, 2, 5}) {
            model.restore(moments.get(seed));
            assertThat(play(model, seed)).isEqualTo(futures.get(seed));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theOrderOfEventsDoesNotDependOnHowTheBodiesGotThere(Space space) {
        AnyWorld direct = space.newWorld(), roundabout = space.newWorld();
        Draw draw = new Draw(2);
        for (int i = 0; i < 200; i++) {
            Form form = Form.any(draw);
            direct.add(form, i % 5 == 0);
            roundabout.add(form, i % 5 == 0);
        }
        for (double reach : new double[] {6, 30, 1e6}) {
            IntStream.range(0, 200).forEach(body -> roundabout.setPose(body, Place.any(draw, reach)));
            roundabout.step();
        }
        for (int body = 199; body >= 0; body--) {
            Place place = Place.any(draw, space == Space.SOLID ? 6 : 15);
            direct.setPose(body, place);
            roundabout.setPose(body, place);
        }

        assertThat(eventsOf(roundabout)).hasSizeGreaterThan(200).isEqualTo(eventsOf(direct));
    }

    @ParameterizedTest
    @EnumSource
    void bodiesThatComeBackUnderOtherIdsKeepTheirOrderAmongTheManifolds(Space space) {
        AnyWorld world = Tiles.worldOf(space, Tiles.rectangle(-1, 0, -1, 0), Tiles.rectangle(0, 1, -1, 0));
        Asker crate = Asker.of(new Placed(Form.CUBE, Place.at(0, 0.49)));
        Saved both = world.snapshot(null);

        for (int first : new int[] {0, 1, 0}) {
            world.remove(first);
            world.remove(1 - first);
            world.step();
            world.restore(both);

            assertThat(world.newQuery().manifolds(crate, 0))
                    .extracting(AnyQuery.Touched::body)
                    .containsExactly(0, 1);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aSnapshotKeepsTheEventsThatAreOwed(Space space) {
        AnyWorld world = space.newWorld();
        world.add(Form.CUBE, 0, 0);
        world.add(Form.CUBE, 0.75, 0);
        world.add(Form.CUBE, 1.5, 0);
        List<Saved> inListener = new ArrayList<>();
        assertThatThrownBy(() -> world.step(event -> {
                    inListener.add(world.snapshot(null));
                    throw new EventLedger.Interruption();
                }))
                .isInstanceOf(EventLedger.Interruption.class);
        world.remove(2);
        Saved afterRemoval = world.snapshot(null);

        for (int round = 0; round < 2; round++) {
            assertThat(world.step()).containsExactly("ENTER 1 2", "EXIT 1 2", "CONTACT 0 1");
            world.restore(inListener.get(0));
            assertThat(world.step()).containsExactly("ENTER 1 2", "CONTACT 0 1", "CONTACT 1 2");
            world.restore(afterRemoval);
        }
    }

    @ParameterizedTest
    @EnumSource
    void restoringInAListenerOrIntoAnotherWorldIsRejectedAndChangesNothing(Space space) {
        AnyWorld world = space.newWorld(), other = space.newWorld();
        Saved empty = world.snapshot(null);
        world.add(Form.CUBE, 0, 0);
        world.add(Form.CUBE, 0.75, 0);
        other.add(Form.CUBE, 0, 0);

        assertThatIllegalStateException()
                .isThrownBy(() -> world.step(event -> world.restore(empty)))
                .withMessageContaining("listener");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> other.restore(empty))
                .withMessageContaining("another world");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> other.snapshot(empty))
                .withMessageContaining("another world");

        assertThat(List.of(world.bodyCount(), other.bodyCount())).containsExactly(2, 1);
        world.restore(empty);
        assertThat(world.bodies()).isEmpty();
        assertThat(world.step()).isEmpty();
    }

    @Test
    void theSameBodiesComeBackWithAllTheirSettings() {
        CollisionWorld<String> world = new CollisionWorld<>();
        Pose pose = Pose.of(Vec3.UNIT_X, Mat3.fromQuaternion(1, 2, 3, 4));
        Body<String> wall = world.addStatic(BALL, pose, "wall"), ball = world.add(BALL, "ball");
        wall.setFilter(4, 5);
        WorldSnapshot<String> before = world.snapshot();
        wall.setSensor(true);
        wall.setShape(Sphere.of(Vec3.ZERO, 2));
        wall.setPosition(7, 8, 9);
        wall.setFilter(1, 1);
        world.remove(wall);
        world.setSeamTolerance(0.5);
        Body<String> later = world.addStatic(BALL, "later");
        WorldSnapshot<String> after = world.snapshot();

        world.restore(before);
        assertThat(world.bodies()).containsExactly(wall, ball);
        assertThat(List.of(wall.shape(), wall.pose(), wall.category(), wall.mask(), wall.isSensor(), wall.isRemoved()))
                .containsExactly(BALL, pose, 4L, 5L, false, false);
        assertThat(later.isRemoved()).isTrue();
        assertThat(world.seamTolerance()).isZero();

        world.restore(after);
        assertThat(world.bodies()).containsExactly(ball, later);
        assertThat(world.seamTolerance()).isEqualTo(0.5);
    }

    @Test
    void aSnapshotCopiesNoStaticBodyThatHasOnlyBeenAddedAndPlaced() {
        CollisionWorld<String> world = new CollisionWorld<>();
        Body<String> door = world.addStatic(BALL, "door");
        world.add(BALL, "player");
        WorldSnapshot<String> first = world.snapshot();
        for (int i = 0; i < 1000; i++) {
            world.addStatic(BALL, "wall").setPosition(3 * i, 5, 0);
        }
        door.setPosition(0, 1, 0);

        assertThat(world.snapshot().tracked.size())
                .as("the player and the door")
                .isEqualTo(2);
        world.restore(first);
        assertThat(world.bodyCount()).isEqualTo(2);
    }

    @Test
    void theWorldLetsGoOfRemovedBodiesThatNoSnapshotHolds() {
        CollisionWorld<String> world = new CollisionWorld<>();
        WorldSnapshot<String> reused = world.snapshot();
        WeakReference<Body<String>> wall = new WeakReference<>(world.addStatic(BALL, "wall"));
        world.snapshot(reused);
        world.remove(wall.get());
        world.step(DEAF);

        ManagementFactory.getMemoryMXBean().gc();
        assertThat(wall.get()).isNotNull();
        world.snapshot(reused);
        ManagementFactory.getMemoryMXBean().gc();
        assertThat(wall.get()).isNull();
        assertThat(world.snapshot(reused)).isSameAs(reused);
    }

    /** Returns all that the world says during some frames of random changes. */
    private static List<Object> play(WorldModel model, int seed) {
        Draw draw = new Draw(seed);
        AnyQuery query = model.world.newQuery();
        List<Object> said = new ArrayList<>();
        for (int frame = 0; frame < 4; frame++) {
            said.addAll(eventsOf(model.world));
            Placed probe = new Placed(Form.any(draw), Place.any(draw, 4));
            said.add(model.world.sweep(probe, draw.within(4), Filter.NONE));
            said.add(query.manifolds(Asker.of(probe), 0.1));
            said.add(model.world.bodies());
            change(model, draw);
        }
        return said;
    }

    private static void change(WorldModel model, Draw draw) {
        for (int i = 0; i < 12; i++) {
            model.apply(List.of(Change.values()).get(draw.below(Change.values().length)), draw);
        }
    }

    private static List<Event> eventsOf(AnyWorld world) {
        List<Event> events = new ArrayList<>();
        world.step(events::add);
        return events;
    }
}
