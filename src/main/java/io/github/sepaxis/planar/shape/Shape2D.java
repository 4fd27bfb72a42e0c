package io.github.sepaxis.planar.shape;

import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;

/** Anything that can collide in 2D. Only this library makes shapes, and later versions may add more kinds. */
public abstract class Shape2D {
    Shape2D() {}

    /** Returns the smallest axis-aligned bounds that contain this shape, up to rounding. */
    public abstract Aabb2D bounds();

    /** Returns a copy that is moved by an offset from where this shape is now. Takes constant time. */
    public abstract Shape2D translated(Vec2 offset);

    /**
     * Returns a copy that is rotated about the world's origin and then moved. The pose applies on top of where this
     * shape is now. Takes constant time.
     */
    public abstract Shape2D transformed(Pose2D pose);
}
