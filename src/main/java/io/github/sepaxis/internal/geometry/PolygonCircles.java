package io.github.sepaxis.internal.geometry;

import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.math.Vec2;

/** Two circles about the mean of a {@link PackedPolygon}'s vertices: one inside the polygon, and one around it. */
final class PolygonCircles {
    private PolygonCircles() {}

    static Vec2 middle(double[] polygon) {
        double x = 0, y = 0;
        for (int vertex = 0; vertex < polygon.length; vertex += STRIDE) {
            x += polygon[vertex + X];
            y += polygon[vertex + Y];
        }
        return new Vec2(x * STRIDE / polygon.length, y * STRIDE / polygon.length);
    }

    static double innerRadius(double[] polygon, Vec2 middle) {
        double least = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < polygon.length; edge += STRIDE) {
            least = Math.min(least, PackedPolygon.depthBehind(polygon, edge, middle.x(), middle.y()));
        }
        return least;
    }

    static double outerRadius(double[] polygon, Vec2 middle) {
        double greatest = 0;
        for (int vertex = 0; vertex < polygon.length; vertex += STRIDE) {
            greatest = Math.max(
                    greatest,
                    new Vec2(polygon[vertex + X], polygon[vertex + Y])
                            .minus(middle)
                            .length());
        }
        return greatest;
    }
}
