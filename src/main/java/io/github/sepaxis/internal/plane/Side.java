package io.github.sepaxis.internal.plane;

import static io.github.sepaxis.internal.geometry.Ring.EDGE_X;
import static io.github.sepaxis.internal.geometry.Ring.EDGE_Y;
import static io.github.sepaxis.internal.geometry.Ring.PER_LENGTH;
import static io.github.sepaxis.internal.geometry.Ring.X;
import static io.github.sepaxis.internal.geometry.Ring.Y;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Ring;
import io.github.sepaxis.internal.geometry.Tolerances;

/** The stretch of a ring that faces the other shape, in the coordinates of a {@link Separation}. */
final class Side {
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
    void set(double[] ring, int vertex, double outX, double outY, double sign, double originU, double originHeight) {
        this.outX = outX;
        this.outY = outY;
        this.sign = sign;
        this.originU = originU;
        this.originHeight = originHeight;
        first = vertex;
        last = vertex;
        while (isFlat(ring, last)) {
            last = Ring.next(ring, last);
        }
        while (isFlat(ring, Ring.previous(ring, first))) {
            first = Ring.previous(ring, first);
        }
        measure(ring);
    }

    boolean isVertex() {
        return low == high;
    }

    /** Grows a single vertex into the flatter of its edges, and moves the stretch out to the rounded outline. */
    void widen(Core2D core) {
        double[] ring = core.ring;
        double radius = core.radius;
        double cos = 1, sin = 0;
        if (first == last) {
            int before = Ring.previous(ring, first);
            int edge = facing(ring, before) > facing(ring, last) ? before : last;
            if (facing(ring, edge) > RESTING_COSINE && !Ring.isPoint(ring)) {
                first = edge;
                last = Ring.next(ring, edge);
                cos = facing(ring, edge);
                sin = rise(ring, edge);
            }
        }
        bulge = 0;
        if (first != last && core.hasSlightVertex) {
            extendOverRounding(ring);
        }
        measure(ring);
        double shift = -sign * radius * sin;
        straightLow = Math.max(low, low + shift);
        straightHigh = Math.min(high, high + shift);
        low += shift;
        high += shift;
        heightAtLow = height(ring, lowVertex()) + sign * radius * cos;
        heightAtHigh = height(ring, highVertex()) + sign * radius * cos;
    }

    /** A rounded point on a straight side can bulge into a vertex. A crate must still rest on its whole base. */
    private void extendOverRounding(double[] ring) {
        int opposite = Ring.vertexAtAngle(ring, ring[first + Ring.ANGLE] + 0.5);
        double thickness = Math.abs(height(ring, first) - height(ring, opposite));
        for (int step = 0; step < MAX_ROUNDED_VERTICES; step++) {
            int before = Ring.previous(ring, first), after = Ring.next(ring, last);
            if (facing(ring, last) > 0 && absorbs(ring, first, last, after, thickness)) {
                last = after;
            } else if (facing(ring, before) > 0 && absorbs(ring, before, first, last, thickness)) {
                first = before;
            } else {
                return;
            }
        }
    }

    private boolean absorbs(double[] ring, int from, int vertex, int to, double thickness) {
        double total = bulge + Math.abs(height(ring, vertex) - heightBetween(ring, from, to, across(ring, vertex)));
        double width = Math.abs(across(ring, to) - across(ring, from));
        boolean absorbed = total <= Tolerances.DENT * Math.min(thickness, width);
        bulge = absorbed ? total : bulge;
        return absorbed;
    }

    /** Returns the outline's height at a place within a widened stretch. */
    double heightAt(double[] ring, double u) {
        int from = first, to = Ring.next(ring, first);
        if (to == last) {
            return heightAtLow + (heightAtHigh - heightAtLow) * ((u - low) / (high - low));
        }
        while (to != last && sign * (across(ring, to) - u) < 0) {
            from = to;
            to = Ring.next(ring, to);
        }
        return heightBetween(ring, from, to, u);
    }

    private double heightBetween(double[] ring, int from, int to, double u) {
        double width = across(ring, to) - across(ring, from);
        double share = width == 0 ? 0 : (u - across(ring, from)) / width;
        return height(ring, from) + share * (height(ring, to) - height(ring, from));
    }

    /** Names the vertex within the snap of u by an even number, or else the edge by an odd one. */
    int feature(double[] ring, double u, double snap) {
        if (Ring.isPoint(ring)) {
            return 0;
        }
        double pastLow = u - straightLow, beforeHigh = straightHigh - u;
        if (Math.min(pastLow, beforeHigh) > snap) {
            return first + 1;
        }
        return pastLow < beforeHigh ? lowVertex() : highVertex();
    }

    private void measure(double[] ring) {
        low = across(ring, lowVertex());
        high = across(ring, highVertex());
    }

    private int lowVertex() {
        return sign > 0 ? first : last;
    }

    private int highVertex() {
        return sign > 0 ? last : first;
    }

    private double across(double[] ring, int vertex) {
        return originU + sign * (outX * ring[vertex + Y] - outY * ring[vertex + X]);
    }

    private double height(double[] ring, int vertex) {
        return originHeight + sign * (outX * ring[vertex + X] + outY * ring[vertex + Y]);
    }

    private boolean isFlat(double[] ring, int edge) {
        return Math.abs(rise(ring, edge)) <= Tolerances.PARALLEL_SINE && facing(ring, edge) > 0;
    }

    /** The cosine between the edge's normal and the direction towards the other shape. */
    private double facing(double[] ring, int edge) {
        return (outX * ring[edge + EDGE_Y] - outY * ring[edge + EDGE_X]) * ring[edge + PER_LENGTH];
    }

    /** How steeply the edge leads towards the other shape, as a sine. */
    private double rise(double[] ring, int edge) {
        return (outX * ring[edge + EDGE_X] + outY * ring[edge + EDGE_Y]) * ring[edge + PER_LENGTH];
    }
}
