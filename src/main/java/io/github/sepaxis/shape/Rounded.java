package io.github.sepaxis.shape;

import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;

/**
 * A box or a hull with round edges and corners: all points within a radius of it. {@link Convex#rounded} makes one.
 *
 * @since 0.2.0
 */
public final class Rounded extends Convex {
    private final Convex inner;

    /** To the algorithms, a rounded box is a hull too. So the kernels for boxes never meet a radius. */
    Rounded(Convex inner, Polytope polytope, double radius) {
        this.inner = inner;
        core.copyFrom(inner.core);
        core.setHull(polytope, Frame.vector(core.frame, Frame.HALF_SIZE), radius);
    }

    /** Returns the {@link OrientedBox} or the {@link ConvexHull} within, where it is now. */
    public Convex inner() {
        return inner;
    }

    /** Returns how far the surface is from the {@linkplain #inner inner shape}. */
    public double radius() {
        return core.radius;
    }

    @Override
    public Aabb bounds() {
        return boundsOfCore();
    }

    @Override
    public boolean contains(Vec3 point) {
        return touches(point);
    }

    @Override
    public Rounded translated(Vec3 offset) {
        return new Rounded(inner.translated(offset), core.polytope, radius());
    }

    @Override
    public Rounded transformed(Pose pose) {
        return new Rounded(inner.transformed(pose), core.polytope, radius());
    }

    @Override
    public Rounded scaled(double factor) {
        return (Rounded) super.scaled(factor);
    }

    @Override
    Rounded withRadius(double radius) {
        return new Rounded(inner, core.polytope, radius);
    }

    @Override
    Convex mapped(Affine map) {
        double radius = map.radius(radius(), this);
        return inner.mapped(map).withRadius(radius);
    }

    @Override
    public String toString() {
        return "Rounded[" + inner + ", radius=" + radius() + "]";
    }
}
