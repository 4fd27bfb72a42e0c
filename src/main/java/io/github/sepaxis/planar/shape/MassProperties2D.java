package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.math.Vec2;

/**
 * What a physics engine needs to know about a shape to move it.
 *
 * @since 0.2.0
 */
public final class MassProperties2D {
    private final double mass;
    private final Vec2 center;
    private final double inertia;

    MassProperties2D(Moments moments, double density, Vec2 centerOfBounds) {
        boolean isEmpty = !(moments.volume() > 0);
        mass = isEmpty ? 0 : density * moments.volume();
        center = isEmpty
                ? centerOfBounds
                : new Vec2(moments.center().x(), moments.center().y());
        inertia = isEmpty
                ? 0
                : density
                        * (moments.spread().column0().x()
                                + moments.spread().column1().y());
    }

    /** Returns the mass, which is the density times the area. */
    public double mass() {
        return mass;
    }

    /** Returns the centre of mass, where the shape is. */
    public Vec2 center() {
        return center;
    }

    /** Returns the moment of inertia about that centre. */
    public double inertia() {
        return inertia;
    }

    @Override
    public String toString() {
        return "MassProperties2D[mass=" + mass + ", center=" + center + ", inertia=" + inertia + "]";
    }
}
