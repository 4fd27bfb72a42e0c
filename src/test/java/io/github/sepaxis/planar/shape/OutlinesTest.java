package io.github.sepaxis.planar.shape;

import static io.github.sepaxis.planar.shape.OutlinesSamples.comb;
import static io.github.sepaxis.planar.shape.OutlinesSamples.floats;
import static io.github.sepaxis.planar.shape.OutlinesSamples.placed;
import static io.github.sepaxis.planar.shape.OutlinesSamples.points;
import static io.github.sepaxis.planar.shape.OutlinesSamples.star;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.testing.Draw;
import java.util.List;
import org.junit.jupiter.api.Test;

class OutlinesTest {

    @Test
    void whatConvexPolygonAcceptsComesBackAsThatOnePiece() {
        double[] dented = {0, 0, 1, 1e-5, 2, 0, 2, 2, 0, 2, 0, 0};

        assertThat(corners(Outlines.decompose(dented)))
                .containsExactly(ConvexPolygon.of(dented).vertices());
        assertThat(Outlines.decompose(0, 0, 1, 1, 3, 3)).hasSize(1);
        assertThat(Outlines.decompose(1, 1)).hasSize(1);
    }

    @Test
    void anEllIsTwoPiecesFromAListOrEitherArray() {
        double[] ell = {0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2};
        List<ConvexPolygon> pieces = covering(ell);

        assertThat(pieces).hasSize(2);
        assertThat(corners(Outlines.decompose(ell))).isEqualTo(corners(pieces));
        assertThat(corners(Outlines.decompose(floats(points(ell))))).isEqualTo(corners(pieces));
    }

    @Test
    void oneDiagonalServesTwoReflexCorners() {
        assertThat(covering(0, 0, 4, 0, 3, 2, 4, 4, 0, 4, 1, 2)).as("hourglass").hasSize(2);
        assertThat(covering(0, 0, 3, 0, 3, 1, 2, 1, 2, 3, 1, 3, 1, 1, 0, 1))
                .as("tee")
                .hasSize(2);
    }

    @Test
    void aKeyholeSeamLeadsToAHole() {
        assertThat(covering(0, 0, 3, 0, 3, 3, 0, 3, 0, 0, 1, 1, 1, 2, 2, 2, 2, 1, 1, 1))
                .hasSize(4);
    }

    @Test
    void anOutlineMayTouchItselfAtAVertexOrOnAnEdge() {
        assertThat(covering(0, 0, 1, 0, 1, 1, 2, 1, 2, 2, 1, 2, 1, 1, 0, 1)).hasSize(2);
        assertThat(covering(0, 0, 4, 0, 4, 2, 2, 0, 0, 2)).hasSize(2);
    }

    @Test
    void aSpikeOfNoWidthIsASegmentAndASlitIsNothing() {
        assertThat(covering(0, 0, 2, 0, 2, 1, 3, 1, 5, 1, 2, 1, 2, 2, 0, 2))
                .hasSize(2)
                .anySatisfy(piece -> assertThat(piece.vertices()).hasSameElementsAs(points(2, 1, 5, 1)));
        assertThat(covering(0, 0, 2, 0, 2, 1, 1, 1, 2, 1, 2, 2, 0, 2)).hasSize(1);
    }

    @Test
    void aBentOutlineOfNoAreaIsItsSegments() {
        assertThat(covering(0, 0, 2, 0, 2, 2, 2, 0))
                .hasSize(2)
                .allMatch(piece -> piece.vertices().size() == 2);
    }

    @Test
    void aFinelyDrawnHollowIsNotTakenForStraight() {
        List<Vec2> outline = points(1, -1, -1, -1);
        for (int i = -500; i <= 500; i++) {
            outline.add(new Vec2(i / 500.0, 0.01 * i * i / 250_000));
        }

        assertThat(Outlines.decompose(floats(outline))).noneMatch(piece -> piece.contains(new Vec2(0, 1e-5)));
    }

    @Test
    void longOutlinesKeepTheirArea() {
        assertThat(area(placed(comb(2_500), 1, 0, 1))).isCloseTo(4_999 + 4 * 2_500, within(1e-6));
        assertThat(area(star(new Draw(1), 5_000, 0))).isCloseTo(10_000 * Math.sin(Math.PI / 5_000), within(1e-9));
    }

    @Test
    void aCrossingIsNamedByTheCallersIndices() {
        assertRefused("edge from vertex 1 to 2 meets the edge from vertex 4 to 5", 0, 0, 0, 0, 2, 2, 2, 0, 2, 0, 0, 2);
        assertRefused("edge from vertex 1 to 2 meets the edge from vertex 3 to 0", 0, 0, 2, 0, 0, 2, 2, 2);
    }

    @Test
    void soIsACrossingAtAVertex() {
        assertRefused("from vertex 1 to 2 meets the edge from vertex 4 to 5", 0, 0, 1, 1, 2, 2, 2, 0, 1, 1, 0, 2);
    }

    @Test
    void aHoleThatWindsWithItsOutlineIsRefused() {
        assertRefused("crosses itself", 0, 0, 3, 0, 3, 3, 0, 3, 0, 0, 1, 1, 2, 1, 2, 2, 1, 2, 1, 1);
    }

    @Test
    void aPentagramIsRefused() {
        assertRefused("hullOf", 0, 10, 6, -8, -10, 3, 10, 3, -6, -8);
    }

    @Test
    void badCoordinatesAreRefusedByName() {
        assertRefused("outline");
        assertRefused("outline", 0, 0, 1);
        assertRefused("NaN", 0, 0, 1, 0, 1, Double.NaN);
    }

    private static List<ConvexPolygon> covering(double... xy) {
        List<ConvexPolygon> pieces = Outlines.decompose(points(xy));
        new OutlinesOracle(points(xy)).assertCoveredBy(pieces);
        return pieces;
    }

    private static double area(List<Vec2> outline) {
        return Outlines.decompose(outline).stream()
                .mapToDouble(ConvexPolygon::area)
                .sum();
    }

    private static List<List<Vec2>> corners(List<ConvexPolygon> pieces) {
        return pieces.stream().map(ConvexPolygon::vertices).toList();
    }

    private static void assertRefused(String message, double... xy) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Outlines.decompose(xy))
                .withMessageContaining(message);
    }
}
