package io.github.sepaxis.mover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** What only three dimensions have, and the rules of the API. */
class CharacterMoverTest {
    private static final Convex BALL = Sphere.of(Vec3.ZERO, 0.5);

    private final CollisionWorld<String> world = new CollisionWorld<>();
    private final Body<String> body = world.add(BALL, "player");
    private final CharacterMover<String> mover = new CharacterMover<>(world, body);

    @Test
    void alongAWallItKeepsExactlyThatComponent() {
        Mat3 turn = Mat3.fromAxisAngle(Vec3.UNIT_Y, 0.7);
        world.addStatic(box(0, -1, 0, 50, 1, 50), "floor");
        world.addStatic(box(2, 0, 0, 1, 9, 40), Pose.of(Vec3.ZERO, turn), "wall");
        body.setPosition(0, 0.5, 0);

        for (double stride : new double[] {1, 0.3, 1e-3, 1e-6, 7}) {
            Vec3 before = turn.transposed().times(position());
            mover.move(turn.times(new Vec3(2 * stride, -0.1, stride)));

            assertNear(turn.transposed().times(position()), new Vec3(0.495, 0.505, before.z() + stride));
        }
        assertNear(mover.clipVelocity(turn.times(new Vec3(2, -3, 4))), turn.times(new Vec3(0, 0, 4)));
    }

    @Test
    void alongTheCreaseOfARampAndASteepSlopeItKeepsThatComponent() {
        world.addStatic(box(0, -1, 0, 50, 1, 50), Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_X, 0.3)), "ramp");
        world.addStatic(box(0, -1, 0, 50, 1, 50), Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_Z, 1.1)), "steep");
        Vec3 crease = new Vec3(0, Math.cos(0.3), Math.sin(0.3)).cross(new Vec3(-Math.sin(1.1), Math.cos(1.1), 0));
        Vec3 onMap = new Vec3(crease.x(), 0, crease.z()).normalized(), wanted = new Vec3(0.1, -0.1, -0.05);
        body.setPosition(-1, 0.6, 0);
        IntStream.range(0, 20).forEach(frame -> mover.move(wanted));

        Vec3 before = position();
        mover.move(wanted);

        assertNear(position().minus(before), crease.times(wanted.dot(onMap) / crease.dot(onMap)));
        assertThat(mover.groundBody().owner()).isEqualTo("ramp");
    }

    @Test
    void stairsBesideAWallAreClimbedWhilePressingIntoBoth() {
        world.addStatic(box(0, -1, 0, 50, 1, 50), "floor");
        world.addStatic(box(0, 0, 1.5, 50, 9, 1), "wall");
        IntStream.range(0, 5).forEach(i -> world.addStatic(box(11 + 0.5 * i, 0.2 * i, 0, 10, 0.2, 9), "stair"));
        body.setShape(box(0, 0, 0, 0.3, 0.5, 0.3));
        body.setPosition(0, 0.5, 0);

        IntStream.range(0, 100).forEach(frame -> mover.move(0.05, -0.1, 0.08));

        assertNear(position(), new Vec3(5, 1.505, 0.195));
    }

    @Test
    void aGullyBetweenSteepSlopesHoldsUnlessItIsSteepItself() {
        Convex slab = box(0, -1, 0, 50, 1, 50);
        Body<String> gully = world.addStatic(
                Compound.of(Stream.of(-1.1, 1.1)
                        .map(turn -> slab.transformed(Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_Z, turn))))
                        .toList()),
                "gully");

        for (double tilt : new double[] {1e-4, 0.3, 0.9}) {
            gully.setPose(Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_X, tilt)));
            body.setPosition(0.2, 5, 0);
            IntStream.range(0, 60).forEach(frame -> mover.move(0, -0.2, 0));
            Vec3 before = position();
            mover.move(0, -0.2, 0);

            assertThat(mover.isGrounded())
                    .isEqualTo(tilt < Math.PI / 4)
                    .isEqualTo(position().distanceTo(before) < 1e-9);
        }
    }

    @Test
    void crouchingOnALiftIsNoTeleport() {
        Body<String> lift = world.add(box(0, -1, 0, 5, 1, 5), "lift");
        body.setShape(box(0, 0, 0, 0.3, 0.9, 0.3));
        CharacterMover<String> rider = new CharacterMover<>(world, body);
        body.setPosition(0, 0.9, 0);
        rider.move(0, -0.1, 0);

        body.setShape(box(0, 0, 0, 0.3, 0.5, 0.3));
        body.setPosition(0, body.positionY() - 0.4, 0);
        lift.setPosition(0.2, -0.2, 0);
        rider.move(0, 0, 0);

        assertNear(position(), new Vec3(0.2, 0.303, 0));
    }

    @Test
    void aTurntableCarriesItsRiderRoundAndSaysHowFar() {
        Body<String> table = world.add(box(0, -1, 0, 5, 1, 5), "table");
        body.setPosition(3, 0.5, 0);
        mover.move(0, -0.1, 0);
        Vec3 start = position();

        for (int frame = 1; frame <= 200; frame++) {
            Mat3 turn = Mat3.fromAxisAngle(Vec3.UNIT_Y, 0.05 * frame);
            table.setPose(Pose.of(Vec3.ZERO, turn));
            mover.move(0, -0.1, 0);

            assertNear(position(), turn.times(start));
            assertThat(mover.platformTurn()).isCloseTo(0.05, within(1e-12));
        }
    }

    @Test
    void aHeightFieldIsWalkedAtFullSpeedAndNamesThePartUnderfoot() {
        float[] heights = new float[40 * 4];
        IntStream.range(0, heights.length).forEach(i -> heights[i] = (float) Math.sin(i % 40 * 0.6));
        HeightField hills = HeightField.of(heights, 40, 4, new Vec3(1, 1, 1));
        world.addStatic(hills, "hills");
        world.addStatic(box(20, 0, 1.5, 1, 9, 9), "trigger").setSensor(true);
        body.setPosition(1, 3, 1.1);
        mover.move(0, -5, 0);
        List<String> entered = new ArrayList<>();

        for (int frame = 1; frame <= 300; frame++) {
            mover.move(0.111, 0, 0);
            world.step(ContactListener.onEnter((a, b) -> entered.add(b.owner())));

            assertThat(body.positionX()).isCloseTo(1 + 0.111 * frame, within(1e-9));
            assertThat(ShapeCollider.distance(body.placedShape(), hills)).isBetween(0.0, mover.skin());
            Vec3 foot = mover.hitPoint(mover.hitCount() - 1);
            assertThat(ShapeCollider.raycast(foot.plus(Vec3.UNIT_Y), foot.minus(Vec3.UNIT_Y), hills))
                    .hasValueSatisfying(hit -> assertThat(hit.fraction()).isCloseTo(0.5, within(0.005)));
        }
        Vec3 center = position();
        assertThat(mover.groundPart())
                .isEqualTo(ShapeCollider.raycast(center, center.minus(mover.groundNormal()), hills)
                        .orElseThrow()
                        .part());
        assertThat(entered).containsExactly("trigger");
    }

    @Test
    void theDefaultsFollowTheShape() {
        body.setShape(Capsule.of(new Vec3(0, -60, 0), new Vec3(0, 60, 0), 30));
        CharacterMover<String> giant = new CharacterMover<>(world, body);

        assertThat(List.of(giant.skin(), giant.stepHeight(), giant.snapDistance(), giant.maxSlope(), giant.up()))
                .containsExactly(0.6, 45.0, 60.0, Math.PI / 4, Vec3.UNIT_Y);
    }

    @Test
    void badSettingsAreRejectedByNameAndChangeNothing() {
        assertRejected("up", () -> mover.setUp(Vec3.ZERO));
        assertRejected("maxSlope", () -> mover.setMaxSlope(45));
        assertRejected("stepHeight", () -> mover.setStepHeight(-1));
        assertRejected("snapDistance", () -> mover.setSnapDistance(Double.POSITIVE_INFINITY));
        assertRejected("skin", () -> mover.setSkin(0));
        assertRejected("displacement", () -> mover.move(1, Double.NaN, 0));
        assertRejected("velocity.length", () -> mover.clipVelocityInPlace(new double[2]));
        assertRejected("state", () -> mover.restoreState(new MoverState()));
        assertRejected(
                "state", () -> mover.restoreState(new CharacterMover<>(world, body).saveState(new MoverState())));
        assertThatThrownBy(() -> mover.hitBody(0)).isInstanceOf(IndexOutOfBoundsException.class);

        assertThat(List.of(mover.up(), mover.skin(), position())).containsExactly(Vec3.UNIT_Y, 0.01, Vec3.ZERO);
    }

    @Test
    void aBodyThatIsRemovedNotConvexOrOfAnotherWorldIsRejected() {
        assertRejected("body", () -> new CharacterMover<>(new CollisionWorld<>(), body));

        body.setShape(Compound.of(List.of(BALL)));
        assertRejected("body", () -> new CharacterMover<>(world, body));
        assertThatIllegalStateException()
                .isThrownBy(() -> mover.move(Vec3.UNIT_X))
                .withMessageContaining("convex");

        world.remove(body);
        assertRejected("body", () -> new CharacterMover<>(world, body));
        assertThatIllegalStateException()
                .isThrownBy(() -> mover.move(Vec3.UNIT_X))
                .withMessageContaining("removed");
    }

    private Vec3 position() {
        return body.pose().position();
    }

    private static Convex box(double x, double y, double z, double halfX, double halfY, double halfZ) {
        return OrientedBox.of(new Vec3(x, y, z), Mat3.IDENTITY, new Vec3(halfX, halfY, halfZ));
    }

    private static void assertNear(Vec3 actual, Vec3 expected) {
        Stages.assertNear(Xyz.of(actual), Xyz.of(expected));
    }

    private static void assertRejected(String name, ThrowingCallable call) {
        assertThatIllegalArgumentException().isThrownBy(call).withMessageStartingWith(name + " is ");
    }
}
