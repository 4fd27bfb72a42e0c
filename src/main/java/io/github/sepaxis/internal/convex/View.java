package io.github.sepaxis.internal.convex;

import io.github.sepaxis.internal.flat.Tolerances;

/** Pair space as seen along a unit direction, in units of the pair's size: u and v across it, and a height along it. */
public final class View {
    public final Vector normal = new Vector(), across = new Vector(), upward = new Vector();
    public double scale;

    public void aim(Vector direction, double size) {
        normal.set(direction);
        boolean alongX = Math.abs(normal.x) > 0.7;
        across.set(alongX ? 0 : 1, alongX ? 1 : 0, 0).cross(normal).normalize();
        upward.set(normal).cross(across);
        scale = Tolerances.unitScale(size);
    }

    /** Replaces a direction by its u, v and height. */
    Vector ofDirection(Vector direction) {
        return direction.set(direction.dot(across), direction.dot(upward), direction.dot(normal));
    }

    Vector ofPoint(Vector point) {
        return ofDirection(point).scale(scale);
    }

    Vector toPairSpace(double u, double v, double height, Vector out) {
        return out.set(across).scale(u).add(upward, v).add(normal, height).scale(1 / scale);
    }
}
