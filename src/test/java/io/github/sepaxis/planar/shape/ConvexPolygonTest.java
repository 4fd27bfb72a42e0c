package io.github.sepaxis.planar.shape;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static io.github.sepaxis.testing.Geometry2D.assertRejectsBadPoints;
import static io.github.sepaxis.testing.Spec2D.polygon;
import static io.github.sepaxis.testing.Spec2D.rectangle;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Move;
import io.github.sepaxis.testing.OracleShape2D;
import io.github.sepaxis.testing.Pair2D;
import io.github.sepaxis.testing.Scene2D;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Spec2D.Kind;
import io.github.sepaxis.testing.Xy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class ConvexPolygonTest {
    private static final double[] ARROW = {0, 0, 10, 0, 10, 10, 5, 4.5, 0, 10};

    @Property
    @Slow
    void anUntidyOutlineGivesTheTidyPolygon(@ForAll Draw draw) {
        Spec2D tidy = Scene2D.scattered(draw, Kind.POLYGON).baked(new Move(0, Xy.within(draw.magnitude(1, 1e4), draw)));
        Spec2D scaled = tidy.scaled(draw.coin() ? 1 : draw.magnitude(1e-200, 1e24));
        List<Vec2> outline = untidy(scaled.points(), draw);
        cover("extra points", 80, outline.size() > scaled.points().size());
        coverBothWays("more than eight corners", 8, scaled.points().size() > 8);

        ConvexPolygon polygon = ConvexPolygon.of(outline);

        OracleShape2D expected = OracleShape2D.of(scaled);
        double tolerance = new Pair2D(scaled, scaled).oracle().accuracy().ofPenetration();
        assertThat(polygon.vertices())
                .doesNotHaveDuplicates()
                .allSatisfy(vertex ->
                        assertThat(expected.signedDistance(Xy.of(vertex))).isCloseTo(0, within(tolerance)));
        assertThat(expected.corners())
                .allSatisfy(
                        corner -> assertNear(corner.toVec2(), shapeOf(polygon).nearestCorner(corner), tolerance));
    }

    @Property
    void anOutlineRoundedToFloatsIsAccepted(@ForAll Draw draw) {
        Spec2D tidy = rectangle(-1, -0.5, 1, 0.5).baked(new Move(draw.angle(), Xy.within(100, draw)));
        List<Vec2> outline = untidy(tidy.points(), draw);
        float[] floats = new float[2 * outline.size()];
        for (int i = 0; i < floats.length; i++) {
            floats[i] = (float) outline.get(i / 2).component(i % 2);
        }

        assertThat(ConvexPolygon.of(floats).area()).isCloseTo(2, within(1e-4));
        assertThat(ConvexPolygon.hullOf(floats).area()).isCloseTo(2, within(1e-4));
    }

    @Property
    void aSegmentWalkedThereAndBackIsASegment(@ForAll Draw draw) {
        List<Xy> ends = List.of(Xy.within(2, draw), Xy.within(2, draw));

        ConvexPolygon segment = ConvexPolygon.of(untidy(ends, draw));

        assertThat(segment.area()).isCloseTo(0, within(1e-14));
        assertThat(ends)
                .allSatisfy(end -> assertNear(end.toVec2(), shapeOf(segment).nearestCorner(end), 1e-14));
    }

    @Example
    void verticesRunCounterClockwiseWithoutRepeatedOrCollinearOnes() {
        ConvexPolygon square = ConvexPolygon.of(0, 0, 0, 1, 0, 2, 2, 2, 2, 2, 2, 0, 0, 0);

        List<Vec2> vertices = new ArrayList<>(square.vertices());
        assertThat(IntStream.range(0, square.vertexCount()).mapToObj(square::vertex))
                .isEqualTo(vertices);
        Collections.rotate(vertices, -vertices.indexOf(Vec2.ZERO));
        assertThat(vertices).containsExactly(Vec2.ZERO, new Vec2(2, 0), new Vec2(2, 2), new Vec2(0, 2));
        assertThat(square.area()).isEqualTo(4);
        assertThatExceptionOfType(IndexOutOfBoundsException.class)
                .isThrownBy(() -> square.vertex(4))
                .withMessageContaining("4");
    }

    @Example
    void aSliverStaysAsItIs() {
        assertThat(ConvexPolygon.of(0, 0, 1, 0, 0.5, 1e-9).vertices())
                .containsExactlyInAnyOrder(Vec2.ZERO, new Vec2(1, 0), new Vec2(0.5, 1e-9));
    }

    @Example
    void anOutlineWithoutAreaIsASegmentOrAPoint() {
        assertThat(ConvexPolygon.of(1, 1, 3, 3, 2, 2, 0, 0).vertices())
                .containsExactlyInAnyOrder(Vec2.ZERO, new Vec2(3, 3));
        assertThat(ConvexPolygon.of(1, 2, 1, 2, 1, 2).vertices()).containsExactly(new Vec2(1, 2), new Vec2(1, 2));
    }

    @Example
    void aDentFromRoundingIsFilledAndADeeperOneRefused() {
        assertThat(ConvexPolygon.of(0, 0, 5, 0.0009, 10, 0, 10, 10, 0, 10).area())
                .isEqualTo(100);
        assertThatIllegalArgumentException().isThrownBy(() -> ConvexPolygon.of(0, 0, 5, 0.002, 10, 0, 10, 10, 0, 10));
    }

    @Example
    void manyShallowDentsThatAddUpToADeepOneAreRefused() {
        List<Vec2> outline = new ArrayList<>(List.of(new Vec2(1, 1), new Vec2(-1, 1)));
        for (int i = -500; i <= 500; i++) {
            outline.add(new Vec2(i / 500.0, 0.1 * (1 - i * i / 250_000.0)));
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.of(outline))
                .withMessageContaining("Outlines.decompose");
    }

    @Example
    void aConcaveOutlineIsRefusedWithItsVertexAndTheCures() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.of(ARROW))
                .withMessageContainingAll("3", "(5.0, 4.5)", "Outlines.decompose", "hullOf");
        assertThat(ConvexPolygon.hullOf(ARROW).area()).isEqualTo(100);
    }

    @Example
    void selfCrossingOutlinesAreRefused() {
        double[] bowTie = {0, 0, 1, 0, 0, 1, 1, 1};
        double[] pentagram = {0, 10, 6, -8, -10, 3, 10, 3, -6, -8};
        double[] twiceAround = {0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1};

        for (double[] outline : List.of(bowTie, pentagram, twiceAround)) {
            assertThatIllegalArgumentException()
                    .as(Arrays.toString(outline))
                    .isThrownBy(() -> ConvexPolygon.of(outline))
                    .withMessageContainingAll("vertex", "hullOf");
        }
    }

    @Example
    void badNumbersOddLengthsAndNothingAreRefused() {
        assertRejectsBadNumbers("outline", bad -> ConvexPolygon.of(0, 0, 1, 0, 0, bad));
        assertRejectsBadPoints("outline", bad -> ConvexPolygon.of(List.of(Vec2.UNIT_X, Vec2.UNIT_Y, bad)));
        assertRejectsBadPoints("points", bad -> ConvexPolygon.hullOf(List.of(Vec2.UNIT_X, bad)));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.of(new float[] {0, Float.NaN}))
                .withMessageContaining("NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.of(0, 0, 1, 0, 1))
                .withMessageContainingAll("outline", "5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.hullOf(new float[3]))
                .withMessageContainingAll("points", "3");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ConvexPolygon.of(List.of()))
                .withMessageContaining("outline");
    }

    @Example
    void theCallersArrayIsNeitherKeptNorChanged() {
        double[] outline = {0, 2, 2, 0, 0, 0};
        ConvexPolygon triangle = ConvexPolygon.of(outline);
        assertThat(outline).containsExactly(0, 2, 2, 0, 0, 0);

        Arrays.fill(outline, 7);

        assertThat(triangle.vertices()).containsExactlyInAnyOrder(Vec2.ZERO, new Vec2(2, 0), new Vec2(0, 2));
    }

    /** Either winding, any start, doubled points, points along edges, and perhaps the first again at the end. */
    private static List<Vec2> untidy(List<Xy> corners, Draw draw) {
        List<Vec2> outline = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Xy corner = corners.get(i);
            Xy edge = corners.get((i + 1) % corners.size()).minus(corner);
            outline.addAll(Collections.nCopies(1 + draw.below(2), corner.toVec2()));
            DoubleStream.generate(() -> draw.between(0, 1))
                    .limit(draw.below(4))
                    .sorted()
                    .forEach(share -> outline.add(corner.plus(edge.times(share)).toVec2()));
        }
        Collections.rotate(outline, draw.below(outline.size()));
        if (draw.coin()) {
            Collections.reverse(outline);
        }
        if (draw.coin()) {
            outline.add(outline.get(0));
        }
        return outline;
    }

    private static OracleShape2D shapeOf(ConvexPolygon polygon) {
        return OracleShape2D.of(polygon(polygon.vertices().stream().map(Xy::of).toList()));
    }
}
