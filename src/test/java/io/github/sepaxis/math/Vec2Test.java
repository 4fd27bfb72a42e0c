package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.testing.Xy;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Vec2Test {
    private final Vec2 u = new Vec2(3, -4);
    private final Vec2 v = new Vec2(1, 2);

    @Test
    void doesArithmetic() {
        assertThat(u.plus(v)).isEqualTo(new Vec2(4, -2));
        assertThat(u.minus(v)).isEqualTo(new Vec2(2, -6));
        assertThat(u.times(2)).isEqualTo(new Vec2(6, -8));
        assertThat(u.div(10)).isEqualTo(new Vec2(0.3, -0.4));
        assertThat(u.unaryMinus()).isEqualTo(new Vec2(-3, 4));
        assertThat(u.dot(v)).isEqualTo(-5);
        assertThat(u.lengthSquared()).isEqualTo(25);
        assertThat(u.distanceTo(new Vec2(8, 8))).isEqualTo(13);
        assertThat(u.lerp(v, 0.25)).isEqualTo(new Vec2(2.5, -2.5));
    }

    @Test
    void worksCoordinateByCoordinate() {
        assertThat(u.min(v)).isEqualTo(new Vec2(1, -4));
        assertThat(u.max(v)).isEqualTo(new Vec2(3, 2));
        assertThat(u.abs()).isEqualTo(new Vec2(3, 4));
        assertThat(new Vec2(u.component(0), u.component(1))).isEqualTo(u);
        assertThatExceptionOfType(IndexOutOfBoundsException.class).isThrownBy(() -> u.component(2));
    }

    @Test
    void counterClockwiseIsPositive() {
        assertThat(u.cross(v)).isEqualTo(10);
        assertThat(u.perpendicular()).isEqualTo(new Vec2(4, 3));
    }

    @Test
    void zeroStaysZeroWhenNegatedOrNormalized() {
        assertThat(Vec2.ZERO.negated()).isEqualTo(Vec2.ZERO);
        assertThat(Vec2.ZERO.normalized()).isEqualTo(Vec2.ZERO);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1e-300, 1e-160, 1, 1e160, 1e300})
    void hasALengthAndADirectionAtAnyScale(double scale) {
        assertThat(u.times(scale).length() / scale).isCloseTo(5, within(4e-15));
        assertNear(u.times(scale).normalized(), new Xy(0.6, -0.8), 1e-15);
    }
}
