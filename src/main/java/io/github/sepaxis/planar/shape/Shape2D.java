package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Anything that can collide in 2D. Only this library makes shapes, and later versions may add more kinds. */
public abstract class Shape2D {
    /** A convex shape's geometry. For a shape of many parts, it is only the pose. */
    final Core2D core;

    Shape2D(Core2D core) {
        this.core = core;
    }

    /** Returns the smallest axis-aligned bounds that contain this shape, up to rounding. */
    public abstract Aabb2D bounds();

    /** Returns a copy that is moved by an offset from where this shape is now. Takes constant time. */
    public abstract Shape2D translated(Vec2 offset);

    /**
     * Returns a copy that is rotated about the world's origin and then moved. The pose applies on top of where this
     * shape is now. Takes constant time.
     */
    public abstract Shape2D transformed(Pose2D pose);

    /**
     * Returns the shape's numbers, for the library's other packages. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public final Core2D core() {
        return core;
    }

    /**
     * Returns the shape's parts, or null if it is convex, for the library's other packages. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public @Nullable Composite<Core2D> composite() {
        return null;
    }

    final Core2D movedCore(Vec2 offset) {
        return movedCore(VectorArguments.require("offset", offset), 0);
    }

    final Core2D movedCore(Pose2D pose) {
        return movedCore(Objects.requireNonNull(pose, "pose").position(), Turns.fromRadians(pose.rotation()));
    }

    private Core2D movedCore(Vec2 offset, double turns) {
        Core2D moved = new Core2D(core);
        moved.place(core, offset.x(), offset.y(), turns);
        moved.requireInRange();
        return moved;
    }
}
