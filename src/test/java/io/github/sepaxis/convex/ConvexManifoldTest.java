package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static io.github.sepaxis.testing.ConvexPairAssert.manifold;
import static io.github.sepaxis.testing.ConvexSpec.box;
import static io.github.sepaxis.testing.ConvexSpec.capsule;
import static io.github.sepaxis.testing.ConvexSpec.hull;
import static io.github.sepaxis.testing.ConvexSpec.sphere;
import static io.github.sepaxis.testing.ManifoldAssert.assertThatManifold;
import static io.github.sepaxis.testing.Solids.cone;
import static io.github.sepaxis.testing.Solids.cube;
import static io.github.sepaxis.testing.Solids.log;
import static io.github.sepaxis.testing.Solids.prism;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexPairAssert;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.ManifoldSnapshot;
import io.github.sepaxis.testing.Xyz;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConvexManifoldTest {
    private static final double TOLERANCE = 1e-12;
    private static final ConvexSpec FLOOR = box(4, 1, 4).moved(0, -1, 0);

    /** Each has its top at y = 0. */
    static List<ConvexSpec> floors() {
        return List.of(FLOOR, FLOOR.asHull(), prism(9, 4, 1).moved(0, -1, 0), hull(-9, 0, -9, 9, 0, -9, 0, 0, 9));
    }

    @ParameterizedTest
    @MethodSource("floors")
    void aCapsuleLyingOnAFaceGivesItsTwoEnds(ConvexSpec floor) {
        assertThatShapes(floor, log(1, 0.5).moved(0, 0.25, 0))
                .manifoldWithin(0)
                .hasPoints(List.of(new Xyz(-1, -0.125, 0), new Xyz(1, -0.125, 0)), TOLERANCE);
    }

    @ParameterizedTest
    @MethodSource("floors")
    void theRaisedEndOfACapsuleCountsOnlyWithinTheMargin(ConvexSpec floor) {
        ConvexPairAssert pair = assertThatShapes(floor, capsule(new Xyz(-1, 0.49, 0), new Xyz(1, 0.51, 0), 0.5));

        pair.manifoldWithin(0).hasSize(1);
        pair.manifoldWithin(0.02).hasSize(2);
    }

    @ParameterizedTest
    @MethodSource("floors")
    void aFaceOnAFaceGivesItsFourCornersAlsoAcrossAGap(ConvexSpec floor) {
        for (double gap : new double[] {-0.125, 0, 0.125}) {
            List<Xyz> corners = Stream.of(new Xyz(1, 0, 1), new Xyz(1, 0, -1), new Xyz(-1, 0, 1), new Xyz(-1, 0, -1))
                    .map(corner -> corner.with(1, gap / 2))
                    .toList();

            assertThatShapes(floor, cube(1).moved(0, 1 + gap, 0))
                    .manifoldWithin(0.25)
                    .hasPoints(corners, TOLERANCE);
        }
    }

    @ParameterizedTest
    @MethodSource("floors")
    void aSphereGivesOnePointAnEdgeTwoAndATriangleThree(ConvexSpec floor) {
        ConvexSpec onAnEdge = cube(1).turned(Xyz.X, Math.PI / 4).moved(0, 1.4, 0);

        assertThatShapes(floor, sphere(1).moved(0, 0.99, 0))
                .manifoldWithin(0.02)
                .hasSize(1);
        assertThatShapes(floor, onAnEdge).manifoldWithin(0.02).hasSize(2);
        assertThatShapes(floor, cone(3, 1, 1).moved(0, 0.99, 0))
                .manifoldWithin(0.02)
                .hasSize(3);
    }

    @ParameterizedTest
    @MethodSource("floors")
    void aCapsuleStandingOnAFaceGivesItsLowerTip(ConvexSpec floor) {
        assertThatShapes(floor, capsule(new Xyz(0, 0.25, 0), new Xyz(0, 2, 0), 0.5))
                .manifoldWithin(0)
                .hasPoints(List.of(new Xyz(0, -0.125, 0)), TOLERANCE);
    }

    @Test
    void aCapsuleOverTheRimIsCutOffThere() {
        assertThatShapes(FLOOR, log(1, 0.5).moved(4, 0.25, 0))
                .manifoldWithin(0)
                .hasPoints(List.of(new Xyz(3, -0.125, 0), new Xyz(4, -0.125, 0)), TOLERANCE);
    }

    @Test
    void parallelCapsulesGiveTwoPointsAndCrossingOnesOne() {
        ConvexSpec above = log(2, 0.5).moved(0, 0.75, 0);

        assertThatShapes(log(2, 0.5), above.moved(3, 0, 0))
                .manifoldWithin(0)
                .hasPoints(List.of(new Xyz(1, 0.375, 0), new Xyz(2, 0.375, 0)), TOLERANCE);
        assertThatShapes(log(2, 0.5), above.turned(Xyz.Y, 1))
                .manifoldWithin(0)
                .hasPoints(List.of(new Xyz(0, 0.375, 0)), TOLERANCE);
    }

    /** The largest quadrilateral in a unit circle has area 2. */
    @ParameterizedTest
    @ValueSource(ints = {8, 17, 64, 200})
    void fourPointsSpanAFaceWithManySides(int sides) {
        ConvexSpec drum = prism(sides, 1, 1).moved(0, 0.99, 0);
        assertThatShapes(FLOOR, drum).manifoldWithin(0).hasSize(4);

        List<Xyz> around = manifold(FLOOR.toShape(), drum.toShape(), 0).points().stream()
                .map(ManifoldSnapshot.Point::position)
                .sorted(Comparator.comparingDouble(point -> Math.atan2(point.z(), point.x())))
                .toList();

        Xyz diagonals = around.get(2).minus(around.get(0)).cross(around.get(3).minus(around.get(1)));
        assertThat(diagonals.length() / 2).isGreaterThan(1.9);
    }

    /** Each upper shape is about the origin, and rests on the lower one when raised by 0.5. */
    static List<ConvexPair> restingPairs() {
        return List.of(
                new ConvexPair(FLOOR, cube(0.5)),
                new ConvexPair(FLOOR.asHull(), cone(3, 1, 0.5)),
                new ConvexPair(FLOOR, log(1, 0.5)),
                new ConvexPair(FLOOR.asHull(), log(1, 0.5)),
                new ConvexPair(FLOOR, sphere(0.5)),
                new ConvexPair(cube(0.5).moved(0, -0.5, 0), log(1, 0.5)),
                new ConvexPair(cube(0.5).moved(0.25, -0.5, 0.25), cube(0.5)),
                new ConvexPair(cube(0.5).moved(0, -0.5, 0), cube(0.5)),
                new ConvexPair(cube(0.5).moved(0, -0.5, 0), box(0.5, 0.5, 0.5)));
    }

    @ParameterizedTest
    @MethodSource("restingPairs")
    void idsStayTheSameUnderJitter(ConvexPair pair) {
        Convex lower = pair.a().toShape();
        ManifoldSnapshot atRest = manifold(lower, pair.b().moved(0, 0.499, 0).toShape(), 0.02);
        assertThat(atRest.isHit()).isTrue();
        Draw draw = new Draw(1);

        for (int frame = 0; frame < 200; frame++) {
            ConvexSpec upper = jittered(pair.b(), draw);

            assertThatManifold(manifold(lower, upper.toShape(), 0.02))
                    .as("frame %s, %s", frame, upper)
                    .hasAtMostFourDistinctIds()
                    .keepsTheIdsOf(atRest);
        }
    }

    /** Their patch has up to six corners, so a fourth point comes and goes. */
    @Test
    void theCornersOfEqualStackedWedgesKeepTheirIdsUnderJitter() {
        ConvexSpec wedge = prism(3, 1, 0.5);
        Convex lower = wedge.moved(0, -0.5, 0).toShape();
        ManifoldSnapshot atRest = manifold(lower, wedge.moved(0, 0.499, 0).toShape(), 0.02);
        assertThatManifold(atRest).hasSize(3);
        Draw draw = new Draw(1);

        for (int frame = 0; frame < 200; frame++) {
            ConvexSpec upper = jittered(wedge, draw);
            ManifoldSnapshot now = manifold(lower, upper.toShape(), 0.02);

            for (ManifoldSnapshot.Point corner : atRest.points()) {
                assertThat(now.points())
                        .as("%s in frame %s, %s", corner, frame, upper)
                        .anyMatch(point -> point.id() == corner.id()
                                && point.position().minus(corner.position()).length() < 0.02);
            }
        }
    }

    /** The tilt sends the deepest corner all the way round, and it must be among the four in every frame. */
    @ParameterizedTest
    @ValueSource(ints = {5, 6, 7, 8, 12, 16, 32})
    void aWobblingDrumKeepsItsIdsWhicheverCornerIsDeepest(int sides) {
        ConvexSpec drum = prism(sides, 1, 0.5);
        List<Long> atRest =
                idsOf(manifold(FLOOR.toShape(), drum.moved(0, 0.499, 0).toShape(), 0.02));

        for (int frame = 0; frame < 40; frame++) {
            Xyz axis = new Xyz(Math.cos(0.16 * frame), 0, Math.sin(0.16 * frame));
            ConvexSpec tilted = drum.turned(axis, 1e-4).moved(0, 0.499, 0);

            assertThatShapes(FLOOR, tilted).manifoldWithin(0.02).hasSize(4);
            assertThat(idsOf(manifold(FLOOR.toShape(), tilted.toShape(), 0.02)))
                    .containsExactlyInAnyOrderElementsOf(atRest);
        }
    }

    private static List<Long> idsOf(ManifoldSnapshot manifold) {
        return manifold.points().stream().map(ManifoldSnapshot.Point::id).toList();
    }

    private static ConvexSpec jittered(ConvexSpec shape, Draw draw) {
        return shape.turned(draw.direction(), draw.magnitude(1e-9, 1e-3))
                .moved(draw.within(2e-3))
                .moved(0, 0.499, 0);
    }

    @Test
    void aMissEmptiesTheBuffer() {
        Manifold buffer = new Manifold();
        Convex ball = sphere(1).toShape();
        ConvexCollider.manifold(FLOOR.toShape(), ball, 0, buffer);
        assertThat(buffer.size()).isOne();

        assertThat(ConvexCollider.manifold(FLOOR.toShape(), ball.translated(new Vec3(0, 2, 0)), 0.5, buffer))
                .isFalse();
        assertThat(buffer.size()).isZero();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1e-9, Double.NaN, Double.POSITIVE_INFINITY})
    void aBadMarginIsRejectedAndChangesNothing(double margin) {
        Manifold buffer = new Manifold();
        ConvexCollider.manifold(FLOOR.toShape(), cube(1).toShape(), 0, buffer);
        ManifoldSnapshot before = ManifoldSnapshot.of(buffer);

        assertThatIllegalArgumentException()
                .isThrownBy(
                        () -> ConvexCollider.manifold(FLOOR.toShape(), sphere(1).toShape(), margin, buffer))
                .withMessageContainingAll("margin", Double.toString(margin));
        assertThat(ManifoldSnapshot.of(buffer)).isEqualTo(before);
    }
}
