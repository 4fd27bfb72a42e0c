package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreKind2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;

/** A rectangle with two round caps: all points within a radius of a segment. */
public final class Capsule2D extends Convex2D {
    private Capsule2D(Core2D core) {
        super(core);
    }

    /**
     * Returns a capsule around the segment between the centres of its two caps. A radius of zero makes it that segment.
     *
     * @throws IllegalArgumentException if a number is not finite or above 1e30, or the radius is negative
     */
    public static Capsule2D of(Vec2 start, Vec2 end, double radius) {
        VectorArguments.require("start", start);
        VectorArguments.require("end", end);
        double[] ends = {start.x(), start.y(), end.x(), end.y()};
        return new Capsule2D(coreOf(CoreKind2D.SEGMENT, ends, Arguments.requireSize("radius", radius)));
    }

    /** Returns the centre of the first cap. */
    public Vec2 start() {
        return worldVertex(0);
    }

    /** Returns the centre of the second cap. */
    public Vec2 end() {
        return worldVertex(PackedPolygon.STRIDE);
    }

    /** Returns the radius. */
    public double radius() {
        return core.radius;
    }

    @Override
    public Capsule2D translated(Vec2 offset) {
        return new Capsule2D(movedCore(offset));
    }

    @Override
    public Capsule2D transformed(Pose2D pose) {
        return new Capsule2D(movedCore(pose));
    }

    @Override
    Capsule2D withCore(Core2D moved) {
        return new Capsule2D(moved);
    }

    @Override
    public Capsule2D scaled(double factor) {
        return (Capsule2D) super.scaled(factor);
    }

    @Override
    Capsule2D mapped(Affine map) {
        return new Capsule2D(mappedCore(map));
    }

    @Override
    Capsule2D withRadius(double radius) {
        return of(start(), end(), radius);
    }

    @Override
    public String toString() {
        return "Capsule2D[start=" + start() + ", end=" + end() + ", radius=" + radius() + "]";
    }
}
