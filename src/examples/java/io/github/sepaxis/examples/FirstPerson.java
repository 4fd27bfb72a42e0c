package io.github.sepaxis.examples;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.mover.CharacterMover;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.CollisionWorld;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Walks a capsule over a hill, up a flight of stairs, and along the wall at their top.
 *
 * <pre>mvn -q -Pexample -Dexample=FirstPerson</pre>
 */
public final class FirstPerson {
    private static final double FRAME = 1.0 / 60, GRAVITY = 9.81, SPEED = 4;

    private final CollisionWorld<String> world = new CollisionWorld<>();
    private final Body<String> player = world.add(Capsule.of(new Vec3(0, 0.3, 0), new Vec3(0, 1.5, 0), 0.3), "player");
    private final CharacterMover<String> mover = new CharacterMover<>(world, player);
    private Vec3 velocity = Vec3.ZERO;

    private FirstPerson() {
        float[] heights = {0, 1, 1, 0, 0, 0, 1, 1, 0, 0};
        world.addStatic(HeightField.of(heights, 5, 2, new Vec3(3, 1, 20)), "the hill");
        for (int stair = 1; stair <= 5; stair++) {
            Vec3 center = new Vec3(14 + 0.4 * stair, 0.2 * stair - 0.1, 10);
            world.addStatic(OrientedBox.of(center, Mat3.IDENTITY, new Vec3(4, 0.1, 10)), "stair " + stair);
        }
        world.addStatic(OrientedBox.of(new Vec3(18, 3, 10), Mat3.IDENTITY, new Vec3(1, 3, 10)), "the wall");
        player.setPosition(0.5, 0.3, 5);
    }

    public static void main(String[] args) {
        play(System.out::println);
    }

    static void play(Consumer<String> log) {
        FirstPerson game = new FirstPerson();
        for (double yawDegrees : new double[] {0, 0, 0, 0, -30}) {
            for (int frame = 0; frame < 60; frame++) {
                game.walk(Math.toRadians(yawDegrees));
            }
            log.accept(game.describe());
        }
    }

    private void walk(double yaw) {
        Vec3 forward = Mat3.fromAxisAngle(Vec3.UNIT_Y, yaw).times(Vec3.UNIT_X);
        velocity = forward.times(SPEED).plus(Vec3.UNIT_Y.times(velocity.y() - GRAVITY * FRAME));
        mover.move(velocity.times(FRAME));
        velocity = mover.clipVelocity(velocity);
    }

    private String describe() {
        return String.format(
                Locale.ROOT,
                "At (%.1f, %.1f, %.1f), on %s%s",
                player.positionX(),
                player.positionY(),
                player.positionZ(),
                mover.isGrounded() ? mover.groundBody().owner() : "nothing",
                mover.hasHitWall() ? ", against a wall" : "");
    }
}
