package io.github.sepaxis.shape;

import static java.lang.Math.sqrt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.internal.build.mesh.InputMesh;
import io.github.sepaxis.internal.build.mesh.Positions;
import io.github.sepaxis.internal.tree.StaticTree;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TriangleMeshTest {
    /** Two triangles in the plane y = 0, both facing up. The first has the corner (0, 0, 2). */
    private static final float[] POSITIONS = {0, 0, 0, 2, 0, 0, 2, 0, 2, 0, 0, 2};

    private static final int[] INDICES = {0, 3, 2, 0, 2, 1};
    private static final short[] SHORTS = {0, 3, 2, 0, 2, 1};
    private static final TriangleMesh FLOOR = TriangleMesh.of(POSITIONS, INDICES);

    static Stream<TriangleMesh> floors() {
        float n = Float.NaN;
        float[] interleaved = {n, 0, 0, 0, n, n, 2, 0, 0, n, n, 2, 0, 2, n, n, 0, 0, 2};
        float[] soup = {0, 0, 0, 0, 0, 2, 2, 0, 2, 0, 0, 0, 2, 0, 2, 2, 0, 0};
        return Stream.of(
                FLOOR,
                TriangleMesh.of(POSITIONS, SHORTS),
                TriangleMesh.of(doubles(POSITIONS), INDICES),
                TriangleMesh.of(doubles(POSITIONS), SHORTS),
                TriangleMesh.fromVertices(interleaved, 1, 5, 4, INDICES),
                TriangleMesh.fromVertices(interleaved, 1, 5, 4, SHORTS),
                TriangleMesh.fromTriangles(soup),
                TriangleMesh.fromTriangles(doubles(soup)));
    }

    @ParameterizedTest
    @MethodSource("floors")
    void everyLayoutGivesTheSameTriangles(TriangleMesh floor) {
        assertThat(floor.triangleCount()).isEqualTo(2);
        assertThat(floor.bounds()).isEqualTo(Aabb.of(Vec3.ZERO, new Vec3(2, 0, 2)));
        assertThat(partBelow(floor.oneSided(), 0.5, 1.5)).contains(0L);
        assertThat(partBelow(floor.oneSided(), 1.5, 0.5)).contains(1L);
        assertThat(partBelow(floor, 2.5, 0.5)).isEmpty();
    }

    @Test
    void shortIndicesAreUnsigned() {
        float[] positions = new float[3 * 65_536];
        positions[3 * 40_000] = 1;
        positions[3 * 65_535 + 2] = 1;

        assertThat(partBelow(TriangleMesh.of(positions, new short[] {0, (short) 40_000, -1}), 0.25, 0.25))
                .contains(0L);
    }

    @Test
    void trianglesWithNoAreaAreLeftOutButKeepTheirNumbers() {
        float[] positions = {0, 0, 0, 2, 0, 0, 0, 0, 2, 0.1f, 0.1f, 0.1f, 7, 7.0000005f, 7, Float.NaN, 0, 0};

        TriangleMesh mesh = TriangleMesh.of(positions, new int[] {4, 4, 4, 0, 4, 0, 0, 3, 4, 0, 1, 2});

        assertThat(mesh.triangleCount()).isEqualTo(4);
        assertThat(mesh.bounds()).isEqualTo(FLOOR.bounds());
        assertThat(partBelow(mesh, 0.5, 0.5)).contains(3L);
    }

    @Test
    void duplicatesMixedWindingAndSharedEdgesNeedNoCleaning() {
        float[] positions = {0, 0, 0, 2, 0, 0, 2, 0, 2, 0, 0, 2, 1, -1, 1, -0f, 0, 0};

        TriangleMesh mesh = TriangleMesh.of(positions, new int[] {0, 3, 2, 5, 1, 2, 0, 2, 4, 2, 3, 5});

        assertThat(partBelow(mesh, 0.5, 1.5).orElseThrow()).isIn(0L, 3L);
        assertThat(partBelow(mesh, 1.5, 0.5)).contains(1L);
        assertThat(partBelow(mesh.oneSided(), 1.5, 0.5)).isEmpty();
        assertThat(ShapeCollider.raycast(new Vec3(0, -0.5, 1), new Vec3(2, -0.5, 1), mesh)
                        .map(Hit::part))
                .contains(2L);
    }

    @Test
    void smallDetailFarFromTheOriginSurvivesUnrounded() {
        float far = 1 << 20, step = Math.ulp(far);
        TriangleMesh ofFloats =
                TriangleMesh.fromTriangles(new float[] {far, 0, far, far + step, 0, far, far, 0, far + step});
        TriangleMesh ofDoubles =
                TriangleMesh.fromTriangles(new double[] {1e9, 0.1, 0, 1e9 + 0.001, 0.1, 0, 1e9, 0.1, 0.001});

        assertThat(partBelow(ofFloats, far + step / 4.0, far + step / 4.0)).contains(0L);
        assertThat(ofFloats.seamTolerance()).isCloseTo(0.01 * sqrt(2) * step, within(1e-12));
        assertThat(ofDoubles.bounds()).isEqualTo(Aabb.of(new Vec3(1e9, 0.1, 0), new Vec3(1e9 + 0.001, 0.1, 0.001)));
    }

    @Test
    void anEmptyMeshTouchesNothing() {
        Pose pose = Pose.of(Vec3.UNIT_X, Mat3.fromQuaternion(1, 2, 3, 4));
        for (TriangleMesh empty :
                List.of(TriangleMesh.of(new float[0], new int[0]), TriangleMesh.fromTriangles(new float[18]))) {
            assertThat(empty.transformed(pose).bounds()).isEqualTo(Aabb.of(Vec3.UNIT_X, Vec3.UNIT_X));
            assertThat(partBelow(empty, 0, 0)).isEmpty();
            assertThat(ShapeCollider.intersects(empty, Sphere.of(Vec3.ZERO, 1))).isFalse();
            assertThat(ShapeCollider.intersects(FLOOR, empty)).isFalse();
        }
    }

    @Test
    void theArraysAreCopied() {
        float[] positions = POSITIONS.clone();
        int[] indices = INDICES.clone();
        TriangleMesh mesh = TriangleMesh.of(positions, indices);
        assertThat(positions).isEqualTo(POSITIONS);
        assertThat(indices).isEqualTo(INDICES);

        Arrays.fill(positions, 9);
        Arrays.fill(indices, -1);

        assertThat(partBelow(mesh, 1.5, 0.5)).contains(1L);
    }

    @Test
    void settingsAndMovesKeepEachOtherAndLeaveTheOriginalAlone() {
        TriangleMesh copy =
                FLOOR.translated(Vec3.UNIT_Y).oneSided().withSeamTolerance(0.01).transformed(Pose.IDENTITY);

        assertThat(copy.isOneSided()).isTrue();
        assertThat(copy.seamTolerance()).isEqualTo(0.01);
        assertThat(copy)
                .hasToString("TriangleMesh[2 triangles, one-sided, " + Aabb.of(Vec3.UNIT_Y, new Vec3(2, 1, 2)) + "]");
        assertThat(FLOOR.isOneSided()).isFalse();
        assertThat(copy.withSeamTolerance(0).seamTolerance())
                .isEqualTo(FLOOR.seamTolerance())
                .isEqualTo(2 * Math.ulp(2f));
        assertThat(TriangleMesh.of(doubles(POSITIONS), INDICES).seamTolerance()).isEqualTo(8e-15);
    }

    @Property(tries = 50)
    void boundsAreTightAfterAnyMoves(@ForAll long seed) {
        Draw draw = new Draw(seed);
        Turn first = draw.turn(), second = draw.turn();
        Xyz shift = draw.within(9), offset = draw.within(9);

        Aabb bounds = FLOOR.transformed(Pose.of(shift.toVec3(), first.toMat3()))
                .translated(offset.toVec3())
                .transformed(Pose.of(Vec3.ZERO, second.toMat3()))
                .bounds();

        List<Vec3> corners = IntStream.range(0, 4)
                .mapToObj(i -> new Xyz(POSITIONS[3 * i], 0, POSITIONS[3 * i + 2]))
                .map(corner -> second.apply(first.apply(corner).plus(shift).plus(offset))
                        .toVec3())
                .toList();
        assertThat(bounds.min().distanceTo(corners.stream().reduce(Vec3::min).orElseThrow()))
                .isLessThan(1e-13);
        assertThat(bounds.max().distanceTo(corners.stream().reduce(Vec3::max).orElseThrow()))
                .isLessThan(1e-13);
    }

    @Test
    void badInputIsRejectedByTriangle() {
        assertRejected(
                () -> TriangleMesh.of(POSITIONS, new int[] {0, 1, 2, 0, 4, 1}),
                "indices[4], in triangle 1, is 4",
                "0 to 3");
        assertRejected(() -> TriangleMesh.of(POSITIONS, new int[] {-1, 1, 2}), "triangle 0, is -1");
        assertRejected(() -> TriangleMesh.of(POSITIONS, new short[] {-1, 1, 2}), "triangle 0, is 65535");
        assertRejected(() -> TriangleMesh.of(POSITIONS, new int[7]), "indices is 7", "triangle 2");
        assertRejected(() -> TriangleMesh.of(new float[10], INDICES), "positions is 10", "vertex 3");
        assertRejected(() -> TriangleMesh.fromTriangles(new float[12]), "corners is 12", "triangle 1");
        assertRejected(() -> TriangleMesh.fromVertices(POSITIONS, 0, 3, 3, INDICES), "triangle 0, is 3");
        assertRejected(() -> TriangleMesh.fromVertices(POSITIONS, 0, 12, 4, INDICES), "count is 4", "not bytes");
        assertRejected(() -> TriangleMesh.fromVertices(POSITIONS, 0, 3, -1, INDICES), "count is -1");
        assertRejected(() -> FLOOR.withSeamTolerance(-1), "tolerance is -1");
        for (double bad : new double[] {Double.NaN, Double.NEGATIVE_INFINITY, 2e30}) {
            double[] positions = doubles(POSITIONS);
            positions[4] = bad;
            assertRejected(() -> TriangleMesh.of(positions, INDICES), "vertex 1, in triangle 1", String.valueOf(bad));
        }
        assertThatThrownBy(() -> TriangleMesh.of(POSITIONS, (int[]) null))
                .isInstanceOf(NullPointerException.class)
                .hasMessage("indices");
    }

    @Test
    void tooManyTrianglesAreRejectedBeforeAnyIsRead() {
        int indexCount = 3 * (InputMesh.MAX_TRIANGLES + 1);

        assertRejected(() -> InputMesh.indexed(new Positions(POSITIONS), at -> -1, indexCount), "100000001", "split");
        assertThat(InputMesh.MAX_TRIANGLES).isLessThanOrEqualTo(StaticTree.MAX_ITEMS);
    }

    @Test
    void aMoveOutOfRangeIsRejected() {
        TriangleMesh huge = TriangleMesh.fromTriangles(new double[] {0, 0, 0, 9e29, 0, 0, 9e29, 0, 9e29});

        assertThat(huge.translated(new Vec3(-9e29, 0, 0)).bounds().max().x()).isZero();
        assertRejected(() -> huge.translated(new Vec3(2e29, 0, 0)), "after the move");
        assertRejected(() -> huge.transformed(Pose.of(Vec3.ZERO, Mat3.fromQuaternion(0, 0.4, 0, 1))), "after the move");
    }

    private static void assertRejected(Runnable call, String... texts) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContainingAll(texts);
    }

    private static Optional<Long> partBelow(TriangleMesh mesh, double x, double z) {
        return ShapeCollider.raycast(new Vec3(x, 1, z), new Vec3(x, -1, z), mesh)
                .map(Hit::part);
    }

    private static double[] doubles(float[] floats) {
        return IntStream.range(0, floats.length).mapToDouble(i -> floats[i]).toArray();
    }
}
