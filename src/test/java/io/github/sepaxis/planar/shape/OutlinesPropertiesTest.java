package io.github.sepaxis.planar.shape;

import static io.github.sepaxis.planar.shape.OutlinesSamples.any;
import static io.github.sepaxis.planar.shape.OutlinesSamples.comb;
import static io.github.sepaxis.planar.shape.OutlinesSamples.floats;
import static io.github.sepaxis.planar.shape.OutlinesSamples.gridWalk;
import static io.github.sepaxis.planar.shape.OutlinesSamples.placed;
import static io.github.sepaxis.planar.shape.OutlinesSamples.uncrossed;
import static io.github.sepaxis.planar.shape.OutlinesSamples.untidy;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Coverage.coverEach;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
@Slow
class OutlinesPropertiesTest {
    private static final Pattern TWO_EDGES = Pattern.compile("crosses itself.*vertex (\\d+) to.*vertex (\\d+) to");

    @Property(tries = 400)
    void aSimpleOutlineIsCoveredByAtMostTwoPiecesAReflexCornerAndOne(@ForAll Draw draw) {
        List<Vec2> outline = simpleOutline(draw);
        OutlinesOracle oracle = new OutlinesOracle(outline);
        List<ConvexPolygon> pieces = Outlines.decompose(outline);

        oracle.assertCoveredBy(pieces);
        assertThat(pieces.size()).isLessThanOrEqualTo(2 * oracle.reflexCount() + 1);
    }

    @Property(tries = 400)
    void soIsAnUntidyOneAtAnyScaleAndPlace(@ForAll Draw draw) {
        List<Vec2> tidy = simpleOutline(draw);
        double offset = draw.coin() ? 0 : draw.magnitude(1, 1e6);
        List<Vec2> outline = placed(untidy(draw, tidy), draw.angle(), offset, draw.magnitude(1e-200, 1e20));
        List<ConvexPolygon> pieces = Outlines.decompose(outline);

        new OutlinesOracle(outline).assertCoveredBy(pieces);
        assertThat(pieces.size()).isLessThanOrEqualTo(2 * new OutlinesOracle(tidy).reflexCount() + 1);
    }

    @Property(tries = 400)
    void aTurnedCombTakesAPieceAToothAndOneForItsBack(@ForAll Draw draw) {
        int teeth = 2 + draw.below(30);
        List<Vec2> comb = placed(comb(teeth), draw.angle(), draw.between(0, 10), 1);

        assertThat(Outlines.decompose(comb)).hasSizeLessThanOrEqualTo(teeth + 1);
        assertThat(Outlines.decompose(floats(comb))).hasSizeLessThanOrEqualTo(teeth + 1);
    }

    @Property
    void pointsThatAreNearlyDoubledAreNoCrossing(@ForAll Draw draw) {
        double jitter = draw.magnitude(1e-16, 1e-5);
        List<Vec2> outline = new ArrayList<>();
        for (Vec2 v : untidy(draw, comb(3))) {
            outline.add(new Vec2(v.x() + draw.between(-jitter, jitter), v.y() + draw.between(-jitter, jitter)));
        }
        double area = Outlines.decompose(outline).stream()
                .mapToDouble(ConvexPolygon::area)
                .sum();

        assertThat(area).isBetween(17 - 60 * jitter - 1e-11, 17 + 60 * jitter + 1e-11);
    }

    @Property
    void aShortWalkOnAGridIsCoveredOrRightlyRefused(@ForAll Draw draw) {
        assertCoveredOrRightlyRefused(gridWalk(draw, 3 + draw.below(7), 3 + draw.below(3)));
    }

    @Property
    void soIsALongOneThatMeetsItselfOnlyAtVertices(@ForAll Draw draw) {
        assertCoveredOrRightlyRefused(uncrossed(gridWalk(draw, 6 + draw.below(30), 4 + draw.below(9))));
    }

    private static List<Vec2> simpleOutline(Draw draw) {
        OutlinesSamples.Kind kind = OutlinesSamples.anyKind(draw);
        coverEach("outline", EnumSet.allOf(OutlinesSamples.Kind.class), 20, kind);
        return any(kind, draw);
    }

    private static void assertCoveredOrRightlyRefused(List<Vec2> outline) {
        OutlinesOracle oracle = new OutlinesOracle(outline);
        coverBothWays("crossing itself", 40, oracle.hasEdgesThatProperlyCross() || oracle.windsTwiceOrBothWays());
        List<ConvexPolygon> pieces;
        try {
            pieces = Outlines.decompose(outline);
        } catch (IllegalArgumentException refusal) {
            Matcher edges = TWO_EDGES.matcher(refusal.getMessage());
            assertThat(edges.find()).as(refusal.getMessage()).isTrue();
            int first = Integer.parseInt(edges.group(1));
            int second = Integer.parseInt(edges.group(2));
            assertThat(first).isLessThan(second);
            assertThat(oracle.edgesMeet(first, second))
                    .as("%s in %s", refusal, outline)
                    .isTrue();
            assertThat(oracle.hasEdgesThatProperlyCross() || oracle.windsTwiceOrBothWays())
                    .as("%s crosses itself", outline)
                    .isTrue();
            return;
        }
        oracle.assertCoveredBy(pieces);
    }
}
