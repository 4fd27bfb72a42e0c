package io.github.sepaxis.examples;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.mover.CharacterMover2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import java.util.Locale;
import java.util.function.Consumer;

/**
 * Runs through a level of tiles: up a step, on to a one-way shelf and down through it, and across a pit on a raft.
 *
 * <pre>mvn -q -Pexample -Dexample=Platformer</pre>
 */
public final class Platformer {
    private static final long SHELF = 2;
    private static final double FRAME = 1.0 / 60, GRAVITY = 30, RUN_SPEED = 6, JUMP_SPEED = 12;

    private final CollisionWorld2D<String> world = new CollisionWorld2D<>();
    private final Body2D<String> raft =
            world.add(ConvexPolygon.rectangle(new Vec2(13, 0), new Vec2(1, 0.25)), "the raft");
    private final Body2D<String> player =
            world.add(ConvexPolygon.rectangle(new Vec2(0, 0.8), new Vec2(0.4, 0.8)), "player");
    private final CharacterMover2D<String> mover = new CharacterMover2D<>(world, player);
    private Vec2 velocity = Vec2.ZERO;

    private Platformer() {
        TileGrid.Builder tiles = TileGrid.builder(new Vec2(1, 0.25));
        for (int x = -1; x < 24; x++) {
            boolean isPit = x >= 12 && x < 20;
            tiles.set(x, x < 3 ? -1 : 0, isPit ? 0 : 1);
        }
        world.addStatic(tiles.build(), "the tiles");
        world.addStatic(ConvexPolygon.rectangle(new Vec2(7, 1.9), new Vec2(2, 0.1)), "the shelf")
                .setFilter(SHELF, -1);
        mover.setOneWayMask(SHELF);
    }

    public static void main(String[] args) {
        play(System.out::println);
    }

    static void play(Consumer<String> log) {
        Platformer game = new Platformer();
        game.hold(60, 1, false, 0);
        log.accept(game.describe("Runs up a step"));
        game.hold(1, 0, true, 0);
        game.hold(60, 0, false, 0);
        log.accept(game.describe("Jumps"));
        game.mover.dropThrough();
        game.hold(70, 1, false, 0);
        log.accept(game.describe("Drops and runs on"));
        game.hold(120, 0, false, 3);
        log.accept(game.describe("Waits"));
    }

    /** Plays some frames with the same keys held. The direction is -1, 0 or 1. */
    private void hold(int frames, double direction, boolean jumps, double raftSpeed) {
        for (int frame = 0; frame < frames; frame++) {
            raft.setPosition(raft.positionX() + raftSpeed * FRAME, 0);
            double speedY = jumps && mover.isGrounded() ? JUMP_SPEED : velocity.y() - GRAVITY * FRAME;
            velocity = new Vec2(direction * RUN_SPEED, speedY);
            mover.move(velocity.times(FRAME));
            velocity = mover.clipVelocity(velocity);
        }
    }

    private String describe(String action) {
        String ground = mover.isGrounded() ? mover.groundBody().owner() : "nothing";
        return String.format(
                Locale.ROOT, "%s: at (%.1f, %.2f), on %s", action, player.positionX(), player.positionY(), ground);
    }
}
