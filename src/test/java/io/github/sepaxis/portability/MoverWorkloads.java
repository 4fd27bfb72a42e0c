package io.github.sepaxis.portability;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.mover.CharacterMover;
import io.github.sepaxis.mover.CharacterMover2D;
import io.github.sepaxis.mover.MoverState;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.ResultHash;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.CollisionWorld2D;
import java.util.List;

/** A character in each dimension that walks up stairs, jumps through a one-way platform, rides it, and drops off. */
final class MoverWorkloads {
    private static final String SOLID = "716d8aefe6c49e74", PLANAR = "396b3a0676da90d1";

    private static final int FRAMES = 60;
    private static final long ONE_WAY = 2;

    private final CollisionWorld<Integer> solid = new CollisionWorld<>();
    private final CollisionWorld2D<Integer> planar = new CollisionWorld2D<>();
    private final Body<Integer> solidLift;
    private final Body2D<Integer> planarLift;
    private final CharacterMover<Integer> walker;
    private final CharacterMover2D<Integer> runner;
    private final MoverState walkerAtStart, runnerAtStart;
    private final double[] velocity = new double[3];

    MoverWorkloads() {
        VoxelGrid.Builder blocks = VoxelGrid.builder(new Vec3(1, 0.25, 4));
        TileGrid.Builder tiles = TileGrid.builder(new Vec2(1, 0.25));
        for (int x = -1; x < 8; x++) {
            for (int y = -1; y < (x == 7 ? 16 : Math.min(x, 2)) || y < 0; y++) {
                blocks.set(x, y, 0, 1);
                tiles.set(x, y, 1);
            }
        }
        solid.addStatic(blocks.build(), 0);
        planar.addStatic(tiles.build(), 0);
        solidLift = solid.add(OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(2, 0.05, 2)), 1);
        planarLift = planar.add(ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(2, 0.05)), 1);
        solidLift.setFilter(ONE_WAY, -1);
        planarLift.setFilter(ONE_WAY, -1);
        walker = new CharacterMover<>(solid, solid.add(Capsule.of(new Vec3(0, 0.3, 0), new Vec3(0, 1.5, 0), 0.3), 2));
        runner = new CharacterMover2D<>(
                planar, planar.add(ConvexPolygon.rectangle(new Vec2(0, 0.9), new Vec2(0.3, 0.9)), 2));
        walker.setOneWayMask(ONE_WAY);
        runner.setOneWayMask(ONE_WAY);
        walkerAtStart = walker.saveState(new MoverState());
        runnerAtStart = runner.saveState(new MoverState());
    }

    List<Workload> all() {
        return List.of(
                new Workload("CharacterMover", SOLID, true, this::walk),
                new Workload("CharacterMover2D", PLANAR, true, this::run));
    }

    private void walk(ResultHash hash) {
        walker.restoreState(walkerAtStart);
        walker.body().setPosition(0, -0.05, 2);
        for (int frame = 0; frame < FRAMES; frame++) {
            solidLift.setPose(5, 1.2 + 0.005 * frame, 2, 0, 0.004 * frame, 0, 1);
            hash.addLong(frame == 45 && walker.dropThrough() ? 1 : 0);
            steer(frame);
            walker.move(velocity[0], velocity[1], velocity[2]);
            walker.clipVelocityInPlace(velocity);
            hash.add(
                    walker.body().positionX(),
                    walker.body().positionY(),
                    walker.body().positionZ());
            hash.add(walker.groundNormalY(), walker.platformTurn(), velocity[0] + walker.hitCount());
        }
    }

    private void run(ResultHash hash) {
        runner.restoreState(runnerAtStart);
        runner.body().setPosition(0, -0.05);
        for (int frame = 0; frame < FRAMES; frame++) {
            planarLift.setPose(5, 1.2 + 0.005 * frame, 0.002 * frame);
            hash.addLong(frame == 45 && runner.dropThrough() ? 1 : 0);
            steer(frame);
            runner.move(velocity[0], velocity[1]);
            runner.clipVelocityInPlace(velocity);
            hash.add(runner.body().positionX(), runner.body().positionY(), 0);
            hash.add(runner.groundNormalY(), runner.platformTurn(), velocity[0] + runner.hitCount());
        }
    }

    private void steer(int frame) {
        velocity[0] = 0.13;
        velocity[1] = frame >= 25 && frame < 32 ? 0.2 : -0.15;
        velocity[2] = 0.01;
    }
}
