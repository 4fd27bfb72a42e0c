package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.CapsuleCore;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;

/** A solid cylinder with a hemisphere on each end: all points within a radius of a line segment. */
public final class Capsule extends Convex {
    private final Vec3 start;
    private final Vec3 end;

    private Capsule(Vec3 start, Vec3 end, double radius) {
        this.start = start;
        this.end = end;
        CapsuleCore.set(start.x(), start.y(), start.z(), end.x(), end.y(), end.z(), radius, core);
    }

    /**
     * Returns a capsule whose two caps are centred on {@code start} and {@code end}, so that it extends past each by
     * the radius. A radius of zero makes it a line segment.
     *
     * @throws IllegalArgumentException if a number is not finite or above 1e30, or the radius is negative
     */
    public static Capsule of(Vec3 start, Vec3 end, double radius) {
        return new Capsule(
                VectorArguments.require("start", start),
                VectorArguments.require("end", end),
                Arguments.requireSize("radius", radius));
    }

    /** Returns the centre of the first cap. */
    public Vec3 start() {
        return start;
    }

    /** Returns the centre of the second cap. */
    public Vec3 end() {
        return end;
    }

    /** Returns the radius. */
    public double radius() {
        return core.radius;
    }

    @Override
    public Aabb bounds() {
        // These are exact. The core has only a centre, a direction and a length, which round the end points.
        return Aabb.of(start.min(end), start.max(end)).expanded(radius());
    }

    @Override
    public boolean contains(Vec3 point) {
        Vec3 axis = Frame.vector(core.frame, Frame.AXIS_0);
        Vec3 offset = VectorArguments.require("point", point).minus(start);
        double distanceAlongAxis = Math.max(0, Math.min(start.distanceTo(end), offset.dot(axis)));
        return offset.distanceTo(axis.times(distanceAlongAxis)) <= radius() + core.surfaceSlack();
    }

    @Override
    public Capsule translated(Vec3 offset) {
        VectorArguments.require("offset", offset);
        return new Capsule(requireMovedInRange(start.plus(offset)), requireMovedInRange(end.plus(offset)), radius());
    }

    @Override
    public Capsule transformed(Pose pose) {
        Objects.requireNonNull(pose, "pose");
        return new Capsule(
                requireMovedInRange(pose.transform(start)), requireMovedInRange(pose.transform(end)), radius());
    }

    @Override
    public Capsule scaled(double factor) {
        return (Capsule) super.scaled(factor);
    }

    @Override
    Capsule mapped(Affine map) {
        return new Capsule(map.apply(start), map.apply(end), map.radius(radius(), this));
    }

    @Override
    Capsule withRadius(double radius) {
        return of(start(), end(), radius);
    }

    @Override
    public String toString() {
        return "Capsule[start=" + start + ", end=" + end + ", radius=" + radius() + "]";
    }
}
