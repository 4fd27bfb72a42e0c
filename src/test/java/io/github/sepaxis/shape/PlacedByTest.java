package io.github.sepaxis.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.world.CollisionWorld;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.joml.Matrix4d;
import org.joml.Matrix4f;
import org.joml.Vector3d;

/** A placed shape answers as does one that was built from vertices which JOML transformed. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class PlacedByTest {
    private static final OrientedBox CUBE = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 1));

    @Property(tries = 200)
    void hullsAndBoxesAreTheHullsOfTheirTransformedCorners(@ForAll Draw draw) {
        Matrix4d matrix = matrix(draw);
        OrientedBox box = OrientedBox.of(
                vector(draw),
                Mat3.fromAxisAngle(vector(draw), draw.below(2)),
                vector(draw).abs());
        List<Vec3> corners = IntStream.range(0, 8).mapToObj(box::corner).toList();
        List<Vec3> points =
                Stream.generate(() -> vector(draw)).limit(3 + draw.below(40)).toList();

        assertSame(box.placedBy(numbers(matrix)), hull(corners, matrix), draw);
        assertSame(ConvexHull.of(points).placedBy(numbers(matrix)), hull(points, matrix), draw);
        assertSame(
                Compound.of(List.of(box, ConvexHull.of(points))).placedBy(numbers(matrix)),
                Compound.of(List.of(hull(corners, matrix), hull(points, matrix))),
                draw);
    }

    @Property(tries = 200)
    void aMeshKeepsItsTrianglesAndItsFrontThroughTwoMatrices(@ForAll Draw draw) {
        Matrix4d first = matrix(draw), second = matrix(draw), both = new Matrix4d(second).mul(first);
        List<Vec3> corners = Stream.generate(() -> vector(draw)).limit(60).toList();
        int[] indices = IntStream.range(0, 60).toArray();
        int[] turnedOver = IntStream.range(0, 60).map(i -> i + 2 - 2 * (i % 3)).toArray();
        TriangleMesh mesh = TriangleMesh.of(flat(corners, new Matrix4d()), indices);
        TriangleMesh expected = TriangleMesh.of(flat(corners, both), both.determinant() < 0 ? turnedOver : indices);

        assertSame(mesh.placedBy(numbers(first)).placedBy(numbers(second)), expected, draw);
        assertSame(mesh.oneSided().placedBy(numbers(first)).placedBy(numbers(second)), expected.oneSided(), draw);
    }

    @Property(tries = 100)
    void aGridIsTheCompoundOfItsTransformedParts(@ForAll Draw draw) {
        Matrix4d matrix = matrix(draw);
        ConvexHull corner = ConvexHull.of(List.of(Vec3.ZERO, Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z));
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(1, 1, 1)).define(2, List.of(corner));
        List<Convex> parts = new ArrayList<>();
        for (int x = -2; x < 2; x++) {
            int y = draw.below(3) - 1, z = draw.below(3) - 1, block = 1 + draw.below(2);
            builder.set(x, y, z, block);
            Vec3 cell = new Vec3(x, y, z);
            Stream<Vec3> points = block == 2
                    ? IntStream.range(0, 4).mapToObj(corner::vertex)
                    : IntStream.range(0, 8).mapToObj(i -> new Vec3(i & 1, i >> 1 & 1, i >> 2));
            parts.add(hull(points.map(cell::plus).toList(), matrix));
        }

        assertSame(builder.build().placedBy(numbers(matrix)), Compound.of(parts), draw);
    }

    @Property(tries = 100)
    void aRayMeetsAPlacedHeightFieldWhereItsImageMeetsTheOriginal(@ForAll Draw draw) {
        Matrix4d matrix = matrix(draw);
        float[] heights = new float[20];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) draw.between(0, 1);
        }
        HeightField field = HeightField.of(heights, 5, 4, new Vec3(1, 2, 0.5));
        Shape placed = field.placedBy(numbers(matrix));

        for (int ray = 0; ray < 20; ray++) {
            Vec3 from = new Vec3(draw.between(0, 4), 3, draw.between(0, 1.5));
            Vec3 to = new Vec3(draw.between(0, 4), -0.1, draw.between(0, 1.5));
            assertThat(ShapeCollider.raycast(apply(matrix, from), apply(matrix, to), placed)
                            .orElseThrow()
                            .fraction())
                    .isCloseTo(
                            ShapeCollider.raycast(from, to, field).orElseThrow().fraction(), within(1e-9));
        }
    }

    @Example
    void aScaleThatAPoseTakesForDriftIsKept() {
        for (float scale : new float[] {0.75f, 1.2f, 1.01f}) {
            Convex placed = CUBE.placedBy(new Matrix4f().scale(scale).get(new float[16]));
            assertThat(placed.bounds().max()).isEqualTo(new Vec3(scale, scale, scale));
        }
    }

    @Example
    void aBoxStaysABoxUnlessItIsSheared() {
        assertThat(CUBE.placedBy(numbers(new Matrix4d().rotateY(1).scale(-1, 2, 3))))
                .isInstanceOf(OrientedBox.class);
        assertThat(CUBE.placedBy(numbers(new Matrix4d().scale(1, 2, 3).rotateY(1))))
                .isInstanceOf(ConvexHull.class);
    }

    @Example
    void roundShapesTakeAnEvenScaleOnly() {
        Capsule capsule = Capsule.of(Vec3.ZERO, Vec3.UNIT_X, 0.5);

        assertThat(capsule.scaled(2)).isEqualTo(Capsule.of(Vec3.ZERO, new Vec3(2, 0, 0), 1));
        assertThat(Sphere.of(Vec3.UNIT_X, 1).placedBy(numbers(new Matrix4d().scale(-2, 2, 2))))
                .isEqualTo(Sphere.of(new Vec3(-2, 0, 0), 2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> capsule.placedBy(numbers(new Matrix4d().scale(1, 2, 1))))
                .withMessageContaining("use a hull");
    }

    @Example
    void badFactorsAndMatricesAreRejected() {
        for (double factor : new double[] {0, -1, Double.NaN, 1e31}) {
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> CUBE.scaled(factor))
                    .withMessageContaining("factor");
        }
        assertThatIllegalArgumentException().isThrownBy(() -> CUBE.scaled(1e20).scaled(1e20));
        assertThatIllegalArgumentException().isThrownBy(() -> CUBE.placedBy(new double[9]));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CUBE.placedBy(numbers(new Matrix4d().scale(1, 0, 1))))
                .withMessageContaining("flatten");
    }

    private static void assertSame(Shape actual, Shape expected, Draw draw) {
        assertThat(actual.bounds().min().distanceTo(expected.bounds().min())).isLessThan(1e-9);
        assertThat(actual.bounds().max().distanceTo(expected.bounds().max())).isLessThan(1e-9);
        CollisionWorld<String> world = new CollisionWorld<>();
        world.add(actual, "placed");
        Vec3 center = expected.bounds().center();
        double reach = expected.bounds().halfSize().length();
        for (int query = 0; query < 10; query++) {
            Vec3 from = center.plus(vector(draw).normalized().times(2 * reach + 1));
            Vec3 to = center.plus(vector(draw).times(reach / 3));
            Sphere ball = Sphere.of(from, 0.3);
            Optional<Hit> ray = ShapeCollider.raycast(from, to, expected);
            assertSame(ShapeCollider.raycast(from, to, actual), ray);
            assertThat(world.raycast(from, to).isPresent()).isEqualTo(ray.isPresent());
            assertSame(
                    ShapeCollider.sweep(ball, to.minus(from), actual, Vec3.ZERO),
                    ShapeCollider.sweep(ball, to.minus(from), expected, Vec3.ZERO));
            assertThat(ShapeCollider.distance(ball, actual))
                    .isCloseTo(ShapeCollider.distance(ball, expected), within(1e-8));
        }
    }

    private static void assertSame(Optional<Hit> actual, Optional<Hit> expected) {
        assertThat(actual.isPresent()).isEqualTo(expected.isPresent());
        if (expected.isPresent()) {
            assertThat(actual.get().fraction()).isCloseTo(expected.get().fraction(), within(1e-8));
            assertThat(actual.get().surfaceNormal().distanceTo(expected.get().surfaceNormal()))
                    .isLessThan(1e-4);
        }
    }

    /** A third each are even scales, scales along the axes, and shears. Half of them mirror. */
    private static Matrix4d matrix(Draw draw) {
        Matrix4d matrix =
                new Matrix4d().translate(draw.between(-9, 9), 2, 3).rotateXYZ(draw.angle(), draw.angle(), draw.angle());
        matrix.scale(draw.sign(), draw.sign(), draw.sign()).scale(draw.magnitude(0.2, 5));
        int kind = draw.below(3);
        if (kind > 0) {
            matrix.scale(1, draw.between(1.5, 2), draw.between(3, 4));
        }
        return kind == 2 ? matrix.rotateXYZ(0.5, 0.7, 0.9) : matrix;
    }

    private static double[] numbers(Matrix4d matrix) {
        return matrix.get(new double[16]);
    }

    private static ConvexHull hull(List<Vec3> points, Matrix4d matrix) {
        return ConvexHull.of(points.stream().map(point -> apply(matrix, point)).toList());
    }

    private static double[] flat(List<Vec3> points, Matrix4d matrix) {
        return points.stream()
                .map(point -> apply(matrix, point))
                .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()))
                .toArray();
    }

    private static Vec3 apply(Matrix4d matrix, Vec3 point) {
        Vector3d image = matrix.transformPosition(new Vector3d(point.x(), point.y(), point.z()));
        return new Vec3(image.x, image.y, image.z);
    }

    private static Vec3 vector(Draw draw) {
        return new Vec3(draw.between(-1, 1), draw.between(-1, 1), draw.between(-1, 1));
    }
}
