package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Coverage.cover;
import static io.github.sepaxis.testing.Coverage.coverEach;
import static io.github.sepaxis.testing.Geometry.assertClose;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class PoseConversionTest {
    @Property
    void matrixRoundTripKeepsEveryBit(@ForAll Xyz position, @ForAll Turn turn) {
        Pose pose = Pose.of(position.toVec3(), turn.toMat3());
        double[] out = new double[16];
        Arrays.fill(out, Double.NaN);

        assertThat(pose.toMatrix(out)).isSameAs(out);
        assertThat(Pose.fromMatrix(out)).isEqualTo(pose);
        assertClose(Pose.fromMatrix(pose.toMatrix(new float[16])).rotation(), turn, 2e-7);
    }

    @Property
    void quaternionKeepsItsDigitsAtAnyAngle(@ForAll Draw draw) {
        double radians = draw.below(3) == 0 ? draw.angle() : draw.below(2) * Math.PI + draw.nudge();
        Turn turn = Turn.about(draw.coin() ? draw.direction() : Xyz.ZERO.with(draw.below(3), draw.sign()), radians);
        cover("almost no turn", 25, Math.abs(radians) < 1e-3);
        cover("almost a half turn", 25, Math.abs(radians - Math.PI) < 1e-3);

        double[] q = turn.toMat3().toQuaternion(new double[4]);

        Xyz vector = new Xyz(q[0], q[1], q[2]);
        double sign = Math.signum(vector.dot(turn.vector()) + q[3] * turn.w());
        assertClose(vector.toVec3(), turn.vector().times(sign), 1e-15);
        assertThat(q[3]).isNotNegative().isCloseTo(sign * turn.w(), within(1e-15));
    }

    @Property
    void planarRoundTripInEachLayout(@ForAll Draw draw) {
        Pose2D pose = Pose2D.of(new Vec2(draw.between(-9, 9), draw.between(-9, 9)), draw.angle());
        double[] out = new double[new int[] {6, 9, 16}[draw.below(3)]];
        Arrays.fill(out, Double.NaN);
        coverEach("entries", List.of(6, 9, 16), 30, out.length);

        Pose2D back = Pose2D.fromMatrix(pose.toMatrix(out));

        assertThat(back.position()).isEqualTo(pose.position());
        assertThat(back.rotation()).isCloseTo(pose.rotation(), within(1e-15));
    }

    @Example
    void driftIsRepaired() {
        Pose pose = Pose.fromMatrix(new double[] {0.707, 0.707, 0, 0, -0.707, 0.707, 0, 0, 0, 0, 1.1, 0, 1, 2, 3, 1});
        Pose2D skewed = Pose2D.fromMatrix(new double[] {1, 0.1, 0.1, 1, 0, 0});

        assertClose(pose.rotation(), Turn.about(Xyz.Z, Math.PI / 4), 1e-14);
        assertThat(pose.position()).isEqualTo(new Vec3(1, 2, 3));
        assertThat(skewed).isEqualTo(Pose2D.IDENTITY);
        assertThat(new Mat3(Vec3.UNIT_X.times(1.1), Vec3.UNIT_Y, Vec3.UNIT_Z).toQuaternion(new float[4]))
                .containsExactly(0, 0, 0, 1);
    }

    @Example
    void planarPoseIgnoresDepthAndRejectsTilt() {
        double[] sprite = {-1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 0, 0, 4, 5, 6, 1};

        assertThat(Pose2D.fromMatrix(sprite)).isEqualTo(Pose2D.of(new Vec2(4, 5), Math.PI));
        for (Vec3 axis : new Vec3[] {Vec3.UNIT_X, Vec3.UNIT_Y}) {
            double[] tilted = Pose.of(Vec3.ZERO, Mat3.fromAxisAngle(axis, 0.1)).toMatrix(new double[16]);
            assertRejected(() -> Pose2D.fromMatrix(tilted), "tilts", "z axis");
        }
    }

    @Example
    void scaleAndMirrorAreRejectedWithWhatTakesThem() {
        for (double scale : new double[] {2, 0.5, 0, -1}) {
            double[] matrix = Pose.IDENTITY.toMatrix(new double[16]);
            matrix[5] = scale;
            String fault = scale < 0 ? "mirrors" : "scales";

            assertRejected(() -> Pose.fromMatrix(matrix), "columnMajor4x4", fault, "OrientedBox.fromBounds");
            assertRejected(() -> Pose2D.fromMatrix(matrix), "columnMajor", fault, "ConvexPolygon.of");
            assertRejected(() -> Mat3.linearPartOf(matrix).toQuaternion(new double[4]), fault);
        }
    }

    @Example
    void rowMajorMatricesAreRejected() {
        float[] matrix = {1, 0, 0, 7, 0, 1, 0, 8, 0, 0, 1, 0, 0, 0, 0, 1};

        assertRejected(() -> Pose.fromMatrix(matrix), "is row-major", "[7.0, 8.0, 0.0, 1.0]");
        assertRejected(() -> Pose2D.fromMatrix(matrix), "is row-major");
        assertRejected(() -> Pose2D.fromMatrix(new float[] {1, 0, 7, 0, 1, 8, 0, 0, 1}), "is row-major", "[0, 0, 1]");
    }

    @Example
    void wrongLengthsAreRejectedAndLeaveTheArrayAlone() {
        float[] out = new float[12];

        assertRejected(() -> Pose.fromMatrix(out), "columnMajor4x4 has length 12", "16");
        assertRejected(() -> Pose2D.fromMatrix(out), "columnMajor has length 12", "6", "9", "16");
        assertRejected(() -> Pose.IDENTITY.toMatrix(out), "out has length 12", "16");
        assertRejected(() -> Pose2D.IDENTITY.toMatrix(out), "out has length 12", "6", "9", "16");
        assertRejected(() -> Mat3.IDENTITY.toQuaternion(out), "out has length 12", "4");
        assertThat(out).containsOnly(0);
    }

    @Example
    void badNumbersAndNullAreRejectedByName() {
        assertRejectsBadNumbers("columnMajor[4]", bad -> Pose2D.fromMatrix(new double[] {1, 0, 0, 1, bad, 0}));
        assertThatNullPointerException()
                .isThrownBy(() -> Pose2D.fromMatrix((double[]) null))
                .withMessage("columnMajor");
        assertThatNullPointerException()
                .isThrownBy(() -> Pose.IDENTITY.toMatrix((float[]) null))
                .withMessage("out");
    }

    private static void assertRejected(Runnable call, String... words) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageContainingAll(words);
    }
}
