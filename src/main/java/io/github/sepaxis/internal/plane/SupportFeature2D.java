package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The part of a polygon that lies farthest towards the other shape: its support point, or the edges through that point
 * which are perpendicular to the normal. It also measures the rest of the polygon in the contact frame of a
 * {@link Separation2D}.
 */
final class SupportFeature2D {
    /** The values of {@link #sign}. A meets the other shape with its top, and B with its bottom. */
    static final double TOP = 1, BOTTOM = -1;

    /** The feature runs counter-clockwise from the first vertex to the last. They may be the same. */
    int first, last;

    /** The range of u that the feature covers. */
    double minU, maxU;

    /** The normal times this factor points towards the other shape. */
    double sign;

    /** The unit direction towards the other shape, in the polygon's own frame. */
    private double outwardX, outwardY;

    /** The polygon's origin, in the contact frame. */
    private double originU, originHeight;

    void set(
            double[] polygon,
            int supportVertex,
            double outwardX,
            double outwardY,
            double sign,
            double originU,
            double originHeight) {
        this.outwardX = outwardX;
        this.outwardY = outwardY;
        this.sign = sign;
        this.originU = originU;
        this.originHeight = originHeight;
        first = supportVertex;
        last = supportVertex;
        while (liesFlat(polygon, last)) {
            last = PackedPolygon.next(polygon, last);
        }
        while (liesFlat(polygon, PackedPolygon.previous(polygon, first))) {
            first = PackedPolygon.previous(polygon, first);
        }
        minU = uOf(polygon, sign == TOP ? first : last);
        maxU = uOf(polygon, sign == TOP ? last : first);
    }

    boolean isVertex() {
        return minU == maxU;
    }

    double uOf(double[] polygon, int vertex) {
        return originU + sign * (outwardX * polygon[vertex + Y] - outwardY * polygon[vertex + X]);
    }

    double heightOf(double[] polygon, int vertex) {
        return originHeight + sign * (outwardX * polygon[vertex + X] + outwardY * polygon[vertex + Y]);
    }

    /** Returns the cosine of an edge's tilt: 1 if it faces the other shape squarely, and negative if it faces away. */
    double tiltCosine(double[] polygon, int edge) {
        return (outwardX * polygon[edge + EDGE_Y] - outwardY * polygon[edge + EDGE_X]) * polygon[edge + INVERSE_LENGTH];
    }

    /** Returns the sine of an edge's tilt, which is positive if the edge points towards the other shape. */
    double tiltSine(double[] polygon, int edge) {
        return (outwardX * polygon[edge + EDGE_X] + outwardY * polygon[edge + EDGE_Y]) * polygon[edge + INVERSE_LENGTH];
    }

    private boolean liesFlat(double[] polygon, int edge) {
        return Math.abs(tiltSine(polygon, edge)) <= Tolerances.PARALLEL_SINE && tiltCosine(polygon, edge) > 0;
    }
}
