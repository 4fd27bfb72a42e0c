package io.github.sepaxis.levels;

import static io.github.sepaxis.testing.Coverage.coverEach;
import static java.lang.Math.abs;
import static java.lang.Math.min;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** A flat floor or wall answers as one box does, however it was cut and placed. */
@Slow
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class FlatFloorPropertiesTest {
    @Property
    void aBodyGetsOneManifoldWithTheFloorsNormalAndDepth(@ForAll Draw draw) {
        Floor floor = Floor.any(draw);
        Visitor kind = Visitor.pick(draw);
        coverEach("cut", List.of(Cut.values()), 6, floor.cut());
        coverEach("body", List.of(Visitor.values()), 14, kind);
        Shape standing = kind.standing(draw);
        double margin = draw.coin() ? 0 : draw.magnitude(0.001, 0.3);
        double deepest = 0.1 * min(1, standing.bounds().max().y());
        double depth = margin > 0 && draw.coin()
                ? -margin * draw.between(0, 0.9)
                : draw.coin() ? deepest * draw.between(0.01, 1) : draw.magnitude(4 * floor.heightError(), deepest);
        Shape body = standing.translated(floor.spot(draw).minus(new Vec3(0, depth, 0)))
                .transformed(floor.pose());

        List<Manifold> manifolds = Shapes.manifolds(floor.shape(), body, margin);

        String scene = kind + " sunk " + depth + " with margin " + margin + " on " + floor;
        assertThat(manifolds).as(scene).hasSize(1);
        Manifold manifold = manifolds.get(0);
        assertThat(manifold.normal().distanceTo(floor.up()))
                .as("tilt: %s", scene)
                .isLessThan(floor.tiltError());
        assertThat(Shapes.depth(manifold)).as(scene).isCloseTo(depth, within(floor.heightError()));
        assertThat(Shapes.ids(manifold)).doesNotHaveDuplicates();
    }

    @Property
    void aCrateKeepsItsFourCornersAndTheirIdsWhileItSlides(@ForAll Draw draw) {
        Floor floor = Floor.any(draw);
        Pose turn = Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(Vec3.UNIT_Y, draw.coin() ? 0 : draw.angle()));
        OrientedBox crate = Shapes.crate(0, 0.5 - draw.between(0.001, 0.1), 0).transformed(turn);
        Map<Long, Vec3> cornerOfId = new HashMap<>();

        for (int i = 0; i < 4; i++) {
            Vec3 spot = floor.spot(draw);
            List<Manifold> manifolds =
                    Shapes.manifolds(floor.shape(), crate.translated(spot).transformed(floor.pose()), 0.02);

            assertThat(manifolds).as("%s", floor).hasSize(1);
            Manifold manifold = manifolds.get(0);
            assertThat(manifold.size()).as("%s", floor).isEqualTo(4);
            for (int point = 0; point < 4; point++) {
                Vec3 corner = turn.inverse()
                        .transform(floor.pose()
                                .inverse()
                                .transform(manifold.point(point))
                                .minus(spot));
                assertThat(abs(corner.x()) + abs(corner.z())).as("%s", floor).isCloseTo(1, within(2e-3));
                assertThat(cornerOfId
                                .computeIfAbsent(manifold.featureId(point), id -> corner)
                                .distanceTo(corner))
                        .isLessThan(4e-3);
            }
        }
        assertThat(cornerOfId).as("%s", floor).hasSize(4);
    }

    @Property
    void aFallingBodyLandsOnThePlaneWithTheFloorsNormal(@ForAll Draw draw) {
        Floor floor = Floor.any(draw);
        Visitor kind = Visitor.pick(draw);
        Vec3 motion = new Vec3(sideways(draw), -draw.between(0.3, 2), sideways(draw));
        double fraction = draw.between(0.01, 0.9);
        Shape body = kind.standing(draw).translated(floor.spot(draw).minus(motion.times(fraction)));

        Optional<Hit> hit = ShapeCollider.sweep(
                body.transformed(floor.pose()), floor.pose().rotation().times(motion), floor.shape(), Vec3.ZERO);

        assertLands(hit, fraction, motion, floor, kind);
    }

    @Property
    void nothingThinSlipsThroughASeam(@ForAll Draw draw) {
        Floor floor = Floor.any(draw);
        Vec3 motion = new Vec3(sideways(draw), -draw.between(0.3, 2), sideways(draw));
        Vec3 from = floor.spot(draw).minus(motion.times(0.25));
        Convex thin = switch (draw.below(3)) {
            case 0 -> Sphere.of(from, 0);
            case 1 -> Capsule.of(from, from.minus(motion), 0);
            default -> Shapes.box(from, from.plus(new Vec3(0, 0.3, 0.2)));
        };

        Optional<Hit> hit = ShapeCollider.sweep(
                thin.transformed(floor.pose()), floor.pose().rotation().times(motion), floor.shape(), Vec3.ZERO);

        assertLands(hit, 0.25, motion, floor, thin);
    }

    /** These land within rounding of a seam, on floors that are up to a million from the origin. */
    @Example
    void thinShapesLandBesideASeamFarFromTheOrigin() {
        for (long seed : new long[] {5960131370490684796L, 17884, 40583, 42920, 44172}) {
            nothingThinSlipsThroughASeam(new Draw(seed));
        }
    }

    @Property
    void aRayHitsThePlaneWithTheFloorsNormal(@ForAll Draw draw) {
        Floor floor = Floor.any(draw);
        Vec3 motion = new Vec3(sideways(draw), -draw.between(0.3, 2), sideways(draw));
        Vec3 from = floor.spot(draw).minus(motion.times(0.25));

        Optional<Hit> hit = ShapeCollider.raycast(
                floor.pose().transform(from), floor.pose().transform(from.plus(motion)), floor.shape());

        assertLands(hit, 0.25, motion, floor, "a ray");
    }

    @Property
    void aSlidingBodyCatchesOnNothing(@ForAll Draw draw) {
        Floor floor = Floor.any(draw);
        Visitor kind = Visitor.pick(draw);
        Vec3 from = floor.spot(draw), motion = floor.spot(draw).minus(from);
        Shape body = kind.standing(draw).translated(from).transformed(floor.pose());

        Optional<Hit> hit = ShapeCollider.sweep(body, floor.pose().rotation().times(motion), floor.shape(), Vec3.ZERO);

        // A floor that was rounded to floats is not quite flat, so a body on the ideal plane may touch it from above.
        if (hit.isPresent() && floor.heightError() > 1e-6 && !hit.get().startedInside()) {
            assertThat(hit.get().surfaceNormal().distanceTo(floor.up()))
                    .as("%s on %s", kind, floor)
                    .isLessThan(floor.tiltError());
        } else if (floor.heightError() <= 1e-6) {
            assertThat(hit).as("%s on %s", kind, floor).isEmpty();
        }
    }

    @Property
    void aSunkenBodyIsPushedStraightUp(@ForAll Draw draw) {
        Floor floor = Floor.any(draw);
        Visitor kind = Visitor.pickConvex(draw);
        Shape standing = kind.standing(draw);
        double depth = draw.between(0.01, 0.1) * min(1, standing.bounds().max().y());
        Shape body = standing.translated(floor.spot(draw).minus(new Vec3(0, depth, 0)))
                .transformed(floor.pose());

        Vec3 push = ShapeCollider.pushOut((Convex) body, floor.shape()).orElseThrow();

        assertThat(push.distanceTo(floor.up().times(depth)))
                .as("%s on %s", kind, floor)
                .isLessThan(2 * floor.heightError() + depth * floor.tiltError());
    }

    private static double sideways(Draw draw) {
        return draw.coin() ? 0 : draw.between(-0.6, 0.6);
    }

    private static void assertLands(Optional<Hit> hit, double fraction, Vec3 motion, Floor floor, Object mover) {
        String scene = mover + " on " + floor + ": " + hit;
        assertThat(hit).as(scene).isPresent();
        assertThat(hit.get().startedInside()).as(scene).isFalse();
        assertThat(hit.get().fraction()).as(scene).isCloseTo(fraction, within(floor.heightError() / -motion.y()));
        assertThat(hit.get().surfaceNormal().distanceTo(floor.up())).as(scene).isLessThan(floor.tiltError());
    }
}
