package io.github.sepaxis.planar.shape;

import static java.lang.Math.abs;
import static java.lang.Math.max;

import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Vec2;

/** Moves a shape of many parts. Such a shape keeps its parts in its own frame, and its pose in its core. */
final class Placement2D {
    private Placement2D() {}

    /** Returns a pose that does not turn, at the image of another's position. */
    static Core2D positionUnder(Affine map, Core2D pose) {
        Vec2 position = map.apply(new Vec2(pose.x, pose.y));
        return Core2D.point(position.x(), position.y(), 0);
    }

    /**
     * Returns the first pose: a circle around the origin that covers the parts, so that range checks on it are sound.
     */
    static Core2D atOrigin(MutableBounds local) {
        return Core2D.point(0, 0, max(-local.minX, local.maxX) + max(-local.minY, local.maxY));
    }

    /** Returns the same pose for other parts. */
    static Core2D covering(MutableBounds local, Core2D pose) {
        Core2D core = atOrigin(local);
        core.moveBy(pose);
        return core;
    }

    /** Returns a part of a shape in the world. */
    static Convex2D place(Convex2D part, Core2D pose) {
        Core2D placed = new Core2D(part.core);
        placed.moveBy(pose);
        return part.withCore(placed);
    }

    /** Returns bounds in a shape's own frame that touch every part which may contain a point of the world. */
    static MutableBounds around(Vec2 point, Core2D pose) {
        double offsetX = VectorArguments.require("point", point).x() - pose.x, offsetY = point.y() - pose.y;
        double x = pose.cos * offsetX + pose.sin * offsetY, y = pose.cos * offsetY - pose.sin * offsetX;
        MutableBounds bounds = new MutableBounds().set(x, y, 0, x, y, 0);
        return bounds.setExpanded(bounds, 4 * Tolerances.surfaceSlack(pose.size, abs(pose.x) + abs(pose.y)));
    }

    /** Returns a shape that a move has produced, or rejects the move if the shape has left the valid range. */
    static <S extends Shape2D> S requireInRange(S moved) {
        if (moved.core.mayLeaveRange(0)) {
            Aabb2D bounds = moved.bounds();
            VectorArguments.require("a position after the move", bounds.min());
            VectorArguments.require("a position after the move", bounds.max());
        }
        return moved;
    }

    static Aabb2D toAabb(MutableBounds bounds, double offsetX, double offsetY) {
        return Aabb2D.unchecked(
                new Vec2(bounds.minX + offsetX, bounds.minY + offsetY),
                new Vec2(bounds.maxX + offsetX, bounds.maxY + offsetY));
    }
}
