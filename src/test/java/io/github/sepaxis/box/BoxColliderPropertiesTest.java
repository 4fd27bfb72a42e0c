package io.github.sepaxis.box;

import static io.github.sepaxis.testing.BoxPairAssert.assertThatPair;
import static io.github.sepaxis.testing.ContactAssert.assertThatContact;
import static io.github.sepaxis.testing.PairCoverage.coverWinningAxes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.testing.BoxOracle;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.Optional;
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
class BoxColliderPropertiesTest {

    @Property
    void agreesWithTheOracleOnHitAndDepth(@ForAll BoxPair pair) {
        assertThatPair(pair).hasTheOraclesDepth();
    }

    @Property
    void theMtvLeavesTheBoxesJustTouching(@ForAll BoxPair pair) {
        assertThatPair(pair).isSeparatedByItsMtv();
    }

    @Property
    void thePointLiesBetweenSurfacePointsThatMeet(@ForAll BoxPair pair) {
        assertThatPair(pair).hasItsPointBetweenTheSurfaces();
    }

    @Property
    void intersectsAndCollideNeverDisagree(@ForAll BoxPair pair) {
        assertThatPair(pair).agreesOnHitOrMiss();
    }

    @Property
    void aHairOfAGapBetweenAnyTwoFeaturesIsAMiss(@ForAll Draw draw) {
        BoxPair pair = FeaturePair.draw(draw, -1e-9).pair();
        coverWinningAxes(pair);

        assertThatPair(pair).isApart().agreesOnHitOrMiss();
    }

    /** Only intersects has a shortcut, which looks for a point of the larger box within the smaller. */
    @Example
    void intersectsAgreesWithCollideOnBoxesThatCrowdRoundALargerOne() {
        Draw draw = new Draw(1);
        for (int i = 0; i < 20_000; i++) {
            double scale = draw.magnitude(0.1, 10);
            OrientedBox large = BoxSpec.cube(scale).toBox();
            OrientedBox small = new BoxSpec(draw.within(2), draw.turn(), draw.each(0, 1))
                    .scaled(scale)
                    .toBox();
            assertThat(BoxCollider.intersects(large, small))
                    .as("%s and %s", large, small)
                    .isEqualTo(BoxCollider.collide(large, small).isPresent());
        }
    }

    @Property
    void swappingTheBoxesOnlyFlipsTheNormal(@ForAll BoxPair pair) {
        assertThatPair(pair).isSymmetric();
    }

    @Property
    void nothingShorterThanTheMtvSeparates(@ForAll BoxPair pair, @ForAll Draw draw) {
        BoxOracle oracle = pair.oracle();
        Optional<Contact> contact = collide(pair);
        double shorter = contact.map(Contact::penetration).orElse(0.0)
                - 2 * oracle.accuracy().ofPenetration();
        Assume.that(shorter > 0);
        Xyz normal = Xyz.of(contact.orElseThrow().normal());

        for (Xyz direction : new Xyz[] {normal, normal.plus(draw.within(0.01)).unit(), draw.direction()}) {
            assertThat(oracle.depthAfterMovingB(direction.times(shorter))).isPositive();
        }
    }

    @Property
    void theBufferFormGivesTheSameContactAndKeepsItOnAMiss(@ForAll BoxPair first, @ForAll BoxPair second) {
        MutableContact buffer = new MutableContact();
        for (BoxPair pair : new BoxPair[] {first, second}) {
            Contact before = buffer.toContact();
            Optional<Contact> expected = collide(pair);

            boolean hit = BoxCollider.collide(pair.a().toBox(), pair.b().toBox(), buffer);

            assertThat(hit).isEqualTo(expected.isPresent());
            assertThat(buffer.toContact()).isEqualTo(expected.orElse(before));
        }
    }

    @Property
    void rigidMotionKeepsTheDepth(@ForAll("humanScale") BoxPair pair, @ForAll Turn turn, @ForAll Xyz shift) {
        double tolerance = pair.oracle().accuracy().ofPenetration()
                + pair.turned(turn).moved(shift).oracle().accuracy().ofPenetration();

        assertThat(depth(collideMoved(pair, turn, shift))).isCloseTo(depth(collide(pair)), within(tolerance));
    }

    @Property
    void rigidMotionCarriesTheContactAlong(@ForAll("clearHits") BoxPair pair, @ForAll Turn turn, @ForAll Xyz shift) {
        coverWinningAxes(pair);
        Contact before = collide(pair).orElseThrow();

        assertThatContact(collideMoved(pair, turn, shift).orElseThrow())
                .hasNormal(turn.apply(Xyz.of(before.normal())), 1e-11)
                .hasPoint(
                        turn.apply(Xyz.of(before.point())).plus(shift),
                        pair.oracle().accuracy().ofPoint());
    }

    @Property
    void scalingScalesTheDepth(@ForAll("humanScale") BoxPair pair, @ForAll("scales") double scale) {
        double tolerance = 2 * pair.oracle().accuracy().ofPenetration();

        assertThat(depth(collide(pair.scaled(scale))) / scale).isCloseTo(depth(collide(pair)), within(tolerance));
    }

    @Property
    void scalingKeepsTheNormalAndScalesThePoint(@ForAll("clearHits") BoxPair pair, @ForAll("scales") double scale) {
        coverWinningAxes(pair);
        Contact before = collide(pair).orElseThrow();

        assertThatPair(pair.scaled(scale))
                .hasContact(Xyz.of(before.normal()), Xyz.of(before.point()).times(scale), before.penetration() * scale);
    }

    @Provide
    Arbitrary<BoxPair> humanScale() {
        return Generators.boxPairsAtHumanScale();
    }

    @Provide
    Arbitrary<BoxPair> clearHits() {
        return Generators.drawn(BoxScene.RANDOM::draw)
                .filter(pair -> pair.oracle().hasClearWinner());
    }

    @Provide
    Arbitrary<Double> scales() {
        return Generators.drawn(draw -> draw.magnitude(1e-200, 1e21));
    }

    private static Optional<Contact> collide(BoxPair pair) {
        return BoxCollider.collide(pair.a().toBox(), pair.b().toBox());
    }

    private static Optional<Contact> collideMoved(BoxPair pair, Turn turn, Xyz shift) {
        Pose pose = Pose.of(shift.toVec3(), turn.toMat3());
        OrientedBox a = pair.a().toBox().transformed(pose);
        return BoxCollider.collide(a, pair.b().toBox().transformed(pose));
    }

    private static double depth(Optional<Contact> contact) {
        return contact.map(Contact::penetration).orElse(0.0);
    }
}
