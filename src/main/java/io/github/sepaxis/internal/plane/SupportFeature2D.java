package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;

/** The stretch of a ring that faces the other shape, in the coordinates of a {@link Separation2D}. */
final class SupportFeature2D {
    /** A manifold looks along an edge that is within 45 degrees of flat. On a steeper one nothing can rest. */
    private static final double RESTING_COSINE = 0.7;

    /** Keeps a finely divided curve, whose every vertex is slight, from passing for one straight side. */
    private static final int MAX_ROUNDED_VERTICES = 64;

    /** The range of u that the stretch covers. */
    double low, high;

    // The stretch runs counter-clockwise from one vertex to another, or is a single vertex.
    private int first, last;

    // The direction towards the other shape in the ring's own frame, which is the normal times the sign.
    private double outX, outY, sign;
    private double originU, originHeight;

    /** Set by widen: how far vertices within the stretch may stand out from the line between its ends. */
    double bulge;

    // Set by widen: the outline's heights at low and at high, and the range in which a point is not on a rounded end.
    private double heightAtLow, heightAtHigh;
    private double straightLow, straightHigh;

    /** Takes the deepest vertex, and with it the edges that lie flat. */
    void set(double[] polygon, int vertex, double outX, double outY, double sign, double originU, double originHeight) {
        this.outX = outX;
        this.outY = outY;
        this.sign = sign;
        this.originU = originU;
        this.originHeight = originHeight;
        first = vertex;
        last = vertex;
        while (isFlat(polygon, last)) {
            last = PackedPolygon.next(polygon, last);
        }
        while (isFlat(polygon, PackedPolygon.previous(polygon, first))) {
            first = PackedPolygon.previous(polygon, first);
        }
        measure(polygon);
    }

    boolean isVertex() {
        return low == high;
    }

    /** Grows a single vertex into the flatter of its edges, and moves the stretch out to the rounded outline. */
    void widen(Core2D core) {
        double[] polygon = core.polygon;
        double radius = core.radius;
        double cos = 1, sin = 0;
        if (first == last) {
            int before = PackedPolygon.previous(polygon, first);
            int edge = facing(polygon, before) > facing(polygon, last) ? before : last;
            if (facing(polygon, edge) > RESTING_COSINE && !PackedPolygon.isPoint(polygon)) {
                first = edge;
                last = PackedPolygon.next(polygon, edge);
                cos = facing(polygon, edge);
                sin = rise(polygon, edge);
            }
        }
        bulge = 0;
        if (first != last && core.hasNearlyStraightVertex) {
            extendOverRounding(polygon);
        }
        measure(polygon);
        double shift = -sign * radius * sin;
        straightLow = Math.max(low, low + shift);
        straightHigh = Math.min(high, high + shift);
        low += shift;
        high += shift;
        heightAtLow = height(polygon, lowVertex()) + sign * radius * cos;
        heightAtHigh = height(polygon, highVertex()) + sign * radius * cos;
    }

    /** A rounded point on a straight side can bulge into a vertex. A crate must still rest on its whole base. */
    private void extendOverRounding(double[] polygon) {
        int opposite = PackedPolygon.supportAtAngle(polygon, polygon[first + PackedPolygon.ANGLE] + 0.5);
        double thickness = Math.abs(height(polygon, first) - height(polygon, opposite));
        for (int step = 0; step < MAX_ROUNDED_VERTICES; step++) {
            int before = PackedPolygon.previous(polygon, first), after = PackedPolygon.next(polygon, last);
            if (facing(polygon, last) > 0 && absorbs(polygon, first, last, after, thickness)) {
                last = after;
            } else if (facing(polygon, before) > 0 && absorbs(polygon, before, first, last, thickness)) {
                first = before;
            } else {
                return;
            }
        }
    }

    private boolean absorbs(double[] polygon, int from, int vertex, int to, double thickness) {
        double total =
                bulge + Math.abs(height(polygon, vertex) - heightBetween(polygon, from, to, across(polygon, vertex)));
        double width = Math.abs(across(polygon, to) - across(polygon, from));
        boolean absorbed = total <= Tolerances.DENT * Math.min(thickness, width);
        bulge = absorbed ? total : bulge;
        return absorbed;
    }

    /** Returns the outline's height at a place within a widened stretch. */
    double heightAt(double[] polygon, double u) {
        int from = first, to = PackedPolygon.next(polygon, first);
        if (to == last) {
            return heightAtLow + (heightAtHigh - heightAtLow) * ((u - low) / (high - low));
        }
        while (to != last && sign * (across(polygon, to) - u) < 0) {
            from = to;
            to = PackedPolygon.next(polygon, to);
        }
        return heightBetween(polygon, from, to, u);
    }

    private double heightBetween(double[] polygon, int from, int to, double u) {
        double width = across(polygon, to) - across(polygon, from);
        double share = width == 0 ? 0 : (u - across(polygon, from)) / width;
        return height(polygon, from) + share * (height(polygon, to) - height(polygon, from));
    }

    /** Names the vertex within the snap of u by an even number, or else the edge by an odd one. */
    int feature(double[] polygon, double u, double snap) {
        if (PackedPolygon.isPoint(polygon)) {
            return 0;
        }
        double pastLow = u - straightLow, beforeHigh = straightHigh - u;
        if (Math.min(pastLow, beforeHigh) > snap) {
            return first + 1;
        }
        return pastLow < beforeHigh ? lowVertex() : highVertex();
    }

    private void measure(double[] polygon) {
        low = across(polygon, lowVertex());
        high = across(polygon, highVertex());
    }

    private int lowVertex() {
        return sign > 0 ? first : last;
    }

    private int highVertex() {
        return sign > 0 ? last : first;
    }

    private double across(double[] polygon, int vertex) {
        return originU + sign * (outX * polygon[vertex + Y] - outY * polygon[vertex + X]);
    }

    private double height(double[] polygon, int vertex) {
        return originHeight + sign * (outX * polygon[vertex + X] + outY * polygon[vertex + Y]);
    }

    private boolean isFlat(double[] polygon, int edge) {
        return Math.abs(rise(polygon, edge)) <= Tolerances.PARALLEL_SINE && facing(polygon, edge) > 0;
    }

    /** The cosine between the edge's normal and the direction towards the other shape. */
    private double facing(double[] polygon, int edge) {
        return (outX * polygon[edge + EDGE_Y] - outY * polygon[edge + EDGE_X]) * polygon[edge + INVERSE_LENGTH];
    }

    /** How steeply the edge leads towards the other shape, as a sine. */
    private double rise(double[] polygon, int edge) {
        return (outX * polygon[edge + EDGE_X] + outY * polygon[edge + EDGE_Y]) * polygon[edge + INVERSE_LENGTH];
    }
}
