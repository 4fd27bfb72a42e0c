package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Coordinates for looking along a direction: u and v lie in the plane across it, and the height runs along it. Points
 * are scaled by a power of two, so that the pair's size is about 1.
 */
public final class PlaneView {
    public final MutableVec3 normal = new MutableVec3(), axisU = new MutableVec3(), axisV = new MutableVec3();
    public double scale;

    /** The direction must have unit length. */
    public void lookAlong(MutableVec3 direction, double size) {
        normal.set(direction);
        // A unit vector is at least 45 degrees from x or from y, so this cross product is never short.
        boolean isNearX = abs(normal.x) > 0.7;
        axisU.set(isNearX ? 0 : 1, isNearX ? 1 : 0, 0).cross(normal).normalize();
        axisV.set(normal).cross(axisU);
        scale = Tolerances.unitScale(size);
    }

    /** Replaces a direction by its u, v and height. */
    MutableVec3 toView(MutableVec3 direction) {
        return direction.set(direction.dot(axisU), direction.dot(axisV), direction.dot(normal));
    }

    /** Replaces a point by its scaled u, v and height. */
    MutableVec3 pointToView(MutableVec3 point) {
        return toView(point).scale(scale);
    }

    MutableVec3 pointFromView(double u, double v, double height, MutableVec3 out) {
        return out.set(axisU)
                .scale(u)
                .addScaled(axisV, v)
                .addScaled(normal, height)
                .scale(1 / scale);
    }
}
