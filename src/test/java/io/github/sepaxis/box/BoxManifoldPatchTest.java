package io.github.sepaxis.box;

import static io.github.sepaxis.box.BoxManifolds.assertEveryRule;
import static io.github.sepaxis.box.BoxManifolds.manifoldOf;
import static io.github.sepaxis.testing.BoxSpec.box;
import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.Coverage.coverEach;
import static io.github.sepaxis.testing.ManifoldAssert.assertThatManifold;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.FlatPatch;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.ManifoldSnapshot;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Which points a manifold has. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class BoxManifoldPatchTest {
    private static final double CLOSE = 1e-9;
    private static final double MARGIN = 0.02;
    private static final BoxSpec FLOOR = box(50, 0.5, 50).moved(0, -0.5, 0);
    private static final BoxSpec BLOCK = cube(0.5).moved(0, -0.5, 0);

    /** The expected patch is seen from straight above, which a tilt of 1e-3 distorts a little. */
    private static final double SHARE_OF_BEST_AREA = 0.99;

    @ParameterizedTest
    @ValueSource(doubles = {0.01, 0, -0.01})
    void aFaceOnAFaceGivesTheCornersOfWhatTheyShare(double depth) {
        BoxSpec crate = cube(0.5).moved(0, 0.5 - depth, 0);
        double y = -depth / 2;

        assertPatch(FLOOR, crate.moved(2, 0, 3), rectangle(1.5, 2.5, y, 2.5, 3.5));
        assertPatch(BLOCK, crate, rectangle(-0.5, 0.5, y, -0.5, 0.5));
        assertPatch(BLOCK, crate.moved(0.5, 0, 0), rectangle(0, 0.5, y, -0.5, 0.5));
        assertPatch(BLOCK, crate.moved(0.3, 0, -0.4), rectangle(-0.2, 0.5, y, -0.5, 0.1));
        assertPatch(BLOCK, box(3, 0.5, 0.1).moved(crate.center()), rectangle(-0.5, 0.5, y, -0.1, 0.1));
    }

    @Test
    void anEdgeOnAFaceGivesItsTwoEnds() {
        BoxSpec crate = cube(0.5).turned(Xyz.X, Math.PI / 4).moved(0, Math.sqrt(0.5) - 0.01, 0);

        assertPatch(FLOOR, crate, List.of(new Xyz(-0.5, -0.005, 0), new Xyz(0.5, -0.005, 0)));
    }

    @Test
    void crossedEdgesGiveThePointWhereTheyCross() {
        BoxSpec ridge = cube(0.5).turned(Xyz.X, Math.PI / 4).moved(0, -Math.sqrt(0.5), 0);
        BoxSpec keel = cube(0.5).turned(Xyz.Z, Math.PI / 4).moved(0.1, Math.sqrt(0.5) + 0.01, 0.2);

        assertPatch(ridge, keel, List.of(new Xyz(0.1, 0.005, 0)));
    }

    /** The keel crosses the table's rim at the origin and rises over the table, so an edge axis wins. */
    @Property(tries = 200)
    void anEdgeTippedOverARimAlsoGivesItsLiftedEnd(@ForAll Draw draw) {
        double tilt = draw.between(0.005, 0.03);
        double halfTable = draw.coin() ? 0.4 : 3;
        BoxSpec table = cube(halfTable).turned(draw.exactTurn()).moved(-halfTable, -halfTable, 0);
        BoxSpec keel = cube(0.5)
                .turned(draw.exactTurn())
                .turned(Xyz.X, Math.PI / 4)
                .moved(0, Math.sqrt(0.5) - 1e-6, 0)
                .turned(Xyz.Z, -tilt);
        // The end's gap is measured along the normal, which leans with the keel.
        Xyz end = Turn.about(Xyz.Z, -tilt).apply(new Xyz(-0.5, -0.25 * Math.tan(tilt), 0));

        assertEveryRule(new BoxPair(table, keel), MARGIN).hasPoints(List.of(Xyz.ZERO, end), 1e-6);
    }

    @Test
    void edgesThatCrossAtAShallowAngleAreHeldAtMoreThanTheCrossing() {
        BoxSpec ridge = cube(0.5).turned(Xyz.X, Math.PI / 4).moved(0, -Math.sqrt(0.5), 0);
        BoxPair pair = new BoxPair(ridge, ridge.turned(Xyz.Y, 0.01).moved(0, 2 * Math.sqrt(0.5) - 1e-3, 0));

        assertEveryRule(pair, MARGIN).hasNormal(Xyz.Y, CLOSE);
        assertThat(manifoldOf(pair, MARGIN).points())
                .anyMatch(point -> Math.abs(point.position().x()) > 0.49);
    }

    @Property(tries = 200)
    void specksFarApartGiveThePointMidwayBetweenThem(@ForAll Draw draw) {
        double size = draw.magnitude(1e-18, 1e-9);
        Xyz normal = draw.direction();
        BoxSpec a = cube(size).turned(draw.turn()).moved(draw.within(1));
        BoxSpec b = cube(size).turned(draw.turn()).moved(a.center().plus(normal.times(6)));

        ManifoldSnapshot manifold = manifoldOf(new BoxPair(a, b), 7);

        assertThatManifold(manifold).hasNormal(normal, 1e-8).mirrors(manifoldOf(new BoxPair(b, a), 7));
        assertThat(manifold.points()).isNotEmpty().allSatisfy(point -> {
            assertThat(point.position().minus(a.center().plus(normal.times(3))).length())
                    .isLessThan(1e-8);
            assertThat(point.penetration()).isCloseTo(-6, within(1e-8));
        });
    }

    @Test
    void theMarginDecidesWhetherLiftedCornersCount() {
        BoxPair tipped = new BoxPair(FLOOR, cube(0.5).turned(Xyz.X, 0.01).moved(0, 0.504, 0));

        assertEveryRule(tipped, 0).hasSize(2);
        assertEveryRule(tipped, 0.008).hasSize(2);
        assertEveryRule(tipped, 0.01).hasSize(4);
    }

    @Test
    void aGapBetweenCornersIsItsTrueLengthThoughEveryAxisSeesLess() {
        BoxPair pair = new BoxPair(cube(1), cube(1).moved(3, 4, 4));

        assertEveryRule(pair, 2.999).hasSize(0);
        assertEveryRule(pair, 3.001)
                .hasNormal(new Xyz(1, 2, 2).unit(), CLOSE)
                .hasPoints(List.of(new Xyz(1.5, 2, 2)), CLOSE);
    }

    @Property
    void aPatchKeepsItsCornersOrFourThatSpanIt(@ForAll Draw draw) {
        BoxPair pair = faceOnFace(draw, 0);
        List<Xyz> corners = patchOf(pair);
        coverEach("corners of the patch", List.of(4, 5, 6, 7, 8), 4, corners.size());
        Turn whole = draw.coin() ? Turn.NONE : draw.turn();
        Turn back = new Turn(whole.vector().times(-1), whole.w());

        assertEveryRule(pair.turned(whole), MARGIN).hasSize(Math.min(4, corners.size()));

        List<Xyz> kept = manifoldOf(pair.turned(whole), MARGIN).points().stream()
                .map(point -> back.apply(point.position()).with(1, 0))
                .toList();
        assertThat(kept)
                .as("points of %s", pair.turned(whole))
                .allMatch(point ->
                        corners.stream().anyMatch(corner -> corner.minus(point).length() < 1e-7));
        assertSpans(kept, kept, corners, pair.turned(whole));
    }

    @Property
    void aTiltedPatchKeepsItsDeepestPointAndThenTheLargestArea(@ForAll Draw draw) {
        BoxPair pair = faceOnFace(draw, draw.magnitude(1e-6, 1e-3));
        coverEach(
                "corners of the patch", List.of(4, 5, 6, 7, 8), 4, patchOf(pair).size());

        assertEveryRule(pair, MARGIN);

        ManifoldSnapshot manifold = manifoldOf(pair, MARGIN);
        List<Xyz> kept =
                manifold.points().stream().map(ManifoldSnapshot.Point::position).toList();
        assertSpans(List.of(manifold.deepest().position()), kept, patchOf(pair), pair);
    }

    private static BoxPair faceOnFace(Draw draw, double tilt) {
        Xyz lower = draw.each(0.4, 0.7);
        Xyz upper = draw.each(0.4, 0.7);
        return new BoxPair(
                new BoxSpec(new Xyz(0, -lower.y(), 0), Turn.NONE, lower),
                new BoxSpec(Xyz.ZERO, Turn.about(Xyz.Y, draw.angle()), upper)
                        .turned(draw.direction(), tilt)
                        .moved(draw.within(0.4).with(1, upper.y() + draw.between(-0.01, 0.01))));
    }

    private static List<Xyz> patchOf(BoxPair pair) {
        return FlatPatch.sharedCorners(FlatPatch.footprint(pair.a()), FlatPatch.footprint(pair.b()));
    }

    /** For one of the deepest points, no other three corners enclose more with it than those that were kept. */
    private static void assertSpans(List<Xyz> deepest, List<Xyz> kept, List<Xyz> corners, BoxPair pair) {
        assertThat(deepest.stream()
                        .mapToDouble(point -> FlatPatch.largestQuadrilateral(point, kept)
                                / FlatPatch.largestQuadrilateral(point, corners))
                        .max()
                        .orElseThrow())
                .as("share of the best area for %s", pair)
                .isGreaterThan(SHARE_OF_BEST_AREA);
    }

    private static void assertPatch(BoxSpec lower, BoxSpec upper, List<Xyz> points) {
        assertEveryRule(new BoxPair(lower, upper), MARGIN)
                .hasNormal(Xyz.Y, CLOSE)
                .hasPoints(points, CLOSE);
    }

    private static List<Xyz> rectangle(double x0, double x1, double y, double z0, double z1) {
        return List.of(new Xyz(x0, y, z0), new Xyz(x1, y, z0), new Xyz(x1, y, z1), new Xyz(x0, y, z1));
    }
}
