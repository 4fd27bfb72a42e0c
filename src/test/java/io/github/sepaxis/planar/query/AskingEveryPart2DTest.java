package io.github.sepaxis.planar.query;

import static java.lang.Math.abs;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.testing.Coverage;
import io.github.sepaxis.testing.Draw;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.StatisticsReport;

/** Overlap, distance, rays and sweeps give what asking every part with {@link ConvexCollider2D} gives. */
@StatisticsReport(onFailureOnly = true)
class AskingEveryPart2DTest {
    private static final Pieces.Kind[] KINDS = Pieces.Kind.values();

    /** Two shapes of any kinds, and two ways across them. Half of the scenes lie on a grid, and are full of ties. */
    private record Scene(Pieces a, Pieces b, Vec2 from, Vec2 motionA, Vec2 motionB, boolean onGrid, double error) {
        static Scene of(long seed) {
            Draw draw = new Draw(seed);
            boolean onGrid = draw.coin();
            Vec2 far = Pieces.point(1, onGrid, draw).times(draw.below(4) == 0 ? 1e6 : 0);
            Pieces[] both = new Pieces[2];
            for (int i = 0; i < 2; i++) {
                Pose2D pose = Pose2D.of(far.plus(Pieces.point(3, onGrid, draw)), onGrid ? 0 : draw.angle());
                both[i] = Pieces.any(KINDS[draw.below(KINDS.length)], onGrid, draw)
                        .transformed(pose);
            }
            return new Scene(
                    both[0],
                    both[1],
                    far.plus(Pieces.point(5, onGrid, draw)),
                    Pieces.point(2, onGrid, draw).times(4),
                    Pieces.point(2, onGrid, draw).times(draw.below(2)),
                    onGrid,
                    1e-10 + 1e-14 * far.length());
        }

        double distance() {
            return a.parts().stream()
                    .flatMapToDouble(p -> b.parts().stream().mapToDouble(q -> ConvexCollider2D.distance(p, q)))
                    .min()
                    .orElseThrow();
        }
    }

    @Property(tries = 1000)
    void overlapAndDistance(@ForAll long seed) {
        Scene scene = Scene.of(seed);
        Shape2D a = scene.a.shape(), b = scene.b.shape();
        double expected = scene.distance();
        Coverage.coverBothWays("touches", 20, expected == 0);

        boolean touches = ShapeCollider2D.intersects(a, b);
        assertThat(touches).isEqualTo(expected == 0).isEqualTo(ShapeCollider2D.intersects(b, a));
        assertThat(ShapeCollider2D.manifolds(a, b, 0, new ManifoldList2D())).isEqualTo(touches);
        assertThat(ShapeCollider2D.distance(a, b))
                .isCloseTo(expected, within(scene.error))
                .isEqualTo(ShapeCollider2D.distance(b, a));
        Optional<ClosestPoints2D> gap = ShapeCollider2D.closestPoints(a, b);
        assertThat(gap.isEmpty()).isEqualTo(touches);
        gap.ifPresent(points -> {
            assertThat(points.pointA().distanceTo(points.pointB())).isCloseTo(expected, within(scene.error));
            assertThat(distance(scene.a, points.pointA())).isLessThan(scene.error);
            assertThat(distance(scene.b, points.pointB())).isLessThan(scene.error);
        });
    }

    @Property(tries = 1000)
    void swappingMirrorsEveryManifold(@ForAll long seed) {
        Scene scene = Scene.of(seed);
        // Two equal shapes are the same question in either order, so the answers cannot be opposite.
        Assume.that(!scene.a.parts().toString().equals(scene.b.parts().toString()));
        double margin = seed % 2 == 0 ? 0 : 0.3;
        ManifoldList2D forwards = new ManifoldList2D(), backwards = new ManifoldList2D();
        boolean hit = ShapeCollider2D.manifolds(scene.a.shape(), scene.b.shape(), margin, forwards);
        ShapeCollider2D.manifolds(scene.b.shape(), scene.a.shape(), margin, backwards);
        Coverage.cover("several manifolds", 10, forwards.size() > 1);

        assertThat(hit).isEqualTo(scene.distance() <= margin).isEqualTo(!forwards.isEmpty());
        assertThat(backwards.size()).isEqualTo(forwards.size());
        Set<Long> ids = new HashSet<>();
        for (int m = 0; m < forwards.size(); m++) {
            Manifold2D one = forwards.get(m), other = backwards.get(m);
            assertThat(one.size()).isBetween(1, 2).isEqualTo(other.size());
            assertThat(one.normal()).as("%s", scene).isEqualTo(other.normal().negated());
            assertThat(one.normal().length()).isCloseTo(1, within(1e-14));
            for (int i = 0; i < one.size(); i++) {
                assertThat(one.point(i)).isEqualTo(other.point(i));
                assertThat(one.penetration(i)).isEqualTo(other.penetration(i)).isGreaterThanOrEqualTo(-margin);
                assertThat(List.of(one.partA(i), one.partB(i))).containsExactly(other.partB(i), other.partA(i));
                assertThat(ids.add(one.featureId(i))).as("the id is new").isTrue();

                Vec2 half = one.normal().times(one.penetration(i) / 2);
                double slack = 1e-7 + 1e-3 * abs(one.penetration(i));
                assertThat(distance(
                                scene.a.parts().get((int) one.partA(i)),
                                one.point(i).plus(half)))
                        .isLessThan(slack);
                assertThat(distance(
                                scene.b.parts().get((int) one.partB(i)),
                                one.point(i).minus(half)))
                        .isLessThan(slack);
            }
        }
    }

    @Property(tries = 2000)
    void rays(@ForAll long seed) {
        Scene scene = Scene.of(seed);
        Vec2 from = scene.from, to = from.plus(scene.motionA);
        List<Optional<Hit2D>> byPart = scene.b.parts().stream()
                .map(part -> ConvexCollider2D.raycast(from, to, part))
                .toList();
        double first = earliest(byPart.stream());
        Optional<Hit2D> found = ShapeCollider2D.raycast(from, to, scene.b.shape());
        Coverage.coverBothWays("hits", 15, found.isPresent());

        assertThat(found.isPresent()).isEqualTo(first <= 1);
        found.ifPresent(hit -> {
            assertThat(hit.fraction()).isCloseTo(first, within(100 * scene.error));
            assertThat(byPart.get((int) hit.part()).orElseThrow().fraction())
                    .isCloseTo(first, within(100 * scene.error));
            assertThat(hit.point().distanceTo(from.lerp(to, hit.fraction()))).isLessThan(scene.error);
            assertThat(hit.startedInside())
                    .isEqualTo(byPart.stream().flatMap(Optional::stream).anyMatch(Hit2D::startedInside));
            if (scene.b.shape() instanceof Chain) {
                Capsule2D segment = (Capsule2D) scene.b.parts().get((int) hit.part());
                assertThat(hit.surfaceNormal().dot(segment.end().minus(segment.start())))
                        .isCloseTo(0, within(scene.error));
                assertThat(hit.surfaceNormal().dot(scene.motionA)).isLessThan(scene.error);
            } else if (!scene.onGrid && !hit.startedInside()) {
                assertThat(hit.surfaceNormal()
                                .distanceTo(byPart.get((int) hit.part())
                                        .orElseThrow()
                                        .surfaceNormal()))
                        .isLessThan(1e-6);
            }
        });
    }

    @Property(tries = 2000)
    void sweeps(@ForAll long seed) {
        Scene scene = Scene.of(seed);
        double first = earliest(scene.b.parts().stream().flatMap(part -> sweepsAgainst(scene, part)));
        Optional<Hit2D> found = ShapeCollider2D.sweep(scene.a.shape(), scene.motionA, scene.b.shape(), scene.motionB);
        Coverage.cover("hits on the way", 10, first > 0 && first <= 1);

        double fraction = found.map(Hit2D::fraction).orElse(2.0);
        if (scene.onGrid && fraction < first - scene.error) {
            // Only the joined surface can stop a shape that grazes each part, and it must then touch the named one.
            assertThat(scene.a.parts()).anyMatch(AskingEveryPart2DTest::hasNoArea, "or B has such a part");
        } else {
            assertThat(fraction).isCloseTo(first, within(100 * scene.error));
        }
        found.ifPresent(hit -> {
            Convex2D part = scene.b.parts().get((int) hit.part());
            Vec2 pointAtStart = hit.point().minus(scene.motionB.times(hit.fraction()));
            if (hit.startedInside()) {
                assertThat(sweepsAgainst(scene, part).flatMap(Optional::stream)).anyMatch(Hit2D::startedInside);
            } else {
                assertThat(distance(part, pointAtStart)).isLessThan(100 * scene.error);
                assertThat(hit.surfaceNormal().dot(scene.motionA.minus(scene.motionB)))
                        .isNegative();
            }
        });
    }

    @Property(tries = 1000)
    void pushingOutLeavesAShapeAtMostTouching(@ForAll long seed) {
        Scene scene = Scene.of(seed);
        Convex2D body = scene.a.parts().get(0);
        Optional<Vec2> push = ShapeCollider2D.pushOut(body, scene.b.shape());
        Coverage.cover("moves", 8, push.filter(way -> way.length() > 0).isPresent());

        if (!ShapeCollider2D.intersects(body, scene.b.shape())) {
            assertThat(push).contains(Vec2.ZERO);
        } else if (scene.b.shape() instanceof Convex2D convex) {
            assertThat(push)
                    .contains(
                            ConvexCollider2D.collide(body, convex).orElseThrow().mtvForA());
        }
        push.map(body::translated).ifPresent(moved -> {
            for (Convex2D part : scene.b.parts()) {
                assertThat(ConvexCollider2D.collide(moved, part)
                                .map(Contact2D::penetration)
                                .orElse(0.0))
                        .isLessThan(scene.error);
            }
        });
    }

    private static boolean hasNoArea(Convex2D part) {
        return (part instanceof Capsule2D capsule && capsule.radius() == 0)
                || (part instanceof ConvexPolygon polygon && polygon.area() == 0);
    }

    private static Stream<Optional<Hit2D>> sweepsAgainst(Scene scene, Convex2D partOfB) {
        return scene.a.parts().stream()
                .map(part -> ConvexCollider2D.sweep(part, scene.motionA, partOfB, scene.motionB));
    }

    /** Returns the least fraction, or 2 if all miss. */
    private static double earliest(Stream<Optional<Hit2D>> hits) {
        return hits.flatMap(Optional::stream).mapToDouble(Hit2D::fraction).min().orElse(2);
    }

    private static double distance(Pieces pieces, Vec2 point) {
        return pieces.parts().stream()
                .mapToDouble(part -> distance(part, point))
                .min()
                .orElseThrow();
    }

    private static double distance(Convex2D part, Vec2 point) {
        return ConvexCollider2D.distance(part, Circle.of(point, 0));
    }
}
