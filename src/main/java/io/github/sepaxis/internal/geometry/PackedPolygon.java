package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.math.Vec2;

/**
 * The layout of a convex ring of two or more vertices, counter-clockwise, in a {@code double[]} that copies share.
 *
 * <p>Each vertex comes with the edge that leaves it. A segment is two opposite edges, and a point is a segment of no
 * length along x. Edge angles ascend through one turn, and that total order is what lets two rings be merged safely
 * even where edges are opposite or nearly parallel.
 */
public final class PackedPolygon {
    public static final int X = 0;
    public static final int Y = 1;

    /** The edge, scaled by a power of two to a length near 1. Not normalised, so that touching on a grid is exact. */
    public static final int EDGE_X = 2;

    public static final int EDGE_Y = 3;
    public static final int INVERSE_LENGTH = 4;

    /** The edge's direction, in turns. */
    public static final int ANGLE = 5;

    public static final int STRIDE = 6;

    /** The ring of every circle. Like any other ring, it is never written to. */
    @SuppressWarnings("MutablePublicArray")
    public static final double[] POINT = of(new double[4], 0, 0);

    private PackedPolygon() {}

    /** Lays out corners x0, y0, x1, y1 and so on, relative to an anchor. */
    public static double[] of(double[] xy, double anchorX, double anchorY) {
        int count = xy.length / 2;
        double[] polygon = new double[STRIDE * count];
        for (int i = 0; i < count; i++) {
            int at = STRIDE * i;
            int next = 2 * ((i + 1) % count);
            Vec2 edge = new Vec2(xy[next] - xy[2 * i], xy[next + 1] - xy[2 * i + 1]);
            edge = edge.equals(Vec2.ZERO) ? new Vec2(1 - 2 * i, 0) : edge.times(Tolerances.unitScale(edge.length()));
            polygon[at + X] = xy[2 * i] - anchorX;
            polygon[at + Y] = xy[2 * i + 1] - anchorY;
            polygon[at + EDGE_X] = edge.x();
            polygon[at + EDGE_Y] = edge.y();
            polygon[at + INVERSE_LENGTH] = 1 / edge.length();
            double angle = Turns.ofDirection(edge.x(), edge.y());
            if (i > 0) {
                // A convex ring turns by 0 to half a turn at each vertex, give or take rounding.
                double previous = polygon[at - STRIDE + ANGLE];
                angle = Math.max(previous, angle + Math.ceil(previous - 0.25 - angle));
            }
            polygon[at + ANGLE] = angle;
        }
        return polygon;
    }

    public static boolean isPoint(double[] polygon) {
        return polygon[X] == polygon[STRIDE + X] && polygon[Y] == polygon[STRIDE + Y];
    }

    public static int next(double[] polygon, int at) {
        return (at + STRIDE) & ((at + STRIDE - polygon.length) >> 31);
    }

    public static int previous(double[] polygon, int at) {
        return at - STRIDE + (polygon.length & ((at - 1) >> 31));
    }

    /** Returns the vertex that an edge at this angle would touch from outside: the end of the last edge up to it. */
    public static int supportAtAngle(double[] polygon, double angle) {
        return next(polygon, lastEdgeUpTo(polygon, intoRange(polygon, angle)));
    }

    /** A binary search without branches. The angle must be within a turn above the ring's first. */
    public static int lastEdgeUpTo(double[] polygon, double angle) {
        int low = 0;
        for (int left = polygon.length / STRIDE; left > 1; left -= left >> 1) {
            int half = STRIDE * (left >> 1);
            low += half & (Branchless.isLess(angle, polygon[low + half + ANGLE]) - 1);
        }
        return low;
    }

    /** Returns the angle plus or minus whole turns, so that it is within a turn above the ring's first. */
    public static double intoRange(double[] polygon, double angle) {
        return angle - Math.floor(angle - polygon[ANGLE]);
    }

    /** Returns whether some vertex stands out so little that rounding may have made it of a straight side. */
    public static boolean hasNearlyStraightVertex(double[] polygon, double size) {
        for (int at = 0; at < polygon.length && polygon.length > 3 * STRIDE; at += STRIDE) {
            int before = previous(polygon, at), after = next(polygon, at);
            Vec2 chord = new Vec2(polygon[after + X] - polygon[before + X], polygon[after + Y] - polygon[before + Y]);
            Vec2 toVertex = new Vec2(polygon[at + X] - polygon[before + X], polygon[at + Y] - polygon[before + Y]);
            if (chord.normalized().cross(toVertex) >= -2 * Tolerances.DENT * size) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether some vertex is so sharp that its two edges' normals say little about what lies beyond it. */
    public static boolean hasNeedleTip(double[] polygon) {
        for (int at = 0; at < polygon.length; at += STRIDE) {
            double before = polygon[previous(polygon, at) + ANGLE] - (at == 0 ? 1 : 0);
            if (polygon[at + ANGLE] - before > Tolerances.TIP_TURN) {
                return true;
            }
        }
        return false;
    }
}
