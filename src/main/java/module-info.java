/**
 * Exact collision detection for games, built on the separating axis theorem.
 *
 * <p>Start at {@link io.github.sepaxis.box.BoxCollider} for two boxes, {@link io.github.sepaxis.query.ShapeCollider} for
 * any two shapes, {@link io.github.sepaxis.world.CollisionWorld} for many, and {@link
 * io.github.sepaxis.mover.CharacterMover} for a character. The conventions that all queries share are stated in {@link
 * io.github.sepaxis.contact}.
 */
module io.github.sepaxis {
    requires static org.jspecify;

    exports io.github.sepaxis.batch;
    exports io.github.sepaxis.box;
    exports io.github.sepaxis.contact;
    exports io.github.sepaxis.convex;
    exports io.github.sepaxis.draw;
    exports io.github.sepaxis.math;
    exports io.github.sepaxis.mover;
    exports io.github.sepaxis.planar.contact;
    exports io.github.sepaxis.planar.convex;
    exports io.github.sepaxis.planar.polygon;
    exports io.github.sepaxis.planar.query;
    exports io.github.sepaxis.planar.shape;
    exports io.github.sepaxis.query;
    exports io.github.sepaxis.shape;
    exports io.github.sepaxis.world;
}
