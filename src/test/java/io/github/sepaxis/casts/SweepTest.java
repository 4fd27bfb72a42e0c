package io.github.sepaxis.casts;

import static io.github.sepaxis.casts.ImpactAssert.assertHitsAt;
import static io.github.sepaxis.casts.ImpactAssert.assertStartsInside;
import static io.github.sepaxis.casts.Space.xy;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

class SweepTest {
    private static final String EVERY_BUILD = "io.github.sepaxis.casts.Space#withEveryBuild";
    private static final Xyz STILL = Xyz.ZERO;

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void aSmallFastBulletHitsAWallOfNoThickness(Space space, Space.Build build) {
        Figure bullet = space.shape(build, 0.005).moved(xy(-400_000, 0.25));

        for (Figure wall : List.of(space.box(0, 1), space.boxAsHull(0, 1))) {
            assertHitsAt(0.399999995, bullet.sweep(xy(1e6, 0), wall, STILL)).withNormal(xy(-1, 0));
            assertThat(bullet.moved(xy(0, 0.76)).sweep(xy(1e6, 0), wall, STILL)).isEmpty();
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFastPlateHitsAWallOfNoThicknessFlatOn(Space space) {
        for (Figure plate : List.of(space.box(0, 0.5), space.boxAsHull(0, 0.5), space.ball(0))) {
            for (double start = 1; start < 1e6; start *= 1.1) {
                assertHitsAt(start / 1e6, plate.moved(xy(-start, 0.25)).sweep(xy(1e6, 0), space.box(0, 1), STILL))
                        .withNormal(xy(-1, 0));
            }
        }
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void shapesATenthApartHitOnlyIfTheyCloseTheGap(Space space, Space.Build build) {
        Figure a = space.shape(build, 1).moved(xy(-2.1, 0));
        Figure b = space.box(1, 3);

        assertThat(a.sweep(STILL, b, STILL)).as("standing still").isEmpty();
        assertThat(a.sweep(xy(5, 1), b, xy(5, 1))).as("moving together").isEmpty();
        assertThat(a.sweep(xy(-1, 0), b, xy(1, 0))).as("parting").isEmpty();
        assertThat(a.sweep(xy(0.09, 0), b, STILL)).as("stopping short").isEmpty();
        assertHitsAt(0.1, a.sweep(xy(1, 0), b, STILL)).withNormal(xy(-1, 0));
        assertHitsAt(0.05, a.sweep(xy(1, 0), b, xy(-1, 0))).withNormal(xy(-1, 0));
        assertHitsAt(0.1, b.sweep(xy(-1, 0), a, STILL)).withNormal(xy(1, 0));
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void aMotionOf1eMinus42IsAMotionLikeAnyOther(Space space, Space.Build build) {
        Xyz creep = xy(1e-42, 0);
        Figure speck = space.shape(build, 1e-43).moved(xy(-7e-43, 0));

        assertThat(space.shape(build, 1).moved(xy(-2.1, 0)).sweep(creep, space.box(1, 3), STILL))
                .isEmpty();
        assertStartsInside(space.shape(build, 1).moved(xy(-1.9, 0)).sweep(creep, space.box(1, 3), STILL));
        assertHitsAt(0.5, speck.sweep(creep, space.box(1e-43, 3e-43), STILL)).withNormal(xy(-1, 0));
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void shapesThatOverlapHitAtOnceWithTheNormalThatLeadsOut(Space space, Space.Build build) {
        Figure sunk = space.shape(build, 1).moved(xy(0, 1.75));

        for (Xyz motion : List.of(STILL, xy(0, 5), xy(0, -5), xy(5, 0))) {
            assertStartsInside(sunk.sweep(motion, space.box(4, 1), STILL)).withNormal(xy(0, 1));
        }
    }

    @Test
    void boxesThatOverlapGetExactlyTheNormalAndPointOfTheirContact() {
        Draw draw = new Draw(1);
        int overlapping = 0;
        for (int i = 0; i < 500; i++) {
            ConvexScene scene = (ConvexScene) Space.SOLID.anyScene(draw);
            ConvexPair pair = scene.draw(ConvexSpec.Kind.BOX, ConvexSpec.Kind.BOX, draw);
            Convex a = pair.a().toShape(), b = pair.b().toShape();
            Optional<Hit> hit = ConvexCollider.sweep(a, draw.within(1).toVec3(), b, Vec3.ZERO);
            if (hit.isPresent() && hit.get().startedInside()) {
                Contact contact = ConvexCollider.collide(a, b).orElseThrow();
                assertThat(hit.get().surfaceNormal())
                        .as("%s", pair)
                        .isEqualTo(contact.normal().times(-1));
                assertThat(hit.get().point()).as("%s", pair).isEqualTo(contact.point());
                overlapping++;
            }
        }
        assertThat(overlapping).isGreaterThan(100);
    }

    /** The touching tolerance is 2e-11 to 3e-11 here. Such glancing hits are not decided by their angle alone. */
    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void aBallThatDipsJustBeyondTheTouchingToleranceHits(Space space, Space.Build build) {
        Figure obstacle = space.shape(build, 1);

        for (double dip = 1e-14; dip < 1e-6; dip *= 1.5) {
            Optional<Impact> hit = space.ball(1).moved(xy(-4, 2 - dip)).sweep(xy(8, 0), obstacle, STILL);
            if (dip < 1.5e-11 || dip > 4e-11) {
                assertThat(hit.isPresent()).as("hit with a dip of %s", dip).isEqualTo(dip > 4e-11);
            }
        }
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void shapesThatTouchHitOnlyIfTheyPressTogether(Space space, Space.Build build) {
        Figure resting = space.shape(build, 1).moved(xy(0, 2));
        Figure floor = space.box(4, 1);

        assertHitsAt(0, resting.sweep(xy(1, -0.01), floor, STILL)).withNormal(xy(0, 1));
        for (Xyz motion : List.of(STILL, xy(0, 1), xy(1, 0), xy(-20, 0))) {
            assertThat(resting.sweep(motion, floor, STILL))
                    .as("moving by %s", motion)
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void aGrazeIsNoHitWhereverItStarts(Space space, Space.Build build) {
        Figure level = space.shape(build, 1).moved(xy(-10, 2));
        Figure floor = space.box(4, 1);

        assertThat(level.sweep(xy(20, 0), floor, STILL)).isEmpty();
        assertThat(level.moved(xy(0, -1e-12)).sweep(xy(20, 0), floor, STILL)).isEmpty();
        assertThat(level.moved(xy(0, -1e-6)).sweep(xy(20, 0), floor, STILL)).isPresent();
    }

    @ParameterizedTest
    @EnumSource
    void aCornerThatBrushesPastACornerIsAGraze(Space space) {
        assertThat(space.box(1, 1).moved(xy(0, 4)).sweep(xy(4, -4), space.box(1, 1), STILL))
                .isEmpty();
    }

    @ParameterizedTest
    @MethodSource(EVERY_BUILD)
    void aMotionThatEndsInTouchHitsAtOne(Space space, Space.Build build) {
        assertHitsAt(1, space.shape(build, 1).moved(xy(0, 4)).sweep(xy(0, -2), space.box(4, 1), STILL));
    }

    @ParameterizedTest
    @EnumSource
    void thePointIsWhereTheShapesAreWhenTheyMeet(Space space) {
        Figure ball = space.ball(1).moved(xy(-5, 0));

        assertHitsAt(0.5, ball.sweep(xy(4, 6), space.box(1, 1), xy(-2, 6))).withPoint(xy(-2, 3));
    }

    @Test
    void aFlatHullThatFallsFromFarAboveLandsOnAFlatBox() {
        Figure triangle = Figure3D.of(ConvexSpec.hull(
                0.5456716850406919,
                0,
                0.5724301891196976,
                -0.923637818132351,
                0,
                0.18700836090194073,
                -0.0904880094058201,
                0,
                -0.693035193731595));
        Figure plate = Figure3D.of(ConvexSpec.box(0.48097023597083466, 0, 0.8496089669420435)
                .turned(new Turn(xy(0, -0.599523134501927), 0.8003574271517597))
                .moved(0.20719982729392683, -5.476086637149542e-16, -0.9318352585197529));
        double height = 72332.81326820455;
        double fall = 149462.081040325;

        assertHitsAt(height / fall, triangle.moved(xy(0, height)).sweep(xy(0, -fall), plate, STILL))
                .withNormal(Xyz.Y);
    }

    @Test
    void thePointIsOnBothPolygonsWhenTheyMeetAtAVeryFlatAngle() {
        Xyz far = xy(157585.66481142375, -8992.951289908844);
        Figure a = Figure2D.of(Spec2D.polygon(
                -0.6389161672152601,
                -0.6781762701244963,
                0.7746696844741547,
                -0.6360450476937171,
                0.7325384620433754,
                0.7775408039956978,
                0.7325384620432934,
                0.7775408039956109,
                0.7325461749519274,
                0.7775489907852087,
                -0.17147972420485055,
                -0.18202037230051152,
                -0.4063513613626824,
                -0.43132259446950033,
                -0.40635136137184474,
                -0.4313225944792256,
                0.6031886030220318,
                0.6402436893762641,
                -0.4677716283481617,
                -0.496516544269735,
                -0.4846484740653141,
                -0.5144303095351865,
                0.489839213017544,
                0.5199301082670535,
                0.638384239781523,
                0.6776017466535754,
                0.09157960876820731,
                0.09720138557370768));
        Figure b = Figure2D.of(Spec2D.polygon(
                0.6857297888303715,
                0.7278562060672795,
                -0.7278562060672795,
                0.6857297888303715,
                -0.6857297888303715,
                -0.7278562060672795,
                -0.6857297888303713,
                -0.7278562060672793,
                0.13329075341407848,
                0.14147919905117948,
                -0.15798777063413547,
                -0.16769342967710438));
        Sweep sweep = new Sweep(
                Space.PLANE,
                a.moved(far).moved(xy(-6.052208642961061, -6.424058158318938)),
                xy(7.749477049465174, 8.225607245087572),
                b.moved(far),
                STILL);

        new SweepJudge(sweep).check(sweep.run());
    }
}
