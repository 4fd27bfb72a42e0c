package io.github.sepaxis.shape;

import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;

/**
 * What a physics engine needs to know about a shape to move it.
 *
 * @since 0.2.0
 */
public final class MassProperties {
    private final double mass;
    private final Vec3 center;
    private final Mat3 inertia;

    MassProperties(Moments moments, double density, Vec3 centerOfBounds) {
        boolean isEmpty = !(moments.volume() > 0);
        mass = isEmpty ? 0 : density * moments.volume();
        center = isEmpty ? centerOfBounds : moments.center();
        Mat3 spread = isEmpty ? Affine.diagonal(Vec3.ZERO) : moments.spread();
        double x = spread.column0().x(),
                y = spread.column1().y(),
                z = spread.column2().z();
        double xy = -density * spread.column1().x(),
                xz = -density * spread.column2().x(),
                yz = -density * spread.column2().y();
        // Summing the other two, and not subtracting from the trace, keeps the small moment of a thin rod exact.
        inertia = new Mat3(
                new Vec3(density * (y + z), xy, xz),
                new Vec3(xy, density * (x + z), yz),
                new Vec3(xz, yz, density * (x + y)));
    }

    /** Returns the mass, which is the density times the volume. */
    public double mass() {
        return mass;
    }

    /** Returns the centre of mass, where the shape is. */
    public Vec3 center() {
        return center;
    }

    /** Returns the inertia tensor about that centre, in the world's axes. */
    public Mat3 inertia() {
        return inertia;
    }

    @Override
    public String toString() {
        return "MassProperties[mass=" + mass + ", center=" + center + ", inertia=" + inertia + "]";
    }
}
