package io.github.sepaxis.levels;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static java.lang.Math.abs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.ClosestPoints;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** Each query on any two shapes gives what asking every pair of their parts does. */
@Slow
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class EveryPartPropertiesTest {
    private static final double MISS = Double.POSITIVE_INFINITY;

    private record Scene(Clutter a, Clutter b, double accuracy) {
        static Scene of(Clutter.Kind kindOfA, Draw draw) {
            double distance = draw.below(4) == 0 ? 1e6 : 0;
            Pose away = Pose.of(draw.within(distance).toVec3(), Mat3.IDENTITY);
            return new Scene(
                    Clutter.of(kindOfA, draw).transformed(away),
                    Clutter.of(Clutter.kind(draw), draw).transformed(away),
                    2e-10 + 2e-14 * distance);
        }

        static Scene any(Draw draw) {
            return of(Clutter.kind(draw), draw);
        }
    }

    @Property
    void overlapAndDistance(@ForAll Draw draw) {
        Scene scene = Scene.any(draw);
        Shape a = scene.a().shape(), b = scene.b().shape();
        double distance = scene.a().least(scene.b(), ConvexCollider::distance);
        coverBothWays("touching", 30, distance == 0);

        assertThat(ShapeCollider.intersects(a, b)).isEqualTo(distance == 0);
        assertThat(ShapeCollider.distance(a, b))
                .isCloseTo(distance, within(scene.accuracy()))
                .isEqualTo(ShapeCollider.distance(b, a));
        Optional<ClosestPoints> closest = ShapeCollider.closestPoints(a, b);
        assertThat(closest.isPresent()).isEqualTo(distance > 0);
        closest.ifPresent(gap -> {
            assertThat(gap.pointA().distanceTo(gap.pointB())).isCloseTo(distance, within(scene.accuracy()));
            assertThat(ShapeCollider.distance(Sphere.of(gap.pointA(), 0), a)).isLessThan(1e-7);
            assertThat(ShapeCollider.distance(Sphere.of(gap.pointB(), 0), b)).isLessThan(1e-7);
        });
    }

    @Property
    void manifoldsLieOnThePartsThatTheyNameAndMirrorExactly(@ForAll Draw draw) {
        Scene scene = Scene.any(draw);
        double margin = draw.coin() ? 0 : draw.between(0, 0.3);
        boolean isNear = scene.a().least(scene.b(), ConvexCollider::distance) <= margin;

        List<Manifold> manifolds = Shapes.manifolds(scene.a().shape(), scene.b().shape(), margin);
        List<Manifold> swapped = Shapes.manifolds(scene.b().shape(), scene.a().shape(), margin);

        cover("several manifolds", 20, manifolds.size() > 1);
        assertThat(manifolds.isEmpty()).isEqualTo(!isNear);
        assertThat(swapped).hasSameSizeAs(manifolds);
        assertThat(manifolds.stream().flatMap(manifold -> Shapes.ids(manifold).stream()))
                .doesNotHaveDuplicates();
        for (int m = 0; m < manifolds.size(); m++) {
            Manifold manifold = manifolds.get(m), mirror = swapped.get(m);
            assertThat(manifold.normal().length()).isCloseTo(1, within(1e-12));
            assertThat(mirror.normal()).isEqualTo(manifold.normal().negated());
            assertThat(manifold.size()).isBetween(1, 4).isEqualTo(mirror.size());
            for (int i = 0; i < manifold.size(); i++) {
                assertThat(mirror.point(i)).isEqualTo(manifold.point(i));
                assertThat(mirror.penetration(i))
                        .isEqualTo(manifold.penetration(i))
                        .isGreaterThanOrEqualTo(-margin);
                assertThat(List.of(mirror.partB(i), mirror.partA(i)))
                        .containsExactly(manifold.partA(i), manifold.partB(i));
                // Contacts whose normals differ by 1e-3 are merged, which moves a point by that share of its depth.
                double slack = 1e-6 + 2e-3 * abs(manifold.penetration(i));
                Vec3 half = manifold.normal().times(manifold.penetration(i) / 2);
                assertOnPart(manifold.point(i).plus(half), scene.a(), manifold.partA(i), slack);
                assertOnPart(manifold.point(i).minus(half), scene.b(), manifold.partB(i), slack);
            }
        }
    }

    @Property
    void rays(@ForAll Draw draw) {
        Scene scene = Scene.any(draw);
        Clutter target = scene.b();
        Vec3 center = target.parts().get(0).bounds().center();
        Vec3 from = center.plus(draw.within(3).toVec3()),
                to = from.lerp(center.plus(draw.within(0.7).toVec3()), 1.5);
        double first = target.parts().stream()
                .mapToDouble(part -> ConvexCollider.raycast(from, to, part)
                        .map(Hit::fraction)
                        .orElse(MISS))
                .min()
                .orElseThrow();
        coverBothWays("hit", 30, first != MISS);

        Optional<Hit> hit = ShapeCollider.raycast(from, to, target.shape());

        assertThat(hit.isPresent()).isEqualTo(first != MISS);
        hit.ifPresent(found -> {
            Hit onPart = target.named(found.part()).parts().stream()
                    .flatMap(part -> ConvexCollider.raycast(from, to, part).stream())
                    .min(Comparator.comparingDouble(Hit::fraction))
                    .orElseThrow();
            assertSameHit(found, first, onPart, to.minus(from), scene.accuracy());
        });
    }

    @Property
    void sweeps(@ForAll Draw draw) {
        Scene scene = Scene.any(draw);
        Vec3 back = draw.within(4).toVec3(),
                motionB = draw.coin() ? Vec3.ZERO : draw.within(3).toVec3();
        Vec3 motion = back.times(-draw.between(0.3, 2)), motionA = motion.plus(motionB);
        Clutter a = scene.a().transformed(Pose.of(back, Mat3.IDENTITY)), b = scene.b();
        double first = a.least(
                b,
                (p, q) -> ConvexCollider.sweep(p, motionA, q, motionB)
                        .map(Hit::fraction)
                        .orElse(MISS));
        coverBothWays("hit", 30, first != MISS);
        cover("starts inside", 5, first == 0);

        Optional<Hit> hit = ShapeCollider.sweep(a.shape(), motionA, b.shape(), motionB);

        assertThat(hit.isPresent()).isEqualTo(first != MISS);
        hit.ifPresent(found -> {
            Clutter named = b.named(found.part());
            assertThat(found.startedInside()).isEqualTo(first == 0);
            if (found.startedInside()) {
                assertThat(-a.least(named, EveryPartPropertiesTest::negatedDepth))
                        .isCloseTo(-a.least(b, EveryPartPropertiesTest::negatedDepth), within(scene.accuracy()));
            } else {
                Hit onPart = a.parts().stream()
                        .flatMap(part -> named.parts().stream()
                                .flatMap(still -> ConvexCollider.sweep(part, motionA, still, motionB).stream()))
                        .min(Comparator.comparingDouble(Hit::fraction))
                        .orElseThrow();
                assertSameHit(found, first, onPart, motion, scene.accuracy());
            }
        });
    }

    @Property
    void pushingOutLeavesTheShapeAtMostTouching(@ForAll Draw draw) {
        Scene scene = Scene.of(Clutter.Kind.CONVEX, draw);
        Convex a = (Convex) scene.a().shape();
        double depth = -scene.a().least(scene.b(), EveryPartPropertiesTest::negatedDepth);

        Optional<Vec3> push = ShapeCollider.pushOut(a, scene.b().shape());

        cover("pushed", 15, depth > 0 && push.isPresent());
        double diagonal = a.bounds().max().distanceTo(a.bounds().min());
        if (depth == 0) {
            assertThat(push).contains(Vec3.ZERO);
        } else if (push.isPresent()) {
            assertThat(depthAfter(push.get(), scene)).isLessThan(scene.accuracy());
            assertThat(push.get().length()).isGreaterThan(depth - scene.accuracy());
        } else {
            for (Vec3 axis : List.of(Vec3.UNIT_X, Vec3.UNIT_Y, Vec3.UNIT_Z)) {
                assertThat(depthAfter(axis.times(diagonal), scene))
                        .as("a wedged shape has no easy way out")
                        .isPositive();
            }
        }
    }

    private static double depthAfter(Vec3 push, Scene scene) {
        return -scene.a()
                .transformed(Pose.of(push, Mat3.IDENTITY))
                .least(scene.b(), EveryPartPropertiesTest::negatedDepth);
    }

    private static double negatedDepth(Convex a, Convex b) {
        return -ConvexCollider.collide(a, b).map(Contact::penetration).orElse(0.0);
    }

    private static void assertSameHit(Hit found, double firstFraction, Hit onPart, Vec3 motion, double accuracy) {
        double closingSpeed = abs(found.surfaceNormal().dot(motion));
        assertThat(abs(found.fraction() - firstFraction) * closingSpeed).isLessThan(accuracy);
        assertThat(abs(onPart.fraction() - firstFraction) * closingSpeed).isLessThan(accuracy);
        assertThat(found.startedInside()).isEqualTo(onPart.startedInside());
        assertThat(found.surfaceNormal().distanceTo(onPart.surfaceNormal())).isLessThan(1e-4);
        assertThat(found.point().distanceTo(onPart.point())).isLessThan(1e-4);
    }

    private static void assertOnPart(Vec3 point, Clutter shape, long part, double slack) {
        assertThat(ShapeCollider.distance(Sphere.of(point, 0), shape.named(part).shape()))
                .isLessThan(slack);
    }
}
