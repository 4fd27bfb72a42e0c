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
public final class Ring {
    public static final int X = 0;
    public static final int Y = 1;

    /** The edge, scaled by a power of two to a length near 1. Not normalised, so that touching on a grid is exact. */
    public static final int EDGE_X = 2;

    public static final int EDGE_Y = 3;
    public static final int PER_LENGTH = 4;

    /** The edge's direction, in turns. */
    public static final int ANGLE = 5;

    public static final int STRIDE = 6;

    /** The ring of every circle. Like any other ring, it is never written to. */
    @SuppressWarnings("MutablePublicArray")
    public static final double[] POINT = of(new double[4], 0, 0);

    private Ring() {}

    /** Lays out corners x0, y0, x1, y1 and so on, relative to an anchor. */
    public static double[] of(double[] xy, double anchorX, double anchorY) {
        int count = xy.length / 2;
        double[] ring = new double[STRIDE * count];
        for (int i = 0; i < count; i++) {
            int at = STRIDE * i;
            int next = 2 * ((i + 1) % count);
            Vec2 edge = new Vec2(xy[next] - xy[2 * i], xy[next + 1] - xy[2 * i + 1]);
            edge = edge.equals(Vec2.ZERO) ? new Vec2(1 - 2 * i, 0) : edge.times(Tolerances.unitScale(edge.length()));
            ring[at + X] = xy[2 * i] - anchorX;
            ring[at + Y] = xy[2 * i + 1] - anchorY;
            ring[at + EDGE_X] = edge.x();
            ring[at + EDGE_Y] = edge.y();
            ring[at + PER_LENGTH] = 1 / edge.length();
            double angle = Turns.ofDirection(edge.x(), edge.y());
            if (i > 0) {
                // A convex ring turns by 0 to half a turn at each vertex, give or take rounding.
                double previous = ring[at - STRIDE + ANGLE];
                angle = Math.max(previous, angle + Math.ceil(previous - 0.25 - angle));
            }
            ring[at + ANGLE] = angle;
        }
        return ring;
    }

    public static boolean isPoint(double[] ring) {
        return ring[X] == ring[STRIDE + X] && ring[Y] == ring[STRIDE + Y];
    }

    public static int next(double[] ring, int at) {
        return (at + STRIDE) & ((at + STRIDE - ring.length) >> 31);
    }

    public static int previous(double[] ring, int at) {
        return at - STRIDE + (ring.length & ((at - 1) >> 31));
    }

    /** Returns the vertex that an edge at this angle would touch from outside: the end of the last edge up to it. */
    public static int vertexAtAngle(double[] ring, double angle) {
        return next(ring, lastEdgeUpTo(ring, intoRange(ring, angle)));
    }

    /** A binary search without branches. The angle must be within a turn above the ring's first. */
    public static int lastEdgeUpTo(double[] ring, double angle) {
        int low = 0;
        for (int left = ring.length / STRIDE; left > 1; left -= left >> 1) {
            int half = STRIDE * (left >> 1);
            low += half & (Branchless.isLess(angle, ring[low + half + ANGLE]) - 1);
        }
        return low;
    }

    /** Returns the angle plus or minus whole turns, so that it is within a turn above the ring's first. */
    public static double intoRange(double[] ring, double angle) {
        return angle - Math.floor(angle - ring[ANGLE]);
    }

    /** Returns whether some vertex stands out so little that rounding may have made it of a straight side. */
    public static boolean hasSlightVertex(double[] ring, double size) {
        for (int at = 0; at < ring.length && ring.length > 3 * STRIDE; at += STRIDE) {
            int before = previous(ring, at), after = next(ring, at);
            Vec2 chord = new Vec2(ring[after + X] - ring[before + X], ring[after + Y] - ring[before + Y]);
            Vec2 toVertex = new Vec2(ring[at + X] - ring[before + X], ring[at + Y] - ring[before + Y]);
            if (chord.normalized().cross(toVertex) >= -2 * Tolerances.DENT * size) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether some vertex is so sharp that its two edges' normals say little about what lies beyond it. */
    public static boolean hasTip(double[] ring) {
        for (int at = 0; at < ring.length; at += STRIDE) {
            double before = ring[previous(ring, at) + ANGLE] - (at == 0 ? 1 : 0);
            if (ring[at + ANGLE] - before > Tolerances.TIP_TURN) {
                return true;
            }
        }
        return false;
    }
}
