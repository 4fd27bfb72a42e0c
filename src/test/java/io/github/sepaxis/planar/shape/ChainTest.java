package io.github.sepaxis.planar.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

class ChainTest {
    @Test
    void everyFactoryGivesTheSameSegments() {
        List<Vec2> points = List.of(Vec2.ZERO, new Vec2(4, 0), new Vec2(4, 3));
        float[] floats = {0, 0, 4, 0, 4, 3};

        assertThat(List.of(Chain.open(0, 0, 4, 0, 4, 3), Chain.open(floats), Chain.open(points)))
                .allSatisfy(chain -> {
                    assertThat(chain.segmentCount()).isEqualTo(2);
                    assertThat(segmentAbove(2, chain)).isEqualTo(0);
                });
        assertThat(List.of(Chain.loop(0, 0, 4, 0, 4, 3), Chain.loop(floats), Chain.loop(points)))
                .allSatisfy(chain -> {
                    assertThat(chain.segmentCount()).isEqualTo(3);
                    assertThat(segmentAbove(2, chain)).isEqualTo(2);
                    assertThat(chain.bounds()).isEqualTo(Aabb2D.of(Vec2.ZERO, new Vec2(4, 3)));
                });
    }

    @Test
    void repeatedPointsAreSkippedWithoutRenumbering() {
        Chain chain = Chain.open(0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 2, 0);

        assertThat(chain.segmentCount()).isEqualTo(5);
        assertThat(List.of(segmentAbove(0, chain), segmentAbove(0.5, chain), segmentAbove(1.5, chain)))
                .containsExactly(1L, 1L, 4L);
    }

    @Test
    void aChainOfNoLengthTouchesNothing() {
        Chain dot = Chain.loop(3, 4, 3, 4);
        Circle around = Circle.of(new Vec2(3, 4), 10);

        assertThat(dot.bounds()).isEqualTo(Aabb2D.of(new Vec2(3, 4), new Vec2(3, 4)));
        assertThat(ShapeCollider2D.intersects(dot, around)).isFalse();
        assertThat(ShapeCollider2D.distance(dot, around)).isInfinite();
        assertThat(ShapeCollider2D.pushOut(around, dot)).contains(Vec2.ZERO);
    }

    @Test
    void theArrayIsCopied() {
        double[] points = {0, 0, 1, 0, 2, 0};
        Chain chain = Chain.open(points);
        Arrays.fill(points, 9);

        assertThat(segmentAbove(1.5, chain)).isEqualTo(1);
    }

    @Test
    void settingsAndPoseSurviveEachOther() {
        Chain plain = Chain.open(0, 0, 4, 0, 4, 3);
        Chain changed = plain.translated(new Vec2(1, 0))
                .oneSided()
                .transformed(Pose2D.of(new Vec2(0, 10), Math.PI / 2))
                .withSeamTolerance(0.25);

        assertThat(plain.isOneSided()).isFalse();
        assertThat(changed.translated(Vec2.ZERO).isOneSided()).isTrue();
        assertThat(changed.translated(Vec2.ZERO).seamTolerance()).isEqualTo(0.25);
        assertThat(changed.bounds()).isEqualTo(Aabb2D.of(new Vec2(-3, 11), new Vec2(0, 15)));
        assertThat(changed.toString()).startsWith("Chain[2 segments, one-sided, ");
    }

    @Test
    void theSeamToleranceIsAtLeastTheRoundingOfTheInput() {
        assertThat(Chain.open(new float[] {1000, 0, 1001, 0})
                        .withSeamTolerance(0)
                        .seamTolerance())
                .isBetween((double) Math.ulp(1000f), 8.0 * Math.ulp(1000f));
        assertThat(Chain.open(1000, 0, 1001, 0).seamTolerance()).isBetween(Math.ulp(1000.0), 1e-11);
    }

    @Test
    void badInputIsRejectedByName() {
        assertRejected(() -> Chain.open(0, 0, 1, 1, Double.NaN, 2), "vertex 2 of points is");
        assertRejected(() -> Chain.loop(new float[] {0, 0, 1, Float.POSITIVE_INFINITY}), "vertex 1 of points is");
        assertRejected(() -> Chain.open(0, 0, 1), "points.length is 3");
        assertRejected(() -> Chain.loop(1, 2), "the number of points is 1");
        assertRejected(() -> Chain.open(List.of()), "points is empty");
        assertRejected(() -> Chain.open(0, 0, 1, 1).withSeamTolerance(-1), "tolerance is -1.0");
        assertRejected(() -> Chain.open(0, 0, 9e29, 0).translated(new Vec2(9e29, 0)), "a position after the move is");
        assertThatThrownBy(() -> Chain.open(Arrays.asList(Vec2.ZERO, null))).hasMessage("points has null for vertex 1");
    }

    private static void assertRejected(Runnable call, String start) {
        assertThatIllegalArgumentException().isThrownBy(call::run).withMessageStartingWith(start);
    }

    private static long segmentAbove(double x, Chain chain) {
        return ShapeCollider2D.raycast(new Vec2(x, 9), new Vec2(x, -9), chain)
                .orElseThrow()
                .part();
    }
}
