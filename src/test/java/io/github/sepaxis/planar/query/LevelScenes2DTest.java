package io.github.sepaxis.planar.query;

import static java.lang.Math.max;
import static java.lang.Math.min;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Small levels whose right answers can be worked out on paper. */
class LevelScenes2DTest {
    private static final Vec2 UP = Vec2.UNIT_Y, LEFT = new Vec2(-1, 0);

    /** Scaling an edge to unit length may cost the last bit, even along an axis. */
    private static final Comparator<Vec2> SAME_DIRECTION = (a, b) -> a.distanceTo(b) < 3e-16 ? 0 : 1;

    private final ManifoldList2D manifolds = new ManifoldList2D();

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWalkerOnASeamMeetsTheFloorAndNotTheBuriedSide(boolean isReversed) {
        List<Convex2D> tiles = new ArrayList<>(List.of(box(0, 1, -1, 0), box(1, 2, -1, 0)));
        if (isReversed) {
            Collections.reverse(tiles);
        }
        for (int quarters = 0; quarters < 4; quarters++) {
            Pose2D pose = Pose2D.of(Vec2.ZERO, quarters * Math.PI / 2);
            Hit2D hit = sweep(
                    box(1, 2, 0, 1).transformed(pose),
                    pose.rotate(new Vec2(-1, -2)),
                    Compound2D.of(tiles).transformed(pose));

            assertThat(hit.fraction()).isZero();
            assertThat(hit.surfaceNormal().distanceTo(pose.rotate(UP))).isLessThan(1e-15);
        }
    }

    @Test
    void aStartInsideBeatsATouch() {
        Hit2D hit =
                sweep(box(0.25, 1.25, 1, 2), new Vec2(0, -1), Compound2D.of(List.of(box(1, 2, 0, 1), box(1, 2, 1, 2))));

        assertThat(hit.startedInside()).isTrue();
        assertThat(hit.part()).isEqualTo(1);
        assertThat(hit.surfaceNormal()).usingComparator(SAME_DIRECTION).isEqualTo(LEFT);
    }

    @Test
    void aStartInsideSeveralPartsNamesTheDeepest() {
        Compound2D slabs = Compound2D.of(IntStream.range(0, 10)
                .mapToObj(i -> box(0.2 * i, 0.2 * i + 0.2, -2, 2))
                .toList());

        Hit2D hit = sweep(Circle.of(new Vec2(1.05, 0), 1), new Vec2(10, 0), slabs);

        assertThat(hit.startedInside()).isTrue();
        assertThat(hit.part()).isEqualTo(5);
    }

    @Test
    void aCrateThatJustReachesTheNextTileIsOnlyPushedUp() {
        ShapeCollider2D.manifolds(tiles(2), box(0.002, 1.002, -0.005, 0.995), 0, manifolds);

        assertThat(normals()).usingElementComparator(SAME_DIRECTION).containsExactly(UP);
        Manifold2D floor = manifolds.get(0);
        assertThat(floor.size()).isEqualTo(2);
        for (int i = 0; i < 2; i++) {
            assertThat(floor.penetration(i)).isCloseTo(0.005, within(1e-15));
            assertThat(floor.partA(i)).isEqualTo((long) floor.pointX(i));
            assertThat(floor.partB(i)).isZero();
        }
    }

    @Test
    void aOneSidedChainCollidesOnlyOnItsRight() {
        Chain twoSided = Chain.open(50, 0, -50, 0), oneSided = twoSided.oneSided();
        Circle below = Circle.of(new Vec2(0, -15), 0.2), above = Circle.of(new Vec2(0, 15), 0.2);
        Vec2 rise = new Vec2(0, 30);

        assertThat(sweep(below, rise, twoSided).fraction()).isCloseTo(14.8 / 30, within(1e-11));
        assertThat(sweep(below, rise, twoSided).surfaceNormal())
                .usingComparator(SAME_DIRECTION)
                .isEqualTo(UP.negated());
        assertThat(ShapeCollider2D.sweep(below, rise, oneSided, Vec2.ZERO)).isEmpty();
        assertThat(ShapeCollider2D.sweep(oneSided, rise.negated(), below, Vec2.ZERO))
                .isEmpty();
        assertThat(sweep(above, rise.negated(), oneSided).surfaceNormal())
                .usingComparator(SAME_DIRECTION)
                .isEqualTo(UP);
        assertThat(ShapeCollider2D.raycast(below.center(), above.center(), oneSided))
                .isEmpty();
        assertThat(ShapeCollider2D.raycast(above.center(), below.center(), oneSided)
                        .map(Hit2D::surfaceNormal))
                .contains(UP);
        assertThat(ShapeCollider2D.manifolds(oneSided, Circle.of(new Vec2(0, -0.1), 0.2), 0, manifolds))
                .isFalse();
        assertThat(ShapeCollider2D.intersects(oneSided, Circle.of(new Vec2(0, -0.1), 0.2)))
                .isFalse();
        assertThat(ShapeCollider2D.intersects(oneSided, Circle.of(new Vec2(0, 0.1), 0.2)))
                .isTrue();
        assertThat(ShapeCollider2D.distance(oneSided, below)).isInfinite();
    }

    @Test
    void aCounterClockwiseLoopFacesOutwardsAndHasNoInside() {
        Chain room = Chain.loop(-2, -2, 2, -2, 2, 2, -2, 2);

        assertThat(ShapeCollider2D.distance(room, Circle.of(Vec2.ZERO, 1))).isEqualTo(1);
        assertThat(ShapeCollider2D.raycast(Vec2.ZERO, new Vec2(-4, 0), room.oneSided()))
                .isEmpty();
        Hit2D hit = ShapeCollider2D.raycast(new Vec2(-4, 0), Vec2.ZERO, room.oneSided())
                .orElseThrow();
        assertThat(List.of(hit.part(), hit.fraction(), hit.surfaceNormal())).containsExactly(3L, 0.5, LEFT);
    }

    @Test
    void aCapsuleSunkIntoThickTilesIsLiftedStraightUp() {
        Compound2D floor = Compound2D.of(
                IntStream.range(-10, 10).mapToObj(i -> box(i, i + 1, -4, 0)).toList());
        for (int i = 0; i < 1000; i++) {
            double x = -5 + i / 100.0;
            Capsule2D capsule = Capsule2D.of(new Vec2(x, -0.2), new Vec2(x, 0.8), 0.4);

            assertThat(ShapeCollider2D.pushOut(capsule, floor).orElseThrow().distanceTo(new Vec2(0, 0.6)))
                    .as("at %s", x)
                    .isLessThan(1e-11);
        }
    }

    @Test
    void pushingOutOfACornerClearsBothWallsAndAWedgedShapeHasNoWayOut() {
        Vec2 push = ShapeCollider2D.pushOut(Circle.of(new Vec2(0.3, 0.4), 0.5), Chain.open(0, 5, 0, 0, 5, 0))
                .orElseThrow();
        Compound2D slot = Compound2D.of(List.of(box(-50, 50, -50, 0), box(-50, 50, 0.9, 50)));

        assertThat(push.distanceTo(new Vec2(0.2, 0.1))).isLessThan(1e-11);
        assertThat(ShapeCollider2D.pushOut(box(0, 1, -0.05, 0.95), slot)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e-3, 0.1, 1})
    void bothSidesOfACreaseCollide(double slope) {
        Vec2 rightSide = new Vec2(-slope, 1).normalized(), leftSide = new Vec2(slope, 1).normalized();
        Circle ball = Circle.of(new Vec2(0, 0.49 / rightSide.y()), 0.5);
        for (Shape2D valley : profiles(-4, 4 * slope, 0, 0, 4, 4 * slope)) {
            ShapeCollider2D.manifolds(valley, ball, 0, manifolds);

            assertThat(normals())
                    .hasSize(2)
                    .anyMatch(normal -> normal.distanceTo(rightSide) < 1e-12)
                    .anyMatch(normal -> normal.distanceTo(leftSide) < 1e-12);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-3, 0.1, 1, 10})
    void aRidgeCarriesWhatRestsOnIt(double slope) {
        for (Shape2D roof : profiles(-4, -4 * slope, 0, 0, 4, -4 * slope)) {
            for (Convex2D body : List.of(Circle.of(new Vec2(0, 0.5 - 1e-5), 0.5), box(-0.3, 0.7, -1e-5, 1))) {
                ShapeCollider2D.manifolds(roof, body, 0, manifolds);

                assertThat(normals()).usingElementComparator(SAME_DIRECTION).containsExactly(UP);
                assertThat(manifolds.get(0).penetration(0)).isCloseTo(1e-5, within(1e-12));
                assertThat(sweep(body.translated(UP), new Vec2(0, -2), roof).surfaceNormal())
                        .usingComparator(SAME_DIRECTION)
                        .isEqualTo(UP);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-6, 1e-3, 0.05, 0.5})
    void aStepStopsACrateUnlessItIsLowerThanTheSeamTolerance(double height) {
        Chain chain = Chain.open(-4, 0, 0, 0, 0, height, 4, height);
        Compound2D blocks = Compound2D.of(List.of(box(-4, 0, -2, 0), box(0, 4, -2, height)));
        ConvexPolygon crate = box(-2, -1, 0, 1);
        Vec2 motion = new Vec2(4, 0);

        for (Shape2D step :
                List.of(chain, blocks, chain.withSeamTolerance(height / 2), blocks.withSeamTolerance(height / 2))) {
            assertThat(sweep(crate, motion, step).fraction()).isCloseTo(0.25, within(1e-11));
            assertThat(sweep(crate, motion, step).surfaceNormal())
                    .usingComparator(SAME_DIRECTION)
                    .isEqualTo(LEFT);
            ShapeCollider2D.manifolds(step, crate.translated(new Vec2(1 + height / 10, 0)), 0, manifolds);
            assertThat(normals()).usingElementComparator(SAME_DIRECTION).containsExactlyInAnyOrder(UP, LEFT);
        }
        for (Shape2D ledge : List.of(chain.withSeamTolerance(1.5 * height), blocks.withSeamTolerance(1.5 * height))) {
            assertThat(ShapeCollider2D.sweep(crate, motion, ledge, Vec2.ZERO))
                    .as("%s", ledge)
                    .isEmpty();
            ShapeCollider2D.manifolds(ledge, crate.translated(new Vec2(1 + height / 10, 0)), 0, manifolds);
            assertThat(normals())
                    .as("%s", ledge)
                    .usingElementComparator(SAME_DIRECTION)
                    .containsExactly(UP);
        }
    }

    @Test
    void aGapLetsARayThroughOnlyIfItIsWiderThanTheSeamTolerance() {
        Compound2D tiles = Compound2D.of(List.of(box(-1, -0.001, -1, 0), box(0.001, 1, -1, 0)));
        Vec2 from = UP, to = new Vec2(0, -3);

        assertThat(ShapeCollider2D.raycast(from, to, tiles)).isEmpty();
        Hit2D hit = ShapeCollider2D.raycast(from, to, tiles.withSeamTolerance(0.003))
                .orElseThrow();
        assertThat(hit.fraction()).isCloseTo(0.25, within(1e-11));
        assertThat(hit.surfaceNormal()).usingComparator(SAME_DIRECTION).isEqualTo(UP);
    }

    @Test
    void aNeedleCannotFallBetweenTilesButFallsPastTheirRim() {
        Vec2 fall = new Vec2(0, -4);

        assertThat(sweep(Capsule2D.of(new Vec2(1, 1), new Vec2(1, 2), 0), fall, tiles(2))
                        .surfaceNormal())
                .usingComparator(SAME_DIRECTION)
                .isEqualTo(UP);
        assertThat(ShapeCollider2D.sweep(Capsule2D.of(new Vec2(2, 1), new Vec2(2, 2), 0), fall, tiles(2), Vec2.ZERO))
                .isEmpty();
    }

    @Test
    void aCrateWithARoundedPointOnItsBaseRestsOnItsCorners() {
        ConvexPolygon crate =
                ConvexPolygon.of(0, 0, 0.4, -2e-5, 1, 0, 1, 1, 0, 1).translated(new Vec2(0.3, -0.01));
        Manifold2D onOneBox = new Manifold2D();
        ConvexCollider2D.manifold(box(-4, 4, -1, 0), crate, 0, onOneBox);

        for (Shape2D floor : List.of(tiles(3), Chain.open(-4, 0, 0.5, 0, 0.8, 0, 4, 0))) {
            ShapeCollider2D.manifolds(floor, crate, 0, manifolds);

            assertThat(normals()).usingElementComparator(SAME_DIRECTION).containsExactly(UP);
            assertThat(points(manifolds.get(0)))
                    .zipSatisfy(
                            points(onOneBox),
                            (found, expected) ->
                                    assertThat(found.distanceTo(expected)).isLessThan(1e-12));
            assertThat(manifolds.get(0).penetration(0)).isCloseTo(onOneBox.penetration(0), within(1e-12));
        }
    }

    @Test
    void aCartOfSeveralPartsGetsOneManifoldFromWheelToWheel() {
        Compound2D cart = Compound2D.of(List.of(
                Circle.of(new Vec2(1.1, 0.29), 0.3),
                box(0.8, 3.2, 0.3, 1),
                Circle.of(new Vec2(2, 0.29), 0.3),
                Circle.of(new Vec2(2.9, 0.29), 0.3)));

        ShapeCollider2D.manifolds(tiles(8), cart, 0, manifolds);

        assertThat(normals()).usingElementComparator(SAME_DIRECTION).containsExactly(UP);
        Manifold2D wheels = manifolds.get(0);
        assertThat(wheels.size()).isEqualTo(2);
        assertThat(List.of(wheels.partB(0), wheels.partB(1))).containsExactlyInAnyOrder(0L, 3L);
    }

    /** The solver is the simplest there is: it takes away the speed into each manifold, and part of its depth. */
    @Test
    void frictionlessBodiesKeepTheirSpeedOnEveryCut() {
        Draw draw = new Draw(1);
        List<Shape2D> bodies = List.of(
                box(-0.5, 0.5, 0, 1),
                Circle.of(new Vec2(0, 0.5), 0.5),
                Capsule2D.of(new Vec2(-0.5, 0.3), new Vec2(0.5, 0.3), 0.3),
                Compound2D.of(List.of(box(-1, 0, 0, 1), box(0, 0.5, 0, 0.5))));
        for (FloorCut cut : FloorCut.values()) {
            for (int slide = 0; slide < 40; slide++) {
                Shape2D floor = cut.build(draw, Pose2D.IDENTITY, draw.coin());
                double speed = draw.between(1, 6), margin = draw.coin() ? 0 : 0.02;
                Vec2 position = new Vec2(draw.between(-6, -5), 0), velocity = new Vec2(speed, 0);
                while (position.x() < 5) {
                    velocity = velocity.plus(new Vec2(0, -9.81 / 60));
                    ShapeCollider2D.manifolds(
                            floor, bodies.get(slide % bodies.size()).translated(position), margin, manifolds);
                    for (int i = 0; i < manifolds.size(); i++) {
                        Manifold2D manifold = manifolds.get(i);
                        velocity = velocity.minus(manifold.normal().times(min(0, velocity.dot(manifold.normal()))));
                        position =
                                position.plus(manifold.normal().times(0.2 * max(0, manifold.penetration(0) - 0.005)));
                    }
                    position = position.plus(velocity.times(1.0 / 60));
                    assertThat(velocity.x()).as("on %s at %s", cut, position).isCloseTo(speed, within(1e-12));
                    assertThat(position.y()).isBetween(-0.02, 0.05);
                }
            }
        }
    }

    @Test
    void badArgumentsAreRejectedAndChangeNothing() {
        Compound2D floor = tiles(2);
        ShapeCollider2D.manifolds(floor, box(0, 1, 0, 1), 0, manifolds);
        Vec2 bad = new Vec2(Double.NaN, 0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeCollider2D.manifolds(floor, floor, -1, manifolds))
                .withMessageStartingWith("margin is -1.0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeCollider2D.raycast(UP, bad, floor))
                .withMessageStartingWith("to is");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeCollider2D.sweep(floor, UP, floor, bad))
                .withMessageStartingWith("motionB is");
        assertThatThrownBy(() -> manifolds.get(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(normals()).usingElementComparator(SAME_DIRECTION).containsExactly(UP);
    }

    /**
     * Returns the ground along some points, from left to right, as a chain and as one solid column for each segment.
     */
    private static List<Shape2D> profiles(double... xy) {
        List<ConvexPolygon> columns = new ArrayList<>();
        for (int at = 2; at < xy.length; at += 2) {
            columns.add(ConvexPolygon.of(xy[at - 2], xy[at - 1], xy[at], xy[at + 1], xy[at], -50, xy[at - 2], -50));
        }
        return List.of(Chain.open(xy), Compound2D.of(columns));
    }

    private static Compound2D tiles(int count) {
        return Compound2D.of(
                IntStream.range(0, count).mapToObj(i -> box(i, i + 1, -1, 0)).toList());
    }

    private static ConvexPolygon box(double left, double right, double bottom, double top) {
        return ConvexPolygon.of(left, bottom, right, bottom, right, top, left, top);
    }

    private static Hit2D sweep(Shape2D shape, Vec2 motion, Shape2D level) {
        return ShapeCollider2D.sweep(shape, motion, level, Vec2.ZERO).orElseThrow();
    }

    private List<Vec2> normals() {
        return IntStream.range(0, manifolds.size())
                .mapToObj(i -> manifolds.get(i).normal())
                .toList();
    }

    private static List<Vec2> points(Manifold2D manifold) {
        return IntStream.range(0, manifold.size())
                .mapToObj(manifold::point)
                .sorted(Comparator.comparingDouble(Vec2::x))
                .toList();
    }
}
