package io.github.sepaxis.bench;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Random;

/** A few moving boxes, while a level streams in around them, a hundred static boxes in each frame. */
final class Streaming {
    static final int FRAMES = 1500;

    private static final int MOVING = 200, ADDED_IN_A_FRAME = 100;
    private static final double SIDE = 600, HEIGHT = 4;

    private final Random random = new Random(2);
    private final BoxWorldBenchmark.Frames movers = new BoxWorldBenchmark.Frames();
    private final OrientedBox block = OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(0.5, 0.5, 0.5));

    Streaming() {
        movers.makeShapes(MOVING + "-boxes");
        movers.fill();
    }

    void frame() {
        for (int i = 0; i < ADDED_IN_A_FRAME; i++) {
            double x = random.nextDouble(-SIDE / 2, SIDE / 2), z = random.nextDouble(-SIDE / 2, SIDE / 2);
            movers.world.addStatic(block, "block").setPose(x, random.nextDouble(HEIGHT), z, 0, 0, 0, 1);
        }
        movers.frame();
    }
}
