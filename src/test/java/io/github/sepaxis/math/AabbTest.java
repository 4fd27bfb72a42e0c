package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static io.github.sepaxis.testing.Geometry.assertRejectsBadVectors;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.testing.Xyz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AabbTest {
    private static final Aabb BOUNDS = Aabb.of(new Vec3(1, 2, 3), new Vec3(2, 4, 7));

    @Test
    void hasACentreAndAHalfSize() {
        assertThat(BOUNDS.center()).isEqualTo(new Vec3(1.5, 3, 5));
        assertThat(BOUNDS.halfSize()).isEqualTo(new Vec3(0.5, 1, 2));
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0, -1", "1, 1", "1, -1", "2, 1", "2, -1"})
    void eachFaceBelongsToItAndNothingBeyond(int axis, double side) {
        Aabb cube = Aabb.of(new Vec3(-1, -1, -1), new Vec3(1, 1, 1));
        Vec3 onFace = Xyz.ZERO.with(axis, side).toVec3();
        Vec3 beyond = onFace.times(Math.nextUp(1.0));

        assertThat(cube.contains(onFace)).isTrue();
        assertThat(cube.contains(beyond)).isFalse();
        assertThat(cube.intersects(Aabb.of(onFace, onFace))).isTrue();
        assertThat(cube.intersects(Aabb.of(beyond, beyond))).isFalse();
    }

    @Test
    void growsByAUnionOrAMargin() {
        assertThat(BOUNDS.union(Aabb.of(new Vec3(0, 3, 4), new Vec3(1, 9, 5))))
                .isEqualTo(Aabb.of(new Vec3(0, 2, 3), new Vec3(2, 9, 7)));
        assertThat(BOUNDS.expanded(1)).isEqualTo(Aabb.of(new Vec3(0, 1, 2), new Vec3(3, 5, 8)));
    }

    @Test
    void offCentreBoundsTurnAboutTheOrigin() {
        Pose quarterTurn = Pose.of(new Vec3(10, 0, 0), Mat3.fromQuaternion(0, 0, 1, 1));

        assertThat(BOUNDS.transformed(quarterTurn)).isEqualTo(Aabb.of(new Vec3(6, 1, 3), new Vec3(8, 2, 7)));
    }

    @Test
    void boundsAreValues() {
        assertThat(Aabb.of(BOUNDS.min(), BOUNDS.max()))
                .isEqualTo(BOUNDS)
                .hasSameHashCodeAs(BOUNDS)
                .isNotEqualTo(Aabb.of(BOUNDS.min(), BOUNDS.center()))
                .isNotEqualTo(Aabb.of(BOUNDS.center(), BOUNDS.max()));
    }

    @Test
    void rejectsBadInput() {
        assertRejectsBadVectors("min", bad -> Aabb.of(bad, Vec3.ZERO));
        assertRejectsBadVectors("max", bad -> Aabb.of(Vec3.ZERO, bad));
        assertRejectsBadVectors("point", BOUNDS::contains);
        assertRejectsBadNumbers("margin", BOUNDS::expanded);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> BOUNDS.expanded(-1))
                .withMessageContainingAll("margin", "-1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Aabb.of(Vec3.UNIT_Y, Vec3.UNIT_X))
                .withMessageContainingAll("min", "max");
    }
}
