package io.github.sepaxis.planar.shape;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;

/** Anything that can collide in 2D. Only this library makes shapes, and later versions may add more kinds. */
public abstract class Shape2D {
    Shape2D() {}

    /** Returns the smallest axis-aligned bounds that hold this shape, up to rounding. */
    public abstract Aabb2D bounds();

    /** Returns this shape moved from where it is, in constant time. */
    public abstract Shape2D translated(Vec2 offset);

    /** Returns this shape rotated about the world's origin and then moved, from where it is, in constant time. */
    public abstract Shape2D transformed(Pose2D pose);
}
