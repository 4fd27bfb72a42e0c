package io.github.sepaxis.levels;

import static io.github.sepaxis.levels.Shapes.box;
import static io.github.sepaxis.levels.Shapes.crate;
import static io.github.sepaxis.levels.Shapes.depth;
import static io.github.sepaxis.levels.Shapes.manifolds;
import static io.github.sepaxis.levels.Shapes.strip;
import static io.github.sepaxis.testing.Coverage.cover;
import static java.lang.Math.abs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Removing ghosts must not remove creases, ridges, rims or steps. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class RealEdgesTest {
    private static final Vec3 BACK = new Vec3(-1, 0, 0);

    @Slow
    @Property
    void aBlockCutIntoPartsAnswersAsTheWholeBlockAtItsEdgesAndCorners(@ForAll Draw draw) {
        OrientedBox whole = box(-2, -2, -2, 2, 2, 2);
        List<Convex> eighths = IntStream.range(0, 8)
                .<Convex>mapToObj(
                        i -> box(whole.corner(i).min(Vec3.ZERO), whole.corner(i).max(Vec3.ZERO)))
                .toList();
        Shape cut = draw.coin()
                ? Compound.of(eighths)
                : Shapes.mesh(Cut.boxTriangles(new Vec3(-2, -2, -2), new Vec3(2, 2, 2)), false);
        Convex body = (Convex) Visitor.pickConvex(draw).standing(draw);
        Convex start = body.translated(
                new Vec3(draw.between(1.6, 2.6) + 3, 5, draw.between(-0.5, 0.5) + (draw.coin() ? 0 : 2)));
        Vec3 motion = new Vec3(-6, -6, 0);
        Optional<Hit> hit = ConvexCollider.sweep(start, motion, whole, Vec3.ZERO);
        cover("hit", 80, hit.isPresent());
        if (hit.isEmpty()) {
            return;
        }
        Convex sunk = start.translated(motion.times(hit.get().fraction())
                .minus(hit.get().surfaceNormal().times(0.002)));
        Contact expected = ConvexCollider.collide(whole, sunk).orElseThrow();

        List<Manifold> manifolds = manifolds(cut, sunk, 0);

        // Of several ways out that are real, the shortest must be the block's own. Any other must push the same way.
        assertThat(manifolds).anySatisfy(manifold -> {
            assertThat(manifold.normal().distanceTo(expected.normal())).isLessThan(2e-3);
            assertThat(depth(manifold)).isCloseTo(expected.penetration(), within(1e-3));
        });
        assertThat(manifolds)
                .allSatisfy(manifold ->
                        assertThat(manifold.normal().dot(expected.normal())).isGreaterThan(0.9));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 10, 45, 80})
    void aBallInACreaseTouchesBothSlopes(double degrees) {
        double angle = Math.toRadians(degrees), rise = 3 * Math.tan(angle);
        Sphere ball = Sphere.of(new Vec3(0, 0.49 / Math.cos(angle), 0.2), 0.5);

        List<Manifold> manifolds = manifolds(strip(-3, rise, 0, 0, 3, rise), ball, 0);

        assertThat(manifolds).hasSize(2).allSatisfy(manifold -> {
            assertThat(abs(manifold.normalX())).isCloseTo(Math.sin(angle), within(1e-12));
            assertThat(depth(manifold)).isCloseTo(0.01, within(1e-12));
        });
        assertThat(manifolds.get(0).normalX()).isCloseTo(-manifolds.get(1).normalX(), within(1e-12));
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 2, 10, 45, 80})
    void aRidgeCarriesWhatRestsOnIt(double degrees) {
        double drop = -3 * Math.tan(Math.toRadians(degrees));
        TriangleMesh roof = strip(-3, drop, 0, 0, 3, drop);

        for (Shape body : List.of(
                crate(0.2, 0.49, 0.1),
                Sphere.of(new Vec3(0, 0.49, 0), 0.5),
                Capsule.of(new Vec3(-1, 0.29, 0), new Vec3(0.5, 0.29, 0.4), 0.3))) {
            assertThat(manifolds(roof, body, 0)).as("%s", body).singleElement().satisfies(manifold -> {
                assertThat(manifold.normal().distanceTo(Vec3.UNIT_Y)).isLessThan(1e-9);
                assertThat(depth(manifold)).isCloseTo(0.01, within(1e-9));
            });
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-4, 0.005, 0.2, 3})
    void aStepStopsACrateEvenIfThatHasSunkDeeperThanTheStepIsHigh(double height) {
        for (Shape level : steps(height, 0)) {
            List<Manifold> manifolds = manifolds(level, crate(-0.5 + 1e-5, 0.49, 0.3), 0);
            Hit hit = ShapeCollider.sweep(crate(-1.5, 0.5, 0.3), new Vec3(2, 0, 0), level, Vec3.ZERO)
                    .orElseThrow();

            assertThat(manifolds).extracting(Manifold::normal).containsExactlyInAnyOrder(Vec3.UNIT_Y, BACK);
            assertThat(hit.fraction()).isCloseTo(0.5, within(1e-9));
            assertThat(hit.surfaceNormal().distanceTo(BACK)).isLessThan(1e-9);
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.001, 0.005, 0.009})
    void aLedgeBelowTheSeamToleranceStopsNothing(double height) {
        for (Shape level : steps(height, 0.01)) {
            for (Shape body : List.of(
                    crate(-1.5, 0.5, 0.3),
                    Sphere.of(new Vec3(-1.5, 0.5, 0.3), 0.5),
                    Capsule.of(new Vec3(-1.5, 0.3, 0), new Vec3(-1.5, 1, 0), 0.3))) {
                assertThat(ShapeCollider.sweep(body, new Vec3(3, 0, 0), level, Vec3.ZERO))
                        .as("%s on %s", body, level)
                        .isEmpty();
                for (double x = 0.9; x < 2.1; x += 0.003) {
                    assertThat(manifolds(level, body.translated(new Vec3(x, -0.002, 0)), 0))
                            .as("%s at %s on %s", body, x, level)
                            .extracting(Manifold::normal)
                            .containsExactly(Vec3.UNIT_Y);
                }
            }
            assertThat(ShapeCollider.raycast(new Vec3(-1, height / 2, 0.3), new Vec3(1, height / 2, 0.3), level))
                    .isEmpty();
        }
    }

    @Test
    void aLedgeJustAboveTheSeamToleranceStillStops() {
        for (Shape level : steps(0.011, 0.01)) {
            assertThat(ShapeCollider.sweep(crate(-1.5, 0.5, 0.3), new Vec3(3, 0, 0), level, Vec3.ZERO)
                            .map(Hit::surfaceNormal))
                    .contains(BACK);
            assertThat(manifolds(level, crate(-0.499, 0.499, 0.3), 0))
                    .extracting(Manifold::normal)
                    .contains(BACK);
        }
    }

    @ParameterizedTest
    @CsvSource({"0.009, true", "0.011, false"})
    void aGapIsSealedUpToTheSeamTolerance(double gap, boolean isSealed) {
        List<Shape> levels = List.of(
                Compound.of(List.of(box(-3, -1, -3, 0, 0, 3), box(gap, -1, -3, 3, 0, 3)))
                        .withSeamTolerance(0.01),
                TriangleMesh.of(
                                new double[] {0, 0, -3, 0, 0, 3, -3, 0, 0, gap, 0, -3, gap, 0, 3, 3, 0, 0},
                                new int[] {0, 1, 2, 3, 4, 5})
                        .withSeamTolerance(0.01));
        Vec3 from = new Vec3(gap / 3, 1, 0.2), down = new Vec3(0, -4, 0);

        for (Shape level : levels) {
            for (Optional<Hit> hit : List.of(
                    ShapeCollider.raycast(from, from.plus(down), level),
                    ShapeCollider.sweep(Sphere.of(from, 0), down, level, Vec3.ZERO))) {
                assertThat(hit.isPresent()).as("%s", level).isEqualTo(isSealed);
                hit.ifPresent(found -> assertThat(found.point().distanceTo(from.minus(Vec3.UNIT_Y)))
                        .isLessThan(1e-9));
            }
        }
    }

    @Test
    void theToeOfARampStillPushesWhenTheRestOfItIsBuried() {
        Convex ramp = ConvexHull.of(List.of(
                new Vec3(0, 0, -3),
                new Vec3(0, 0, 3),
                new Vec3(-1, 0.25, -3),
                new Vec3(-1, 0.25, 3),
                new Vec3(-1, 0, -3),
                new Vec3(-1, 0, 3)));
        Shape level = Compound.of(List.of(box(-3, -1, -3, 3, 0, 3), ramp, box(-1, 0, -3, -0.04, 1, 3)));

        assertThat(manifolds(level, crate(0.48, 0.506, 0), 0.01))
                .as("the floor and the ramp")
                .hasSize(2)
                .allMatch(manifold -> manifold.normalY() > 0.9);
    }

    @Test
    void aPointThatBrushesTheRimPasses() {
        for (Shape level : steps(1, 0)) {
            // The second place is where a seam ends at the rim.
            for (double x : new double[] {-1, 0}) {
                assertThat(ShapeCollider.sweep(Sphere.of(new Vec3(x, 5, 3), 0), new Vec3(0, -9, 0), level, Vec3.ZERO))
                        .isEmpty();
            }
        }
    }

    @Test
    void aCrateSlidesThroughACorridorOfExactlyItsSize() {
        Compound corridor = Compound.of(List.of(
                box(0, -1.5, -1.5, 9, -0.5, 1.5),
                box(0, 0.5, -1.5, 9, 1.5, 1.5),
                box(0, -0.5, -1.5, 9, 0.5, -0.5),
                box(0, -0.5, 0.5, 9, 0.5, 1.5)));

        assertThat(ShapeCollider.sweep(crate(-2, 0, 0), new Vec3(15, 0, 0), corridor, Vec3.ZERO))
                .isEmpty();
    }

    @Test
    void aCrateInTheCornerOfARoomGetsAManifoldForEachSurface() {
        TriangleMesh room = Shapes.mesh(Cut.boxTriangles(Vec3.ZERO, new Vec3(4, 4, 4)), true);

        List<Manifold> manifolds = manifolds(room, crate(0.49, 0.48, 0.47), 0);

        assertThat(manifolds)
                .extracting(Manifold::normal)
                .containsExactlyInAnyOrder(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z);
        assertThat(manifolds)
                .allSatisfy(manifold -> assertThat(depth(manifold))
                        .isCloseTo(manifold.normal().dot(new Vec3(0.01, 0.02, 0.03)), within(1e-12)));
    }

    @Test
    void aCrateThatSlidesOffATableDoesNotCatchOnTheInsideOfItsRim() {
        TriangleMesh table = Shapes.mesh(Cut.boxTriangles(new Vec3(-3, -1, -3), new Vec3(0, 0, 3)), true);

        for (double x = -0.6; x < 0.4; x += 0.004) {
            assertThat(manifolds(table, crate(x, 0.48, 0.2), 0.05))
                    .as("at %s", x)
                    .extracting(Manifold::normal)
                    .containsExactly(Vec3.UNIT_Y);
        }
    }

    /** Returns a floor that steps up at x = 0, as a mesh and as a compound. */
    private static List<Shape> steps(double height, double seamTolerance) {
        return List.of(
                strip(-3, 0, -1, 0, 0, 0, 0, height, 0.7, height, 3, height).withSeamTolerance(seamTolerance),
                Compound.of(List.of(
                                box(-3, -1, -3, 0, 0, 3),
                                box(0, -1, -3, 0.7, height, 3),
                                box(0.7, -1, -3, 3, height, 3)))
                        .withSeamTolerance(seamTolerance));
    }
}
