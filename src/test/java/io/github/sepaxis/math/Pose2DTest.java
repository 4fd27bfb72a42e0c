package io.github.sepaxis.math;

import static io.github.sepaxis.testing.Geometry.assertRejectsBadNumbers;
import static io.github.sepaxis.testing.Geometry2D.assertNear;
import static io.github.sepaxis.testing.Geometry2D.assertRejectsBadPoints;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Move;
import io.github.sepaxis.testing.Xy;
import org.junit.jupiter.api.Test;

class Pose2DTest {
    private final Pose2D pose = Pose2D.of(new Vec2(10, 20), Math.PI / 2);
    private final Vec2 point = new Vec2(1, 2);

    @Test
    void turnsCounterClockwiseAndThenShifts() {
        assertNear(pose.transform(point), new Xy(8, 21), 1e-14);
        assertNear(pose.rotate(point), new Xy(-2, 1), 1e-15);
        assertThat(Pose2D.IDENTITY.transform(point)).isEqualTo(point);
    }

    @Test
    void aProductAppliesItsArgumentFirst() {
        Move first = new Move(0.3, new Xy(-4, 5));

        assertNear(
                pose.times(first.toPose()).transform(point),
                Xy.of(pose.transform(first.apply(Xy.of(point)).toVec2())),
                1e-13);
    }

    @Test
    void theInverseUndoesIt() {
        assertNear(pose.inverse().transform(pose.transform(point)), Xy.of(point), 1e-13);
    }

    @Test
    void isAValue() {
        Pose2D same = Pose2D.of(pose.position(), pose.rotation());

        assertThat(pose)
                .isEqualTo(same)
                .hasSameHashCodeAs(same)
                .isNotEqualTo(Pose2D.of(pose.position(), 1))
                .isNotEqualTo(Pose2D.of(point, pose.rotation()));
        assertThat(Pose2D.IDENTITY.inverse()).isEqualTo(Pose2D.IDENTITY).hasSameHashCodeAs(Pose2D.IDENTITY);
    }

    @Test
    void rejectsBadNumbers() {
        assertRejectsBadPoints("position", bad -> Pose2D.of(bad, 0));
        assertRejectsBadNumbers("radians", bad -> Pose2D.of(point, bad));
    }
}
