package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static io.github.sepaxis.testing.ConvexSpec.box;
import static io.github.sepaxis.testing.ConvexSpec.capsule;
import static io.github.sepaxis.testing.ConvexSpec.hull;
import static io.github.sepaxis.testing.ConvexSpec.sphere;
import static io.github.sepaxis.testing.Geometry.assertClose;
import static io.github.sepaxis.testing.Solids.cone;
import static io.github.sepaxis.testing.Solids.cube;
import static io.github.sepaxis.testing.Solids.log;
import static io.github.sepaxis.testing.Solids.prism;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.ClosestPoints;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Contacts that can be worked out by hand. */
class ConvexContactTest {
    private static final ConvexSpec TRIANGLE = hull(0, 0, 0, 3, 0, 0, 0, 0, 3);

    /** A block whose top is the square from -2 to 2 at y = 0. */
    static List<ConvexSpec> blocks() {
        ConvexSpec block = box(2, 1, 2).moved(0, -1, 0);
        return List.of(block, block.asHull());
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void aVertexInAFaceIsThePoint(ConvexSpec block) {
        ConvexSpec spike = cone(5, 0.5, 1).turned(Xyz.X, Math.PI).moved(0.5, 0.75, -1);

        assertThatShapes(block, spike).hasContact(Xyz.Y, new Xyz(0.5, -0.25, -1), 0.25);
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void parallelFacesMeetInTheMiddleOfTheirPatch(ConvexSpec block) {
        assertThatShapes(block, prism(7, 0.5, 1).moved(1, 0.75, 0.5)).hasContact(Xyz.Y, new Xyz(1, -0.125, 0.5), 0.25);
        assertThatShapes(block, cube(1).moved(2, 0.75, 0)).hasContact(Xyz.Y, new Xyz(1.5, -0.125, 0), 0.25);
    }

    @Test
    void crossingEdgesMeetMidwayBetweenTheirClosestPoints() {
        ConvexSpec ridge = hull(-1, 0, 0, 1, 0, 0, 0, -1, -1, 0, -1, 1);
        ConvexSpec keel = hull(0, 0, -1, 0, 0, 1, -1, 1, 0, 1, 1, 0);

        assertThatShapes(ridge, keel.moved(0.25, -0.125, 0)).hasContact(Xyz.Y, new Xyz(0.25, -0.0625, 0), 0.125);
        assertThatShapes(ridge, keel.moved(0.25, 0.125, 0)).meetsEveryRule().isApart();
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void aSphereWhoseCentreIsInsideLeavesByTheNearestFace(ConvexSpec block) {
        assertThatShapes(block, sphere(0.5).moved(1, -0.25, 0)).hasContact(Xyz.Y, new Xyz(1, -0.375, 0), 0.75);
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void aCapsuleLyingOnAFaceTouchesInTheMiddleOfWhatIsOverIt(ConvexSpec block) {
        assertThatShapes(block, log(1, 0.5).moved(2, 0.25, 1)).hasContact(Xyz.Y, new Xyz(1.5, -0.125, 1), 0.25);
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void aCapsuleRightThroughLeavesSideways(ConvexSpec block) {
        ConvexSpec pole = capsule(new Xyz(1.5, -9, 0), new Xyz(1.5, 9, 0), 0.25);

        assertThatShapes(block, pole).hasContact(Xyz.X, new Xyz(1.625, -1, 0), 0.75);
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void touchingIsAHitWithNoPenetration(ConvexSpec block) {
        for (ConvexSpec load : List.of(cube(0.5), sphere(0.5), log(1, 0.5))) {
            assertThatShapes(block, load.moved(0, 0.5, 0))
                    .hasContact(Xyz.Y, Xyz.ZERO, 0)
                    .hits()
                    .hasPenetration(0, 0);
        }
    }

    @Test
    void spheresMeetMidwayBetweenTheirSurfaces() {
        assertThatShapes(sphere(1), sphere(2).moved(0, 0, 2.5)).hasContact(Xyz.Z, new Xyz(0, 0, 0.75), 0.5);
    }

    @Test
    void parallelCapsulesMeetInTheMiddleOfTheStretchTheyShare() {
        assertThatShapes(log(2, 0.5), log(2, 0.5).moved(3, 0.75, 0)).hasContact(Xyz.Y, new Xyz(1.5, 0.375, 0), 0.25);
    }

    @Test
    void roundShapesWhoseCoresMeetAreAsDeepAsBothRadii() {
        ConvexSpec upright = capsule(Xyz.Y.times(-1), Xyz.Y, 0.5);

        for (ConvexSpec first : List.of(sphere(0.25), log(1, 0.25))) {
            for (ConvexSpec second : List.of(sphere(0.5), log(2, 0.5), upright)) {
                assertThatShapes(first, second).meetsEveryRule().hits().hasPenetration(0.75, 1e-15);
            }
        }
    }

    @Test
    void aSphereMeetsATriangleFromEitherSideAndInItsPlane() {
        assertThatShapes(TRIANGLE, sphere(1).moved(1, 0.5, 1)).hasContact(Xyz.Y, new Xyz(1, -0.25, 1), 0.5);
        assertThatShapes(TRIANGLE, sphere(1).moved(1, -0.5, 1)).hasContact(Xyz.Y.times(-1), new Xyz(1, 0.25, 1), 0.5);
        assertThatShapes(TRIANGLE, sphere(1).moved(-0.5, 0, 1)).hasContact(Xyz.X.times(-1), new Xyz(0.25, 0, 1), 0.5);
    }

    @Test
    void coplanarTrianglesTouchOnlyWhereTheyOverlap() {
        assertThatShapes(TRIANGLE, TRIANGLE.moved(1, 0, 1))
                .meetsEveryRule()
                .hits()
                .hasPenetration(0, 0);
        assertThatShapes(TRIANGLE, TRIANGLE.moved(2, 0, 2)).meetsEveryRule().isApart();
    }

    @Test
    void segmentsOnOneLineTouchOnlyWhereTheyOverlap() {
        assertThatShapes(log(1, 0), log(1, 0).moved(1.5, 0, 0))
                .meetsEveryRule()
                .hits()
                .hasPenetration(0, 0);
        assertThatShapes(log(1, 0), log(1, 0).moved(2.5, 0, 0)).meetsEveryRule().isApart();
    }

    @ParameterizedTest
    @MethodSource("blocks")
    void theGapToACornerIsWiderThanAnyFaceShows(ConvexSpec block) {
        Convex ball = sphere(1).moved(3, 2, 4).toShape();
        MutableClosestPoints buffer = new MutableClosestPoints();

        ClosestPoints gap = ConvexCollider.closestPoints(block.toShape(), ball).orElseThrow();
        ConvexCollider.closestPoints(block.toShape(), ball, buffer);

        Xyz normal = new Xyz(1, 2, 2).unit();
        assertThat(gap.distance()).isCloseTo(2, within(1e-14)).isEqualTo(buffer.distance());
        assertClose(gap.normal(), normal, 1e-14);
        assertClose(gap.pointA(), new Xyz(2, 0, 2), 1e-14);
        assertClose(gap.pointB(), new Xyz(3, 2, 4).minus(normal), 1e-14);
        assertThat(new Vec3(buffer.normalX(), buffer.normalY(), buffer.normalZ()))
                .isEqualTo(gap.normal());
        assertThat(new Vec3(buffer.pointAX(), buffer.pointAY(), buffer.pointAZ()))
                .isEqualTo(gap.pointA());
        assertThat(new Vec3(buffer.pointBX(), buffer.pointBY(), buffer.pointBZ()))
                .isEqualTo(gap.pointB());
        assertThat(buffer.toClosestPoints()).isEqualTo(gap).hasSameHashCodeAs(gap);
    }

    @Test
    void theGapBetweenAlmostParallelBoxesHasAnAccurateNormal() {
        ConvexSpec box = box(0.5327950328242652, 0.8938333446996225, 0.49662719880531137);
        Turn first = new Turn(new Xyz(-0.9100060701304717, 0.850478634800278, -0.707393846249963), -0.8157606124505955);
        Turn second =
                new Turn(new Xyz(-0.9100199885280353, 0.8504946854173718, -0.7073759409720235), -0.815743878404442);

        assertThatShapes(
                        box.turned(first).moved(-1.7776096963429135, 0.039645545828537854, 0.18515990609479438),
                        box.turned(second))
                .meetsEveryRule();
    }

    @Test
    void theGapBetweenAlmostParallelBoxesHasAnAccurateWidth() {
        ConvexSpec box = box(0.535838327382861, 0.6127895604688893, 0.9405149534609882);
        Turn first =
                new Turn(new Xyz(0.21123994982973837, -0.03355114893739364, 0.41408763936338633), -0.6456678547747918);
        Turn second =
                new Turn(new Xyz(0.2112399498283175, -0.03355114894634433, 0.4140876393360226), -0.6456678547923408);

        assertThatShapes(
                        box.turned(first),
                        box.turned(second).moved(1.0061092548977462, 0.390267926172841, -0.5809296814607321))
                .meetsEveryRule();
    }
}
