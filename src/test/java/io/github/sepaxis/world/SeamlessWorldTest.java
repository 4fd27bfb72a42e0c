package io.github.sepaxis.world;

import static io.github.sepaxis.world.Tiles.assertNear;
import static io.github.sepaxis.world.Tiles.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Event;
import io.github.sepaxis.world.AnyWorld.EventKind;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Kind;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** In a seamless world, contact events treat flush static bodies as one surface. */
@ParameterizedClass
@EnumSource(Space.class)
class SeamlessWorldTest {
    private static final Form LEFT = rectangle(0, 1, -1, 0), RIGHT = rectangle(1, 2, -1, 0);
    private static final Xyz SIDEWAYS = new Xyz(-1, 0, 0);

    private final Space space;

    SeamlessWorldTest(Space space) {
        this.space = space;
    }

    @Test
    void aWorldStartsWithSeamsAndRejectsABadTolerance() {
        AnyWorld world = space.newWorld();
        assertThat(world.isSeamless()).isFalse();
        assertThat(world.seamTolerance()).isZero();
        world.setSeamTolerance(0.25);
        for (double bad : new double[] {-1, Double.NaN, Double.POSITIVE_INFINITY, 2e30}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> world.setSeamTolerance(bad))
                    .withMessageContaining("tolerance");
        }
        assertThat(world.seamTolerance()).isEqualTo(0.25);
    }

    @Test
    void aCrateAtASeamIsOnlyPushedUpInAnyOrderOfAdding() {
        List<Form> forms = new ArrayList<>(List.of(LEFT, RIGHT, Form.CUBE));
        for (int order = 0; order < 6; order++) {
            Collections.swap(forms, order % 2, order % 2 + 1);
            AnyWorld world = space.newWorld();
            forms.forEach(form -> world.add(form, !form.equals(Form.CUBE)));
            int crate = forms.indexOf(Form.CUBE);
            world.moveTo(crate, 0.502, 0.495);
            assertThat(pushes(world, crate)).containsExactlyInAnyOrder(Xyz.Y, SIDEWAYS);

            world.setSeamless(true);
            assertThat(pushes(world, crate)).containsExactly(Xyz.Y, Xyz.Y);
            assertThat(contacts(world))
                    .flatExtracting(event -> event.patch().penetrations())
                    .allSatisfy(depth -> assertThat(depth).isCloseTo(0.005, within(1e-12)));

            world.setSeamless(false);
            assertThat(pushes(world, crate)).containsExactlyInAnyOrder(Xyz.Y, SIDEWAYS);
        }
    }

    @Test
    void aFrictionlessCrateKeepsItsSpeedOnlyInASeamlessWorld() {
        Draw draw = new Draw(3);
        int stalls = 0;
        for (int slide = 0; slide < 40; slide++) {
            double start = draw.between(0.5, 1), speed = draw.between(1, 3);
            assertThat(speedAfterSliding(true, start, speed)).isCloseTo(speed, within(1e-12));
            stalls += speedAfterSliding(false, start, speed) < speed / 2 ? 1 : 0;
        }
        assertThat(stalls).as("stalls on the seams of an ordinary world").isGreaterThan(20);
    }

    /** Slides a crate over unit tiles for two seconds. Each contact takes away the velocity that goes against it. */
    private double speedAfterSliding(boolean isSeamless, double start, double speed) {
        AnyWorld world = space.newWorld();
        world.setSeamless(isSeamless);
        for (int x = 0; x < 8; x++) {
            world.add(rectangle(x, x + 1, -1, 0), true);
        }
        int crate = world.add(Form.CUBE, false);
        Xyz position = new Xyz(start, 0.495, 0), velocity = new Xyz(speed, 0, 0);
        for (int frame = 0; frame < 240; frame++) {
            world.moveTo(crate, position.x(), position.y());
            velocity = velocity.minus(Xyz.Y.times(9.81 / 120));
            for (Xyz push : pushes(world, crate)) {
                velocity = velocity.minus(push.times(Math.min(0, velocity.dot(push))));
            }
            position = position.plus(velocity.times(1.0 / 120));
        }
        assertThat(position.y()).isCloseTo(0.495, within(1e-12));
        return velocity.x();
    }

    @Test
    void aPairWithOnlyGhostContactsEntersAndExitsWithoutAContact() {
        AnyWorld world = Tiles.worldOf(space, LEFT, RIGHT);
        world.setSeamless(true);
        int ball = world.add(Form.ball(0.5), 0.95, 0.49);
        assertThat(world.step()).containsExactlyInAnyOrder("ENTER 0 2", "CONTACT 0 2", "ENTER 1 2");
        assertThat(world.step()).containsExactly("CONTACT 0 2");
        world.moveTo(ball, 0.5, 0.49);
        assertThat(world.step()).containsExactly("EXIT 1 2", "CONTACT 0 2");
    }

    @Test
    void aRestingBodyIsRefreshedByEveryChangeOfANeighbourThatItDoesNotTouch() {
        // The crate hangs over the rim of the right tile, and the left one is a gap away from both.
        AnyWorld world = Tiles.worldOf(space, RIGHT);
        world.setSeamless(true);
        world.setSeamTolerance(0.05);
        int crate = world.add(Form.box(0.005, 0.5, 0.5), 0.997, 0.495);
        Form left = rectangle(0, 0.97, -1, 0);
        Runnable isExposed = () -> assertThat(pushes(world, crate)).containsExactly(SIDEWAYS);
        Runnable isBuried = () -> assertThat(pushes(world, crate)).containsExactly(Xyz.Y);
        isExposed.run();
        int neighbour = world.add(left, true);
        isBuried.run();

        List<Consumer<Boolean>> switches = List.of(
                away -> world.moveTo(neighbour, away ? -5 : 0, 0),
                away -> world.setShape(neighbour, away ? rectangle(0, 0.5, -1, 0) : left),
                away -> world.setSensor(neighbour, away),
                away -> world.setFilter(neighbour, away ? 0 : 1, -1),
                away -> world.setFilter(neighbour, 1, away ? 2 : -1),
                away -> world.setSeamTolerance(away ? 0.01 : 0.05),
                away -> world.setSeamless(!away));
        for (Consumer<Boolean> change : switches) {
            change.accept(true);
            isExposed.run();
            change.accept(false);
            isBuried.run();
        }
        world.moveTo(neighbour, -5, 0);
        world.remove(neighbour);
        isExposed.run();
        world.add(left, false);
        assertThat(pushes(world, crate)).as("beside a moving body").containsExactly(SIDEWAYS);
    }

    @Test
    void aWallOnAFloorStillPushes() {
        AnyWorld world = Tiles.worldOf(space, LEFT, RIGHT, rectangle(1, 2, 0, 1));
        world.setSeamless(true);
        assertThat(pushes(world, world.add(Form.CUBE, 0.502, 0.495))).containsOnly(Xyz.Y, SIDEWAYS);
    }

    @Test
    void aFloorOfSeparateBodiesAnswersAsOneBoxDoes() {
        Draw draw = new Draw(1);
        Form floor = Tiles.between(new Xyz(-8, -2, -8), new Xyz(8, 0, 8));
        for (int scene = 0; scene < 24; scene++) {
            Place place = scene % 3 == 0 ? Place.ORIGIN : Place.any(draw, 100);
            double margin = scene % 2 == 0 ? 0 : 0.05;
            List<Form> tiles = Tiles.cut(floor, 40, space, draw);
            AnyWorld whole = Tiles.worldOf(space, margin, List.of(floor), place);
            AnyWorld seamless = Tiles.worldOf(space, margin, tiles, place),
                    seamed = Tiles.worldOf(space, margin, tiles, place);
            seamless.setSeamless(true);
            Form form = new Form(
                    List.of(Kind.BOX, Kind.BALL, Kind.CAPSULE, Kind.COMPOUND).get(scene / 6),
                    Xyz.ZERO,
                    Form.CUBE.half());
            double bottom = form.kind() == Kind.CAPSULE ? 1 : 0.5;
            List<AnyWorld> worlds = List.of(whole, seamless, seamed);
            worlds.forEach(world -> world.add(form, false));
            for (int i = 0; i < 40; i++) {
                // Half of the places have the body's side, or its lowest point, just short of a seam or just past it.
                Xyz at = draw.within(5);
                double seam = tiles.get(draw.below(tiles.size())).at(1, 0, 0).x();
                if (draw.coin() && Math.abs(seam) < 5) {
                    at = at.with(0, seam + 0.5 * (draw.below(3) - 1) + draw.between(-0.02, 0.02));
                }
                Place bodyPlace = Tiles.inFrameOf(place, at.with(1, bottom - draw.between(-margin, 0.09)), space);
                worlds.forEach(world -> world.setPose(world.bodyCount() - 1, bodyPlace));

                List<Event> events = events(seamless), expected = contacts(whole);
                List<Event> contacts =
                        events.stream().filter(event -> event.patch() != null).toList();
                assertThat(contacts)
                        .isNotEmpty()
                        .allSatisfy(event -> assertNear(
                                event.patch().normal(), expected.get(0).patch().normal()));
                assertThat(depthOf(contacts)).isCloseTo(depthOf(expected), within(1e-9));
                assertThat(entersAndExits(events)).containsExactlyInAnyOrderElementsOf(entersAndExits(events(seamed)));
            }
        }
    }

    @Test
    void theOrderOfAddingTheLevelChangesNoBit() {
        Draw draw = new Draw(2);
        for (int scene = 0; scene < 30; scene++) {
            List<Form> level = new ArrayList<>(Tiles.cut(Form.box(3, 1, 3), 12, space, draw));
            level.add(Form.any(draw));
            Place place = Place.any(draw, 3);
            Placed body = new Placed(
                    Form.any(draw), Tiles.inFrameOf(place, draw.within(2).with(1, 1.2), space));
            Map<Form, List<Patch>> first = contactsByTile(level, place, body);
            Collections.shuffle(level, new Random(scene));
            assertThat(contactsByTile(level, place, body)).isEqualTo(first);
        }
    }

    private Map<Form, List<Patch>> contactsByTile(List<Form> level, Place place, Placed body) {
        AnyWorld world = Tiles.worldOf(space, 0.05, level, place);
        world.setSeamless(true);
        world.setPose(world.add(body.form(), false), body.place());
        return contacts(world).stream()
                .collect(Collectors.groupingBy(
                        event -> level.get(event.a()), Collectors.mapping(Event::patch, Collectors.toList())));
    }

    private static List<Event> events(AnyWorld world) {
        List<Event> events = new ArrayList<>();
        world.step(events::add);
        return events;
    }

    private static List<Event> contacts(AnyWorld world) {
        return events(world).stream()
                .filter(event -> event.type() == EventKind.CONTACT)
                .toList();
    }

    private static List<Event> entersAndExits(List<Event> events) {
        return events.stream()
                .filter(event -> event.type() != EventKind.CONTACT)
                .toList();
    }

    /** Steps, and returns the directions in which the contacts push a body. */
    private static List<Xyz> pushes(AnyWorld world, int body) {
        return contacts(world).stream()
                .filter(event -> event.a() == body || event.b() == body)
                .map(event -> event.b() == body
                        ? event.patch().normal()
                        : Xyz.ZERO.minus(event.patch().normal()))
                .toList();
    }

    private static double depthOf(List<Event> contacts) {
        return contacts.stream()
                .flatMap(event -> event.patch().penetrations().stream())
                .max(Double::compare)
                .orElseThrow();
    }
}
