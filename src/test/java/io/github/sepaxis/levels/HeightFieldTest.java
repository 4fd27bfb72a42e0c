package io.github.sepaxis.levels;

import static io.github.sepaxis.levels.Shapes.depth;
import static io.github.sepaxis.levels.Shapes.manifolds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Domain(Generators.class)
class HeightFieldTest {
    private static final Vec3 UNIT_CELLS = new Vec3(1, 1, 1);

    @ParameterizedTest
    @CsvSource({"5, 2.63113, 0.5", "10, 5, 1", "50, 50, 5", "0, 0, 0", "25, 50, 2.5"})
    void raysOnGridLinesAndSamplesHit(double x, double z, double height) {
        float[] heights = new float[11 * 11];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = 0.5f * (i % 11);
        }
        HeightField slope = HeightField.of(heights, 11, 11, new Vec3(5, 1, 5));

        Hit hit = ShapeCollider.raycast(new Vec3(x, 10, z), new Vec3(x, -10, z), slope)
                .orElseThrow();

        assertThat(hit.point().y()).isCloseTo(height, within(1e-12));
        assertThat(hit.surfaceNormal().distanceTo(new Vec3(-0.1, 1, 0).normalized()))
                .isLessThan(1e-12);
    }

    @Test
    void oneCellEndsAtItsSamples() {
        HeightField cell = HeightField.of(new float[] {5, 5, 5, 5}, 2, 2, new Vec3(10, 2, 10));

        assertThat(ShapeCollider.raycast(new Vec3(9, 100, 1), new Vec3(9, 0, 1), cell)
                        .orElseThrow()
                        .fraction())
                .isCloseTo(0.9, within(1e-15));
        assertThat(ShapeCollider.raycast(new Vec3(10.1, 100, 1), new Vec3(10.1, 0, 1), cell))
                .isEmpty();
        assertThat(cell.bounds()).isEqualTo(Aabb.of(Vec3.ZERO, new Vec3(10, 10, 10)));
        assertThat(cell.withThickness(3).bounds().min().y()).isEqualTo(7);
    }

    @Test
    void theDiagonalDecidesTheMiddleOfACell() {
        HeightField saddle = HeightField.of(new float[] {1, 0, 0, 1}, 2, 2, UNIT_CELLS);

        assertThat(heightAt(saddle, 0.5, 0.5)).isCloseTo(0, within(1e-12));
        assertThat(saddle.hasFlippedDiagonals()).isFalse();
        assertThat(saddle.withFlippedDiagonals().hasFlippedDiagonals()).isTrue();
        assertThat(heightAt(saddle.withFlippedDiagonals(), 0.5, 0.5)).isCloseTo(1, within(1e-12));
    }

    @Test
    void shortsAreUnsignedAndTheArrayIsCopied() {
        short[] heights = {0, 0, 0, -1, -1, -1};
        HeightField ramp = HeightField.of(heights, 3, 2, new Vec3(1, 1 / 65_535.0, 2));
        heights[4] = 0;

        assertThat(ramp.sample(1, 1)).isEqualTo(new Vec3(1, 1, 2));
        assertThat(heightAt(ramp, 1, 1)).isCloseTo(0.5, within(1e-12));
    }

    @Test
    void aHoleGoesRightThroughAndHasWalls() {
        boolean[] holes = new boolean[8 * 8];
        holes[3 * 8 + 5] = true;
        HeightField field = HeightField.of(new float[9 * 9], 9, 9, UNIT_CELLS).withHoles(holes);
        assertThat(List.of(field.isHole(5, 3), field.isHole(3, 5))).containsExactly(true, false);

        assertThat(ShapeCollider.sweep(Sphere.of(new Vec3(5.5, 2, 3.5), 0.4), new Vec3(0, -9, 0), field, Vec3.ZERO))
                .isEmpty();
        Hit wall = ShapeCollider.raycast(new Vec3(5.5, 0.25, 3.5), new Vec3(6.5, -0.75, 3.5), field)
                .orElseThrow();
        assertThat(wall.surfaceNormal()).isEqualTo(new Vec3(-1, 0, 0));
        assertThat(List.of(field.cellX(wall.part()), field.cellZ(wall.part()))).containsExactly(6, 3);
        assertThat(field.contains(new Vec3(5.5, -0.5, 3.5))).isFalse();
        assertThat(field.contains(new Vec3(6, -1, 3.5))).isTrue();
        assertThat(field.contains(new Vec3(6, -1.001, 3.5))).isFalse();
    }

    @Property(tries = 500)
    void aBodyComesUpHoweverDeepItHasSunk(@ForAll Draw draw) {
        double thickness = draw.coin() ? 1 : 20;
        HeightField flat =
                HeightField.of(new float[33 * 33], 33, 33, UNIT_CELLS).withThickness(thickness);
        Shape standing = Visitor.pickConvex(draw).standing(draw);
        double sunk =
                draw.between(0.01, thickness + 0.99 * standing.bounds().center().y());
        Convex body = (Convex) standing.translated(new Vec3(draw.between(15, 17), -sunk, draw.between(15, 17)));

        assertThat(manifolds(flat, body, 0)).singleElement().satisfies(manifold -> {
            assertThat(manifold.normal().distanceTo(Vec3.UNIT_Y)).isLessThan(1e-9);
            assertThat(depth(manifold)).isCloseTo(sunk, within(1e-8));
        });
        assertThat(ShapeCollider.pushOut(body, flat).orElseThrow().distanceTo(new Vec3(0, sunk, 0)))
                .isLessThan(1e-8);
    }

    @Property(tries = 300)
    void aBodyBuriedInAHillIsPushedOutAboveIt(@ForAll Draw draw) {
        HeightField hills = hills(draw).withThickness(30);
        double x = draw.between(14, 18), z = draw.between(14, 18);
        Convex body = (Convex) Visitor.pickConvex(draw)
                .standing(draw)
                .translated(new Vec3(x, heightAt(hills, x, z) - draw.between(0.3, 5), z));

        Convex freed = body.translated(ShapeCollider.pushOut(body, hills).orElseThrow());

        assertThat(ShapeCollider.distance(freed.translated(new Vec3(0, 1e-6, 0)), hills))
                .isPositive();
        assertThat(freed.bounds().min().y()).isGreaterThan(body.bounds().min().y());
    }

    @Test
    void aBallInADeepCreviceComesUpAlthoughTheBottomIsNearer() {
        float[] heights = {20, 20, 20, 0, 20, 20, 20, 20, 20, 20, 0, 20, 20, 20};
        HeightField crevice = HeightField.of(heights, 7, 2, new Vec3(1, 1, 10));

        Vec3 push = ShapeCollider.pushOut(Sphere.of(new Vec3(3, 0.25, 5), 0.5), crevice)
                .orElseThrow();

        assertThat(push.distanceTo(new Vec3(0, 0.5 * Math.sqrt(401) - 0.25, 0))).isLessThan(1e-9);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.7, 1, 2})
    void aBallBuriedInAValleyComesUpBetweenItsBanks(double slope) {
        float[] heights = new float[65 * 65];
        for (int i = 0; i < heights.length; i++) {
            heights[i] = Math.abs(i % 65 - 32);
        }
        HeightField valley = HeightField.of(heights, 65, 65, new Vec3(1, slope, 1));
        double lift = 0.1 + 0.05 * slope + 0.25 * Math.hypot(1, slope);

        Vec3 push = ShapeCollider.pushOut(Sphere.of(new Vec3(32.05, -0.1, 32.3), 0.25), valley)
                .orElseThrow();

        assertThat(push.length()).isBetween(0.35, lift + 1e-9);
        assertThat(push.y()).isGreaterThan(0.35);
    }

    @ParameterizedTest
    @CsvSource({"2, -0.1, true", "2.5, -0.1, true", "2.3, -3, true", "2, 0, false", "0, -1, false"})
    void aRayOnASeamStartsInsideOnlyBeneathTheSurface(double place, double y, boolean isInside) {
        HeightField flat = HeightField.of(new float[5 * 5], 5, 5, UNIT_CELLS).withThickness(4);

        Hit hit = ShapeCollider.raycast(new Vec3(place, y, place), new Vec3(place, 5, place), flat)
                .orElseThrow();

        assertThat(hit.fraction()).isZero();
        assertThat(hit.startedInside()).isEqualTo(isInside);
    }

    @Slow
    @Property(tries = 1000)
    void itsSurfaceAnswersAsAMeshDoes(@ForAll Draw draw) {
        HeightField field = hills(draw);
        TriangleMesh mesh = meshOf(field);
        Shape start = Visitor.pickConvex(draw)
                .standing(draw)
                .translated(new Vec3(draw.between(8, 24), 3, draw.between(8, 24)));
        Vec3 motion = new Vec3(draw.between(-5, 5), -6, draw.between(-5, 5));

        Hit expected = ShapeCollider.sweep(start, motion, mesh, Vec3.ZERO).orElseThrow();
        Hit hit = ShapeCollider.sweep(start, motion, field, Vec3.ZERO).orElseThrow();

        assertThat(hit.fraction()).isCloseTo(expected.fraction(), within(1e-9));
        assertThat(hit.surfaceNormal().distanceTo(expected.surfaceNormal())).isLessThan(1e-3);
        Shape sunk = start.translated(
                motion.times(hit.fraction()).minus(hit.surfaceNormal().times(0.005)));
        Comparator<Manifold> byDepth = Comparator.comparingDouble(Shapes::depth);
        assertThat(depth(Collections.max(manifolds(field, sunk, 0), byDepth)))
                .isCloseTo(depth(Collections.max(manifolds(mesh, sunk, 0), byDepth)), within(1e-3));
    }

    @Property(tries = 300)
    void twoFieldsSideBySideHaveNoSeamInASeamlessWorld(@ForAll Draw draw) {
        float[] left = new float[5 * 5], right = new float[5 * 5];
        right[24] = -3;
        CollisionWorld<String> world = new CollisionWorld<>();
        world.setSeamless(true);
        world.addStatic(HeightField.of(left, 5, 5, UNIT_CELLS), "left");
        world.addStatic(HeightField.of(right, 5, 5, UNIT_CELLS).translated(new Vec3(4, 0, 0)), "right");
        Shape standing = Visitor.pickConvex(draw).standing(draw).translated(new Vec3(4 + draw.nudge(), 0, 2));

        assertThat(world.sweep(standing.translated(new Vec3(-1, 0, 0)), new Vec3(2, 0, 0)))
                .isEmpty();

        world.add(
                standing.translated(new Vec3(0, -0.05 * standing.bounds().max().y(), 0)), "body");
        List<Vec3> normals = new ArrayList<>();
        world.step(new ContactListener<>() {
            @Override
            public void contact(Body<String> a, Body<String> b, Manifold manifold) {
                normals.add(manifold.normal());
            }
        });
        assertThat(normals)
                .isNotEmpty()
                .allSatisfy(normal -> assertThat(normal.distanceTo(Vec3.UNIT_Y)).isLessThan(1e-3));
    }

    @Test
    void aTurnedFieldHasExactBoundsAndIsFoundByAPoint() {
        HeightField field = HeightField.of(new float[] {0, 0, 0, 2}, 2, 2, UNIT_CELLS)
                .transformed(Pose.of(Vec3.ZERO, Mat3.fromQuaternion(0, 0, 1, 0)));
        CollisionWorld<String> world = new CollisionWorld<>();
        Body<String> ceiling = world.addStatic(field, "ceiling");

        assertThat(field.bounds()).isEqualTo(Aabb.of(new Vec3(-1, -2, 0), new Vec3(0, 1, 1)));
        assertThat(world.containing(new Vec3(-0.9, -1.5, 0.9))).containsExactly(ceiling);
        assertThat(world.containing(new Vec3(-0.1, -1.5, 0.1))).isEmpty();
    }

    @Test
    void badInputIsRejectedByName() {
        HeightField field = HeightField.of(new float[6], 3, 2, UNIT_CELLS);

        assertRejected(() -> HeightField.of(new float[3], 1, 3, UNIT_CELLS), "columns");
        assertRejected(() -> HeightField.of(new short[5], 3, 2, UNIT_CELLS), "heights.length");
        assertRejected(() -> HeightField.of(new float[0], 65_536, 65_536, UNIT_CELLS), "columns * rows");
        assertRejected(() -> HeightField.of(new float[] {0, 0, Float.NaN, 0}, 2, 2, UNIT_CELLS), "column 0 of row 1");
        assertRejected(() -> HeightField.of(new float[4], 2, 2, new Vec3(1, 1, 0)), "scale");
        assertRejected(() -> HeightField.of(new float[] {0, 0, 0, 1e20f}, 2, 2, new Vec3(1, 1e20, 1)), "far corner");
        assertRejected(() -> field.withThickness(-1), "thickness");
        assertRejected(() -> field.withHoles(new boolean[6]), "holes.length");
        assertRejected(() -> field.cellX(2), "part");
    }

    private static void assertRejected(ThrowingCallable call, String named) {
        assertThatThrownBy(call).isInstanceOf(IllegalArgumentException.class).hasMessageContaining(named);
    }

    private static double heightAt(HeightField field, double x, double z) {
        return ShapeCollider.raycast(new Vec3(x, 9, z), new Vec3(x, -9, z), field)
                .orElseThrow()
                .point()
                .y();
    }

    private static HeightField hills(Draw draw) {
        float[] heights = new float[33 * 33];
        double phase = draw.angle(), bumps = draw.between(0, 0.1);
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float)
                    (StrictMath.sin(0.4 * (i % 33) + 0.3 * Math.floorDiv(i, 33) + phase) + draw.between(0, bumps));
        }
        return HeightField.of(heights, 33, 33, UNIT_CELLS);
    }

    private static TriangleMesh meshOf(HeightField field) {
        List<List<Vec3>> triangles = new ArrayList<>();
        for (int j = 0; j + 1 < field.rows(); j++) {
            for (int i = 0; i + 1 < field.columns(); i++) {
                triangles.addAll(Cut.quad(
                        field.sample(i + 1, j),
                        field.sample(i, j),
                        field.sample(i, j + 1),
                        field.sample(i + 1, j + 1)));
            }
        }
        return Shapes.mesh(triangles, true);
    }
}
