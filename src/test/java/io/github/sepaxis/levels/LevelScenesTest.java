package io.github.sepaxis.levels;

import static io.github.sepaxis.levels.Shapes.box;
import static io.github.sepaxis.levels.Shapes.crate;
import static io.github.sepaxis.levels.Shapes.depth;
import static io.github.sepaxis.levels.Shapes.manifolds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.contact.MutableTranslation;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.Draw;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Small scenes whose answers can be worked out on paper. */
class LevelScenesTest {
    private static final float[] SQUARE = {-5, 0, -5, 5, 0, -5, 5, 0, 5, -5, 0, 5, 0, 0, 0, 1, 0, 0, 2, 0, 0};
    private static final TriangleMesh FLOOR = TriangleMesh.of(SQUARE, new int[] {0, 2, 1, 0, 3, 2});
    private static final TriangleMesh SAIL = TriangleMesh.fromTriangles(new float[] {50, 25, 0, -50, 25, 0, 0, -25, 0});

    @Test
    void aSphereBesideTheDiagonalGetsOnePointOnItsOwnTriangle() {
        TriangleMesh withLine = TriangleMesh.of(SQUARE, new int[] {4, 5, 6, 0, 2, 1, 0, 3, 2});

        for (TriangleMesh floor : List.of(FLOOR, withLine)) {
            assertThat(manifolds(floor, Sphere.of(new Vec3(0.1, 0.49, 0), 0.5), 0))
                    .singleElement()
                    .satisfies(manifold -> {
                        assertThat(manifold.normal()).isEqualTo(Vec3.UNIT_Y);
                        assertThat(manifold.size()).isOne();
                        assertThat(manifold.penetration(0)).isCloseTo(0.01, within(1e-12));
                        assertThat(manifold.point(0).distanceTo(new Vec3(0.1, -0.005, 0)))
                                .isLessThan(1e-12);
                        assertThat(manifold.partA(0)).isEqualTo(floor == FLOOR ? 0 : 1);
                        assertThat(manifold.partB(0)).isZero();
                    });
        }
    }

    @Test
    void aRayThroughASharedEdgeHitsWithTheFloorsNormal() {
        Hit hit = ShapeCollider.raycast(new Vec3(1.5, 1, 1.5), new Vec3(-0.5, -1, -0.5), FLOOR)
                .orElseThrow();

        assertThat(hit.fraction()).isCloseTo(0.5, within(1e-12));
        assertThat(hit.surfaceNormal()).isEqualTo(Vec3.UNIT_Y);
    }

    @Test
    void aTwoSidedTriangleStopsWhatComesFromBehind() {
        Hit hit = ShapeCollider.sweep(Sphere.of(new Vec3(0, 0, -15), 0.2), new Vec3(0, 0, 30), SAIL, Vec3.ZERO)
                .orElseThrow();

        assertThat(hit.fraction()).isCloseTo(14.8 / 30, within(1e-9));
        assertThat(hit.surfaceNormal()).isEqualTo(new Vec3(0, 0, -1));
    }

    @ParameterizedTest
    @ValueSource(doubles = {-1, 1})
    void aOneSidedTriangleAnswersEveryQueryOnlyFromItsFront(double side) {
        TriangleMesh sail = SAIL.oneSided();
        Vec3 from = new Vec3(0, 0, 15 * side), motion = from.times(-2);
        Sphere touching = Sphere.of(new Vec3(0, 0, 0.1 * side), 0.2);
        boolean isInFront = side > 0;

        assertThat(ShapeCollider.sweep(Sphere.of(from, 0.2), motion, sail, Vec3.ZERO)
                        .isPresent())
                .isEqualTo(isInFront);
        assertThat(ShapeCollider.sweep(sail, motion.negated(), Sphere.of(from, 0.2), Vec3.ZERO)
                        .isPresent())
                .isEqualTo(isInFront);
        assertThat(ShapeCollider.raycast(from, from.negated(), sail).isPresent())
                .isEqualTo(isInFront);
        assertThat(ShapeCollider.intersects(touching, sail)).isEqualTo(isInFront);
        assertThat(manifolds(touching, sail, 0)).hasSize(isInFront ? 1 : 0);
        assertThat(ShapeCollider.distance(Sphere.of(from, 1), sail))
                .isEqualTo(isInFront ? 14 : Double.POSITIVE_INFINITY);
        assertThat(ShapeCollider.pushOut(touching, sail).orElseThrow().z())
                .isCloseTo(isInFront ? 0.1 : 0, within(1e-12));
    }

    @Test
    void aMeshContainsNothing() {
        TriangleMesh room = Shapes.mesh(Cut.boxTriangles(new Vec3(-2, -2, -2), new Vec3(2, 2, 2)), true);

        assertThat(ShapeCollider.intersects(room, crate(0, 0, 0))).isFalse();
        assertThat(ShapeCollider.distance(room, crate(0, 0, 0))).isCloseTo(1.5, within(1e-12));
    }

    @Test
    void aCrateAtASeamLandsOnTheTopAndNotOnTheBuriedSide() {
        OrientedBox left = box(0, -1, 0, 1, 0, 1), right = box(1, -1, 0, 2, 0, 1);

        for (List<OrientedBox> tiles : List.of(List.of(left, right), List.of(right, left))) {
            Hit hit = ShapeCollider.sweep(box(1, 0, 0, 2, 1, 1), new Vec3(-1, -2, 0), Compound.of(tiles), Vec3.ZERO)
                    .orElseThrow();

            assertThat(hit.surfaceNormal()).isEqualTo(Vec3.UNIT_Y);
            assertThat(hit.part()).isEqualTo(tiles.indexOf(right));
        }
    }

    @Test
    void aStartInsideNamesThePartThatOverlapsMost() {
        Compound slices = Compound.of(IntStream.range(0, 10)
                .mapToObj(i -> box(0.2 * i, -2, -2, 0.2 * i + 0.2, 2, 2))
                .toList());

        Hit hit = ShapeCollider.sweep(Sphere.of(new Vec3(1.05, 0, 0), 1), new Vec3(10, 0, 0), slices, Vec3.ZERO)
                .orElseThrow();

        assertThat(hit.startedInside()).isTrue();
        assertThat(hit.part()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"TILES", "UNEVEN_TILES", "THIN_LAYERS", "PRISMS"})
    void aDeeplySunkenCapsuleIsLiftedStraightUpEverywhere(Cut cut) {
        Draw draw = new Draw(8);
        Floor floor = Floor.of(cut, Floor.Placing.LEVEL, draw);
        MutableTranslation push = new MutableTranslation();

        for (int i = 0; i < 1000; i++) {
            Vec3 foot = floor.spot(draw).plus(new Vec3(0, 0.4 - 0.6, 0));

            assertThat(ShapeCollider.pushOut(Capsule.of(foot, foot.plus(Vec3.UNIT_Y), 0.4), floor.shape(), push))
                    .isTrue();
            assertThat(push.toVec3().distanceTo(new Vec3(0, 0.6, 0)))
                    .as("at %s", foot)
                    .isLessThan(1e-9);
        }
    }

    @Test
    void aBallThatIsWhollyInsideAFloorStillGetsTheWayUp() {
        Floor floor = Floor.of(Cut.TILES, Floor.Placing.LEVEL, new Draw(1));

        assertThat(manifolds(floor.shape(), Sphere.of(new Vec3(0.02, -0.3, 0.03), 0.1), 0))
                .singleElement()
                .satisfies(manifold -> {
                    assertThat(manifold.normal()).isEqualTo(Vec3.UNIT_Y);
                    assertThat(depth(manifold)).isCloseTo(0.4, within(1e-12));
                });
    }

    @Test
    void aShapeBetweenTwoThickWallsIsWedged() {
        Compound walls = Compound.of(List.of(box(-9, -9, -9, -0.4, 9, 9), box(0.4, -9, -9, 9, 9, 9)));

        assertThat(ShapeCollider.pushOut(crate(0, 0, 0), walls)).isEmpty();
    }

    @Test
    void aShapeThatSticksThroughBothSidesOfAThinWallLeavesByTheNearer() {
        TriangleMesh wall = Shapes.mesh(Cut.boxTriangles(new Vec3(-0.1, -9, -9), new Vec3(0.1, 9, 9)), false);

        assertThat(ShapeCollider.pushOut(crate(0.05, 0, 0), wall).orElseThrow().distanceTo(new Vec3(0.55, 0, 0)))
                .isLessThan(1e-9);
    }

    @Test
    void twoConvexShapesGetTheConvexResults() {
        Convex a = crate(0, 0, 0), b = Sphere.of(new Vec3(0.3, 0.8, 0.1), 0.5);
        Manifold expected = new Manifold();
        ConvexCollider.manifold(a, b, 0.1, expected);

        assertThat(manifolds(a, b, 0.1)).singleElement().hasToString(expected.toString());
        assertThat(ShapeCollider.pushOut(a, b))
                .contains(ConvexCollider.collide(a, b).orElseThrow().mtvForA());
        assertThat(ShapeCollider.pushOut(a, b.translated(Vec3.UNIT_Y))).contains(Vec3.ZERO);
    }

    @Test
    void badArgumentsAreNamedAndLeaveTheListAsItWas() {
        ManifoldList list = new ManifoldList();
        ShapeCollider.manifolds(FLOOR, crate(0, 0.4, 0), 0, list);
        Vec3 bad = new Vec3(Double.NaN, 0, 0);

        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeCollider.manifolds(FLOOR, SAIL, -1, list))
                .withMessageContaining("margin");
        assertThatThrownBy(() -> ShapeCollider.manifolds(FLOOR, null, 0, list)).hasMessage("b");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeCollider.raycast(Vec3.ZERO, bad, FLOOR))
                .withMessageStartingWith("to");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ShapeCollider.sweep(FLOOR, bad, SAIL, Vec3.ZERO))
                .withMessageStartingWith("motionA");
        assertThatThrownBy(() -> list.get(1)).isInstanceOf(IndexOutOfBoundsException.class);
        assertThat(list.size()).isOne();
    }
}
