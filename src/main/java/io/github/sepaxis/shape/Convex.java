package io.github.sepaxis.shape;

import io.github.sepaxis.internal.check.Arguments;
import io.github.sepaxis.internal.flat.Core;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;

/** A shape that holds the whole segment between any two of its points. */
public abstract class Convex extends Shape {
    final Core core = new Core();

    Convex() {}

    /** Returns whether the point is inside this shape or, up to rounding, on its surface. */
    public abstract boolean contains(Vec3 point);

    @Override
    public abstract Convex translated(Vec3 offset);

    @Override
    public abstract Convex transformed(Pose pose);

    static Vec3 moved(Vec3 position) {
        return Arguments.requireVector("the position after the move", position);
    }

    /**
     * Hands the flat data to the library's other packages. No part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public final Core core() {
        return core;
    }
}
