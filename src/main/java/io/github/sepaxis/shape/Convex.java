package io.github.sepaxis.shape;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreBounds;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A shape that holds the whole segment between any two of its points.
 *
 * <p>Two shapes are equal if they are of one kind and were made and moved with the same numbers.
 */
public abstract class Convex extends Shape {
    final Core core = new Core();

    Convex() {}

    /** Returns whether the point is inside this shape or, up to rounding, on its surface. */
    public abstract boolean contains(Vec3 point);

    @Override
    public abstract Convex translated(Vec3 offset);

    @Override
    public abstract Convex transformed(Pose pose);

    @Override
    @SuppressWarnings({"exports", "EqualsGetClass"})
    public final boolean equals(@Nullable Object other) {
        return other instanceof Convex shape
                && getClass() == shape.getClass()
                && PairOrder.compareNumbers(core, shape.core) == 0;
    }

    @Override
    public final int hashCode() {
        return Arrays.hashCode(core.frame);
    }

    final Aabb boundsOfCore() {
        MutableVec3 min = new MutableVec3(), max = new MutableVec3();
        CoreBounds.measure(core, min, max);
        return Aabb.unchecked(new Vec3(min.x, min.y, min.z), new Vec3(max.x, max.y, max.z));
    }

    static Vec3 moved(Vec3 position) {
        return VectorArguments.require("the position after the move", position);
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
