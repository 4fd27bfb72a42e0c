package io.github.sepaxis.world;

import static io.github.sepaxis.world.Tiles.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.Kind;
import io.github.sepaxis.world.AnyWorld.Parts;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Meshes, chains and compounds as bodies. */
@ParameterizedClass
@EnumSource(Space.class)
class ManyPartBodiesTest {
    /** Part 0 spans x from -2 to 2 and y from -1 to 1. Part 1 spans x from 0 to 2 and y from 1 to 3. */
    private static final Form ELL = new Form(Kind.COMPOUND, Xyz.ZERO, new Xyz(2, 1, 1));

    private static final Form VALLEY = new Form(Kind.SURFACE, Xyz.ZERO, new Xyz(2, 1, 1));

    private final Space space;
    private final AnyWorld world;

    ManyPartBodiesTest(Space space) {
        this.space = space;
        world = space.newWorld();
    }

    @Test
    void movingFromPartToPartIsOneEnterAndNoExit() {
        world.add(ELL, false);
        int ball = world.add(Form.ball(0.5), -1.5, 1.4);
        assertThat(world.step()).containsExactly("ENTER 0 1", "CONTACT 0 1");
        world.moveTo(ball, -0.4, 2.5);
        assertThat(world.step()).containsExactly("CONTACT 0 1");
        world.moveTo(ball, -0.4, 1.4);
        assertThat(world.step()).as("in the corner").containsExactly("CONTACT 0 1", "CONTACT 0 1");
        assertThat(world.step()).as("at rest").containsExactly("CONTACT 0 1", "CONTACT 0 1");
        world.moveTo(ball, -1, 2);
        assertThat(world.step()).as("within its bounds").containsExactly("EXIT 0 1");
    }

    @Test
    void eachManifoldNamesItsPartsInThePairsOrder() {
        for (boolean isSeamless : new boolean[] {false, true}) {
            AnyWorld scene = space.newWorld();
            scene.setSeamless(isSeamless);
            scene.add(Form.ball(0.5), -0.4, 2.5);
            scene.add(ELL, true);
            scene.add(Form.ball(0.5), -0.4, 1.4);
            List<String> contacts = new ArrayList<>();
            scene.step(event -> {
                if (event.patch() != null) {
                    Parts parts = event.patch().parts().get(0);
                    contacts.add(event + " on " + parts.a() + " " + parts.b() + " along x "
                            + Math.round(event.patch().normal().x()));
                }
            });
            assertThat(contacts)
                    .containsExactlyInAnyOrder(
                            "CONTACT 0 1 on 0 1 along x 1",
                            "CONTACT 1 2 on 1 0 along x -1",
                            "CONTACT 1 2 on 0 0 along x 0");
        }
    }

    @Test
    void aSensorOfManyPartsHasOneEnterAndOneExit() {
        world.setSensor(world.add(ELL, true), true);
        int ball = world.add(Form.ball(0.5), -0.4, 1.4);
        assertThat(world.step()).containsExactly("ENTER 0 1");
        world.remove(ball);
        assertThat(world.step()).containsExactly("EXIT 0 1");
    }

    @Test
    void queriesSeeThePartsAtTheLatestPose() {
        int body = world.add(ELL, 10, 0);
        Found hit =
                world.raycast(new Xyz(0, 2, 0), new Xyz(20, 2, 0), Filter.NONE).orElseThrow();
        assertThat(hit.part()).isEqualTo(1);
        assertNear(hit.point(), new Xyz(10, 2, 0));
        assertThat(world.raycastAll(new Xyz(11, 5, 0), new Xyz(11, -5, 0), Filter.NONE))
                .extracting(Found::part)
                .containsExactly(1L);
        assertThat(world.containing(new Xyz(11, 2, 0), Filter.NONE)).containsExactly(body);
        assertThat(world.containing(new Xyz(9, 2, 0), Filter.NONE)).isEmpty();
        assertThat(world.overlapping(new Placed(Form.CUBE, Place.at(9, 2)), Filter.NONE))
                .isEmpty();
        assertThat(world.overlapping(new Placed(VALLEY, Place.at(9, 2)), Filter.NONE))
                .containsExactly(body);
    }

    @Test
    void aSurfaceContainsNothingAndCanBecomeConvexAgain() {
        int body = world.add(Form.CUBE, 10, 0);
        world.setShape(body, VALLEY);
        assertThat(world.containing(new Xyz(10, -1, 0), Filter.NONE)).isEmpty();
        assertThat(world.raycast(new Xyz(11, 2, 0.5), new Xyz(11, -2, 0.5), Filter.NONE)
                        .orElseThrow()
                        .fraction())
                .isCloseTo(0.5, within(1e-12));
        world.setShape(body, Form.CUBE);
        assertThat(world.containing(new Xyz(10, 0, 0), Filter.NONE)).containsExactly(body);
    }
}
