package io.github.sepaxis.mover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Sphere;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.CollisionWorld2D;
import org.junit.jupiter.api.Test;

/** Each vector that a mover reports also comes as numbers. On a tilted platform that moves, all of them differ. */
class NumbersTest {
    @Test
    void inThreeDimensions() {
        CollisionWorld<String> world = new CollisionWorld<>();
        Mat3 tilt = Mat3.fromAxisAngle(new Vec3(1, 0, 2), 0.3);
        Body<String> platform = world.add(OrientedBox.of(Vec3.ZERO, tilt, new Vec3(9, 1, 9)), "platform");
        CharacterMover<String> mover =
                new CharacterMover<>(world, world.add(Sphere.of(new Vec3(1, 4, 2), 0.5), "player"));
        mover.setOneWayMask(4);
        mover.move(0, -9, 0);
        platform.setPosition(0.01, 0.02, 0.03);

        mover.move(0, -0.1, 0);

        assertThat(mover.oneWayMask()).isEqualTo(4);
        assertThat(mover.groundNormal().distanceTo(tilt.column1())).isLessThan(1e-9);
        assertThat(mover.platformMotion().distanceTo(platform.pose().position()))
                .isLessThan(1e-9);
        assertThat(new Vec3(mover.groundNormalX(), mover.groundNormalY(), mover.groundNormalZ()))
                .isEqualTo(mover.groundNormal());
        assertThat(new Vec3(mover.platformMotionX(), mover.platformMotionY(), mover.platformMotionZ()))
                .isEqualTo(mover.platformMotion());
        assertThat(new Vec3(mover.hitPointX(0), mover.hitPointY(0), mover.hitPointZ(0)))
                .isEqualTo(mover.hitPoint(0));
        assertThat(new Vec3(mover.hitNormalX(0), mover.hitNormalY(0), mover.hitNormalZ(0)))
                .isEqualTo(mover.hitNormal(0));
    }

    @Test
    void inTwoDimensions() {
        CollisionWorld2D<String> world = new CollisionWorld2D<>();
        Body2D<String> platform =
                world.add(ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(9, 1)), Pose2D.of(Vec2.ZERO, 0.3), "platform");
        CharacterMover2D<String> mover =
                new CharacterMover2D<>(world, world.add(Circle.of(new Vec2(1, 4), 0.5), "player"));
        mover.setOneWayMask(4);
        mover.move(0, -9);
        platform.setPosition(0.01, 0.02);

        mover.move(0, -0.1);

        assertThat(mover.oneWayMask()).isEqualTo(4);
        assertThat(platform.rotationCos()).isCloseTo(Math.cos(0.3), within(1e-15));
        assertThat(platform.rotationSin()).isCloseTo(Math.sin(0.3), within(1e-15));
        assertThat(mover.groundNormal().distanceTo(new Vec2(-Math.sin(0.3), Math.cos(0.3))))
                .isLessThan(1e-9);
        assertThat(mover.platformMotion().distanceTo(platform.pose().position()))
                .isLessThan(1e-9);
        assertThat(new Vec2(mover.groundNormalX(), mover.groundNormalY())).isEqualTo(mover.groundNormal());
        assertThat(new Vec2(mover.platformMotionX(), mover.platformMotionY())).isEqualTo(mover.platformMotion());
        assertThat(new Vec2(mover.hitPointX(0), mover.hitPointY(0))).isEqualTo(mover.hitPoint(0));
        assertThat(new Vec2(mover.hitNormalX(0), mover.hitNormalY(0))).isEqualTo(mover.hitNormal(0));
    }
}
