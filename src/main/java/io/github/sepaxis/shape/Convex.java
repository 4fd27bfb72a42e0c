package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreBounds;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.mass.CoreMoments;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.internal.solid.ConvexSeparation;
import io.github.sepaxis.internal.solid.Workspace;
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
    public Convex scaled(double factor) {
        return (Convex) super.scaled(factor);
    }

    @Override
    public Convex placedBy(double[] columnMajor) {
        return (Convex) super.placedBy(columnMajor);
    }

    @Override
    public Convex placedBy(float[] columnMajor) {
        return (Convex) super.placedBy(columnMajor);
    }

    /**
     * Returns this shape grown by a radius in every direction, which rounds its edges and corners. A sphere or a
     * capsule gives a larger one, and a radius of 0 gives this shape itself. A box that is only a segment gives a
     * capsule, and anything else a {@link Rounded}.
     *
     * @throws IllegalArgumentException if the radius is negative or not finite, or ends up above 1e30
     * @since 0.2.0
     */
    public final Convex rounded(double radius) {
        return Arguments.requireSize("radius", radius) == 0
                ? this
                : withRadius(Arguments.requireSize("the radius after rounding", core.radius + radius));
    }

    /** Returns the shape with the same core and another radius, which is above 0. */
    abstract Convex withRadius(double radius);

    @Override
    abstract Convex mapped(Affine map);

    @Override
    final Moments moments() {
        return CoreMoments.of(core);
    }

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

    /** Asks the narrow phase about a sphere of radius 0, so that the two can never disagree. */
    final boolean touches(Vec3 point) {
        Core ball = Sphere.of(VectorArguments.require("point", point), 0).core;
        boolean swapped = PairOrder.isSwapped(core, ball);
        return ConvexSeparation.intersects(swapped ? ball : core, swapped ? core : ball, new Workspace());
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
