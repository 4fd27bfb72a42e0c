package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ContactAssert.assertThatContact;
import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static io.github.sepaxis.testing.ConvexPairAssert.manifold;
import static io.github.sepaxis.testing.ConvexSpec.hull;
import static io.github.sepaxis.testing.Coverage.coverEach;
import static io.github.sepaxis.testing.PairCoverage.coverManifoldSizes;
import static io.github.sepaxis.testing.PairCoverage.coverOutcomes;
import static io.github.sepaxis.testing.PairCoverage.coverWinningAxes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.ClosestPoints;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.ConvexOracle;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.ConvexSpec.Kind;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.ManifoldSnapshot;
import io.github.sepaxis.testing.PairCoverage.Outcome;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.EnumSet;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class ConvexColliderPropertiesTest {
    // Shared by all tries, so that scratch left behind by one pair would show in the next.
    private final MutableContact contact = new MutableContact();
    private final MutableClosestPoints closest = new MutableClosestPoints();
    private final Manifold reusedManifold = new Manifold();

    @Property
    void theContactAgreesWithTryingEveryAxis(@ForAll ConvexPair pair) {
        assertThatShapes(pair)
                .hasTheOraclesDepth()
                .isSeparatedByItsMtv()
                .hasItsPointBetweenTheSurfaces()
                .isSymmetric();
    }

    @Property
    void allQueriesAgreeOnHitOrMissAndTheClosestPointsSpanTheTrueDistance(@ForAll ConvexPair pair) {
        assertThatShapes(pair).agreesOnHitOrMiss().hasTheOraclesGap();
    }

    @Property
    void theManifoldMeetsEveryRuleAtAnyMargin(@ForAll ConvexPair pair, @ForAll Draw draw) {
        double size = Math.max(pair.a().span(), pair.b().span());

        double margin = draw.below(3) == 0 ? 0 : size * draw.magnitude(1e-4, 1);
        coverManifoldSizes(4, manifold(pair.a().toShape(), pair.b().toShape(), margin));

        assertThatShapes(pair).hasASoundManifold(margin);
    }

    /** The oracle is slow on these, so they get a fortieth of the tries that the command line asks for. */
    @Test
    void hullsWithManySidesOrVerticesMeetEveryRule() {
        Draw draw = new Draw(Long.getLong("sepaxis.seed", 1));
        for (int i = 0; i < Integer.getInteger("jqwik.tries.default", 2000) / 40; i++) {
            assertThatShapes(ConvexScene.withLargeHulls(draw)).meetsEveryRule().hasASoundManifold(0.05);
        }
    }

    @Property
    void aUsedBufferGivesTheSameAnswerAndKeepsItsOldOneOnAMiss(@ForAll ConvexPair pair) {
        Convex a = pair.a().toShape();
        Convex b = pair.b().toShape();
        Optional<Contact> expectedContact = ConvexCollider.collide(a, b);
        Optional<ClosestPoints> expectedGap = ConvexCollider.closestPoints(a, b);
        Contact oldContact = contact.toContact();
        ClosestPoints oldGap = closest.toClosestPoints();

        assertThat(ConvexCollider.collide(a, b, contact)).isEqualTo(expectedContact.isPresent());
        assertThat(ConvexCollider.closestPoints(a, b, closest)).isEqualTo(expectedGap.isPresent());
        ConvexCollider.manifold(a, b, 0.1, reusedManifold);

        assertThat(contact.toContact()).isEqualTo(expectedContact.orElse(oldContact));
        assertThat(closest.toClosestPoints()).isEqualTo(expectedGap.orElse(oldGap));
        assertThat(ManifoldSnapshot.of(reusedManifold)).isEqualTo(manifold(a, b, 0.1));
    }

    @Property
    void aSecondPoseOnTopOfTheFirstKeepsTheDepth(
            @ForAll("humanScale") ConvexPair pair, @ForAll Turn turn, @ForAll Xyz shift) {
        Convex a = pair.a().toShape();
        Convex b = pair.b().toShape();
        Pose pose = Pose.of(shift.toVec3(), turn.toMat3());
        Accuracy before = pair.oracle().accuracy();
        Accuracy after = new Accuracy(before.size(), before.distanceFromOrigin() + shift.length());

        assertThat(signedDepth(a.transformed(pose), b.transformed(pose)))
                .as("%s", pair)
                .isCloseTo(signedDepth(a, b), within(before.ofPenetration() + after.ofPenetration()));
    }

    @Property
    void twoBoxesGetExactlyTheAnswersOfTheBoxCollider(@ForAll BoxPair pair, @ForAll Draw draw) {
        OrientedBox a = pair.a().toBox();
        OrientedBox b = pair.b().toBox();
        double margin = draw.coin() ? 0 : 0.1 * pair.a().halfSize().length();
        BoxCollider.manifold(a, b, margin, reusedManifold);

        assertThat(ConvexCollider.collide(a, b)).isEqualTo(BoxCollider.collide(a, b));
        assertThat(ConvexCollider.intersects(a, b)).isEqualTo(BoxCollider.intersects(a, b));
        assertThat(manifold(a, b, margin)).isEqualTo(ManifoldSnapshot.of(reusedManifold));
    }

    @Property
    void aBoxAndTheHullOfItsCornersGiveTheSameContact(@ForAll("clearHits") BoxPair boxes, @ForAll Draw draw) {
        coverWinningAxes(boxes);
        Contact expected =
                BoxCollider.collide(boxes.a().toBox(), boxes.b().toBox()).orElseThrow();
        ConvexSpec b = ConvexSpec.of(boxes.b());
        Convex hull = ConvexSpec.of(boxes.a()).asHull().toShape();
        Accuracy accuracy = boxes.oracle().accuracy();

        assertThatContact(ConvexCollider.collide(hull, (draw.coin() ? b : b.asHull()).toShape())
                        .orElseThrow())
                .hasPenetration(expected.penetration(), accuracy.ofPenetration())
                .hasNormal(Xyz.of(expected.normal()), 1e-11)
                .hasPoint(Xyz.of(expected.point()), accuracy.ofPoint());
    }

    @Property
    void aBoxAndTheHullOfItsCornersAreAsDeepInAnyShape(@ForAll Kind kind, @ForAll Draw draw) {
        ConvexPair pair = (draw.coin() ? ConvexScene.RESTING : ConvexScene.NEARLY_PARALLEL).draw(Kind.BOX, kind, draw);
        ConvexPair boxFirst = pair.a().kind() == Kind.BOX ? pair : pair.swapped();
        Convex other = boxFirst.b().toShape();
        ConvexOracle oracle = pair.oracle();
        coverOutcomes(20, Outcome.of(oracle.signedDepth(), oracle.accuracy()));
        coverEach("other shape", EnumSet.allOf(Kind.class), 20, boxFirst.b().kind());

        assertThat(signedDepth(boxFirst.a().asHull().toShape(), other))
                .as("%s", boxFirst)
                .isCloseTo(
                        signedDepth(boxFirst.a().toShape(), other),
                        within(2 * oracle.accuracy().ofPenetration()));
    }

    @Property
    void coplanarTrianglesThatAreApartDoNotTouch(@ForAll Draw draw, @ForAll Turn turn) {
        ConvexSpec left = triangle(draw);
        ConvexSpec right = triangle(draw);
        double shift = left.extentAlong(Xyz.X) + right.extentAlong(Xyz.X.times(-1)) + draw.magnitude(1e-9, 1);

        assertThatShapes(new ConvexPair(left, right.moved(shift, 0, 0)).turned(turn))
                .isApart()
                .hasTheOraclesGap();
    }

    @Provide
    Arbitrary<ConvexPair> humanScale() {
        return Generators.convexPairsAtHumanScale();
    }

    @Provide
    Arbitrary<BoxPair> clearHits() {
        return Generators.drawn(BoxScene.RANDOM::draw)
                .filter(pair -> pair.oracle().hasClearWinner());
    }

    private static ConvexSpec triangle(Draw draw) {
        return hull(0, 0, 0, 1, 0, 0, draw.between(-1, 2), 0, draw.between(0.01, 1))
                .turned(Xyz.Y, draw.angle());
    }

    private static double signedDepth(Convex a, Convex b) {
        return ConvexCollider.collide(a, b).map(Contact::penetration).orElseGet(() -> -ConvexCollider.distance(a, b));
    }
}
