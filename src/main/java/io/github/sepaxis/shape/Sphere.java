package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;

/** A solid sphere: all points within a radius of a centre. */
public final class Sphere extends Convex {
    private Sphere(Vec3 center, double radius) {
        Frame.setVector(core.frame, Frame.CENTER, center);
        Frame.setRotation(core.frame, Mat3.IDENTITY);
        core.setSphere(radius);
    }

    /**
     * Returns a sphere. A radius of zero makes it a point.
     *
     * @throws IllegalArgumentException if a number is not finite or above 1e30, or the radius is negative
     */
    public static Sphere of(Vec3 center, double radius) {
        return new Sphere(VectorArguments.require("center", center), Arguments.requireSize("radius", radius));
    }

    /** Returns the centre. */
    public Vec3 center() {
        return Frame.vector(core.frame, Frame.CENTER);
    }

    /** Returns the radius. */
    public double radius() {
        return core.radius;
    }

    @Override
    public Aabb bounds() {
        return boundsOfCore();
    }

    @Override
    public boolean contains(Vec3 point) {
        return VectorArguments.require("point", point).distanceTo(center()) <= radius() + core.surfaceSlack();
    }

    @Override
    public Sphere translated(Vec3 offset) {
        return new Sphere(requireMovedInRange(center().plus(VectorArguments.require("offset", offset))), radius());
    }

    @Override
    public Sphere transformed(Pose pose) {
        return new Sphere(
                requireMovedInRange(Objects.requireNonNull(pose, "pose").transform(center())), radius());
    }

    @Override
    public Sphere scaled(double factor) {
        return (Sphere) super.scaled(factor);
    }

    @Override
    Sphere mapped(Affine map) {
        return new Sphere(map.apply(center()), map.radius(radius(), this));
    }

    @Override
    Sphere withRadius(double radius) {
        return of(center(), radius);
    }

    @Override
    public String toString() {
        return "Sphere[center=" + center() + ", radius=" + radius() + "]";
    }
}
