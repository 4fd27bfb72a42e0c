package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;

/**
 * Bounds that grow to include points, and are at the origin while empty. An {@code Aabb2D} would not do, because it
 * rejects coordinates above 1e30, which a projected point can have.
 */
final class PictureBounds {
    private Vec2 min = Vec2.ZERO;
    private Vec2 max = Vec2.ZERO;
    private boolean empty = true;

    void include(Vec2 point) {
        min = empty ? point : min.min(point);
        max = empty ? point : max.max(point);
        empty = false;
    }

    Vec2 min() {
        return min;
    }

    Vec2 max() {
        return max;
    }
}
