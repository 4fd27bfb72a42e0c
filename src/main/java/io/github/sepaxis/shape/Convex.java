package io.github.sepaxis.shape;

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
 * A shape without dents or holes: the segment between any two of its points lies entirely inside it.
 *
 * <p>Two shapes are equal if they are of the same class and were created and moved with the same numbers.
 */
public abstract class Convex extends Shape {
    Convex() {}

    /** Returns whether the point is inside this shape or on its surface, allowing for rounding error. */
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

    /** Returns a position that a move has produced, or rejects the move if it has left the valid range. */
    static Vec3 requireMovedInRange(Vec3 position) {
        return VectorArguments.require("the position after the move", position);
    }
}
