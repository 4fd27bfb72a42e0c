package io.github.sepaxis.shape;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;

/**
 * The base class of all 3D shapes. It cannot be extended outside this library, and later versions may add more kinds of
 * shape.
 */
public abstract class Shape {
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
}
