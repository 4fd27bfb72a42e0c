package io.github.sepaxis.bench;

import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.mover.CharacterMover;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.world.CollisionWorld;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * A capsule that walks a wide circle on the terrain, at 4 units a second and 60 frames a second, under gravity. A pass
 * is a few laps, and counts the frames after which it is on the ground.
 */
public abstract class MoverBenchmark extends PairBenchmark {
    static final double FRAME = 1.0 / 60, GRAVITY = 9.81, MAX_SLOPE = Math.toRadians(50), STEP = 0.4, SNAP = 0.5;
    private static final double SPEED = 4, RADIUS = 150, CENTER = 256;
    static final double START_X = CENTER + RADIUS, START_Z = CENTER, START_Y = Terrain.height(START_X, START_Z) + 1.1;

    @Param(Terrain.SMALL)
    public String workload;

    /** The level velocity in each frame. */
    final double[] speedX = new double[PAIRS], speedZ = new double[PAIRS];

    abstract void load(Terrain terrain);

    @Override
    final Agreement prepare() {
        for (int frame = 0; frame < PAIRS; frame++) {
            double angle = frame * FRAME * SPEED / RADIUS;
            speedX[frame] = -SPEED * Math.sin(angle);
            speedZ[frame] = SPEED * Math.cos(angle);
        }
        load(new Terrain(workload));
        // The capsule starts a little above the ground.
        return new Agreement(PAIRS, Agreement.ITERATIVE);
    }

    /** {@link CharacterMover}. */
    public static class Ours extends MoverBenchmark {
        private CharacterMover<String> mover;

        @Override
        void load(Terrain terrain) {
            CollisionWorld<String> world = new CollisionWorld<>();
            world.addStatic(TriangleMesh.of(terrain.positions, terrain.indices), "terrain");
            Vec3 top = new Vec3(0, Terrain.CAPSULE_HALF_LENGTH, 0);
            mover = new CharacterMover<>(
                    world, world.add(Capsule.of(top.negated(), top, Terrain.CAPSULE_RADIUS), "walker"));
            mover.setMaxSlope(MAX_SLOPE);
            mover.setStepHeight(STEP);
            mover.setSnapDistance(SNAP);
        }

        @Benchmark
        public int query() {
            mover.body().setPosition(START_X, START_Y, START_Z);
            int grounded = 0;
            double speedY = 0;
            for (int frame = 0; frame < PAIRS; frame++) {
                speedY = (mover.isGrounded() ? 0 : speedY) - GRAVITY * FRAME;
                mover.move(speedX[frame] * FRAME, speedY * FRAME, speedZ[frame] * FRAME);
                grounded += mover.isGrounded() ? 1 : 0;
            }
            return report(grounded);
        }
    }
}
