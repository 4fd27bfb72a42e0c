package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.math.Vec2;

/**
 * The layout of a convex polygon in one {@code double[]}: {@link #STRIDE} numbers for each vertex and the edge that
 * leaves it, counter-clockwise. An {@code int} called a vertex or an edge is the offset of those numbers, so the y of a
 * vertex is {@code polygon[vertex + Y]}.
 *
 * <p>There are at least two vertices. A segment is two opposite edges, and a point is a segment of no length along x,
 * so no algorithm needs a special case for either.
 */
public final class PackedPolygon {
    /** The vertex, in the polygon's own frame. */
    public static final int X = 0, Y = 1;

    /**
     * The edge's direction; its outward normal is {@code (EDGE_Y, -EDGE_X)}. It is scaled by a power of two to a length
     * near 1. Normalising it would round it, and polygons that touch exactly on a grid could then miss.
     */
    public static final int EDGE_X = 2, EDGE_Y = 3;

    /** One over the length of the scaled edge. */
    public static final int INVERSE_LENGTH = 4;

    /**
     * The edge's direction as an angle, in turns. The angles ascend through one turn from the first edge's. Unlike the
     * signs of cross products, they order edges consistently even where those are opposite or nearly parallel.
     */
    public static final int ANGLE = 5;

    public static final int STRIDE = 6;

    /**
     * How far a vertex may stand out from a straight side, as a fraction of the polygon's extent, and still count as a
     * rounded point of that side. Editors round outwards as far as inwards, so this is as much as a dent may be deep.
     * Smaller, and a crate with such a point rests on half its base; larger, and manifolds flatten real corners.
     */
    public static final double MAX_BULGE = Tolerances.DENT;

    /**
     * The change of direction at a vertex, in turns, above which it is a needle tip: an inner angle under 0.36 degrees.
     * Two tips that point at each other across a gap show only the gap times the sine of that angle on their edge
     * normals. Larger, and rounding hides gaps that matter; smaller only sends more pairs down a slower path.
     */
    private static final double NEEDLE_TIP_TURN = 0.499;

    /** The polygon of every circle. Like any other, it is never written to. */
    @SuppressWarnings("MutablePublicArray")
    public static final double[] POINT = of(new double[4], 0, 0);

    private PackedPolygon() {}

    /** Packs the convex, counter-clockwise vertices x0, y0, x1, y1 and so on, relative to an anchor. */
    public static double[] of(double[] xy, double anchorX, double anchorY) {
        int count = xy.length / 2;
        double[] polygon = new double[STRIDE * count];
        for (int i = 0; i < count; i++) {
            int vertex = STRIDE * i;
            Vec2 edge = scaledEdge(xy, i, (i + 1) % count);
            polygon[vertex + X] = xy[2 * i] - anchorX;
            polygon[vertex + Y] = xy[2 * i + 1] - anchorY;
            polygon[vertex + EDGE_X] = edge.x();
            polygon[vertex + EDGE_Y] = edge.y();
            polygon[vertex + INVERSE_LENGTH] = 1 / edge.length();
            double angle = Turns.ofDirection(edge.x(), edge.y());
            polygon[vertex + ANGLE] = i == 0 ? angle : continuing(polygon[vertex - STRIDE + ANGLE], angle);
        }
        return polygon;
    }

    /** Packs the segment between two different points into an existing array, without allocating. */
    static void writeSegment(double ax, double ay, double bx, double by, double[] out) {
        double scale = Tolerances.unitScale(Math.abs(bx - ax) + Math.abs(by - ay));
        // Level ground and upright walls get a direction of exactly unit length, and so an exact normal.
        double edgeX = ay == by ? Math.signum(bx - ax) : (bx - ax) * scale;
        double edgeY = ax == bx ? Math.signum(by - ay) : (by - ay) * scale;
        double inverseLength = 1 / Math.sqrt(edgeX * edgeX + edgeY * edgeY), angle = Turns.ofDirection(edgeX, edgeY);
        out[X] = ax;
        out[Y] = ay;
        out[EDGE_X] = edgeX;
        out[EDGE_Y] = edgeY;
        out[INVERSE_LENGTH] = inverseLength;
        out[ANGLE] = angle;
        out[STRIDE + X] = bx;
        out[STRIDE + Y] = by;
        out[STRIDE + EDGE_X] = -edgeX;
        out[STRIDE + EDGE_Y] = -edgeY;
        out[STRIDE + INVERSE_LENGTH] = inverseLength;
        out[STRIDE + ANGLE] = angle + 0.5;
    }

    /** Packs an upright rectangle around the origin into an existing array, without allocating. */
    static void writeRectangle(double halfX, double halfY, double[] out) {
        for (int side = 0; side < 4; side++) {
            int vertex = STRIDE * side;
            double angle = side / 4.0, edgeX = Turns.cos(angle), edgeY = Turns.sin(angle);
            out[vertex + X] = (edgeY - edgeX) * halfX;
            out[vertex + Y] = -(edgeX + edgeY) * halfY;
            out[vertex + EDGE_X] = edgeX;
            out[vertex + EDGE_Y] = edgeY;
            out[vertex + INVERSE_LENGTH] = 1;
            out[vertex + ANGLE] = angle;
        }
    }

    private static Vec2 scaledEdge(double[] xy, int from, int to) {
        Vec2 edge = new Vec2(xy[2 * to] - xy[2 * from], xy[2 * to + 1] - xy[2 * from + 1]);
        if (edge.equals(Vec2.ZERO)) {
            return new Vec2(from == 0 ? 1 : -1, 0);
        }
        return edge.times(Tolerances.unitScale(edge.length()));
    }

    /**
     * Adds whole turns to an edge's angle so that it follows the previous edge's. A convex outline turns by at most
     * half a turn at a vertex, so an angle up to a quarter turn behind can only be rounding, and is raised.
     */
    private static double continuing(double previousAngle, double angle) {
        return Math.max(previousAngle, angle + Math.ceil(previousAngle - 0.25 - angle));
    }

    /** Returns whether all vertices coincide, so that the edges' directions are arbitrary. */
    public static boolean hasZeroLength(double[] polygon) {
        return polygon[X] == polygon[STRIDE + X] && polygon[Y] == polygon[STRIDE + Y];
    }

    /** Returns the next vertex, counter-clockwise. */
    public static int next(double[] polygon, int vertex) {
        return vertex + STRIDE == polygon.length ? 0 : vertex + STRIDE;
    }

    /** Returns the previous vertex, which is also the edge that arrives at this one. */
    public static int previous(double[] polygon, int vertex) {
        return (vertex == 0 ? polygon.length : vertex) - STRIDE;
    }

    /**
     * Returns the support point for the outward normal of an edge at this angle, in O(log n). So 0 gives the lowest
     * vertex, 0.25 the rightmost, 0.5 the highest and 0.75 the leftmost.
     */
    public static int supportAtAngle(double[] polygon, double edgeAngle) {
        return next(polygon, lastEdgeUpTo(polygon, intoRange(polygon, edgeAngle)));
    }

    /** Returns the last edge whose angle is at most this one, which must come from {@link #intoRange}. */
    public static int lastEdgeUpTo(double[] polygon, double angle) {
        int edge = 0;
        for (int candidates = polygon.length / STRIDE; candidates > 1; candidates -= candidates >> 1) {
            int half = STRIDE * (candidates >> 1);
            if (polygon[edge + half + ANGLE] <= angle) {
                edge += half;
            }
        }
        return edge;
    }

    /** Returns the angle plus or minus whole turns, so that it is within the turn that the edges' angles cover. */
    public static double intoRange(double[] polygon, double angle) {
        return angle - Math.floor(angle - polygon[ANGLE]);
    }

    /** Returns whether some vertex is within {@link #MAX_BULGE} of the line through its neighbours. */
    public static boolean hasNearlyStraightVertex(double[] polygon, double size) {
        if (polygon.length <= 3 * STRIDE) {
            return false;
        }
        // The size is half the width plus half the height, so no extent of the polygon exceeds twice the size.
        double maxBulge = MAX_BULGE * (2 * size);
        for (int vertex = 0; vertex < polygon.length; vertex += STRIDE) {
            int before = previous(polygon, vertex);
            Vec2 chord = between(polygon, before, next(polygon, vertex));
            double bulge = -chord.normalized().cross(between(polygon, before, vertex));
            if (bulge <= maxBulge) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether some vertex is sharper than {@link #NEEDLE_TIP_TURN}, as the ends of a segment are. */
    public static boolean hasNeedleTip(double[] polygon) {
        for (int vertex = 0; vertex < polygon.length; vertex += STRIDE) {
            double angleBefore = polygon[previous(polygon, vertex) + ANGLE] - (vertex == 0 ? 1 : 0);
            if (polygon[vertex + ANGLE] - angleBefore > NEEDLE_TIP_TURN) {
                return true;
            }
        }
        return false;
    }

    /** Returns how far a point in the polygon's own frame lies on the inner side of an edge's line. */
    public static double depthBehind(double[] polygon, int edge, double x, double y) {
        return ((y - polygon[edge + Y]) * polygon[edge + EDGE_X] - (x - polygon[edge + X]) * polygon[edge + EDGE_Y])
                * polygon[edge + INVERSE_LENGTH];
    }

    /** Returns the vector from one vertex to another, in the polygon's own frame. */
    public static Vec2 between(double[] polygon, int from, int to) {
        return new Vec2(polygon[to + X] - polygon[from + X], polygon[to + Y] - polygon[from + Y]);
    }

    static double halfWidthPlusHalfHeight(double[] polygon) {
        double minX = polygon[X], maxX = minX, minY = polygon[Y], maxY = minY;
        for (int vertex = STRIDE; vertex < polygon.length; vertex += STRIDE) {
            minX = Math.min(minX, polygon[vertex + X]);
            maxX = Math.max(maxX, polygon[vertex + X]);
            minY = Math.min(minY, polygon[vertex + Y]);
            maxY = Math.max(maxY, polygon[vertex + Y]);
        }
        return (maxX - minX + (maxY - minY)) / 2;
    }
}
