package io.github.sepaxis.planar.convex;

import static io.github.sepaxis.testing.Coverage.coverEach;
import static io.github.sepaxis.testing.Pair2DAssert.assertThatPair;
import static io.github.sepaxis.testing.Spec2D.polygon;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Move;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Scene2D;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class ConvexCollider2DPropertiesTest {

    @Property
    void agreesWithTheOracleOnVerdictAndDepth(@ForAll Pair2D pair) {
        assertThatPair(pair).hasTheOraclesDepth();
    }

    @Property
    void theMtvLeavesTheShapesJustTouching(@ForAll Pair2D pair) {
        assertThatPair(pair).isSeparatedByItsMtv();
    }

    @Property
    void thePointLiesBetweenSurfacePointsThatMeet(@ForAll Pair2D pair) {
        assertThatPair(pair).hasItsPointBetweenTheSurfaces();
    }

    @Property
    void intersectsAndCollideNeverDisagree(@ForAll Pair2D pair) {
        assertThatPair(pair).agreesOnHitOrMiss();
    }

    @Property
    void swappingTheShapesOnlyFlipsTheNormal(@ForAll Pair2D pair) {
        assertThatPair(pair).isSymmetric();
    }

    @Property
    void theDistanceIsTheOraclesAndZeroExactlyOnAHit(@ForAll Pair2D pair) {
        assertThatPair(pair).hasTheOraclesDistance();
    }

    @Property
    void theClosestPointsLieOnTheSurfacesAndTheDistanceApart(@ForAll Pair2D pair) {
        assertThatPair(pair).hasClosestPointsOnTheSurfaces();
    }

    @Example
    void aGapTooSmallToHaveADirectionStillGetsANormalThatSeparates() {
        Spec2D a = polygon(
                -1.43E-322,
                -4.9E-323,
                -4.709508679459444E-201,
                1.3661511615528462E-200,
                -3.080592608529708E-201,
                8.936293479550464E-201);
        Spec2D b = polygon(
                0,
                0,
                6.208291712113157E-201,
                -1.8009235168749937E-200,
                4.6442378146663164E-201,
                -1.347217155093807E-200);

        assertThatPair(a, b).hasClosestPointsOnTheSurfaces();
    }

    @Property
    void nothingShorterThanTheMtvSeparates(@ForAll Pair2D pair, @ForAll Draw draw) {
        Optional<Contact2D> contact = collide(pair);
        double shorter = depth(pair) - 3 * pair.oracle().accuracy().ofPenetration();
        Assume.that(shorter > 0);
        Xy normal = Xy.of(contact.orElseThrow().normal());

        for (Xy direction : List.of(normal, normal.turned(draw.nudge()), normal.turned(draw.angle()))) {
            Convex2D moved =
                    pair.b().toShape().translated(direction.times(shorter).toVec2());
            assertThat(ConvexCollider2D.intersects(pair.a().toShape(), moved)).isTrue();
        }
    }

    @Property
    void theContactBufferGetsTheSameContactAndKeepsItOnAMiss(@ForAll Pair2D first, @ForAll Pair2D second) {
        MutableContact2D buffer = new MutableContact2D();
        for (Pair2D pair : List.of(first, second)) {
            Contact2D before = buffer.toContact();
            Optional<Contact2D> expected = collide(pair);

            boolean hit = ConvexCollider2D.collide(pair.a().toShape(), pair.b().toShape(), buffer);

            assertThat(hit).isEqualTo(expected.isPresent());
            assertThat(buffer.toContact()).isEqualTo(expected.orElse(before));
        }
    }

    @Property
    void theClosestPointsBufferGetsTheSamePoints(@ForAll Pair2D first, @ForAll Pair2D second) {
        MutableClosestPoints2D buffer = new MutableClosestPoints2D();
        for (Pair2D pair : List.of(first, second)) {
            Convex2D a = pair.a().toShape();
            Convex2D b = pair.b().toShape();
            Optional<ClosestPoints2D> expected = ConvexCollider2D.closestPoints(a, b);

            assertThat(ConvexCollider2D.closestPoints(a, b, buffer)).isEqualTo(expected.isPresent());

            expected.ifPresent(closest -> {
                assertThat(new Vec2(buffer.pointAX(), buffer.pointAY()))
                        .isEqualTo(buffer.pointA())
                        .isEqualTo(closest.pointA());
                assertThat(new Vec2(buffer.pointBX(), buffer.pointBY()))
                        .isEqualTo(buffer.pointB())
                        .isEqualTo(closest.pointB());
                assertThat(new Vec2(buffer.normalX(), buffer.normalY()))
                        .isEqualTo(buffer.normal())
                        .isEqualTo(closest.normal());
                assertThat(buffer.distance()).isEqualTo(closest.distance());
            });
        }
    }

    @Property
    void rigidMotionKeepsTheDepth(@ForAll("humanScale") Pair2D pair, @ForAll Draw draw) {
        Pair2D moved = pair.posed(Move.random(draw));
        double tolerance = pair.oracle().accuracy().ofPenetration()
                + moved.oracle().accuracy().ofPenetration();

        assertThat(depth(moved)).isCloseTo(depth(pair), within(tolerance));
    }

    @Property
    void scalingScalesTheDepth(@ForAll("humanScale") Pair2D pair, @ForAll Draw draw) {
        double scale = draw.magnitude(1e-200, 1e26);

        assertThat(depth(pair.scaled(scale)) / scale)
                .isCloseTo(depth(pair), within(2 * pair.oracle().accuracy().ofPenetration()));
    }

    @Property
    void rigidMotionAndScalingCarryTheContactAlong(@ForAll Draw draw) {
        // A polygon in general position leaves no tie between normals; a regular one or a capsule's two sides would.
        Spec2D triangle =
                polygon(Stream.generate(() -> Xy.within(2, draw)).limit(3).toList());
        Pair2D pair = new Pair2D(triangle, Scene2D.scattered(draw, Scene2D.kind(draw)));
        Assume.that(depth(pair) > 1e-3);
        coverEach("other shape", EnumSet.allOf(Spec2D.Kind.class), 18, pair.b().kind());
        Contact2D before = collide(pair).orElseThrow();
        Move move = Move.random(draw);
        double scale = draw.magnitude(1e-200, 1e26);

        assertThatPair(pair.posed(move).scaled(scale))
                .hasContact(
                        Xy.of(before.normal()).turned(move.radians()),
                        move.apply(Xy.of(before.point())).times(scale),
                        before.penetration() * scale);
    }

    @Provide
    Arbitrary<Pair2D> humanScale() {
        return Generators.planarPairsAtHumanScale();
    }

    private static Optional<Contact2D> collide(Pair2D pair) {
        return ConvexCollider2D.collide(pair.a().toShape(), pair.b().toShape());
    }

    private static double depth(Pair2D pair) {
        return collide(pair).map(Contact2D::penetration).orElse(0.0);
    }
}
