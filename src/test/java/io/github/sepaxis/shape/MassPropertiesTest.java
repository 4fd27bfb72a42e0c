package io.github.sepaxis.shape;

import static java.lang.Math.PI;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class MassPropertiesTest {
    private static final OrientedBox BRICK = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(1, 2, 3));

    /** The faces of a box by its corners, counter-clockwise from outside. */
    private static final int[] FACES = {
        0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4, 2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6
    };

    @Example
    void roundShapesHaveTheirTextbookValues() {
        double ball = 4 * PI / 3 * 8, cylinder = PI * 4 * 6;
        double along = 0.4 * ball * 4 + cylinder * 4 / 2;
        double across = ball * (0.4 * 4 + 9 + 3 * 2 * 6 / 8.0) + cylinder * (4 / 4.0 + 36 / 12.0);

        assertValues(
                Sphere.of(Vec3.UNIT_X, 2).massProperties(1),
                ball,
                Vec3.UNIT_X,
                diagonal(1.6 * ball, 1.6 * ball, 1.6 * ball),
                1e-12);
        assertValues(
                Capsule.of(Vec3.ZERO, new Vec3(0, 6, 0), 2).massProperties(1),
                ball + cylinder,
                new Vec3(0, 3, 0),
                diagonal(across, along, across),
                1e-12);
    }

    @Property(tries = 100)
    void aBoxWeighsTheSameHoweverItIsBuiltAndWhereverItIs(@ForAll Draw draw) {
        Mat3 turn = Mat3.fromAxisAngle(vector(draw), draw.angle());
        Pose pose = Pose.of(vector(draw).times(draw.magnitude(1, 1e5)), turn);
        Convex half = OrientedBox.of(new Vec3(0.5, 0, 0), Mat3.IDENTITY, new Vec3(0.5, 2, 3));
        int[] mixedWinding = FACES.clone();
        for (int at = 0; at < FACES.length; at += 3) {
            if (draw.coin()) {
                mixedWinding[at] = FACES[at + 1];
                mixedWinding[at + 1] = FACES[at];
            }
        }
        List<Shape> bricks = List.of(
                BRICK,
                ConvexHull.of(IntStream.range(0, 8).mapToObj(BRICK::corner).toList()),
                Compound.of(List.of(half, half.translated(new Vec3(-1, 0, 0)))),
                TriangleMesh.of(corners(BRICK), FACES),
                TriangleMesh.of(corners(BRICK), mixedWinding),
                TriangleMesh.of(corners(BRICK.scaled(2)), FACES)
                        .placedBy(new double[] {-0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, 1}));
        Mat3 inertia = turn.times(diagonal(32 * 13, 32 * 10, 32 * 5)).times(turn.transposed());

        for (Shape brick : bricks) {
            assertValues(brick.transformed(pose).massProperties(2), 96, pose.position(), inertia, 1e-9);
        }
    }

    @Property(tries = 6)
    void aHullAgreesWithASumOverSmallCells(@ForAll Draw draw) {
        double radius = draw.coin() ? 0 : 0.3;
        Convex hull = ConvexHull.of(Stream.generate(() -> vector(draw).times(1 - radius))
                        .limit(9)
                        .toList())
                .rounded(radius);
        MutableContact buffer = new MutableContact();
        int cells = 64;
        double side = 2.0 / cells, volume = side * side * side;
        List<Vec3> inside = IntStream.range(0, cells * cells * cells)
                .mapToObj(i -> new Vec3(
                        i % cells + 0.5, Math.floorDiv(i, cells) % cells + 0.5, Math.floorDiv(i, cells * cells) + 0.5))
                .map(cell -> cell.times(side).minus(new Vec3(1, 1, 1)))
                .filter(point -> ConvexCollider.collide(hull, Sphere.of(point, 0), buffer))
                .toList();
        Vec3 center = inside.stream().reduce(Vec3.ZERO, Vec3::plus).times(1.0 / inside.size());
        Function<Vec3, Vec3> column = axis -> inside.stream()
                .map(point -> point.minus(center))
                .map(arm -> arm.cross(axis.cross(arm)))
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(volume);
        Mat3 inertia = new Mat3(column.apply(Vec3.UNIT_X), column.apply(Vec3.UNIT_Y), column.apply(Vec3.UNIT_Z));

        assertValues(hull.massProperties(1), inside.size() * volume, center, inertia, 0.01);
    }

    @Example
    void aShellThatIsWoundInwardsIsACavityOnlyInsideAnother() {
        int[] faces = IntStream.concat(
                        Arrays.stream(FACES), IntStream.range(0, 36).map(i -> 8 + FACES[i + 2 - 2 * (i % 3)]))
                .toArray();
        Function<OrientedBox, Double> massWith = second -> TriangleMesh.of(
                        DoubleStream.concat(Arrays.stream(corners(BRICK)), Arrays.stream(corners(second)))
                                .toArray(),
                        faces)
                .massProperties(1)
                .mass();

        assertThat(massWith.apply(BRICK.scaled(0.5))).isCloseTo(48 - 6, within(1e-12));
        assertThat(massWith.apply(BRICK.translated(new Vec3(5, 0, 0)))).isCloseTo(48 + 48, within(1e-12));
    }

    @Example
    void aFlatShapeHasNoMass() {
        MassProperties flat =
                OrientedBox.of(Vec3.UNIT_Y, Mat3.IDENTITY, new Vec3(1, 0, 1)).massProperties(1);

        assertThat(flat.mass()).isZero();
        assertThat(flat.center()).isEqualTo(Vec3.UNIT_Y);
    }

    @Example
    void whatHasNoInsideIsRejectedWithTheReason() {
        TriangleMesh open = TriangleMesh.of(corners(BRICK), Arrays.copyOf(FACES, 33));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> open.massProperties(1))
                .withMessageContaining("not closed");
        assertThatIllegalArgumentException()
                .isThrownBy(() ->
                        HeightField.of(new float[4], 2, 2, new Vec3(1, 1, 1)).massProperties(1))
                .withMessageContaining("is a level");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BRICK.massProperties(-1))
                .withMessageContaining("density");
    }

    private static void assertValues(MassProperties actual, double mass, Vec3 center, Mat3 inertia, double tolerance) {
        assertThat(actual.mass()).isCloseTo(mass, within(tolerance * mass));
        assertThat(actual.center().distanceTo(center)).isLessThan(tolerance);
        double size = inertia.column0().x()
                + inertia.column1().y()
                + inertia.column2().z();
        for (int axis = 0; axis < 3; axis++) {
            assertThat(actual.inertia().column(axis).distanceTo(inertia.column(axis)))
                    .isLessThan(tolerance * size);
        }
    }

    private static double[] corners(OrientedBox box) {
        return IntStream.range(0, 8)
                .mapToObj(box::corner)
                .flatMapToDouble(v -> DoubleStream.of(v.x(), v.y(), v.z()))
                .toArray();
    }

    private static Mat3 diagonal(double x, double y, double z) {
        return new Mat3(new Vec3(x, 0, 0), new Vec3(0, y, 0), new Vec3(0, 0, z));
    }

    private static Vec3 vector(Draw draw) {
        return new Vec3(draw.between(-1, 1), draw.between(-1, 1), draw.between(-1, 1));
    }
}
