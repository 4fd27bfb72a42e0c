package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Circle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a body of a {@link CollisionWorld2D} tells, and what the two refuse. */
class Body2DTest {
    private static final Circle BALL = Circle.of(Vec2.UNIT_X, 1);
    private static final Pose2D AWAY = Pose2D.of(Vec2.UNIT_Y.times(8), 0);
    private static final ContactListener2D<String> DEAF = new ContactListener2D<>() {};

    private final CollisionWorld2D<String> world = new CollisionWorld2D<>();
    private final Body2D<String> body = world.add(BALL, "ball");

    @Test
    void aNewBodyIsWhereItsShapeIsAndMeetsEverything() {
        assertThat(body.owner()).isEqualTo("ball");
        assertThat(body.shape()).isSameAs(BALL);
        assertThat(body.pose()).isEqualTo(Pose2D.IDENTITY);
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
        assertThat(new CollisionWorld2D<String>(0.25).margin()).isEqualTo(0.25);
    }

    @Test
    void aPoseReplacesTheLastOneAndOutlivesTheShape() {
        Circle larger = Circle.of(Vec2.ZERO, 2);
        body.setPose(AWAY);
        body.setPose(0, 8, 0);
        assertThat(body.placedShape()).isEqualTo(BALL.transformed(AWAY));

        body.setShape(larger);
        assertThat(body.shape()).isSameAs(larger);
        assertThat(body.pose()).isEqualTo(AWAY);
        assertThat(body.placedShape()).isEqualTo(larger.transformed(AWAY));
    }

    @Test
    void aPlacedShapeStaysPutWhenItsBodyMovesOn() {
        body.setPose(AWAY);
        var before = body.placedShape();
        body.setPose(Pose2D.IDENTITY);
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
        world.addStatic(Circle.of(Vec2.ZERO, 2), "successor");

        assertThatIllegalStateException().isThrownBy(() -> body.setPose(Pose2D.IDENTITY));
        assertThatIllegalStateException().isThrownBy(() -> body.setPose(0, 0, 0));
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
        Body2D<String> foreign = new CollisionWorld2D<String>().add(BALL, "foreign");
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
        Vec2 nowhere = Vec2.UNIT_X.times(bad);
        CollisionWorld2D<String> empty = new CollisionWorld2D<>();
        body.setPose(AWAY);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CollisionWorld2D<String>(bad))
                .withMessageContaining("margin");
        assertThatIllegalArgumentException().isThrownBy(() -> body.setPose(1, bad, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> body.setPose(1, 1, bad));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.raycast(nowhere, Vec2.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.raycastAll(Vec2.ZERO, nowhere));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.sweep(BALL, nowhere));
        assertThatIllegalArgumentException().isThrownBy(() -> empty.containing(nowhere));
        assertThat(body.pose()).isEqualTo(AWAY);
        assertThat(world.containing(AWAY.transform(BALL.center()))).containsExactly(body);
    }

    @Test
    void aNegativeMarginAndLessThanOneThreadAreRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CollisionWorld2D<String>(-1))
                .withMessageContaining("margin");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.step(DEAF, Runnable::run, 0))
                .withMessageContaining("parallelism");
    }

    /** That these calls compile also shows that no overload makes a bare null ambiguous. */
    @Test
    void aQueryRefusesANullShapeAndAcceptsNothingToSkip() {
        assertThatNullPointerException().isThrownBy(() -> world.sweep(null, Vec2.UNIT_X));
        assertThatNullPointerException().isThrownBy(() -> world.sweep(null, Vec2.UNIT_X, -1, null));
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
