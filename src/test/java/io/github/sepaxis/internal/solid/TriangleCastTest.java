package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static java.lang.Math.abs;
import static java.lang.Math.min;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.ConvexSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;
import org.junit.jupiter.api.Test;

/** Rays and sweeps against a triangle. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class TriangleCastTest {
    private static final List<Xyz> FLOOR = List.of(Xyz.ZERO, new Xyz(8, 0, 0), new Xyz(0, 8, 0));

    private final Workspace work = new Workspace();
    private final HitResult hit = new HitResult();

    @Property
    void aRayHitsWhatItTouchesAndNothingElse(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw);
        List<Xyz> corners = scene.triangleCloud.points();
        Xyz corner = corners.get(draw.below(3));
        Xyz onOutline = corner.plus(corners.get(draw.below(3)).minus(corner).times(draw.between(0, 1)));
        Xyz inPlane =
                corners.get(1).times(draw.between(-1, 1)).plus(corners.get(2).times(draw.between(-1, 1)));
        Xyz target = draw.coin() ? onOutline : onOutline.plus(inPlane.times(draw.coin() ? draw.nudge() : 0.5));
        Xyz path = draw.below(3) == 0
                ? inPlane.plus(scene.faceNormal().times(scene.unit * draw.nudge()))
                : draw.direction().times(draw.below(20) == 0 ? 0 : scene.unit * draw.magnitude(1e-3, 1e6));
        double before = draw.coin() ? draw.between(-0.2, 1.2) : draw.below(2);
        Xyz from = target.minus(path.times(before)).plus(scene.origin), start = from.minus(scene.origin);
        boolean hits = raycast(from, path, scene.triangle);
        double size = TriangleScene.diagonal(scene.triangleCloud);
        double tolerance = new Accuracy(size, scene.origin.length() + start.length() + path.length()).ofPenetration();
        // The far end of a long ray is of no interest, and its rounding would blur the oracle.
        Xyz nearPart = path.times(min(1, (start.length() + 2 * size + Double.MIN_NORMAL) / path.length()));
        double depth = scene.triangleCloud.depthIn(PointCloud.at(start).swept(nearPart));
        coverBothWays("hit", 20, hits);
        cover("only touches", 20, hits && depth < tolerance);

        if (!hits) {
            assertThat(depth).isLessThanOrEqualTo(-1e-14 * size);
            return;
        }
        Xyz normal = hitNormal(), travelled = path.times(hit.fraction);
        assertThat(hit.fraction).isBetween(0.0, 1.0);
        assertThat(hit.startedInside).isFalse();
        assertThat(scene.isFaceNormal(normal)).isTrue();
        assertThat(normal.dot(path)).isLessThanOrEqualTo(0);
        assertThat(scene.triangleCloud.distanceToSurface(start.plus(travelled))).isLessThanOrEqualTo(2 * tolerance);
        assertThat(scene.triangleCloud.depthIn(PointCloud.at(start).swept(travelled)))
                .isLessThanOrEqualTo(tolerance);
    }

    @Property
    void noRaySlipsThroughAFanOfTriangles(@ForAll Draw draw, @ForAll Turn turn) {
        Xyz shift = draw.within(draw.magnitude(1e-3, 1e9)),
                hub = turn.apply(Xyz.Z.times(draw.nudge())).plus(shift);
        List<Xyz> rim = new ArrayList<>();
        for (double angle = 0; angle < 6.2; angle += draw.coin() ? draw.magnitude(1e-12, 1) : 1) {
            rim.add(turn.apply(Turn.about(Xyz.Z, angle).apply(Xyz.X)).plus(shift));
        }
        Xyz target = hub.plus(rim.get(draw.below(rim.size())).minus(hub).times(draw.coin() ? 0 : draw.between(0, 0.5)));
        Xyz from = target.plus(turn.apply(draw.within(1).with(2, 1)).times(draw.magnitude(1e-3, 1e6)));
        Core triangle = new Core();
        boolean hits = false;
        for (int i = 0; i < rim.size(); i++) {
            List<Xyz> corners = new ArrayList<>(List.of(hub, rim.get(i), rim.get((i + 1) % rim.size())));
            Collections.rotate(corners, draw.below(3));
            TriangleScene.setTriangle(triangle, corners);
            hits |= raycast(from, target.minus(from).times(2), triangle);
        }
        assertThat(hits).isTrue();
    }

    @Test
    void aRayInThePlaneHitsWhereItEnters() {
        assertThat(raycast(new Xyz(-1, 1, 0), new Xyz(4, 0, 0), floor())).isTrue();
        assertThat(hit.fraction).isEqualTo(0.25);
        assertThat(raycast(new Xyz(-2, 0, 0), new Xyz(4, 0, 0), floor())).isTrue();
        assertThat(hit.fraction).isEqualTo(0.5);
    }

    @Slow
    @Property
    void aSweepStopsAtTheFirstTouchThatIsNoGraze(@ForAll Draw draw) {
        TriangleScene scene = new TriangleScene(draw);
        Xyz across = scene.away.cross(draw.direction());
        Xyz heading = switch (draw.below(4)) {
            case 0 -> across.plus(scene.away.times(draw.nudge()));
            case 1 -> scene.away.times(-1);
            default -> draw.direction();
        };
        Xyz motion = heading.times(draw.below(30) == 0 ? 0 : scene.body.frame[SIZE] * draw.magnitude(0.1, 1e3));
        Xyz back = motion.times(draw.coin() ? -draw.between(0, 1.2) : -draw.below(2));
        Frame.setVector(
                scene.body.frame, CENTER, Frame.vector(scene.body.frame, CENTER).plus(back.toVec3()));
        PointCloud triangle = scene.triangleCloud, body = PointCloud.of(scene.body, scene.origin);
        Accuracy accuracy = scene.accuracy(motion.length());
        double tolerance = 2 * accuracy.ofPenetration();
        boolean hits = sweep(scene.body, motion, scene.triangle, 1), stops = hits && !hit.startedInside;
        Xyz normal = hitNormal();
        coverBothWays("hit", 25, hits);
        cover("starts inside", 5, hits && !stops);
        cover("starts by pressing in", 1, stops && hit.fraction == 0);
        cover("stops on the face", 5, stops && scene.isFaceNormal(normal));
        cover("stops on the outline", 5, stops && !scene.isFaceNormal(normal));

        if (!hits) {
            assertThat(triangle.depthIn(body.swept(motion))).isLessThanOrEqualTo(tolerance);
            return;
        }
        if (!stops) {
            assertThat(hit.fraction).isZero();
            assertThat(triangle.overlapAlong(normal, body))
                    .isPositive()
                    .isCloseTo(triangle.depthIn(body), within(tolerance));
            return;
        }
        Xyz travelled = motion.times(hit.fraction), point = scene.local(hit.pointX, hit.pointY, hit.pointZ);
        PointCloud stopped = body.moved(travelled);
        assertThat(hit.fraction).isBetween(0.0, 1.0);
        assertThat(triangle.depthIn(stopped)).isCloseTo(0, within(tolerance));
        assertThat(triangle.overlapAlong(normal, stopped)).isCloseTo(0, within(tolerance));
        assertThat(normal.dot(motion)).isNegative();
        if (!scene.isThin()) {
            assertThat(triangle.distanceToSurface(point)).isLessThanOrEqualTo(accuracy.ofPoint() + tolerance);
        }
        assertThat(stopped.distanceToSurface(point)).isLessThanOrEqualTo(accuracy.ofPoint() + tolerance);
        Xyz onwards = motion.unit().times(4 * accuracy.size() + tolerance);
        assertThat(triangle.depthIn(stopped.moved(onwards.times(-1)).swept(onwards.times(2))))
                .isPositive();

        HitResult first = new HitResult();
        first.copyFrom(hit);
        assertThat(sweep(scene.body, motion, scene.triangle, first.fraction)).isTrue();
        assertThat(hit).usingRecursiveComparison().isEqualTo(first);
    }

    /** The hull takes the general algorithm, whose point is the middle of a flat contact. */
    @Property
    void anyShapeLandsOnATriangleAsOnTheSameFlatHull(@ForAll Draw draw) {
        Convex shape = switch (draw.below(4)) {
            case 0 -> ConvexSpec.sphere(1).toShape();
            case 1 -> ConvexSpec.capsule(Xyz.X.times(-1), Xyz.X, 0.5).toShape();
            case 2 -> ConvexSpec.box(1, 0.5, draw.coin() ? 0.7 : 20).toShape();
            default -> ConvexSpec.hull(0, 0, 0, 2, 0, 0, 0, 1, 0, 0.3, 0.4, 1).toShape();
        };
        Turn turn = draw.coin() ? draw.turn() : Turn.about(Xyz.Z, draw.coin() ? 0 : draw.angle());
        Vec3 position = new Vec3(draw.between(-1, 6), draw.between(-1, 6), 25);
        Core body = shape.transformed(Pose.of(position, turn.toMat3())).core();
        Xyz motion = draw.within(1).with(2, -50);
        boolean hitsHull = sweep(body, motion, ConvexSpec.hull(FLOOR).toShape().core(), 1);
        HitResult expected = new HitResult();
        expected.copyFrom(hit);
        coverBothWays("hit", 5, hitsHull);

        assertThat(sweep(body, motion, floor(), 1)).isEqualTo(hitsHull);
        assertThat(hit.fraction).isCloseTo(expected.fraction, within(1e-9));
        assertThat(hitNormal()
                        .minus(new Xyz(expected.normalX, expected.normalY, expected.normalZ))
                        .length())
                .isLessThan(1e-6);
        assertThat(new Xyz(hit.pointX - expected.pointX, hit.pointY - expected.pointY, hit.pointZ - expected.pointZ)
                        .length())
                .isLessThan(1e-6);
    }

    @Test
    void aTouchIsAHitOnlyIfItWouldStopTheShape() {
        for (ConvexSpec shape :
                List.of(ConvexSpec.sphere(1), ConvexSpec.capsule(Xyz.X.times(-1), Xyz.X, 1), ConvexSpec.box(1, 1, 1))) {
            Core resting = shape.moved(2, 2, 1).toShape().core();
            assertThat(sweep(resting, new Xyz(20, 0, 0), floor(), 1)).isFalse();
            assertThat(sweep(resting, Xyz.Z, floor(), 1)).isFalse();
            assertThat(sweep(resting, Xyz.ZERO, floor(), 1)).isFalse();
            assertThat(sweep(shape.moved(-5, 2, 1).toShape().core(), new Xyz(20, 0, 0), floor(), 1))
                    .isFalse();
            assertThat(sweep(shape.moved(2, -1, 3).toShape().core(), new Xyz(0, 0, -6), floor(), 1))
                    .isFalse();

            assertThat(sweep(resting, new Xyz(1, 0, -1), floor(), 1)).isTrue();
            assertThat(hit.fraction).isZero();
            assertThat(hit.startedInside).isFalse();
            assertThat(sweep(shape.moved(2, 2, 3).toShape().core(), new Xyz(0, 0, -2), floor(), 1))
                    .isTrue();
            assertThat(hit.fraction).isOne();
        }
    }

    private static Core floor() {
        Core floor = new Core();
        TriangleScene.setTriangle(floor, FLOOR);
        return floor;
    }

    private boolean raycast(Xyz from, Xyz path, Core triangle) {
        return NarrowPhase.raycast(from.x(), from.y(), from.z(), path.x(), path.y(), path.z(), triangle, work, hit);
    }

    private boolean sweep(Core mover, Xyz motion, Core still, double maxFraction) {
        double motionError = CastTolerances.motionError(abs(motion.x()) + abs(motion.y()) + abs(motion.z()));
        MutableVec3 by = new MutableVec3().set(motion.x(), motion.y(), motion.z());
        return NarrowPhase.sweep(mover, by, still, motionError, maxFraction, work, hit);
    }

    private Xyz hitNormal() {
        return new Xyz(hit.normalX, hit.normalY, hit.normalZ);
    }
}
