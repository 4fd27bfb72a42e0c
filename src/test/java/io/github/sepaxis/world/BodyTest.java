package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Place;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a body of a {@link CollisionWorld} tells, and what the two refuse. */
class BodyTest {
    private static final Sphere BALL = Sphere.of(Vec3.UNIT_X, 1);
    private static final Pose AWAY = Pose.of(Vec3.UNIT_Y.times(8), Mat3.IDENTITY);
    private static final ContactListener<String> DEAF = new ContactListener<>() {};

    private final CollisionWorld<String> world = new CollisionWorld<>();
    private final Body<String> body = world.add(BALL, "ball");

    @Test
    void aNewBodyIsWhereItsShapeIsAndMeetsEverything() {
        assertThat(body.owner()).isEqualTo("ball");
        assertThat(body.shape()).isSameAs(BALL);
        assertThat(body.pose()).isEqualTo(Pose.IDENTITY);
        assertThat(body.placedShape()).isEqualTo(BALL);
        assertThat(body.category()).isEqualTo(1);
        assertThat(body.mask()).isEqualTo(-1);
        assertThat(body.isStatic()).isFalse();
        assertThat(body.isSensor()).isFalse();
        assertThat(body.isRemoved()).isFalse();
        assertThat(world.addStatic(BALL, "post").isStatic()).isTrue();
    }

    @Test
    void theListOfBodiesIsACopy() {
        world.add(BALL, "other");
        world.bodies().clear();
        assertThat(world.bodies()).hasSize(2).startsWith(body);

        world.bodies().forEach(world::remove);
        assertThat(world.bodyCount()).isZero();
    }

    @Test
    void theMarginIsZeroUnlessGiven() {
        assertThat(world.margin()).isZero();
        assertThat(new CollisionWorld<String>(0.25).margin()).isEqualTo(0.25);
    }

    @Test
    void aPoseReplacesTheLastOneAndOutlivesTheShape() {
        Sphere larger = Sphere.of(Vec3.ZERO, 2);
        body.setPose(AWAY);
        body.setPose(0, 8, 0, 0, 0, 0, 2);
        assertThat(body.placedShape()).isEqualTo(BALL.transformed(AWAY));

        body.setShape(larger);
        assertThat(body.shape()).isSameAs(larger);
        assertThat(body.pose()).isEqualTo(AWAY);
        assertThat(body.placedShape()).isEqualTo(larger.transformed(AWAY));
    }

    /** The last bit of a placement decides ties, such as which of two triangles a contact on their edge names. */
    @Test
    void aMovedBodyHasTheVeryBitsOfItsPlacedShape() {
        Draw draw = new Draw(1);
        for (int i = 0; i < 600; i++) {
            body.setShape(SolidShapes.shape(Form.any(draw)));
            Place place = Place.any(draw, draw.magnitude(1e-3, 1e20));
            Xyz at = place.position(), axis = place.turn().vector();
            if (draw.coin()) {
                body.setPose(SolidShapes.pose(place));
            } else {
                body.setPose(
                        at.x(),
                        at.y(),
                        at.z(),
                        axis.x(),
                        axis.y(),
                        axis.z(),
                        place.turn().w());
            }

            Core expected = body.placedShape().core();
            Core placed = world.placements.core(body.id, new Core());
            assertThat(placed.frame).as("%s", body.shape()).isEqualTo(expected.frame);
            assertThat(placed.kind).isEqualTo(expected.kind);
        }
    }

    @Test
    void aPlacedShapeStaysPutWhenItsBodyMovesOn() {
        body.setPose(AWAY);
        var before = body.placedShape();
        body.setPose(Pose.IDENTITY);
        world.step(DEAF);

        assertThat(before).isEqualTo(BALL.transformed(AWAY));
    }

    @Test
    void aRemovedBodyRefusesChangesAndStillTellsWhatItWas() {
        body.setPose(AWAY);
        body.setFilter(4, 6);
        body.setSensor(true);
        world.remove(body);
        world.step(DEAF);
        world.addStatic(Sphere.of(Vec3.ZERO, 2), "successor");

        assertThatIllegalStateException().isThrownBy(() -> body.setPose(Pose.IDENTITY));
        assertThatIllegalStateException().isThrownBy(() -> body.setPose(0, 0, 0, 0, 0, 0, 1));
        assertThatIllegalStateException().isThrownBy(() -> body.setShape(BALL));
        assertThatIllegalStateException().isThrownBy(() -> body.setFilter(1, 1));
        assertThatIllegalStateException().isThrownBy(() -> body.setSensor(false));
        assertThat(body.isRemoved()).isTrue();
        assertThat(body.owner()).isEqualTo("ball");
        assertThat(body.pose()).isEqualTo(AWAY);
        assertThat(body.placedShape()).isEqualTo(BALL.transformed(AWAY));
        assertThat(body.category()).isEqualTo(4);
        assertThat(body.mask()).isEqualTo(6);
        assertThat(body.isSensor()).isTrue();
        assertThat(body.isStatic()).isFalse();
    }

    @Test
    void aForeignOrRemovedBodyCannotBeRemoved() {
        Body<String> foreign = new CollisionWorld<String>().add(BALL, "foreign");
        assertThatIllegalArgumentException().isThrownBy(() -> world.remove(foreign));
        assertThat(world.bodyCount()).isEqualTo(1);
        assertThat(foreign.isRemoved()).isFalse();

        world.remove(body);
        assertThatIllegalArgumentException().isThrownBy(() -> world.remove(body));
        assertThat(world.bodyCount()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, -1e31})
    void aBadNumberIsRefusedAndChangesNothing(double bad) {
        Vec3 nowhere = Vec3.UNIT_X.times(bad);
        CollisionWorld<String> empty = new CollisionWorld<>();
        body.setPose(AWAY);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CollisionWorld<String>(bad))
                .withMessageContaining("margin");
        assertThatIllegalArgumentException().isThrownBy(() -> body.setPose(1, bad, 0, 0, 0, 0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> body.setPose(1, 1, 0, 0, 0, bad, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.raycast(nowhere, Vec3.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.raycastAll(Vec3.ZERO, nowhere));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.sweep(BALL, nowhere));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.containing(nowhere));
        assertThat(body.pose()).isEqualTo(AWAY);
        assertThat(world.containing(AWAY.transform(BALL.center()))).containsExactly(body);
    }

    @Test
    void aZeroQuaternionIsRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> body.setPose(1, 2, 3, 0, 0, 0, 0));
        assertThat(body.pose()).isEqualTo(Pose.IDENTITY);
    }

    @Test
    void aNegativeMarginAndLessThanOneThreadAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CollisionWorld<String>(-1))
                .withMessageContaining("margin");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.step(DEAF, Runnable::run, 0))
                .withMessageContaining("parallelism");
    }

    /** That these calls compile also shows that no overload makes a bare null ambiguous. */
    @Test
    void aQueryRefusesANullShapeAndAcceptsNothingToSkip() {
        assertThatNullPointerException().isThrownBy(() -> world.sweep(null, Vec3.UNIT_X));
        assertThatNullPointerException().isThrownBy(() -> world.sweep(null, Vec3.UNIT_X, -1, null));
        assertThatNullPointerException().isThrownBy(() -> world.overlapping(null));
        assertThatNullPointerException().isThrownBy(() -> world.overlapping(null, -1, null));
        assertThat(world.overlapping(body.placedShape(), -1, null)).containsExactly(body);
    }

    @Test
    void nullIsRefusedAndChangesNothing() {
        assertThatNullPointerException().isThrownBy(() -> world.add(null, "nothing"));
        assertThatNullPointerException().isThrownBy(() -> world.remove(null));
        assertThatNullPointerException().isThrownBy(() -> world.step(null));
        assertThatNullPointerException().isThrownBy(() -> world.step(DEAF, null, 2));
        assertThatNullPointerException().isThrownBy(() -> body.setShape(null));
        assertThatNullPointerException().isThrownBy(() -> body.setPose(null));
        world.step(DEAF);

        assertThat(world.bodyCount()).isEqualTo(1);
        assertThat(body.placedShape()).isEqualTo(BALL);
    }
}
