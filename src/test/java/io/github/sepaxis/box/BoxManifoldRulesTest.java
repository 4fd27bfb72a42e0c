package io.github.sepaxis.box;

import static io.github.sepaxis.box.BoxManifolds.assertEveryRule;
import static io.github.sepaxis.box.BoxManifolds.manifoldOf;
import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.PairCoverage.coverManifoldSizes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.testing.BoxDistanceOracle;
import io.github.sepaxis.testing.BoxOracle;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxScene;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Case;
import io.github.sepaxis.testing.Cases;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.ManifoldSnapshot;
import io.github.sepaxis.testing.OracleBox;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The rules that hold for every pair of boxes and every margin. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class BoxManifoldRulesTest {
    private static final double LARGEST_MARGIN = 1e30;

    static List<Case> cases() {
        return Cases.between("box");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void holdInEveryCase(Case example) {
        BoxPair pair = BoxPair.of(example);

        assertAgreesWithCollide(pair);
        for (double share : new double[] {0, 1e-6, 0.02, 3}) {
            assertEveryRule(pair, share * sizeOf(pair));
        }
        assertHitsOnceTheMarginCoversTheDistance(pair);
    }

    @Property
    void withoutAMarginItAgreesWithCollide(@ForAll BoxPair pair) {
        coverManifoldSizes(1.5, manifoldOf(pair, 0));

        assertAgreesWithCollide(pair);
        assertEveryRule(pair, 0);
    }

    @Property
    void holdForAnyMargin(@ForAll BoxPair pair, @ForAll Draw draw) {
        double share = draw.coin() ? draw.magnitude(1e-16, 1) : draw.between(0, 4);

        double margin = Math.min(LARGEST_MARGIN, share * sizeOf(pair));
        double distance = new BoxDistanceOracle(pair).distance();
        cover("gap within the margin", 10, distance > 0 && distance < margin);
        cover("gap beyond the margin", 5, distance > margin);
        coverManifoldSizes(1.5, manifoldOf(pair, margin));

        assertEveryRule(pair, margin);
    }

    @Property
    void hitsOnceTheMarginCoversTheTrueDistance(@ForAll("humanScale") BoxPair pair, @ForAll Draw draw) {
        BoxPair parted = new BoxPair(pair.a(), pair.b().moved(draw.within(sizeOf(pair) * draw.magnitude(0.01, 3))));
        cover("gap", 65, parted.oracle().depth() < 0);

        assertHitsOnceTheMarginCoversTheDistance(parted.scaled(draw.coin() ? 1 : draw.magnitude(1e-200, 1e20)));
    }

    @Property
    void holdAcrossATinyGapAlongTheSeparatingAxis(@ForAll("humanScale") BoxPair pair, @ForAll Draw draw) {
        BoxOracle.Axis least = pair.oracle().axes().get(0);
        double gap = sizeOf(pair) * draw.magnitude(1e-15, 1e-3);

        assertHoldAcrossTheGap(
                new BoxPair(pair.a(), pair.b().moved(least.normal().times(least.overlap() + gap))), draw);
    }

    /** Face, edge or corner opposite its like, where no axis of the fifteen need be the direction of the gap. */
    @Property
    void holdAcrossATinyGapBetweenNearlyParallelFeatures(@ForAll Draw draw) {
        BoxSpec a = new BoxSpec(Xyz.ZERO, Turn.NONE, draw.each(0.2, 1.5));
        BoxSpec b = new BoxSpec(Xyz.ZERO, draw.exactTurn(), draw.each(0.2, 1.5))
                .turned(Xyz.X, draw.coin() ? 0 : draw.between(-0.3, 0.3))
                .turned(draw.direction(), draw.nudge());
        Xyz toward = draw.each(0.1, 1);
        Xyz gap = toward.times(draw.magnitude(1e-15, 1e-3));
        Xyz slide = new Xyz(draw.coin() ? 0 : draw.between(-0.4, 0), draw.below(3) > 0 ? 0 : draw.between(-0.4, 0), 0);
        Xyz cornerToCorner = a.halfSize().plus(OracleBox.of(b).supportCorner(toward));
        BoxPair pair = new BoxPair(a, b.moved(cornerToCorner.plus(slide).plus(gap)));

        assertHoldAcrossTheGap(draw.coin() ? pair : pair.turned(draw.turn()), draw);
    }

    @Property
    void aUsedBufferGivesWhatANewOneDoes(@ForAll BoxPair earlier, @ForAll BoxPair pair, @ForAll Draw draw) {
        double margin = draw.coin() ? 0 : Math.min(LARGEST_MARGIN, draw.between(0, 1) * sizeOf(pair));
        Manifold out = new Manifold();

        BoxCollider.manifold(earlier.a().toBox(), earlier.b().toBox(), LARGEST_MARGIN, out);
        BoxCollider.manifold(pair.a().toBox(), pair.b().toBox(), margin, out);

        assertThat(ManifoldSnapshot.of(out)).isEqualTo(manifoldOf(pair, margin));
    }

    @Property(tries = 500)
    void boxesOfSubnormalSizeHaveAPointWheneverTheyCollide(@ForAll Draw draw) {
        BoxPair pair = BoxScene.RANDOM.draw(draw).scaled(draw.magnitude(20 * Double.MIN_VALUE, 1e-312));
        ManifoldSnapshot manifold = manifoldOf(pair, 0);
        coverBothWays("hit", 22, manifold.isHit());

        assertThat(manifold.isHit())
                .as("hit of %s", pair)
                .isEqualTo(BoxCollider.intersects(pair.a().toBox(), pair.b().toBox()));
        assertThat(manifold.normal().length())
                .as("normal of %s", pair)
                .isCloseTo(manifold.isHit() ? 1 : 0, within(1e-14));
    }

    @Provide
    Arbitrary<BoxPair> humanScale() {
        return Generators.boxPairsAtHumanScale();
    }

    private static void assertAgreesWithCollide(BoxPair pair) {
        Optional<Contact> contact =
                BoxCollider.collide(pair.a().toBox(), pair.b().toBox());
        ManifoldSnapshot manifold = manifoldOf(pair, 0);

        assertThat(manifold.isHit()).as("hit of %s", pair).isEqualTo(contact.isPresent());
        contact.ifPresent(single -> {
            assertThat(manifold.normal()).as("normal of %s", pair).isEqualTo(Xyz.of(single.normal()));
            assertThat(manifold.deepest().penetration())
                    .as("depth of %s", pair)
                    .isCloseTo(
                            single.penetration(),
                            within(pair.oracle().accuracy().ofPenetration()));
        });
    }

    private static void assertHoldAcrossTheGap(BoxPair pair, Draw draw) {
        BoxOracle oracle = pair.oracle();
        cover(
                "gap within the accuracy bound",
                15,
                oracle.depth() < 0 && -oracle.depth() <= oracle.accuracy().ofPenetration());
        cover(
                "gap beyond the accuracy bound",
                40,
                -oracle.depth() > oracle.accuracy().ofPenetration());

        assertEveryRule(pair, sizeOf(pair) * draw.magnitude(1e-3, 1));
        assertHitsOnceTheMarginCoversTheDistance(pair);
    }

    /** Just outside the band in which either verdict is right, and in the middle of it. */
    private static void assertHitsOnceTheMarginCoversTheDistance(BoxPair pair) {
        BoxDistanceOracle oracle = new BoxDistanceOracle(pair);
        if (oracle.distance() > 0) {
            for (int side = -1; side <= 1; side++) {
                assertEveryRule(
                        pair,
                        Math.max(
                                0,
                                oracle.distance()
                                        + side * 1.01 * oracle.accuracy().ofPenetration()));
            }
        }
    }

    private static double sizeOf(BoxPair pair) {
        return pair.oracle().accuracy().size();
    }
}
