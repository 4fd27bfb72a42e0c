package io.github.sepaxis.box;

import static io.github.sepaxis.box.BoxManifolds.manifoldOf;
import static io.github.sepaxis.testing.BoxSpec.box;
import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.ManifoldAssert.assertThatManifold;
import static io.github.sepaxis.testing.PairCoverage.coverOutcomes;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.ManifoldSnapshot;
import io.github.sepaxis.testing.PairCoverage.Outcome;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** A solver finds last frame's impulses by feature id, so the ids must outlast the trembling of a stack. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class BoxManifoldIdsTest {
    private static final double MARGIN = 0.02;
    private static final BoxSpec FLOOR = box(5, 0.5, 5).moved(0, -0.5, 0);
    private static final BoxSpec BLOCK = cube(0.5).moved(0, -0.5, 0);
    private static final BoxSpec CRATE = cube(0.5).moved(0, 0.5, 0);

    @Property
    void aCrateOnAFloorKeepsItsIds(@ForAll Draw draw) {
        assertSteady(
                FLOOR, CRATE.turned(Xyz.Y, draw.angle()).moved(draw.within(3).with(1, 0)), draw);
    }

    @Property
    void equalStackedBoxesKeepTheirIds(@ForAll Draw draw) {
        assertSteady(BLOCK, new BoxSpec(CRATE.center(), draw.exactTurn(), CRATE.halfSize()), draw);
    }

    @Property
    void aBrickHalfOnAnotherKeepsItsIds(@ForAll Draw draw) {
        assertSteady(BLOCK, CRATE.moved(Xyz.ZERO.with(2 * draw.below(2), 0.5 * draw.sign())), draw);
    }

    @Property
    void aCrateOverAnEdgeOrACornerKeepsItsIds(@ForAll Draw draw) {
        Xyz place = new Xyz(5 + draw.between(-0.3, 0.3), 0, draw.coin() ? 0 : 5 + draw.between(-0.3, 0.3));

        assertSteady(FLOOR, CRATE.turned(Xyz.Y, draw.between(-0.1, 0.1)).moved(place), draw);
    }

    /** The crate's centre is beyond the block's edge, so the way it tips decides whose face gives the normal. */
    @Test
    void theIdsStayWhenTheReferenceFaceChangesSides() {
        BoxPair tippedIn = new BoxPair(BLOCK, cube(0.5).turned(Xyz.Z, 1e-3).moved(0.6, 0.495, 0.2));
        BoxPair tippedOut = new BoxPair(BLOCK, cube(0.5).turned(Xyz.Z, -1e-3).moved(0.6, 0.495, 0.2));

        assertThat(SatBoxBox.leastPenetrationAxis(BLOCK.toBox(), tippedIn.b().toBox()))
                .isEqualTo(1);
        assertThat(SatBoxBox.leastPenetrationAxis(BLOCK.toBox(), tippedOut.b().toBox()))
                .isEqualTo(4);
        assertThatManifold(manifoldOf(tippedOut, 0)).hasSize(4).keepsTheIdsOf(manifoldOf(tippedIn, 0));
        assertThatManifold(manifoldOf(tippedOut.swapped(), 0)).keepsTheIdsOf(manifoldOf(tippedIn.swapped(), 0));
    }

    @Test
    void theIdsFollowTheCornersOfACrateThatCirclesTheFloor() {
        BoxSpec crate = CRATE.moved(2, -0.005, 0);
        ManifoldSnapshot earlier = manifoldOf(new BoxPair(FLOOR, crate), 0);
        for (int degrees = 1; degrees <= 360; degrees++) {
            ManifoldSnapshot now = manifoldOf(new BoxPair(FLOOR, crate.turned(Xyz.Y, Math.toRadians(degrees))), 0);

            assertThatManifold(now).as("at %s degrees", degrees).hasSize(4).keepsTheIdsOf(earlier);
            earlier = now;
        }
    }

    @Test
    void everyPairOfFeaturesHasOneIdOfItsOwnAtAnyTiltAndScale() {
        Draw draw = new Draw(1);
        Map<List<Xyz>, Long> ids = new HashMap<>();
        for (int i = 0; i < 5000; i++) {
            FeaturePair scene = FeaturePair.draw(draw, 1e-6);
            long id = manifoldOf(scene.pair(), 0).deepest().id();
            assertThat(id).as("%s", scene).isEqualTo(ids.computeIfAbsent(scene.features(), features -> id));
        }
        assertThat(ids.values()).hasSize(FeaturePair.KINDS).doesNotHaveDuplicates();
    }

    /** Twisted a hair, two sides cross somewhere along their length. Tipped towards them, that place is the deepest. */
    @Property(tries = 200)
    void aCrossingOfAlmostCoincidentSidesTakesTheIdOfTheCornerItReplaces(@ForAll Draw draw) {
        double twist = 1e-3 * draw.sign();
        double crossing = draw.sign() * draw.between(0.1, 0.3);
        Turn side = Turn.about(Xyz.Y, draw.below(4) * Math.PI / 2);
        BoxSpec resting = CRATE.turned(side).moved(0, -0.005, 0);
        BoxSpec tipped = resting.turned(Xyz.Y, twist)
                .moved(0, 0, twist * crossing)
                .turned(Turn.about(Xyz.Y, twist / 2).apply(Xyz.X), 1e-3);
        BoxSpec block = BLOCK.turned(side);

        ManifoldSnapshot manifold = manifoldOf(new BoxPair(block, tipped), MARGIN);

        assertThat(manifold.deepest().position().x()).isCloseTo(crossing, within(0.02));
        assertThatManifold(manifold).keepsTheIdsOf(manifoldOf(new BoxPair(block, resting), MARGIN));
    }

    /** The larger box is the reference, and all eight corners of the patch are equally deep. */
    @Property(tries = 200)
    void aTwistedCrateKeepsTheSameFourCornersWhicheverBoxIsLarger(@ForAll Draw draw) {
        Turn twist = Turn.about(Xyz.Y, draw.between(0.5, 1));
        Xyz place = draw.within(0.05).with(1, 0.495);
        Turn whole = draw.turn();
        BoxPair smaller = new BoxPair(BLOCK, cube(0.5 - 1e-9).turned(twist).moved(place)).turned(whole);
        BoxPair larger = new BoxPair(BLOCK, cube(0.5 + 1e-9).turned(twist).moved(place)).turned(whole);

        assertThatManifold(manifoldOf(larger, 0)).as("%s", larger).hasSize(4).keepsTheIdsOf(manifoldOf(smaller, 0));
    }

    /** Sunk in, just touching or hovering; in either order; upright or turned as a whole. */
    private static void assertSteady(BoxSpec lower, BoxSpec upper, Draw draw) {
        BoxPair upright = new BoxPair(lower, upper.moved(0, 0.005 * (draw.below(3) - 1), 0));
        coverOutcomes(30, Outcome.of(upright.oracle().depth(), upright.oracle().accuracy()));
        BoxPair rest = (draw.coin() ? upright : upright.swapped()).turned(draw.coin() ? draw.exactTurn() : draw.turn());
        ManifoldSnapshot atRest = manifoldOf(rest, MARGIN);
        double jitter = draw.magnitude(1e-9, 1e-3);
        for (int frame = 0; frame < 4; frame++) {
            BoxPair shaken = new BoxPair(shaken(rest.a(), jitter, draw), shaken(rest.b(), jitter, draw));

            assertThatManifold(manifoldOf(shaken, MARGIN))
                    .as("%s shaken by %s to %s", rest, jitter, shaken)
                    .hasSize(4)
                    .hasAtMostFourDistinctIds()
                    .keepsTheIdsOf(atRest);
        }
    }

    private static BoxSpec shaken(BoxSpec box, double jitter, Draw draw) {
        Turn wobble = Turn.about(draw.direction(), draw.between(0, jitter));
        return new BoxSpec(box.center().plus(draw.within(jitter)), box.turn().then(wobble), box.halfSize());
    }
}
