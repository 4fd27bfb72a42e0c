package io.github.sepaxis.shape;

import static io.github.sepaxis.testing.Geometry.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Engines hand over rotations that have drifted. Boxes and poses repair those, and refuse what is no rotation. */
class DriftedRotationTest {
    private static final Vec3 HALF_SIZE = new Vec3(1, 2, 3);

    /** The drifts are those of float rotations after a frame, seconds, minutes and hours without renormalising. */
    @ParameterizedTest
    @ValueSource(doubles = {1e-14, 9e-8, 8e-5, 3e-4, 8e-3, 7e-2, 0.25})
    void driftIsRepairedToTheNearestRotation(double drift) {
        Draw draw = new Draw(1);
        for (int i = 0; i < 200; i++) {
            Turn turn = draw.turn();
            // A stretch along one direction is symmetric, so the rotation after it is still the nearest one.
            Xyz along = draw.direction();
            double stretch = Math.sqrt(1 + draw.sign() * drift) - 1;
            Mat3 drifted = matrixOf(v -> turn.apply(v.plus(along.times(stretch * along.dot(v)))));

            OrientedBox box = OrientedBox.of(Vec3.ZERO, drifted, HALF_SIZE);

            assertClose(box.rotation(), turn, 1e-14);
            assertThat(box.halfSize()).isEqualTo(HALF_SIZE);
            assertThat(Pose.of(Vec3.ZERO, drifted).rotation()).isEqualTo(box.rotation());
            assertThat(OrientedBox.of(Vec3.ZERO, box.rotation(), HALF_SIZE)).isEqualTo(box);
        }
    }

    @Test
    void aMatrixTypedWith0707IsAnEighthOfATurn() {
        Mat3 typed = new Mat3(new Vec3(0.707, 0.707, 0), new Vec3(-0.707, 0.707, 0), Vec3.UNIT_Z);

        assertClose(OrientedBox.of(Vec3.ZERO, typed, HALF_SIZE).rotation(), Turn.about(Xyz.Z, Math.PI / 4), 1e-14);
    }

    @Test
    void turningABoxOverAndOverBuildsUpNoDrift() {
        Pose step = Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(new Vec3(1, 2, 3), 0.01));
        OrientedBox box = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, HALF_SIZE);

        for (int i = 0; i < 100_000; i++) {
            box = box.transformed(step);
        }

        assertClose(box.rotation().transposed().times(box.rotation()), Turn.NONE, 1e-14);
    }

    @Test
    void aMirrorIsRejected() {
        assertRejected(matrixOf(v -> v.with(0, -v.x())), "mirror");
    }

    /** The squares of 0.7 and 1.23 are just over 0.5 away from 1. */
    @ParameterizedTest
    @ValueSource(doubles = {0, 0.7, 1.23, 2, 1e100})
    void aScaleIsRejected(double scale) {
        assertRejected(matrixOf(v -> v.with(1, scale * v.y())), "scale");
    }

    @Test
    void aShearIsRejected() {
        assertRejected(new Mat3(Vec3.UNIT_X, new Vec3(0.6, 0.8, 0), Vec3.UNIT_Z), "shear");
    }

    @Test
    void columnsInOnePlaneAreRejectedThoughNoTwoAreTooClose() {
        assertRejected(new Mat3(Vec3.UNIT_X, new Vec3(-0.5, 0.866, 0), new Vec3(-0.5, -0.866, 0)), "perpendicular");
    }

    @ParameterizedTest
    @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY})
    void anEntryThatIsNotFiniteIsRejected(double bad) {
        assertRejected(new Mat3(Vec3.UNIT_X, Vec3.UNIT_Y, new Vec3(0, bad, 1)), "finite");
    }

    private static void assertRejected(Mat3 matrix, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.of(Vec3.ZERO, matrix, HALF_SIZE))
                .withMessageContainingAll("rotation", matrix.toString(), reason);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Pose.of(Vec3.ZERO, matrix))
                .withMessageContaining(reason);
    }

    private static Mat3 matrixOf(UnaryOperator<Xyz> map) {
        return new Mat3(
                map.apply(Xyz.X).toVec3(),
                map.apply(Xyz.Y).toVec3(),
                map.apply(Xyz.Z).toVec3());
    }
}
