package io.github.sepaxis.shape;

import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.Model;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FromBoundsTest {
    private static final Aabb OFF_CENTRE = Aabb.of(new Vec3(1, 2, 3), new Vec3(3, 6, 9));

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.1, 1e9 / 7})
    void identityGivesExactlyTheBounds(double offset) {
        Aabb local = Aabb.of(new Vec3(offset, -0.3, offset), new Vec3(offset + 0.7, 0.1, offset));

        assertThat(OrientedBox.fromBounds(local, scaling(1, 1, 1)))
                .isEqualTo(OrientedBox.of(local.center(), Mat3.IDENTITY, local.halfSize()));
    }

    @ParameterizedTest
    @CsvSource({"2,3,4", "-2,3,4", "0,3,4", "2,0,4", "2,3,0", "2,0,0", "0,3,0", "0,0,4", "0,0,0"})
    void scaleMovesTheCentreAndKeepsTheAxes(double x, double y, double z) {
        assertThat(OrientedBox.fromBounds(OFF_CENTRE, scaling(x, y, z)))
                .isEqualTo(OrientedBox.of(
                        new Vec3(2 * x, 4 * y, 6 * z), Mat3.IDENTITY, new Vec3(Math.abs(x), 2 * y, 3 * z)));
    }

    @Test
    void roundingDoesNotChooseBetweenEquallyTightBoxes() {
        Mat3 first = null;
        for (double scale = 0.3; scale < 30; scale *= 1.1) {
            double factor = scale;
            Turn child = Turn.about(Xyz.Z, Math.PI / 4 + 1e-7 * Math.sin(10 * scale));
            Model model = Model.of(
                            Xyz.ZERO,
                            new Xyz(1, 1, 1),
                            v -> child.apply(v).with(0, 2 * child.apply(v).x()).times(factor),
                            Xyz.ZERO)
                    .roundedToFloats();
            OrientedBox box = model.box();
            first = first == null ? box.rotation() : first;

            assertThat(model.volumeRatio(box)).isCloseTo(1.6, within(1e-6));
            assertThat(box.axis(0).distanceTo(first.column0())).isLessThan(1e-6);
        }
    }

    @Test
    void shearedQuadStaysFlat() {
        double[] matrix = {1, 0, 0, 0, 0.5, 1, 0, 0, 0.7, 0.7, 0.1, 0, 0, 0, 5, 1};

        OrientedBox box = OrientedBox.fromBounds(Aabb.of(new Vec3(-100, -1, 0), new Vec3(100, 1, 0)), matrix);

        assertThat(box).isEqualTo(OrientedBox.of(new Vec3(0, 0, 5), Mat3.IDENTITY, new Vec3(100.5, 1, 0)));
    }

    @Test
    void parallelColumnsGiveASegment() {
        double[] matrix = {0, 1, 0, 0, 0, -2, 0, 0, 0, 3, 0, 0, 0, 0, 0, 1};

        assertThat(OrientedBox.fromBounds(OFF_CENTRE, matrix).bounds())
                .isEqualTo(Aabb.of(new Vec3(0, -2, 0), new Vec3(0, 26, 0)));
    }

    @Test
    void holdsCornersWhoseCoordinatesUnderflow() {
        for (int i = 1; i < 100; i++) {
            Xyz x = new Xyz(1e-158, 7e-155, -6e-322);
            Xyz y = new Xyz(-1e-147, -2e-147, i * 1e-316);
            Model model = new Model(Aabb.of(new Vec3(-0.4, -0.6, 0), new Vec3(0.5, 0.7, 0)), x, y, Xyz.ZERO, Xyz.ZERO);

            model.assertHeldBy(model.box());
        }
    }

    @Test
    void arrayIsNeitherChangedNorKept() {
        float[] floats = {0, 2, 0, 0, -1, 0.5f, 0, 0, 0, 0, -3, 0, 7, 8, 9, 1};
        double[] doubles = Model.of(OFF_CENTRE, floats).matrix();
        float[] floatsBefore = floats.clone();
        double[] doublesBefore = doubles.clone();

        OrientedBox fromFloats = OrientedBox.fromBounds(OFF_CENTRE, floats);
        OrientedBox fromDoubles = OrientedBox.fromBounds(OFF_CENTRE, doubles);

        assertThat(floats).isEqualTo(floatsBefore);
        assertThat(doubles).isEqualTo(doublesBefore);
        doubles[0] = doubles[12] = 99;
        assertThat(fromDoubles).isEqualTo(fromFloats);
    }

    @Test
    void noiseInTheBottomRowIsIgnored() {
        double[] clean = scaling(1e-3, 1e-3, 1e-3);
        clean[12] = 1e6;
        double[] noisy = clean.clone();
        noisy[3] = noisy[7] = noisy[11] = -1e-6;
        noisy[15] = 1 + 1e-5;

        assertThat(OrientedBox.fromBounds(OFF_CENTRE, noisy)).isEqualTo(OrientedBox.fromBounds(OFF_CENTRE, clean));
    }

    @ParameterizedTest
    @CsvSource({"3,1,5", "7,1,-1e-4", "11,1e9,0.01", "3,1e-9,1e-9"})
    void rowMajorMatrixIsRejected(int index, double scale, double translation) {
        double[] matrix = scaling(scale, scale, scale);
        matrix[index] = translation;

        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.fromBounds(OFF_CENTRE, matrix))
                .withMessageContainingAll("columnMajor4x4", "" + translation, "is row-major", "get(array, false)");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, -1, 0.999, 1.001, 2})
    void lastEntryFarFromOneIsRejected(double w) {
        double[] matrix = scaling(1, 1, 1);
        matrix[15] = w;

        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.fromBounds(OFF_CENTRE, matrix))
                .withMessageContainingAll("bottom row", w + "]", "is projective", "model matrix");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 9, 12, 15, 17, 32})
    void wrongLengthIsRejected(int length) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.fromBounds(OFF_CENTRE, new float[length]))
                .withMessageContainingAll("columnMajor4x4", "length " + length, "16");
    }

    @Test
    void badNumberIsRejectedWithItsIndex() {
        for (int i = 0; i < 16; i++) {
            int index = i;
            double[] matrix = scaling(1, 1, 1);
            assertRejectsBadNumbers("columnMajor4x4[" + index + "]", bad -> {
                matrix[index] = bad;
                OrientedBox.fromBounds(OFF_CENTRE, matrix);
            });
        }
    }

    @Test
    void boxBeyondTheLimitIsRejected() {
        Aabb centred = Aabb.of(new Vec3(-9, -9, -9), new Vec3(9, 9, 9));

        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.fromBounds(OFF_CENTRE, scaling(1e30, 1, 1)))
                .withMessageContainingAll("centre of the transformed bounds", "1e30");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> OrientedBox.fromBounds(centred, scaling(1e30, 1, 1)))
                .withMessageContainingAll("half size of the transformed bounds", "1e30");
    }

    @Test
    void nullIsRejectedByName() {
        assertThatNullPointerException()
                .isThrownBy(() -> OrientedBox.fromBounds(null, new float[16]))
                .withMessage("local");
        assertThatNullPointerException()
                .isThrownBy(() -> OrientedBox.fromBounds(OFF_CENTRE, (float[]) null))
                .withMessage("columnMajor4x4");
        assertThatNullPointerException()
                .isThrownBy(() -> OrientedBox.fromBounds(OFF_CENTRE, (double[]) null))
                .withMessage("columnMajor4x4");
    }

    private static double[] scaling(double x, double y, double z) {
        return new double[] {x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, 0, 0, 0, 0, 1};
    }
}
