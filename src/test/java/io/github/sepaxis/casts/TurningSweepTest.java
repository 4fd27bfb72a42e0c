package io.github.sepaxis.casts;

import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.levels.Visitor;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Motion;
import io.github.sepaxis.math.Motion2D;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.MutableBodyHit;
import io.github.sepaxis.world.MutableBodyHit2D;
import io.github.sepaxis.world.WorldQuery;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

/** The oracle is dense sampling: the shapes are put where their motions take them, and asked for their distance. */
@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class TurningSweepTest {
    private static final int SAMPLES = 100;
    private static final OrientedBox FLOOR = OrientedBox.of(new Vec3(0, -1, 0), Mat3.IDENTITY, new Vec3(9, 1, 9));
    private static final OrientedBox CRATE =
            OrientedBox.of(new Vec3(0, 0.5, 0), Mat3.IDENTITY, new Vec3(0.5, 0.5, 0.5));
    private static final OrientedBox BLADE = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(2, 0.05, 0.05));
    private static final TriangleMesh TILES = TriangleMesh.of(
            new double[] {-9, 0, -9, -9, 0, 9, 9, 0, 9, 9, 0, -9, 0.3, 0, 0.6},
            new int[] {0, 1, 4, 1, 2, 4, 2, 3, 4, 3, 0, 4});

    @Example
    void aBladeHitsWhatIsClearAtBothEndsOfItsSwing() {
        Sphere target = Sphere.of(new Vec3(1, 1, 0), 0.1);
        double angle = PI / 4 - Math.asin(0.15 / Math.sqrt(2));

        for (double radians : new double[] {PI, 2 * PI, 1000}) {
            Hit hit = ShapeCollider.sweep(BLADE, spin(Vec3.ZERO, 0, 0, radians), target, Motion.NONE)
                    .orElseThrow();
            assertThat(hit.fraction() * radians).isCloseTo(angle, within(1e-9));
            assertThat(hit.surfaceNormal().distanceTo(new Vec3(Math.sin(angle), -Math.cos(angle), 0)))
                    .isLessThan(1e-8);
            assertThat(hit.isConverged()).isTrue();
        }
    }

    @Property(tries = 400)
    void solidsStopAtTheirFirstContact(@ForAll Draw draw) {
        Shape a = Visitor.pick(draw)
                .standing(draw)
                .translated(draw.direction().times(2.2).toVec3());
        Shape b = Visitor.pick(draw).standing(draw);
        Motion motionA = motion(a, a.bounds().center().times(-draw.between(0, 2)), draw);
        Motion motionB = draw.coin() ? Motion.NONE : motion(b, draw.within(1).toVec3(), draw);
        DoubleUnaryOperator distance =
                t -> ShapeCollider.distance(a.transformed(motionA.poseAt(t)), b.transformed(motionB.poseAt(t)));

        Optional<Hit> hit = ShapeCollider.sweep(a, motionA, b, motionB);

        assertFirstContact(hit.map(Hit::fraction), distance);
        assertThat(ShapeCollider.sweep(b, motionB, a, motionA).map(Hit::fraction))
                .isEqualTo(hit.map(Hit::fraction));
        hit.filter(found -> !found.startedInside()).ifPresent(found -> {
            assertThat(found.isConverged()).isTrue();
            Sphere point = Sphere.of(found.point(), 1e-7);
            assertThat(ShapeCollider.intersects(point, a.transformed(motionA.poseAt(found.fraction()))))
                    .isTrue();
            assertThat(ShapeCollider.intersects(point, b.transformed(motionB.poseAt(found.fraction()))))
                    .isTrue();
        });
    }

    @Property(tries = 1000)
    void flatShapesStopAtTheirFirstContact(@ForAll Draw draw) {
        Vec2 start = Pose2D.of(Vec2.ZERO, draw.angle()).transform(new Vec2(3, 0));
        Shape2D a = flatShape(draw).translated(start), b = flatShape(draw);
        Motion2D motionA = Motion2D.of(start.times(-draw.between(0, 1.5)), start.plus(point(draw)), 3 * draw.angle());
        Motion2D motionB = draw.coin() ? Motion2D.NONE : Motion2D.of(point(draw), point(draw), draw.angle());

        Optional<Hit2D> hit = ShapeCollider2D.sweep(a, motionA, b, motionB);

        assertFirstContact(
                hit.map(Hit2D::fraction),
                t -> ShapeCollider2D.distance(a.transformed(motionA.poseAt(t)), b.transformed(motionB.poseAt(t))));
        assertThat(hit.map(Hit2D::isConverged)).isNotEqualTo(Optional.of(false));
    }

    @Property(tries = 100)
    void aWorldGivesTheHitsOfItsBodies(@ForAll Draw draw) {
        CollisionWorld<Shape> world = new CollisionWorld<>();
        Shape shape = Visitor.pick(draw).standing(draw);
        Motion motion = motion(shape, draw.within(3).toVec3(), draw);
        List<Double> expected = new ArrayList<>(), all = new ArrayList<>();
        for (int i = 0; i < 12; i++) {
            Shape other = Visitor.pick(draw)
                    .standing(draw)
                    .translated(draw.direction().times(draw.between(2.5, 4)).toVec3());
            world.add(other, other);
            ShapeCollider.sweep(shape, motion, other, Motion.NONE).ifPresent(hit -> expected.add(hit.fraction()));
        }
        Collections.sort(expected);
        WorldQuery<Shape> query = world.newQuery();
        MutableBodyHit<Shape> first = new MutableBodyHit<>();

        assertThat(query.sweepAll(shape, motion, hit -> all.add(hit.fraction())))
                .isEqualTo(expected.size());
        assertThat(query.sweep(shape, motion, first))
                .isEqualTo(query.isBlocked(shape, motion))
                .isEqualTo(!expected.isEmpty());
        coverBothWays("hit", 10, !expected.isEmpty());
        for (int i = 0; i < expected.size(); i++) {
            assertThat(all.get(i)).isCloseTo(expected.get(i), within(1e-7));
            assertThat(first.fraction()).isCloseTo(expected.get(0), within(1e-7));
        }
    }

    @Example
    void aBodyThatSwingsInAFlatWorldDoesNotFindItself() {
        CollisionWorld2D<String> world = new CollisionWorld2D<>();
        Body2D<String> laser = world.add(Capsule2D.of(Vec2.ZERO, new Vec2(9, 0), 0), "laser");
        world.add(Circle.of(new Vec2(0, 5), 0), "speck");
        MutableBodyHit2D<String> hit = new MutableBodyHit2D<>();

        assertThat(world.newQuery().sweep(laser, Motion2D.of(Vec2.ZERO, Vec2.ZERO, -2 * PI), hit))
                .isTrue();
        assertThat(hit.body().owner()).isEqualTo("speck");
        assertThat(hit.fraction()).isCloseTo(0.75, within(1e-9));
        assertThat(hit.surfaceNormalX()).isCloseTo(-1, within(1e-9));
    }

    @Example
    void whatTouchesAndNeverPressesInIsNoHit() {
        Vec3 along = new Vec3(2, 0, 1), middle = new Vec3(0, 0.5, 0);
        for (Shape floor : List.of(FLOOR, TILES)) {
            assertThat(ShapeCollider.sweep(CRATE, Motion.of(along, middle, new Vec3(0, 9, 0)), floor, Motion.NONE))
                    .as("spinning")
                    .isEmpty();
            assertThat(ShapeCollider.sweep(CRATE, spin(new Vec3(0.5, 0, 0), 0, 0, -1.5), floor, Motion.NONE))
                    .as("tipping")
                    .isEmpty();
            assertThat(ShapeCollider.sweep(
                            Sphere.of(middle, 0.5), Motion.of(along, middle, new Vec3(2, 0, -4)), floor, Motion.NONE))
                    .as("rolling")
                    .isEmpty();
            Motion tumble = Motion.of(along, middle, new Vec3(1, 2, 3));
            assertThat(ShapeCollider.sweep(CRATE, tumble, floor, tumble))
                    .as("riding")
                    .isEmpty();
        }
    }

    @Example
    void aCrateThatTipsOverLandsOnItsSide() {
        Hit hit = ShapeCollider.sweep(CRATE, spin(new Vec3(0.5, 0, 0), 0, 0, -PI), FLOOR, Motion.NONE)
                .orElseThrow();

        assertThat(hit.fraction()).isCloseTo(0.5, within(1e-9));
        assertThat(hit.surfaceNormal().y()).isCloseTo(1, within(1e-9));
        assertThat(ShapeCollider.sweep(CRATE, spin(Vec3.ZERO, 0, 0, 1), FLOOR, Motion.NONE)
                        .orElseThrow()
                        .fraction())
                .isCloseTo(0, within(1e-9));
    }

    @Example
    void theLinesOfAGridNeitherLetALaserInNorCatchACrate() {
        VoxelGrid.Builder blocks = VoxelGrid.builder(new Vec3(1, 1, 1));
        for (int i = 0; i < 6 * 6; i++) {
            blocks.set(i % 6 - 3, -1, i / 6 - 3, 1);
        }
        Shape field = HeightField.of(new float[49], 7, 7, new Vec3(1, 1, 1)).translated(new Vec3(-3, 0, -3));
        Capsule laser = Capsule.of(Vec3.UNIT_Y, new Vec3(2, 1, 0), 0);

        for (Shape floor : List.of(blocks.build(), field)) {
            Hit cut = ShapeCollider.sweep(laser, spin(Vec3.UNIT_Y, 0, 0, -2), floor, Motion.NONE)
                    .orElseThrow();
            Hit tip = ShapeCollider.sweep(
                            CRATE.translated(new Vec3(-0.5, 0, 0)), spin(Vec3.ZERO, 0, 0, -PI), floor, Motion.NONE)
                    .orElseThrow();

            assertThat(cut.fraction()).isCloseTo(PI / 12, within(1e-9));
            assertThat(cut.surfaceNormal().y()).isCloseTo(1, within(1e-9));
            assertThat(tip.fraction()).isCloseTo(0.5, within(1e-9));
            assertThat(ShapeCollider.sweep(
                            laser.translated(new Vec3(0, -1, 0.3)), spin(Vec3.ZERO, 0, 3, 0), floor, Motion.NONE))
                    .isEmpty();
        }
    }

    @Property(tries = 200)
    void aTipThatLandsOnASeamGetsTheNormalOfTheFloor(@ForAll Draw draw, @ForAll Turn turn) {
        VoxelGrid.Builder blocks = VoxelGrid.builder(new Vec3(1, 1, 1));
        List<Convex> slabs = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            int x = i % 2 - 1, z = i / 2 - 1;
            blocks.set(x, -1, z, 1);
            slabs.add(OrientedBox.of(new Vec3(x + 0.5, -0.5, z + 0.5), Mat3.IDENTITY, new Vec3(0.5, 0.5, 0.5)));
        }
        Pose pose = draw.coin() ? Pose.IDENTITY : Pose.of(draw.within(5).toVec3(), turn.toMat3());
        Shape floor = (draw.coin() ? blocks.build() : Compound.of(slabs)).transformed(pose);
        Vec3 tip = new Vec3(0, 0, 0.5 * draw.below(2)), pivot = new Vec3(draw.between(1, 2), draw.between(0.2, 2), 0);
        Convex landed = draw.coin()
                ? Sphere.of(tip, 0)
                : ConvexHull.of(List.of(tip, pivot, pivot.plus(Vec3.UNIT_Z), pivot.plus(Vec3.UNIT_Y)));
        Shape pick = landed.transformed(spin(pivot, 0, 0, -0.1).poseAt(1)).transformed(pose);
        Vec3 up = pose.rotation().column1(), axis = pose.rotation().column2();
        Motion swing = Motion.of(Vec3.ZERO, pose.transform(pivot), axis.times(0.2));
        Motion counterSwing = Motion.of(Vec3.ZERO, swing.pivot(), axis.times(-0.2));

        Hit onFloor = ShapeCollider.sweep(pick, swing, floor, Motion.NONE).orElseThrow();
        Hit byFloor =
                ShapeCollider.sweep(floor, counterSwing, pick, Motion.NONE).orElseThrow();

        assertThat(onFloor.fraction()).isCloseTo(0.5, within(1e-7));
        assertThat(onFloor.surfaceNormal().distanceTo(up)).isLessThan(1e-6);
        assertThat(byFloor.surfaceNormal()
                        .plus(counterSwing.poseAt(0.5).rotation().times(up))
                        .length())
                .isLessThan(1e-6);
    }

    @Example
    void aDoorTurnsOnItsHingePost() {
        OrientedBox door = OrientedBox.of(new Vec3(1.1, 1, 0), Mat3.IDENTITY, new Vec3(1, 1, 0.05));

        assertThat(ShapeCollider.sweep(
                        door, spin(Vec3.ZERO, 0, 3, 0), Capsule.of(Vec3.ZERO, new Vec3(0, 2, 0), 0.1), Motion.NONE))
                .isEmpty();
    }

    @Example
    void aPointDoesNotPassThroughAMeshButThroughTheBackOfAOneSidedOne() {
        Sphere speck = Sphere.of(new Vec3(0, -1, 2), 0);
        Motion orbit = spin(Vec3.ZERO, 0, 0, 2 * PI);

        assertThat(ShapeCollider.sweep(speck, orbit, TILES, Motion.NONE)
                        .orElseThrow()
                        .fraction())
                .isCloseTo(0.25, within(1e-9));
        assertThat(ShapeCollider.sweep(speck, orbit, TILES.oneSided(), Motion.NONE)
                        .orElseThrow()
                        .fraction())
                .isCloseTo(0.75, within(1e-9));
    }

    @Example
    void aSweepThatRunsOutOfStepsSaysSoAndStopsSafely() {
        Sphere target = Sphere.of(new Vec3(2.2, 0, 0), 0.1);
        Motion motion = Motion.of(new Vec3(1, 0, 0), Vec3.ZERO, new Vec3(0, 0, 1e8));

        Hit hit = ShapeCollider.sweep(BLADE, motion, target, Motion.NONE).orElseThrow();

        assertThat(hit.isConverged()).isFalse();
        assertThat(hit.fraction()).isBetween(1e-6, 0.1);
    }

    @Property(tries = 100)
    void theMotionBetweenTwoPosesEndsAtTheSecond(@ForAll Turn first, @ForAll Turn second, @ForAll Xyz position) {
        Pose from = Pose.of(Vec3.UNIT_X, first.toMat3()), to = Pose.of(position.toVec3(), second.toMat3());
        Motion motion = Motion.between(from, to);
        Vec3 corner = new Vec3(1, 2, 3);

        assertThat(motion.poseAt(1).times(from).transform(corner).distanceTo(to.transform(corner)))
                .isLessThan(1e-12);
        assertThat(motion.rotationVector().length()).isLessThanOrEqualTo(PI + 1e-12);
    }

    @Example
    void aFlatMotionTurnsTheShortWay() {
        assertThat(Motion2D.between(Pose2D.of(Vec2.ZERO, 3), Pose2D.of(Vec2.ZERO, -3))
                        .rotation())
                .isCloseTo(2 * PI - 6, within(1e-12));
    }

    @Example
    void badNumbersAreRejected() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> spin(Vec3.ZERO, 0, Double.NaN, 0))
                .withMessageContaining("rotationVector");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Motion2D.of(Vec2.ZERO, Vec2.ZERO, 1e31))
                .withMessageContaining("radians");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Motion.NONE.poseAt(2))
                .withMessageContaining("fraction");
    }

    private static void assertFirstContact(Optional<Double> fraction, DoubleUnaryOperator distance) {
        coverBothWays("hit", 20, fraction.isPresent());
        double end = fraction.orElse(1.0);
        for (int i = 0; i < SAMPLES && end > 0; i++) {
            assertThat(distance.applyAsDouble(end * i / SAMPLES))
                    .as("at sample %d before %s", i, fraction)
                    .isPositive();
        }
        fraction.ifPresent(t -> assertThat(distance.applyAsDouble(t)).isLessThan(2e-9));
    }

    private static Motion spin(Vec3 pivot, double x, double y, double z) {
        return Motion.of(Vec3.ZERO, pivot, new Vec3(x, y, z));
    }

    private static Motion motion(Shape shape, Vec3 translation, Draw draw) {
        Vec3 pivot = shape.bounds().center().plus(draw.within(draw.below(2)).toVec3());
        return Motion.of(
                translation,
                pivot,
                draw.direction().times(draw.magnitude(0.01, 20)).toVec3());
    }

    private static Shape2D flatShape(Draw draw) {
        ConvexPolygon polygon =
                ConvexPolygon.hullOf(Stream.generate(() -> point(draw)).limit(6).toList());
        return switch (draw.below(6)) {
            case 0 -> Circle.of(point(draw), draw.between(0, 0.4));
            case 1 -> Capsule2D.of(point(draw), point(draw), 0.3 * draw.below(2));
            case 2 -> polygon.rounded(0.2);
            case 3 -> Chain.open(List.of(point(draw), point(draw), point(draw)));
            default -> polygon;
        };
    }

    private static Vec2 point(Draw draw) {
        return new Vec2(draw.between(-1, 1), draw.between(-1, 1));
    }
}
