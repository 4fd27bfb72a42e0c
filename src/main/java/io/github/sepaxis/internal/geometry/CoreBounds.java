package io.github.sepaxis.internal.geometry;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;

/** The axis-aligned bounds of a 3D core, for shapes and worlds alike. */
public final class CoreBounds {
    private CoreBounds() {}

    /** Writes the corners of the bounds of the core with its radius. Allocates nothing. */
    public static void measure(Core core, MutableVec3 min, MutableVec3 max) {
        if (core.isHull()) {
            measureHull(core, min, max);
            return;
        }
        double[] frame = core.frame;
        double halfX = halfExtent(core, 0), halfY = halfExtent(core, 1), halfZ = halfExtent(core, 2);
        min.set(frame[CENTER] - halfX, frame[CENTER + 1] - halfY, frame[CENTER + 2] - halfZ);
        max.set(frame[CENTER] + halfX, frame[CENTER + 1] + halfY, frame[CENTER + 2] + halfZ);
    }

    /** Treats points and segments as boxes with half sizes of 0. The coordinate is 0, 1 or 2 for x, y or z. */
    private static double halfExtent(Core core, int coordinate) {
        double[] frame = core.frame;
        return core.radius
                + BoxProjection.radius(
                        frame, frame[AXIS_0 + coordinate], frame[AXIS_1 + coordinate], frame[AXIS_2 + coordinate]);
    }

    private static void measureHull(Core hull, MutableVec3 min, MutableVec3 max) {
        double lowX = support(hull, 0, -1), lowY = support(hull, 1, -1), lowZ = support(hull, 2, -1);
        double highX = support(hull, 0, 1), highY = support(hull, 1, 1), highZ = support(hull, 2, 1);
        // On a flat hull, rounding can put two opposite extremes in the wrong order.
        double radius = hull.radius;
        min.set(Math.min(lowX, highX) - radius, Math.min(lowY, highY) - radius, Math.min(lowZ, highZ) - radius);
        max.set(Math.max(lowX, highX) + radius, Math.max(lowY, highY) + radius, Math.max(lowZ, highZ) + radius);
    }

    /** Returns the greatest x, y or z of a hull's vertices if the sign is 1, and the least if it is -1. */
    private static double support(Core hull, int coordinate, double sign) {
        double[] frame = hull.frame, vertices = hull.polytope.vertices;
        int vertex = hull.polytope.supportVertex(
                sign * frame[AXIS_0 + coordinate],
                sign * frame[AXIS_1 + coordinate],
                sign * frame[AXIS_2 + coordinate]);
        int at = 3 * vertex;
        return frame[CENTER + coordinate]
                + Frame.toWorld(frame, coordinate, vertices[at], vertices[at + 1], vertices[at + 2]);
    }
}
