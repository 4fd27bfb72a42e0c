package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.mover.CharacterMover2D;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import java.util.List;
import java.util.function.Predicate;

/** A small platform game. It knows nothing of the browser, and uses the library as any game would. */
final class Course {
    /** The symbols are those of {@link Tile}. */
    private static final List<String> MAP = List.of(
            "########################",
            "#                      #",
            "#                      #",
            "#                      #",
            "#                      #",
            "#                      #",
            "#####  ====   ===      #",
            "#                      #",
            "#        s#v      === C#",
            "#       s###v         c#",
            "#==    s######     #####",
            "#   rR########     #####",
            "########################");

    static final int COLUMNS = MAP.get(0).length(), ROWS = MAP.size();
    static final double FRAME = 1.0 / 60;

    private static final double GRAVITY = 30, RUN_SPEED = 5, JUMP_SPEED = 12;
    private static final double MAX_SLOPE = Math.toRadians(50), STEP_HEIGHT = 0.4;
    private static final long ONE_WAY = 2;

    /** The ferry goes from one bank of the pit to the other and back in this many seconds. */
    private static final double FERRY_PERIOD = 6;

    private static final double FERRY_MIDDLE = 16.5, FERRY_REACH = 1.5, FERRY_HEIGHT = 2.85;
    final TileGrid ground = grid(tile -> tile != Tile.SHELF), shelves = grid(tile -> tile == Tile.SHELF);

    private final CollisionWorld2D<String> world = new CollisionWorld2D<>();

    final Body2D<String> ferry =
            world.add(ConvexPolygon.rectangle(Vec2.ZERO, new Vec2(1, 0.15)), "the moving platform");
    final Body2D<String> player = world.add(Capsule2D.of(new Vec2(0, 0.35), new Vec2(0, 1.05), 0.35), "the player");
    final CharacterMover2D<String> mover = new CharacterMover2D<>(world, player);

    private Vec2 velocity = Vec2.ZERO;
    private double time;

    Course() {
        world.addStatic(ground, "the ground");
        world.addStatic(shelves, "the shelves").setFilter(ONE_WAY, -1);
        // A solid ferry would crush a player who jumps between it and a bank.
        ferry.setFilter(ONE_WAY, -1);
        mover.setOneWayMask(ONE_WAY);
        mover.setMaxSlope(MAX_SLOPE);
        mover.setStepHeight(STEP_HEIGHT);
        player.setPosition(2, 1);
        step(0, false, false);
    }

    private static TileGrid grid(Predicate<Tile> isIncluded) {
        TileGrid.Builder grid = TileGrid.builder(new Vec2(1, 1));
        for (Tile tile : Tile.values()) {
            grid.define(tile.symbol, tile.parts());
        }
        for (int y = 0; y < ROWS; y++) {
            for (int x = 0; x < COLUMNS; x++) {
                char symbol = MAP.get(ROWS - 1 - y).charAt(x);
                if (symbol != ' ' && isIncluded.test(Tile.of(symbol))) {
                    grid.set(x, y, symbol);
                }
            }
        }
        return grid.build();
    }

    /** Plays one frame. The direction is -1, 0 or 1. */
    void step(int direction, boolean jumps, boolean drops) {
        // Platforms move first, so that the mover can follow the one that it stands on.
        time += FRAME;
        ferry.setPosition(FERRY_MIDDLE + FERRY_REACH * Math.cos(2 * Math.PI * time / FERRY_PERIOD), FERRY_HEIGHT);

        if (drops) {
            mover.dropThrough();
        }
        double speedY = jumps && mover.isGrounded() ? JUMP_SPEED : velocity.y() - GRAVITY * FRAME;
        velocity = new Vec2(direction * RUN_SPEED, speedY);
        mover.move(velocity.times(FRAME));
        velocity = mover.clipVelocity(velocity);
    }

    Vec2 velocity() {
        return velocity;
    }

    /** Returns what a part of a body is called. A grid's part tells its cell, and so its tile. */
    static String label(Body2D<String> body, long part) {
        return body.shape() instanceof TileGrid grid
                ? Tile.of(grid.get(grid.cellX(part), grid.cellY(part))).label
                : body.owner();
    }
}
