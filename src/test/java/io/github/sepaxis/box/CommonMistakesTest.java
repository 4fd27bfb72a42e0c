package io.github.sepaxis.box;

import static io.github.sepaxis.testing.BoxPairAssert.assertThatPair;
import static io.github.sepaxis.testing.BoxSpec.box;
import static io.github.sepaxis.testing.BoxSpec.cube;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** One test for each mistake that published versions of the algorithm make. */
class CommonMistakesTest {
    private static final double ROOT_2 = Math.sqrt(2);
    private static final BoxSpec FLOOR = box(50, 0.5, 50).moved(0, -0.5, 0);

    // Cubes of side 2 that stand on an edge, so that their top and bottom edges are at heights of plus and minus root
    // 2.
    private static final BoxSpec RIDGE_ALONG_Z = cube(1).turned(Xyz.Z, Math.PI / 4);
    private static final BoxSpec RIDGE_ALONG_X = cube(1).turned(Xyz.X, Math.PI / 4);

    @Test
    void theZeroAxisOfParallelEdgesSeparatesNothing() {
        assertThatPair(cube(1), cube(1).moved(1.5, 0, 0)).hasContact(Xyz.X, new Xyz(0.75, 0, 0), 0.5);
    }

    @Test
    void theContactVertexIsTheDeepestAndNotTheFarthest() {
        BoxSpec onItsCorner = cube(1).turned(new Xyz(-1, 0, 1), Math.acos(1 / Math.sqrt(3)));
        BoxSpec sunk = onItsCorner.moved(3, Math.sqrt(3) - 0.1, 4);

        assertThatPair(FLOOR, sunk).hasContact(Xyz.Y, new Xyz(3, -0.1, 4), 0.1);
        assertThatPair(sunk, FLOOR).hasContact(Xyz.Y.times(-1), new Xyz(3, -0.1, 4), 0.1);
    }

    @Test
    void aCrateOnAWideFloorTouchesUnderTheCrateAndNotAtTheFloorsCorner() {
        BoxSpec crate = cube(0.5).moved(2, 0.49, -3);

        assertThatPair(FLOOR, crate).hasContact(Xyz.Y, new Xyz(2, -0.005, -3), 0.01);
        assertThatPair(crate, FLOOR).hasContact(Xyz.Y.times(-1), new Xyz(2, -0.005, -3), 0.01);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.5, -0.5})
    void edgesThatCrossOffCentreMeetAtTheCrossingAndNotAtItsMirrorImage(double yaw) {
        BoxSpec upper = RIDGE_ALONG_X.turned(Xyz.Y, yaw).moved(0.3, 2.8, -0.4);

        assertThatPair(RIDGE_ALONG_Z, upper)
                .hasContact(Xyz.Y, new Xyz(0, 1.4, -0.4 + 0.3 * Math.tan(yaw)), 2 * ROOT_2 - 2.8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, -1})
    void anEdgeNormalPointsFromAToBWhicheverWayTheCrossProductDoes(double side) {
        assertThatPair(RIDGE_ALONG_Z, RIDGE_ALONG_X.moved(0, 2.8 * side, 0))
                .hasContact(Xyz.Y.times(side), new Xyz(0, 1.4 * side, 0), 2 * ROOT_2 - 2.8);
    }

    @Test
    void edgesWhoseLinesCrossBeyondAnEndMeetAtThatEndAndNotAtAMidpoint() {
        int zOfACrossXOfB = 12;
        BoxSpec pastTheEnd = RIDGE_ALONG_X.moved(0.5, 2, 1.2);

        Vec3 point = EdgeEdgeContactBuilder.build(RIDGE_ALONG_Z.toBox(), pastTheEnd.toBox(), zOfACrossXOfB)
                .point();

        assertThat(point.x()).isCloseTo(0, within(1e-8));
        assertThat(point.y()).isCloseTo(1, within(1e-8));
        assertThat(point.z()).isBetween(1 - 1e-8, 1.2);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-5, 1e-6, 1e-7, 1e-8})
    void longSkewBeamsAreSeparatedByAVeryShortCrossProduct(double angle) {
        assertThatPair(skewBeams(angle, ROOT_2 + 0.05)).meetsEveryRule().isApart();
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-5, 1e-6, 1e-7, 1e-8})
    void roundingIsNotMagnifiedByAVeryShortCrossProduct(double angle) {
        Draw draw = new Draw(1);
        for (int i = 0; i < 50; i++) {
            BoxPair beams = skewBeams(angle, ROOT_2 - 0.05).turned(draw.turn());

            assertThatPair(beams)
                    .meetsEveryRule()
                    .hits()
                    .hasPenetration(0.05, beams.oracle().accuracy().ofPenetration());
        }
    }

    @Test
    void aFlatCrateRestsOnAFaceAxisAlthoughEdgeAxesTieWithIt() {
        Draw draw = new Draw(1);
        for (int i = 0; i < 200; i++) {
            Turn scene = draw.turn();
            BoxSpec crate =
                    cube(0.5).turned(Xyz.Y, draw.angle()).moved(draw.within(40).with(1, 0.49));

            assertThat(SatBoxBox.leastPenetrationAxis(
                            FLOOR.turned(scene).toBox(), crate.turned(scene).toBox()))
                    .isIn(1, 4);
        }
    }

    /** Beams of unit width, each on an edge, whose ends are four widths apart. They touch at a height of root 2. */
    private static BoxPair skewBeams(double angle, double height) {
        BoxSpec beam = box(4 / angle, 0.5, 0.5).turned(Xyz.X, Math.PI / 4);
        return new BoxPair(beam, beam.turned(Xyz.Y, angle).moved(0, height, 0));
    }
}
