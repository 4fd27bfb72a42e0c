package io.github.sepaxis.shape;

import static io.github.sepaxis.testing.BoxSpec.box;
import static io.github.sepaxis.testing.BoxSpec.cube;
import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Geometry.assertClose;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadVectors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.testing.BoxSpec;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.OracleBox;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;
import net.jqwik.api.statistics.StatisticsReport;

@Domain(Generators.class)
@StatisticsReport(onFailureOnly = true)
class OrientedBoxTest {
    private static final OrientedBox CUBE = cube(1).toBox();

    @Property
    void keepsWhatItWasGivenBitForBit(@ForAll BoxSpec spec) {
        OrientedBox box = spec.toBox();

        assertThat(box.center()).isEqualTo(spec.center().toVec3());
        assertThat(box.halfSize()).isEqualTo(spec.halfSize().toVec3());
        assertThat(box.rotation())
                .isEqualTo(spec.turn().toMat3())
                .isEqualTo(new Mat3(box.axis(0), box.axis(1), box.axis(2)));
    }

    @Property
    void cornersAreNumberedByTheirSigns(@ForAll BoxSpec spec) {
        for (int i = 0; i < 8; i++) {
            assertClose(
                    spec.toBox().corner(i),
                    spec.center().plus(OracleBox.of(spec).corners().get(i)),
                    1e-13);
        }
    }

    @Property
    void boundsAreTight(@ForAll BoxSpec spec) {
        OracleBox oracle = OracleBox.of(spec);
        Xyz extent = new Xyz(oracle.extentAlong(Xyz.X), oracle.extentAlong(Xyz.Y), oracle.extentAlong(Xyz.Z));

        Aabb bounds = spec.toBox().bounds();

        assertClose(bounds.min(), spec.center().minus(extent), 1e-13);
        assertClose(bounds.max(), spec.center().plus(extent), 1e-13);
    }

    @Property
    void containsWhatTheOracleCallsInside(@ForAll BoxSpec spec, @ForAll Draw draw) {
        Xyz offset = draw.within(2);
        boolean inside = OracleBox.of(spec).signedDistance(offset) <= 0;
        coverBothWays("inside", 25, inside);

        assertThat(spec.toBox().contains(spec.center().plus(offset).toVec3())).isEqualTo(inside);
    }

    @Example
    void containsItsSurfaceEvenWhenFlat() {
        OrientedBox plate = box(1, 0, 1).toBox();

        assertThat(plate.contains(new Vec3(1, 0, -1))).isTrue();
        assertThat(plate.contains(new Vec3(0, 1e-300, 0))).isFalse();
    }

    @Property
    void movesOnTopOfWhereItIs(@ForAll BoxSpec spec, @ForAll Turn turn, @ForAll Xyz shift) {
        BoxSpec expected = spec.turned(turn).moved(shift);

        OrientedBox moved = spec.toBox().transformed(Pose.of(shift.toVec3(), turn.toMat3()));

        assertClose(moved.center(), expected.center(), 1e-13);
        assertClose(moved.rotation(), expected.turn(), 1e-14);
        assertThat(moved.halfSize()).isEqualTo(spec.halfSize().toVec3());
        assertThat(spec.toBox().translated(shift.toVec3()))
                .isEqualTo(spec.moved(shift).toBox());
    }

    @Example
    void boxesAreValues() {
        assertThat(cube(1).toBox())
                .isEqualTo(CUBE)
                .hasSameHashCodeAs(CUBE)
                .isNotEqualTo(box(1, 1, 2).toBox())
                .isNotEqualTo(cube(1).moved(0, 0, 1).toBox())
                .isNotEqualTo(cube(1).turned(Xyz.X, 1).toBox());
    }

    @Example
    void theLargestValidBoxHasBounds() {
        assertThat(cube(1e30).moved(1e30, 0, 0).toBox().bounds().max()).isEqualTo(new Vec3(2e30, 1e30, 1e30));
    }

    @Example
    void rejectsBadNumbers() {
        assertRejectsBadVectors("center", bad -> OrientedBox.of(bad, Mat3.IDENTITY, Vec3.ZERO));
        assertRejectsBadVectors("halfSize", bad -> OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, bad));
        assertRejectsBadVectors("offset", CUBE::translated);
        assertRejectsBadVectors("point", CUBE::contains);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> box(1, -0.5, 1).toBox())
                .withMessageContainingAll("halfSize", "-0.5");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> cube(1).moved(1e30, 0, 0).toBox().translated(new Vec3(1e30, 0, 0)));
    }

    @Example
    void rejectsBadIndicesAndNulls() {
        assertThatIndexOutOfBoundsException().isThrownBy(() -> CUBE.axis(3)).withMessageContainingAll("index", "3");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> CUBE.corner(8)).withMessageContainingAll("index", "8");
        assertThatIndexOutOfBoundsException().isThrownBy(() -> CUBE.corner(-1));
        assertThatNullPointerException()
                .isThrownBy(() -> OrientedBox.of(null, Mat3.IDENTITY, Vec3.ZERO))
                .withMessage("center");
        assertThatNullPointerException()
                .isThrownBy(() -> OrientedBox.of(Vec3.ZERO, null, Vec3.ZERO))
                .withMessage("rotation");
        assertThatNullPointerException()
                .isThrownBy(() -> OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, null))
                .withMessage("halfSize");
        assertThatNullPointerException()
                .isThrownBy(() -> CUBE.transformed(null))
                .withMessage("pose");
    }
}
