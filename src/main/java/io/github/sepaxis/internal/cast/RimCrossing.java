package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.base.Branchless.isLess;
import static io.github.sepaxis.internal.geometry.PackedPolygon.ANGLE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * Where the line of a motion crosses the rim of two rings' Minkowski difference: the axis that a swept separating axis
 * test would end on, found without trying the others.
 *
 * <p>u is the coordinate across the motion. The edges that face it, taken from both rings in the order of their angles,
 * carry A's u less B's from its least value to its greatest, and the one that passes 0 is hit.
 */
final class RimCrossing {
    /** By how many times the touch tolerance a hit must miss the edge's ends, so that no neighbour ties with it. */
    private static final double CLEAR_OF_CORNERS = 1e5;

    /** The gap on the edge's normal, and by how much of it the motion closes. */
    double gap, closing;

    /** The unit normal from A to B. */
    double normalX, normalY;

    /** The vertex that meets the edge, before it moves, and 1 if it is B's or 0 if it is A's. */
    double vertexX, vertexY, ofB;

    // The direction of u in A's frame and of -u in B's, and the u of A's origin less that of B's.
    private double ax, ay, bx, by, offset;
    private int startOfA, startOfB;
    private double low, high;

    /** Returns how far the cores' shadows overlap across a motion that is not zero. Must precede {@link #find}. */
    double overlapAcross(Core2D a, Core2D b, double motionX, double motionY) {
        double scale = Tolerances.unitScale(Math.abs(motionX) + Math.abs(motionY));
        double x = motionY * scale, y = -motionX * scale;
        ax = a.cos * x + a.sin * y;
        ay = a.cos * y - a.sin * x;
        bx = -(b.cos * x + b.sin * y);
        by = b.sin * x - b.cos * y;
        offset = (a.x - b.x) * x + (a.y - b.y) * y;
        low = offset;
        high = offset;
        startOfA = addShadow(a.polygon, ax, ay);
        startOfB = addShadow(b.polygon, bx, by);
        return Math.min(-low, high) / Math.sqrt(x * x + y * y);
    }

    /** Returns the vertex at the shadow's low end. */
    private int addShadow(double[] polygon, double x, double y) {
        double least = x * polygon[X] + y * polygon[Y], greatest = least;
        int lowest = 0;
        for (int at = STRIDE; at != polygon.length; at += STRIDE) {
            double u = x * polygon[at + X] + y * polygon[at + Y];
            lowest += (at - lowest) & -isLess(u, least);
            least = Math.min(least, u);
            greatest = Math.max(greatest, u);
        }
        low += least;
        high += greatest;
        return lowest;
    }

    /** Returns whether one vertex clearly meets one edge. Corners, and edges that lie flat, need every axis tried. */
    boolean find(Core2D a, Core2D b, double motionX, double motionY, double touch) {
        double[] polygonA = a.polygon, polygonB = b.polygon;
        int i = startOfA, j = startOfB;
        double turn = a.turns - b.turns + 0.5, u = low;
        for (int left = polygonA.length + polygonB.length; left > 0; left -= STRIDE) {
            int takesB = isLess(0, Turns.wrapped(polygonA[i + ANGLE] - polygonB[j + ANGLE] + turn));
            int nextI = i + ((PackedPolygon.next(polygonA, i) - i) & (takesB - 1)),
                    nextJ = j + ((PackedPolygon.next(polygonB, j) - j) & -takesB);
            double nextU = offset
                    + (ax * polygonA[nextI + X] + ay * polygonA[nextI + Y])
                    + (bx * polygonB[nextJ + X] + by * polygonB[nextJ + Y]);
            if (nextU >= 0) {
                int swap = (i ^ j) & -takesB;
                return Math.min(-u, nextU) > CLEAR_OF_CORNERS * touch
                        && measure(
                                takesB == 0 ? a : b, i ^ swap, takesB == 0 ? b : a, j ^ swap, takesB, motionX, motionY);
            }
            i = nextI;
            j = nextJ;
            u = nextU;
        }
        return false;
    }

    private boolean measure(
            Core2D own, int edge, Core2D other, int vertex, int edgeOfB, double motionX, double motionY) {
        double rawX = own.rotatedY(edge + EDGE_X), rawY = -own.rotatedX(edge + EDGE_X);
        double inverseLength = own.polygon[edge + INVERSE_LENGTH], towardsB = (1 - 2 * edgeOfB) * inverseLength;
        double x = other.rotatedX(vertex), y = other.rotatedY(vertex);
        gap = ((other.x - own.x + x - own.rotatedX(edge)) * rawX + (other.y - own.y + y - own.rotatedY(edge)) * rawY)
                * inverseLength;
        closing = -(rawX * motionX + rawY * motionY) * towardsB;
        normalX = rawX * towardsB;
        normalY = rawY * towardsB;
        vertexX = other.x + x;
        vertexY = other.y + y;
        ofB = 1 - edgeOfB;
        // The walk is no proof where a ring has a tip. A vertex from which both of its edges rise is.
        double[] polygon = other.polygon;
        int before = PackedPolygon.previous(polygon, vertex);
        double nx = (other.cos * rawX + other.sin * rawY) * inverseLength,
                ny = (other.cos * rawY - other.sin * rawX) * inverseLength;
        return (nx * polygon[vertex + EDGE_X] + ny * polygon[vertex + EDGE_Y]) * polygon[vertex + INVERSE_LENGTH]
                        > Tolerances.PARALLEL_SINE
                && (nx * polygon[before + EDGE_X] + ny * polygon[before + EDGE_Y]) * polygon[before + INVERSE_LENGTH]
                        < -Tolerances.PARALLEL_SINE;
    }
}
