package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import java.util.ArrayList;
import java.util.LinkedList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The ways to set and read poses in plain numbers, to make listeners, and to keep a manifold. */
class ConveniencesTest {
    private static final Convex BOX = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1));
    private static final Convex2D SQUARE = ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(1, 1));

    private final CollisionWorld<String> world = new CollisionWorld<>();
    private final CollisionWorld2D<String> flat = new CollisionWorld2D<>();

    @Test
    void aBodyGivesItsPoseInNumbersHoweverItWasSet() {
        Pose pose = Pose.of(new Vec3(1, 2, 3), Mat3.fromQuaternion(1, 2, 2, 4));
        Body<String> given = world.add(BOX, pose, "given"), set = world.add(BOX, "set");
        set.setPose(1, 2, 3, 1e-200, 2e-200, 2e-200, 4e-200);

        for (Body<String> body : List.of(given, set)) {
            body.setPosition(4, 5, 6);

            assertThat(body.pose()).isEqualTo(Pose.of(new Vec3(4, 5, 6), pose.rotation()));
            assertThat(new double[] {body.positionX(), body.positionY(), body.positionZ()})
                    .containsExactly(4, 5, 6);
            assertThat(new double[] {body.quaternionX(), body.quaternionY(), body.quaternionZ(), body.quaternionW()})
                    .containsExactly(new double[] {0.2, 0.4, 0.4, 0.8}, within(1e-15));
        }
        Body2D<String> square = flat.addStatic(SQUARE, Pose2D.of(new Vec2(1, 2), 7), "square");
        square.setPosition(3, 4);
        assertThat(new double[] {square.positionX(), square.positionY(), square.rotation()})
                .containsExactly(3, 4, 7);
    }

    @Test
    void aPoseThatCarriesTheShapeOutOfRangeAddsAndMovesNothing() {
        Convex far = BOX.translated(new Vec3(9e29, 0, 0));
        Body<String> body = world.add(far, "far");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> world.add(far, Pose.of(new Vec3(9e29, 0, 0), Mat3.IDENTITY), "x"));
        assertThatIllegalArgumentException().isThrownBy(() -> body.setPosition(9e29, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> body.setPosition(0, Double.NaN, 0));

        assertThat(world.bodies()).containsExactly(body);
        assertThat(body.pose()).isEqualTo(Pose.IDENTITY);
    }

    @Test
    @SuppressWarnings("JdkObsolete")
    void posesComeFromFloatsAndFromAnyList() {
        List<Body<String>> boxes = new LinkedList<>(List.of(world.add(BOX, "a"), world.addStatic(BOX, "b")));
        Body2D<String> square = flat.add(SQUARE, "square");

        world.setPoses(boxes, new float[] {1, 2, 3, 0, 0, 0, 1, 4, 5, 6, 0, 1, 0, 0, 99});
        flat.setPoses(List.of(square), new float[] {1, 2, 0.5f});

        assertThat(boxes)
                .extracting(Body::pose)
                .containsExactly(
                        Pose.of(new Vec3(1, 2, 3), Mat3.IDENTITY),
                        Pose.of(new Vec3(4, 5, 6), Mat3.fromQuaternion(0, 1, 0, 0)));
        assertThat(square.pose()).isEqualTo(Pose2D.of(new Vec2(1, 2), 0.5));
    }

    @Test
    void oneBadPoseOrBodyMovesNoneAndIsNamed() {
        Body2D<String> first = flat.add(SQUARE, "first"), second = flat.add(SQUARE, "second");
        Body2D<String> stranger = new CollisionWorld2D<String>().add(SQUARE, "stranger");

        assertThatIllegalArgumentException()
                .isThrownBy(() -> flat.setPoses(List.of(first, second), new double[] {1, 1, 1, 1, 1, Double.NaN}))
                .withMessageStartingWith("at index 1 of bodies, radians is NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> flat.setPoses(List.of(first, stranger), new double[] {1, 1, 1, 1, 1, 1}))
                .withMessageContaining("another world");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> flat.setPoses(List.of(first, second), new double[] {1, 1, 1, 1, 1}))
                .withMessageStartingWith("poses.length is 5");

        assertThat(first.pose()).isEqualTo(Pose2D.IDENTITY);
    }

    @Test
    void aListenerFromOneLambdaHearsOnlyItsEventsAndMayKeepAManifold() {
        world.addStatic(Compound.of(List.of(BOX.translated(new Vec3(9, 0, 0)), BOX)), "floor");
        Body<String> ball = world.add(Sphere.of(new Vec3(0, 1.75, 0), 1), "ball");
        WorldSnapshot<String> start = world.snapshot();
        List<String> heard = new ArrayList<>();
        Manifold kept = new Manifold();

        for (ContactListener<String> listener : List.<ContactListener<String>>of(
                ContactListener.onEnter((a, b) -> heard.add("enter " + b.owner())),
                ContactListener.onContact((a, b, manifold) -> kept.copyFrom(manifold)),
                ContactListener.onExit((a, b) -> heard.add("exit " + b.owner())))) {
            world.restore(start);
            world.step(listener);
            ball.setPosition(0, 5, 0);
            world.step(listener);
        }
        ball.setPosition(9, 0.125, 0);
        world.step(new ContactListener<>() {});

        assertThat(heard).containsExactly("enter ball", "exit ball");
        assertThat(List.of(kept.size(), kept.normal(), kept.penetration(0), kept.partA(0)))
                .containsExactly(1, Vec3.UNIT_Y, 0.25, 1L);
    }

    @Test
    void theSameHoldsIn2D() {
        flat.addStatic(SQUARE, "floor");
        Body2D<String> ball = flat.add(Circle.of(new Vec2(0, 1.75), 1), "ball");
        List<String> heard = new ArrayList<>();
        Manifold2D kept = new Manifold2D();

        flat.step(ContactListener2D.onEnter((a, b) -> heard.add("enter " + b.owner())));
        flat.step(ContactListener2D.onContact((a, b, manifold) -> kept.copyFrom(manifold)));
        ball.setPosition(0, 5);
        flat.step(ContactListener2D.onExit((a, b) -> heard.add("exit " + b.owner())));

        assertThat(heard).containsExactly("enter ball", "exit ball");
        assertThat(List.of(kept.normal(), kept.penetration(0))).containsExactly(Vec2.UNIT_Y, 0.25);
    }
}
