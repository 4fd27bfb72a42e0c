package io.github.sepaxis.planar.polygon;

import static io.github.sepaxis.testing.Pair2DAssert.assertThatPair;
import static io.github.sepaxis.testing.Spec2D.polygon;
import static io.github.sepaxis.testing.Spec2D.rectangle;

import io.github.sepaxis.testing.Spec2D;
import io.github.sepaxis.testing.Xy;
import org.junit.jupiter.api.Test;

/** Where the usual write-ups of the separating axis theorem go wrong in 2D. */
class CommonMistakes2DTest {

    @Test
    void theSmallestOverlapWinsNotTheLargest() {
        assertThatPair(rectangle(0, 0, 4, 4), rectangle(3.5, 1, 8, 6)).hasContact(Xy.X, new Xy(3.75, 2.5), 0.5);
    }

    @Test
    void aContainedShapeMustTravelFartherThanTheIntervalsShare() {
        assertThatPair(rectangle(0, 0, 10, 10), rectangle(2, 4, 3, 5)).hasMtv(new Xy(-1, 0), 3);
    }

    @Test
    void theMtvTakesTheSideThatGaveTheMinimumNotTheSideOfTheCentres() {
        // The centres of the two bounds point into the triangle.
        Spec2D triangle = polygon(0, 0, 10, 0, 0, 10);
        assertThatPair(triangle, rectangle(4, 4, 5, 5)).hasMtv(new Xy(1, 1).unit(), Math.sqrt(2));

        // The small triangle is above the large one's centroid, at a height of 1, and still leaves downwards.
        assertThatPair(polygon(-50, 0, 50, 0, 0, 3), polygon(-1, 1.1, 1, 1.1, 0, 1.3))
                .hasMtv(new Xy(0, -1), 1.3);
    }

    @Test
    void aCrateOnAWideFloorTouchesUnderItselfNotAtTheFloorsCorner() {
        assertThatPair(rectangle(-50, -1, 50, 0), rectangle(2, -0.25, 3, 0.75))
                .hasContact(Xy.Y, new Xy(2.5, -0.125), 0.25);
    }

    @Test
    void aCornerInAnEdgeGivesTheDeepestVertexNotTheFarthest() {
        assertThatPair(rectangle(-50, -1, 50, 0), polygon(2, -0.25, 3, 1, 1, 2))
                .hasContact(Xy.Y, new Xy(2, -0.25), 0.25);
    }

    @Test
    void segmentsOnOneLineAreSeparatedAlongIt() {
        assertThatPair(polygon(0, 0, 1, 1), polygon(2, 2, 3, 3)).isApart().hasTheOraclesDistance();
        assertThatPair(polygon(0, 0, 2, 0), polygon(1, 0, 3, 0))
                .meetsEveryRule()
                .hasPenetration(0);
    }

    @Test
    void exactTouchingCounts() {
        assertThatPair(rectangle(0, 0, 2, 2), rectangle(2, 1, 4, 5)).hasContact(Xy.X, new Xy(2, 1.5), 0);
        assertThatPair(rectangle(0, 0, 2, 2), rectangle(2, 2, 4, 4))
                .meetsEveryRule()
                .hasPenetration(0);
    }
}
