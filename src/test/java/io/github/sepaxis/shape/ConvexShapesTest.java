package io.github.sepaxis.shape;

import static io.github.sepaxis.testing.ConvexSpec.hull;
import static io.github.sepaxis.testing.ConvexSpec.sphere;
import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Geometry.assertClose;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadVectors;
import static io.github.sepaxis.testing.Solids.cube;
import static io.github.sepaxis.testing.Solids.log;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.ConvexOracle;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** What spheres, capsules and hulls answer about themselves. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class ConvexShapesTest {
    private static final Vec3 POINT = new Vec3(1, 2, 3);
    private static final Pose QUARTER_TURN_THEN_UP = Pose.of(Vec3.UNIT_Y, Mat3.fromQuaternion(0, 0, 1, 1));

    @Test
    void aSphereKeepsItsNumbersAndMovesAsACopy() {
        Sphere sphere = Sphere.of(POINT, 0.5);

        Sphere moved = sphere.translated(Vec3.UNIT_X).transformed(QUARTER_TURN_THEN_UP);

        assertClose(moved.center(), new Xyz(-2, 3, 3), 1e-14);
        assertThat(moved.radius()).isEqualTo(0.5);
        assertThat(sphere.center()).isEqualTo(POINT);
        assertThat(sphere.bounds()).isEqualTo(Aabb.of(new Vec3(0.5, 1.5, 2.5), new Vec3(1.5, 2.5, 3.5)));
    }

    @Test
    void aCapsuleKeepsItsNumbersAndMovesAsACopy() {
        Capsule capsule = Capsule.of(POINT, Vec3.ZERO, 0.5);

        Capsule moved = capsule.translated(Vec3.UNIT_X).transformed(QUARTER_TURN_THEN_UP);

        assertClose(moved.start(), new Xyz(-2, 3, 3), 1e-14);
        assertClose(moved.end(), new Xyz(0, 2, 0), 1e-14);
        assertThat(moved.radius()).isEqualTo(0.5);
        assertThat(List.of(capsule.start(), capsule.end())).containsExactly(POINT, Vec3.ZERO);
    }

    @Test
    void theSurfaceCountsAsInside() {
        assertThat(Sphere.of(POINT, 2).contains(new Vec3(1, 2, 5))).isTrue();
        assertThat(Sphere.of(POINT, 0).contains(POINT)).isTrue();
        assertThat(Capsule.of(POINT, POINT, 0).contains(POINT)).isTrue();
        assertThat(log(1, 0.5).toShape().contains(new Vec3(0.25, 0.5, 0))).isTrue();
        assertThat(cube(1).toShape().contains(new Vec3(1, 1, 1))).isTrue();
    }

    @Test
    void aTriangleContainsOnlyPartOfItsPlane() {
        Convex triangle = hull(0, 0, 0, 3, 0, 0, 0, 0, 3).toShape();

        assertThat(triangle.contains(new Vec3(1, 0, 1))).isTrue();
        assertThat(triangle.contains(new Vec3(2, 0, 2))).isFalse();
        assertThat(triangle.contains(new Vec3(1, 1e-9, 1))).isFalse();
    }

    @Property
    @Slow
    void containsWhatIsInsideAndNothingElse(@ForAll ConvexPair pair, @ForAll Draw draw) {
        ConvexOracle oracle = pair.oracle();
        Convex shape = pair.a().toShape();
        List<Xyz> core = pair.a().placedCore();
        Xyz point = core.get(draw.below(core.size())).plus(draw.within(pair.a().span() * draw.magnitude(1e-3, 1)));
        Assume.that(point.largestMagnitude() <= 1e30);
        double distance = oracle.signedDistanceToA(point, Xyz.ZERO);
        Assume.that(Math.abs(distance) > oracle.accuracy().ofPenetration());
        for (ConvexSpec.Kind kind : ConvexSpec.Kind.values()) {
            cover("inside a " + kind, 1.5, pair.a().kind() == kind && distance < 0);
            cover("outside a " + kind, 1.1, pair.a().kind() == kind && distance > 0);
        }

        assertThat(shape.contains(point.toVec3()))
                .as("%s at %s", point, distance)
                .isEqualTo(distance < 0);
    }

    @Property
    @Slow
    void theBoundsAreTight(@ForAll ConvexPair pair) {
        ConvexOracle oracle = pair.oracle();
        Aabb bounds = pair.a().toShape().bounds();

        for (int i = 0; i < 3; i++) {
            assertThat(new double[] {
                        oracle.extentOfABeyond(Xyz.of(bounds.max()), Xyz.ZERO.with(i, 1)),
                        oracle.extentOfABeyond(Xyz.of(bounds.min()), Xyz.ZERO.with(i, -1))
                    })
                    .containsExactly(new double[2], within(oracle.accuracy().ofPenetration()));
        }
    }

    @Test
    void badNumbersAreRejectedByName() {
        assertRejectsBadVectors("center", bad -> Sphere.of(bad, 1));
        assertRejectsBadVectors("start", bad -> Capsule.of(bad, POINT, 1));
        assertRejectsBadVectors("end", bad -> Capsule.of(POINT, bad, 1));
        assertRejectsBadNumbers("radius", bad -> Sphere.of(POINT, bad));
        assertRejectsBadNumbers("radius", bad -> Capsule.of(POINT, Vec3.ZERO, bad));
    }

    @Test
    void aNegativeRadiusIsRejected() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Sphere.of(POINT, -0.5))
                .withMessageContainingAll("radius", "-0.5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Capsule.of(POINT, Vec3.ZERO, -0.5))
                .withMessageContainingAll("radius", "-0.5");
    }

    @Test
    void aMoveThatIsBadOrEndsOutOfRangeIsRejected() {
        Vec3 far = new Vec3(0.9e30, 0, 0);
        for (ConvexSpec spec : List.of(sphere(1), log(1, 1), cube(1))) {
            Convex shape = spec.toShape();

            assertRejectsBadVectors("offset", shape::translated);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> shape.translated(far).translated(far))
                    .withMessageContaining("1e30");
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> shape.translated(far).transformed(Pose.of(far, Mat3.IDENTITY)))
                    .withMessageContaining("1e30");
        }
    }
}
