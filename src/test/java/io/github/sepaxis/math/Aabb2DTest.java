package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static io.github.sepaxis.testing.Geometry2D.assertRejectsBadPoints;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.sepaxis.testing.Xy;
import org.junit.jupiter.api.Test;

class Aabb2DTest {
    private final Aabb2D bounds = between(1, 2, 5, 4);

    @Test
    void hasACenterAndAHalfSize() {
        assertThat(bounds.center()).isEqualTo(new Vec2(3, 3));
        assertThat(bounds.halfSize()).isEqualTo(new Vec2(2, 1));
    }

    @Test
    void itsEdgeBelongsToIt() {
        assertThat(bounds.contains(new Vec2(5, 2))).isTrue();
        assertThat(bounds.contains(new Vec2(3, Math.nextUp(4.0)))).isFalse();
        assertThat(bounds.intersects(between(5, 4, 6, 6))).isTrue();
        assertThat(bounds.intersects(between(-1, 2, Math.nextDown(1.0), 4))).isFalse();
    }

    @Test
    void growsByAUnionOrAMargin() {
        assertThat(bounds.union(between(0, 3, 2, 9)))
                .isEqualTo(between(0, 2, 5, 9))
                .isNotEqualTo(bounds);
        assertThat(bounds.expanded(1)).isEqualTo(between(0, 1, 6, 5)).hasSameHashCodeAs(between(0, 1, 6, 5));
    }

    @Test
    void followsAPose() {
        Aabb2D moved = bounds.transformed(Pose2D.of(new Vec2(10, 0), Math.PI / 2));

        assertNear(moved.min(), new Xy(6, 1), 1e-14);
        assertNear(moved.max(), new Xy(8, 5), 1e-14);
    }

    @Test
    void rejectsBadInput() {
        assertRejectsBadPoints("min", bad -> Aabb2D.of(bad, Vec2.ZERO));
        assertRejectsBadPoints("max", bad -> Aabb2D.of(Vec2.ZERO, bad));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> between(0, 2, 1, 1))
                .withMessageContainingAll("min", "max");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> bounds.expanded(-1))
                .withMessageContaining("margin");
    }

    private static Aabb2D between(double minX, double minY, double maxX, double maxY) {
        return Aabb2D.of(new Vec2(minX, minY), new Vec2(maxX, maxY));
    }
}
