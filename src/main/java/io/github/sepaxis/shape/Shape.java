package io.github.sepaxis.shape;

import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * The base class of all 3D shapes. It cannot be extended outside this library, and later versions may add more kinds of
 * shape.
 */
public abstract class Shape {
    /** A convex shape's geometry. For a shape of many parts, it is only the pose. */
    final Core core = new Core();

    Shape() {}

    /** Returns the smallest axis-aligned bounds that contain this shape, up to rounding. */
    public abstract Aabb bounds();

    /** Returns a copy of this shape, moved by the offset. It takes constant time. */
    public abstract Shape translated(Vec3 offset);

    /**
     * Returns a copy of this shape, rotated about the world's origin and then translated. The pose is applied on top of
     * the shape's current placement, and does not replace it. It takes constant time.
     */
    public abstract Shape transformed(Pose pose);

    /**
     * Gives the library's other packages the geometry of this shape. It is not part of the API, and must not be
     * modified.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public final Core core() {
        return core;
    }

    /**
     * Gives the library's other packages the parts of this shape, or null if it is convex. It is not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public @Nullable Composite<Core> composite() {
        return null;
    }
}
