package io.github.sepaxis.shape;

import io.github.sepaxis.internal.flat.Core;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;

/** A shape that holds the whole segment between any two of its points. */
public abstract class Convex extends Shape {
    final Core core = new Core();

    Convex() {}

    @Override
    public abstract Convex translated(Vec3 offset);

    @Override
    public abstract Convex transformed(Pose pose);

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
