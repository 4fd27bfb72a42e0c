package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Geometry.assertClose;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadVectors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.domains.Domain;

@Domain(Generators.class)
class Mat3Test {
    private static final Mat3 M = new Mat3(new Vec3(1, 2, 3), new Vec3(4, 5, 6), new Vec3(7, 8, 10));

    @Property
    void aQuaternionOfAnyLengthAndSignGivesItsRotation(@ForAll Turn turn, @ForAll Draw draw) {
        double scale = draw.sign() * draw.magnitude(1e-290, 1e30);
        Xyz v = turn.vector().times(scale);

        assertClose(Mat3.fromQuaternion(v.x(), v.y(), v.z(), turn.w() * scale), turn, 4e-15);
    }

    @Example
    void aQuarterTurnIsCounterClockwiseAndExactEvenWhenTypedAs0707() {
        assertThat(Mat3.fromQuaternion(0, 0, 0.707, 0.707))
                .isEqualTo(new Mat3(Vec3.UNIT_Y, new Vec3(-1, 0, 0), Vec3.UNIT_Z));
    }

    @Property
    void anAxisOfAnyLengthAndAnAngleGiveTheirRotation(@ForAll Draw draw) {
        Xyz axis = draw.direction().times(draw.magnitude(1e-290, 1e29));
        double radians = draw.between(-20, 20);

        assertClose(Mat3.fromAxisAngle(axis.toVec3(), radians), Turn.about(axis, radians), 4e-15);
    }

    @Property
    void aProductAppliesItsArgumentFirst(@ForAll Turn first, @ForAll Turn second) {
        assertClose(second.toMat3().times(first.toMat3()), first.then(second), 1e-14);
    }

    @Example
    void worksOnColumns() {
        assertThat(M.times(new Vec3(1, 10, 100))).isEqualTo(new Vec3(741, 852, 1063));
        assertThat(M.transposed()).isEqualTo(new Mat3(new Vec3(1, 4, 7), new Vec3(2, 5, 8), new Vec3(3, 6, 10)));
        assertThat(M.determinant()).isEqualTo(-3);
        assertThat(new Mat3(M.column(0), M.column(1), M.column(2))).isEqualTo(M);
        assertThat(Mat3.IDENTITY.times(M)).isEqualTo(M);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> M.column(-1)).withMessageContainingAll("index", "-1");
    }

    @Example
    void rejectsABadQuaternion() {
        assertRejectsBadNumbers("quaternion", bad -> Mat3.fromQuaternion(bad, 0, 0, 1));
        assertRejectsBadNumbers("quaternion", bad -> Mat3.fromQuaternion(0, bad, 0, 1));
        assertRejectsBadNumbers("quaternion", bad -> Mat3.fromQuaternion(0, 0, bad, 1));
        assertRejectsBadNumbers("quaternion", bad -> Mat3.fromQuaternion(1, 0, 0, bad));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mat3.fromQuaternion(0, -0.0, 0, 0))
                .withMessageContainingAll("quaternion", "zero");
    }

    @Example
    void rejectsABadAxisOrAngle() {
        assertRejectsBadVectors("axis", bad -> Mat3.fromAxisAngle(bad, 1));
        assertRejectsBadNumbers("radians", bad -> Mat3.fromAxisAngle(Vec3.UNIT_X, bad));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Mat3.fromAxisAngle(Vec3.ZERO, 1))
                .withMessageContaining("axis");
    }
}
