package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Geometry.assertClose;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.github.sepaxis.testing.Xyz;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Vec3Test {
    private static final Vec3 U = new Vec3(1, -2, 3);
    private static final Vec3 V = new Vec3(-4, 5, 7);

    @Test
    void arithmeticWorksOnEachCoordinate() {
        assertThat(U.plus(V)).isEqualTo(new Vec3(-3, 3, 10));
        assertThat(U.minus(V)).isEqualTo(new Vec3(5, -7, -4));
        assertThat(U.times(2)).isEqualTo(new Vec3(2, -4, 6));
        assertThat(U.div(10)).isEqualTo(new Vec3(0.1, -0.2, 0.3));
        assertThat(U.negated()).isEqualTo(U.unaryMinus()).isEqualTo(new Vec3(-1, 2, -3));
        assertThat(U.negated().abs()).isEqualTo(U.abs()).isEqualTo(new Vec3(1, 2, 3));
        assertThat(U.min(V)).isEqualTo(new Vec3(-4, -2, 3));
        assertThat(U.max(V)).isEqualTo(new Vec3(1, 5, 7));
    }

    @Test
    void productsAreRightHanded() {
        assertThat(U.dot(V)).isEqualTo(7);
        assertThat(U.lengthSquared()).isEqualTo(14);
        assertThat(U.cross(V)).isEqualTo(new Vec3(-29, -19, -3));
        assertThat(Vec3.UNIT_X.cross(Vec3.UNIT_Y)).isEqualTo(Vec3.UNIT_Z);
    }

    @Test
    void aNegatedZeroStillEqualsZero() {
        assertThat(Vec3.ZERO.negated()).isEqualTo(Vec3.ZERO).hasSameHashCodeAs(Vec3.ZERO);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-160, 1, 1e160, 1e300})
    void lengthAndDirectionSurviveAnyScale(double scale) {
        Vec3 v = new Vec3(2, -3, 6).times(scale);

        assertThat(v.length()).isCloseTo(7 * scale, withinPercentage(1e-13));
        assertThat(v.distanceTo(v.negated())).isCloseTo(14 * scale, withinPercentage(1e-13));
        assertClose(v.normalized(), new Xyz(2, -3, 6).times(1.0 / 7), 1e-15);
    }

    @Test
    void zeroNormalizesToZero() {
        assertThat(Vec3.ZERO.normalized()).isEqualTo(Vec3.ZERO);
    }

    @Test
    void lerpHitsBothEndsExactly() {
        Vec3 end = new Vec3(0.1, 1e-20, 0.3);

        assertThat(U.lerp(end, 0)).isEqualTo(U);
        assertThat(U.lerp(end, 1)).isEqualTo(end);
        assertThat(U.lerp(V, 0.25)).isEqualTo(new Vec3(-0.25, -0.25, 4));
    }

    @Test
    void componentsAreNumberedZeroToTwo() {
        assertThat(new Vec3(U.component(0), U.component(1), U.component(2))).isEqualTo(U);
        assertThatIndexOutOfBoundsException().isThrownBy(() -> U.component(3)).withMessageContainingAll("index", "3");
    }

    @Test
    void anyNumberIsAccepted() {
        assertThat(new Vec3(Double.NaN, Double.POSITIVE_INFINITY, 1)).hasToString("(NaN, Infinity, 1.0)");
    }
}
