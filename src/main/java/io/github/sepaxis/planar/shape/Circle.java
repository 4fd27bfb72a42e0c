package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;

/** A disc: all points within a radius of a centre. */
public final class Circle extends Convex2D {
    private Circle(Core2D core) {
        super(core);
    }

    /**
     * Returns a circle. A radius of zero makes it a point.
     *
     * @throws IllegalArgumentException if a number is not finite or above 1e30, or the radius is negative
     */
    public static Circle of(Vec2 center, double radius) {
        VectorArguments.require("center", center);
        return new Circle(Core2D.point(center.x(), center.y(), Arguments.requireSize("radius", radius)));
    }

    /** Returns the centre. */
    public Vec2 center() {
        return worldVertex(0);
    }

    /** Returns the radius. */
    public double radius() {
        return core.radius;
    }

    @Override
    public Circle translated(Vec2 offset) {
        return new Circle(movedCore(offset));
    }

    @Override
    public Circle transformed(Pose2D pose) {
        return new Circle(movedCore(pose));
    }

    @Override
    Circle withCore(Core2D moved) {
        return new Circle(moved);
    }

    @Override
    public Circle scaled(double factor) {
        return (Circle) super.scaled(factor);
    }

    @Override
    Circle mapped(Affine map) {
        return of(map.apply(center()), map.radius(radius(), this));
    }

    @Override
    Circle withRadius(double radius) {
        return of(center(), radius);
    }

    @Override
    public String toString() {
        return "Circle[center=" + center() + ", radius=" + radius() + "]";
    }
}
