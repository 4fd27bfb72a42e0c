package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Turns;

/** The axis-aligned bounds of a 2D core, for shapes and worlds alike. */
public final class CoreBounds2D {
    /** Up to this many vertices, trying them all is quicker than four binary searches. */
    private static final int MAX_VERTICES_TO_SCAN = 16;

    private CoreBounds2D() {}

    /**
     * Writes the corners of the bounds of the core's vertices, grown by a padding, with z = 0. With the core's radius
     * as the padding, these are the shape's bounds. Allocates nothing.
     */
    public static void measure(Core2D core, double padding, MutableVec3 min, MutableVec3 max) {
        double minX, minY, maxX, maxY;
        if (core.polygon.length <= MAX_VERTICES_TO_SCAN * PackedPolygon.STRIDE) {
            minX = maxX = core.rotatedX(0);
            minY = maxY = core.rotatedY(0);
            for (int vertex = PackedPolygon.STRIDE; vertex != core.polygon.length; vertex += PackedPolygon.STRIDE) {
                double x = core.rotatedX(vertex), y = core.rotatedY(vertex);
                minX = Math.min(minX, x);
                minY = Math.min(minY, y);
                maxX = Math.max(maxX, x);
                maxY = Math.max(maxY, y);
            }
        } else {
            double bottom = core.rotatedY(core.supportAtAngle(0)), top = core.rotatedY(core.supportAtAngle(0.5));
            double right = core.rotatedX(core.supportAtAngle(0.25)), left = core.rotatedX(core.supportAtAngle(0.75));
            // On a sliver, rounding can put two opposite extremes in the wrong order.
            minX = Math.min(left, right);
            minY = Math.min(bottom, top);
            maxX = Math.max(left, right);
            maxY = Math.max(bottom, top);
        }
        min.set(core.x + minX - padding, core.y + minY - padding, 0);
        max.set(core.x + maxX + padding, core.y + maxY + padding, 0);
    }

    /** Returns how far the core, with its radius, extends from its own origin along a unit direction in the world. */
    public static double extent(Core2D core, double x, double y) {
        double[] polygon = core.polygon;
        if (polygon.length > MAX_VERTICES_TO_SCAN * PackedPolygon.STRIDE) {
            return core.radius + core.rotatedDot(core.supportAtAngle(Turns.ofDirection(-y, x)), x, y);
        }
        double localX = core.cos * x + core.sin * y, localY = core.cos * y - core.sin * x;
        double greatest = Double.NEGATIVE_INFINITY;
        for (int vertex = 0; vertex < polygon.length; vertex += PackedPolygon.STRIDE) {
            greatest = Math.max(greatest, polygon[vertex] * localX + polygon[vertex + 1] * localY);
        }
        return core.radius + greatest;
    }
}
