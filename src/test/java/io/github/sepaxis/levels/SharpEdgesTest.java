package io.github.sepaxis.levels;

import static io.github.sepaxis.levels.Shapes.box;
import static io.github.sepaxis.levels.Shapes.crate;
import static io.github.sepaxis.levels.Shapes.depth;
import static io.github.sepaxis.levels.Shapes.manifolds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where faces meet at a sharp angle, the plane of one cuts deep through a body that only grazes it. */
@Domain(Generators.class)
class SharpEdgesTest {
    @Slow
    @Property
    void aBodyNearAClosedMeshIsNeverMuchDeeperThanInItsHull(@ForAll Draw draw) {
        ConvexHull rock = ConvexHull.of(Stream.generate(() -> draw.within(2).toVec3())
                .limit(4 + draw.below(8))
                .toList());
        TriangleMesh skin = Shapes.mesh(
                IntStream.range(0, rock.faceCount())
                        .mapToObj(rock::face)
                        .flatMap(face -> IntStream.range(2, face.size())
                                .mapToObj(i -> List.of(
                                        rock.vertex(face.get(0)),
                                        rock.vertex(face.get(i - 1)),
                                        rock.vertex(face.get(i)))))
                        .toList(),
                false);
        Vec3 motion = draw.direction().toVec3().times(-8);
        Convex start = (Convex) Visitor.pickConvex(draw)
                .standing(draw)
                .translated(
                        rock.vertex(0).lerp(rock.vertex(1), draw.between(0, 1)).minus(motion));
        Optional<Hit> hit = ConvexCollider.sweep(start, motion, rock, Vec3.ZERO);
        Assume.that(hit.isPresent());
        double sunk = draw.sign() * 0.005;
        Convex body = start.translated(motion.times(hit.get().fraction())
                .minus(hit.get().surfaceNormal().times(sunk)));

        List<Manifold> manifolds = manifolds(skin, body, 0.02);

        assertThat(manifolds)
                .isNotEmpty()
                .allSatisfy(manifold -> assertThat(depth(manifold)).isLessThan(sunk < 0 ? 0 : 0.05));
        assertThat(ShapeCollider.pushOut(body, skin).orElseThrow().length()).isLessThan(0.05);
    }

    @Test
    void aBoxThatGrazesTheTipOfAFoldIsPushedOnlyALittle() {
        TriangleMesh fold = TriangleMesh.fromTriangles(
                new double[] {-1, 1, 1, 3, -3, -3, -3, 2, -1, 3, -3, -3, -1, 1, 1, -2, 1, 2});
        OrientedBox box = box(-2.01, 0.99, 0.99, -0.99, 2.01, 2.01);

        assertThat(manifolds(fold, box, 0))
                .singleElement()
                .satisfies(manifold -> assertThat(depth(manifold)).isBetween(0.01, 0.021));
        assertThat(ShapeCollider.pushOut(box, fold).orElseThrow().length()).isBetween(0.01, 0.021);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1e-15, -1e-9})
    void aWallThatLeansAwayStopsASlidingBoxWithItsOwnNormal(double fall) {
        TriangleMesh corner = TriangleMesh.fromTriangles(
                new float[] {0, 0, 0, -0.001f, 4, 0, -0.1f, 0, 1, -0.1f, 0, 1, 5, 0, 0, 0, 0, 0});

        Hit hit = ShapeCollider.sweep(crate(0.5, 0.5 + 1e-8, 0.25), new Vec3(-0.1, fall, 0.05), corner, Vec3.ZERO)
                .orElseThrow();

        assertThat(hit.surfaceNormal().x()).isGreaterThan(0.99);
    }

    @Test
    void aRayDownOnToAnEdgeHitsTheTopAndNotTheWall() {
        TriangleMesh cube = Shapes.mesh(Cut.boxTriangles(new Vec3(-1, -1, -1), new Vec3(1, 1, 1)), true);

        for (Vec3 aim : List.of(new Vec3(1, 0, 0), new Vec3(-1, 0, 0.3), new Vec3(1, 0, 1))) {
            assertThat(ShapeCollider.raycast(aim.plus(new Vec3(0, 3, 0)), aim, cube)
                            .map(Hit::surfaceNormal))
                    .contains(Vec3.UNIT_Y);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.005, 0.02, 10})
    void aRaisedSeamToleranceLetsNothingFallThroughASeam(double tolerance) {
        TriangleMesh floor = Shapes.strip(-3, 0, 0, 0, 3, 0).withSeamTolerance(tolerance);

        for (Convex body : List.of(Sphere.of(new Vec3(0, 0.5, 0), 0.5), crate(0, 0.5, 0))) {
            for (Vec3 motion : List.of(new Vec3(0, -0.001, 0), new Vec3(0.01, -0.001, 0), new Vec3(0, -4, 0))) {
                assertThat(ShapeCollider.sweep(body, motion, floor, Vec3.ZERO).map(Hit::surfaceNormal))
                        .as("%s along %s", body, motion)
                        .contains(Vec3.UNIT_Y);
            }
        }
    }

    @Property(tries = 200)
    void aCrateAsWideAsTheClosedBlocksBeneathItMeetsNoneOfTheirWalls(@ForAll Draw draw) {
        Pose pose = Pose.of(draw.within(1e4).toVec3(), draw.turn().toMat3());
        List<List<Vec3>> triangles = IntStream.range(0, 9)
                .mapToObj(i -> new Vec3(i % 3, -1, Math.floorDiv(i, 3)))
                .flatMap(min -> Cut.boxTriangles(min, min.plus(new Vec3(1, 1, 1))).stream())
                .map(triangle -> triangle.stream().map(pose::transform).toList())
                .toList();

        assertThat(manifolds(
                        Shapes.mesh(triangles, false), crate(1.5, 0.43, 1.5).transformed(pose), 0.03))
                .singleElement()
                .satisfies(manifold -> assertThat(depth(manifold)).isCloseTo(0.07, within(1e-9)));
    }
}
