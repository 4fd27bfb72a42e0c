package io.github.sepaxis.shape;

import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;

/** Anything that can collide in 3D. Only this library makes shapes, and later versions may add more kinds. */
public abstract class Shape {
    Shape() {}

    /** Returns the smallest axis-aligned bounds that hold this shape, up to rounding. */
    public abstract Aabb bounds();

    /** Returns this shape moved from where it is, in constant time. */
    public abstract Shape translated(Vec3 offset);

    /** Returns this shape rotated about the world's origin and then moved, from where it is, in constant time. */
    public abstract Shape transformed(Pose pose);
}
