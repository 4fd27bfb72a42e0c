package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;

/** Growing bounds, which are the origin while empty. Unlike an {@code Aabb2D} they hold a projection beyond 1e30. */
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
