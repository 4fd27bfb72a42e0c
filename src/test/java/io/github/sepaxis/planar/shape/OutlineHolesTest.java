package io.github.sepaxis.planar.shape;

import static io.github.sepaxis.testing.Coverage.cover;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** Holes are drawn on a small grid, so that they often touch each other and the outline. JTS says what is left. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class OutlineHolesTest {
    private static final GeometryFactory JTS = new GeometryFactory();
    private static final double[] SQUARE = {0, 0, 8, 0, 8, 8, 0, 8};
    private static final List<Vec2> NOTCHED = points(0, 0, 8, 0, 8, 8, 4, 6, 0, 8);

    @Property(tries = 400)
    void thePiecesCoverWhatJtsLeavesHoweverTheOutlineIsTurnedAndRounded(@ForAll Draw draw) {
        List<List<Vec2>> holes = new ArrayList<>();
        Geometry solid = polygon(NOTCHED);
        for (int attempt = 0; attempt < 12; attempt++) {
            List<Vec2> hole = hole(draw);
            if (polygon(hole).isValid() && solid.covers(polygon(hole))) {
                holes.add(hole);
                solid = solid.difference(polygon(hole));
            }
        }
        boolean isTurned = draw.coin(), inFloats = draw.coin();
        Pose2D pose = isTurned ? Pose2D.of(new Vec2(draw.between(0, 20), 0), draw.angle()) : Pose2D.IDENTITY;
        UnaryOperator<List<Vec2>> place = ring -> ring.stream()
                .map(pose::transform)
                .map(v -> inFloats ? new Vec2((float) v.x(), (float) v.y()) : v)
                .toList();
        cover("several holes", 50, holes.size() > 1);

        List<ConvexPolygon> pieces = Outlines.decompose(
                place.apply(NOTCHED), holes.stream().map(place).toList());

        assertThat(pieces.stream().mapToDouble(ConvexPolygon::area).sum())
                .isCloseTo(solid.getArea(), within(isTurned && inFloats ? 1e-3 : 1e-11));
        for (int sample = 0; sample < 100; sample++) {
            Vec2 point = new Vec2(draw.between(0, 8), draw.between(0, 8));
            Geometry probe = JTS.createPoint(new Coordinate(point.x(), point.y()));
            if (solid.getBoundary().distance(probe) > 1e-4) {
                assertThat(pieces)
                        .filteredOn(piece -> piece.contains(pose.transform(point)))
                        .hasSize(solid.contains(probe) ? 1 : 0);
            }
        }
    }

    @Property(tries = 1000)
    void holesAreRefusedExactlyIfTheyDoNotFit(@ForAll Draw draw) {
        List<Vec2> first = hole(draw).subList(0, 3), second = hole(draw).subList(0, 3);
        Geometry a = polygon(first), b = polygon(second);
        Assume.that(a.isValid() && b.isValid());
        boolean fits = polygon(NOTCHED).covers(a) && polygon(NOTCHED).covers(b) && (a.disjoint(b) || a.touches(b));
        cover("refused", 15, !fits);

        if (fits) {
            assertThat(Outlines.decompose(NOTCHED, List.of(first, second))).allMatch(piece -> piece.area() > 0);
        } else {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Outlines.decompose(NOTCHED, List.of(first, second)))
                    .withMessageContaining("hole");
        }
    }

    @Example
    void aTouchThatRoundingTurnsIntoACrossingIsStillATouch() {
        assertThat(Outlines.decompose(0, 0, .6, .9, .6, 4, .2, .3, 0, 4)).hasSize(2);
    }

    @Example
    void aHoleWithoutAreaChangesNothing() {
        assertThat(Outlines.decompose(SQUARE, new double[][] {{1, 1}, {2, 2, 2, 2}, {3, 3, 4, 4}}))
                .containsExactly(ConvexPolygon.of(SQUARE));
        assertThat(Outlines.decompose(new float[] {0, 0, 1, 0, 1, 1}, new float[][] {{0, 0, 1, 1, 1, 0}}))
                .isEmpty();
    }

    @Example
    void aRefusalGivesThePlaceAndAdviceThatFits() {
        assertRefused(
                "outline crosses itself at (2.0, 2.0)", "move a vertex", new double[] {0, 0, 4, 4, 4, 0, 0, 4, 1, 2});
        assertRefused("outline crosses hole 0 at (8.0, ", "notch", SQUARE, new double[] {7, 1, 9, 1, 7, 3});
        assertRefused(
                "hole 0 crosses hole 1", "join", SQUARE, new double[] {1, 1, 5, 1, 1, 5}, new double[] {2, 2, 6, 2, 2, 6
                });
        assertRefused(
                "hole 1 is outside the outline or inside another hole at (2.0, 2.0)",
                "island",
                SQUARE,
                new double[] {1, 1, 7, 1, 1, 7},
                new double[] {2, 2, 3, 2, 2, 3});
        assertRefused("vertex 0 of hole 0", "NaN", SQUARE, new double[] {Double.NaN, 1});
    }

    private static void assertRefused(String place, String advice, double[] outline, double[]... holes) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Outlines.decompose(outline, holes))
                .withMessageContainingAll(place, advice);
    }

    private static List<Vec2> hole(Draw draw) {
        int x = draw.below(6), y = draw.below(6);
        return Stream.generate(() -> new Vec2(x + draw.below(4), y + draw.below(4)))
                .limit(3 + draw.below(2))
                .toList();
    }

    private static List<Vec2> points(double... xy) {
        return IntStream.range(0, xy.length / 2)
                .mapToObj(i -> new Vec2(xy[2 * i], xy[2 * i + 1]))
                .toList();
    }

    private static Geometry polygon(List<Vec2> ring) {
        return JTS.createPolygon(Stream.concat(ring.stream(), Stream.of(ring.get(0)))
                .map(v -> new Coordinate(v.x(), v.y()))
                .toArray(Coordinate[]::new));
    }
}
