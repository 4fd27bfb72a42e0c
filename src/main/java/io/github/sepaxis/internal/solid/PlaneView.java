package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;

/** Pair space as seen along a unit direction, in units of the pair's size: u and v across it, and a height along it. */
public final class PlaneView {
    public final MutableVec3 normal = new MutableVec3(), across = new MutableVec3(), upward = new MutableVec3();
    public double scale;

    public void aim(MutableVec3 direction, double size) {
        normal.set(direction);
        boolean alongX = Math.abs(normal.x) > 0.7;
        across.set(alongX ? 0 : 1, alongX ? 1 : 0, 0).cross(normal).normalize();
        upward.set(normal).cross(across);
        scale = Tolerances.unitScale(size);
    }

    /** Replaces a direction by its u, v and height. */
    MutableVec3 ofDirection(MutableVec3 direction) {
        return direction.set(direction.dot(across), direction.dot(upward), direction.dot(normal));
    }

    MutableVec3 ofPoint(MutableVec3 point) {
        return ofDirection(point).scale(scale);
    }

    MutableVec3 toPairSpace(double u, double v, double height, MutableVec3 out) {
        return out.set(across).scale(u).add(upward, v).add(normal, height).scale(1 / scale);
    }
}
