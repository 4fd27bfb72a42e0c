package io.github.sepaxis.convex;

import static io.github.sepaxis.testing.ConvexPairAssert.assertThatShapes;
import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.ConvexOracle;
import io.github.sepaxis.testing.ConvexPair;
import io.github.sepaxis.testing.ConvexScene;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** Shapes with little or no thickness, where a tolerance in one direction is a large error in another. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class ThinShapesTest {
    @Example
    void flatShapesInOnePlaneMeetEdgeOnAndThenStayStopped() {
        OrientedBox sheet = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 1, 0));
        Capsule rod = Capsule.of(new Vec3(2, -1, 0), new Vec3(2, 1, 0), 0);
        Vec3 motion = new Vec3(-2, 0, 0);

        for (Convex flat : List.of(
                sheet,
                ConvexHull.of(IntStream.range(0, 4).mapToObj(sheet::corner).toList()))) {
            Hit hit = ConvexCollider.sweep(rod, motion, flat, Vec3.ZERO).orElseThrow();
            Capsule stopped = rod.translated(motion.times(hit.fraction()));

            assertThat(hit.fraction()).isCloseTo(0.5, within(1e-11));
            assertThat(hit.surfaceNormal().x()).isCloseTo(1, within(1e-11));
            assertThat(ConvexCollider.sweep(stopped, motion, flat, Vec3.ZERO)
                            .orElseThrow()
                            .fraction())
                    .isCloseTo(0, within(1e-11));
            assertThat(ConvexCollider.sweep(stopped, Vec3.UNIT_Y, flat, Vec3.ZERO))
                    .isEmpty();
            assertThat(ConvexCollider.sweep(stopped, Vec3.UNIT_X, flat, Vec3.ZERO))
                    .isEmpty();
        }
    }

    @Example
    void aFlatShapeMeetsTheRimOfAFlatCompoundEdgeOnButNotItsSeams() {
        Compound floor = Compound.of(List.of(
                ConvexHull.of(List.of(new Vec3(-4, -4, 0), new Vec3(4, -4, 0), new Vec3(4, 4, 0))),
                ConvexHull.of(List.of(new Vec3(-4, -4, 0), new Vec3(4, 4, 0), new Vec3(-4, 4, 0)))));
        Vec3 motion = new Vec3(-4, 0, 0);
        for (Convex flat : List.of(
                OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(0, 1, 0)),
                OrientedBox.of(new Vec3(0.25, 0, 0), Mat3.IDENTITY, new Vec3(0.25, 1, 0)))) {
            Hit hit = ShapeCollider.sweep(flat.translated(new Vec3(6, 0, 0)), motion, floor, Vec3.ZERO)
                    .orElseThrow();

            assertThat(hit.fraction()).isCloseTo(0.5, within(1e-11));
            assertThat(hit.surfaceNormal().x()).isCloseTo(1, within(1e-11));
            assertThat(ShapeCollider.sweep(flat.translated(new Vec3(2, 0, 0)), motion, floor, Vec3.ZERO))
                    .isEmpty();
        }
    }

    @Property(tries = 300)
    void flatShapesInAnyPlaneAreSweptAsPolygonsAre(@ForAll Draw draw, @ForAll Turn turn) {
        ConvexPolygon a = polygon(draw).translated(new Vec2(3, 0)), b = polygon(draw);
        Vec2 motion = new Vec2(-4, draw.between(-3, 3));
        Pose pose = Pose.of(draw.within(5).toVec3(), turn.toMat3());
        Optional<Double> expected =
                ConvexCollider2D.sweep(a, motion, b, Vec2.ZERO).map(Hit2D::fraction);
        coverBothWays("hit", 15, expected.isPresent());

        Optional<Hit> hit = ConvexCollider.sweep(
                lifted(a).transformed(pose),
                pose.rotation().times(new Vec3(motion.x(), motion.y(), 0)),
                lifted(b).transformed(pose),
                Vec3.ZERO);

        assertThat(hit.map(Hit::fraction).orElse(2.0)).isCloseTo(expected.orElse(2.0), within(1e-9));
    }

    @Example
    void noPointLiesBeyondTheTipOfASliver() {
        ConvexSpec sliver = ConvexSpec.hull(0, 0, 0, 1, 0, 1e-10, 1, 0, -1e-10);
        ConvexSpec capsule = ConvexSpec.capsule(new Xyz(-1, 0.25000000001, 0.25), new Xyz(1, 0.25, 0.25), 0.5);

        assertThatShapes(new ConvexPair(sliver, capsule)).meetsEveryRule().hasASoundManifold(0.1);
    }

    @Property(tries = 1000)
    void thinHullsMeetEveryRule(@ForAll Draw draw) {
        ConvexPair pair = List.copyOf(EnumSet.range(ConvexScene.RANDOM, ConvexScene.CROSSING))
                .get(draw.below(7))
                .draw(ConvexSpec.Kind.HULL, List.of(ConvexSpec.Kind.values()).get(draw.below(4)), draw);
        ConvexPair thin = new ConvexPair(thinned(pair.a(), draw), thinned(pair.b(), draw));
        ConvexOracle.Axis least = thin.oracle().leastAxis();
        ConvexSpec near = thin.b().moved(least.normal().times(least.overlap() - draw.magnitude(1e-12, 1e-2)));

        assertThatShapes(new ConvexPair(thin.a(), near)).meetsEveryRule().hasASoundManifold(draw.below(2) * 0.05);
    }

    @Property(tries = 200)
    void aHullOfFloatsContainsExactlyThePointsThatItTouches(@ForAll Draw draw) {
        Turn turn = draw.turn();
        Xyz place = draw.direction().times(2500);
        float[] data = new float[3 * 27];
        List<Vec3> points = new ArrayList<>();
        for (int i = 0; i < 27; i++) {
            Xyz point = turn.apply(new Xyz(i % 3, Math.floorDiv(i, 3) % 3, Math.floorDiv(i, 9)))
                    .plus(place);
            data[3 * i] = (float) point.x();
            data[3 * i + 1] = (float) point.y();
            data[3 * i + 2] = (float) point.z();
            points.add(new Vec3(data[3 * i], data[3 * i + 1], data[3 * i + 2]));
        }
        ConvexHull hull = ConvexHull.fromVertices(data, 0, 3, 27);
        cover("a point left out", 50, hull.vertexCount() < 26);

        for (Vec3 point : points) {
            Vec3 beside = point.plus(draw.within(draw.magnitude(1e-5, 1e-2)).toVec3());
            assertThat(hull.contains(point)).isTrue();
            assertThat(ConvexCollider.collide(Sphere.of(point, 0), hull)).isPresent();
            assertThat(ConvexCollider.intersects(hull, Sphere.of(beside, 0))).isEqualTo(hull.contains(beside));
        }
    }

    private static ConvexSpec thinned(ConvexSpec shape, Draw draw) {
        double thin = draw.magnitude(1e-5, 1e-3);
        return shape.kind() != ConvexSpec.Kind.HULL
                ? shape
                : draw.coin() ? shape.stretched(1, 1, thin) : shape.stretched(1, thin, thin);
    }

    private static ConvexPolygon polygon(Draw draw) {
        return ConvexPolygon.hullOf(Stream.generate(() -> new Vec2(draw.between(-1, 1), draw.between(-1, 1)))
                .limit(2 + draw.below(5))
                .toList());
    }

    private static Convex lifted(ConvexPolygon polygon) {
        List<Vec3> corners =
                polygon.vertices().stream().map(v -> new Vec3(v.x(), v.y(), 0)).toList();
        return corners.size() == 2 ? Capsule.of(corners.get(0), corners.get(1), 0) : ConvexHull.of(corners);
    }
}
