package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Turns;

/**
 * The flat data of a convex 2D shape: a shared {@link PackedPolygon}, a radius around it, and a pose. As with {@link Core}, only
 * the cores of shapes that no user can see are ever changed.
 */
public final class Core2D {
    public double[] polygon;
    public double radius;

    /** Half the width plus half the height before any rotation: the length that tolerances are relative to. */
    public double size;

    public boolean hasNeedleTip, hasNearlyStraightVertex;

    // Where the ring's origin is, and how far it is turned.
    public double x, y;
    public double turns, cos, sin;

    public Core2D(double[] polygon, double radius, double size, double x, double y) {
        this.polygon = polygon;
        this.radius = radius;
        this.size = size;
        hasNeedleTip = PackedPolygon.hasNeedleTip(polygon);
        hasNearlyStraightVertex = PackedPolygon.hasNearlyStraightVertex(polygon, size);
        this.x = x;
        this.y = y;
        cos = 1;
    }

    public Core2D(Core2D source) {
        polygon = source.polygon;
        copyFrom(source);
    }

    public void copyFrom(Core2D source) {
        polygon = source.polygon;
        radius = source.radius;
        size = source.size;
        hasNeedleTip = source.hasNeedleTip;
        hasNearlyStraightVertex = source.hasNearlyStraightVertex;
        x = source.x;
        y = source.y;
        turns = source.turns;
        cos = source.cos;
        sin = source.sin;
    }

    /** Takes the pose of a source with the same ring, turned about the world's origin and then moved. */
    public void place(Core2D source, double offsetX, double offsetY, double addedTurns) {
        double addedCos = Turns.cos(addedTurns), addedSin = Turns.sin(addedTurns);
        double movedX = addedCos * source.x - addedSin * source.y + offsetX;
        y = addedSin * source.x + addedCos * source.y + offsetY + 0.0;
        x = movedX + 0.0;
        boolean wasTurned = source.turns != 0;
        turns = Turns.wrapped(source.turns + addedTurns) + 0.0;
        cos = wasTurned ? Turns.cos(turns) : addedCos;
        sin = wasTurned ? Turns.sin(turns) : addedSin;
    }

    /** Returns the world x of the vector, a vertex or an edge, that starts at this place in the ring. */
    public double rotatedX(int at) {
        return cos * polygon[at] - sin * polygon[at + 1];
    }

    public double rotatedY(int at) {
        return sin * polygon[at] + cos * polygon[at + 1];
    }

    /** Returns the vector at this place in the ring, turned, dotted with a world direction. */
    public double rotatedDot(int at, double directionX, double directionY) {
        return rotatedX(at) * directionX + rotatedY(at) * directionY;
    }

    /** Returns the vertex that an edge at this world angle, in turns, would touch from outside. */
    public int supportAtAngle(double angle) {
        return PackedPolygon.supportAtAngle(polygon, angle - turns);
    }

    /** Returns the vertex that reaches farthest behind an edge of another core. */
    public int deepestVertexBehind(Core2D other, int edge) {
        return supportAtAngle(other.polygon[edge + PackedPolygon.ANGLE] + other.turns + 0.5);
    }

    /**
     * Refuses a move that has carried a vertex out of range. Only a core near the limit needs its vertices looked at.
     */
    public void requireInRange() {
        if (mayLeaveRange(0)) {
            for (int side = 0; side < 4; side++) {
                int at = supportAtAngle(side / 4.0);
                Arguments.requireVector("a position after the move", x + rotatedX(at), y + rotatedY(at));
            }
        }
    }

    /** As {@link Core#mayLeaveRange}. */
    public boolean mayLeaveRange(double way) {
        return !Arguments.isInRange(way + Math.abs(x) + Math.abs(y) + Anchor.MAX_VERTEX_DISTANCE * size);
    }

    /** As {@link Core#swapBit}. */
    public static int swapBit(Core2D a, Core2D b) {
        double lead = a.size - b.size;
        return (int) (Double.doubleToRawLongBits(lead != 0 ? lead : compare(a, b)) >>> 63);
    }

    /** Returns the first of a pair in canonical order. With a and b exchanged, it returns the second. */
    public static Core2D first(Core2D a, Core2D b, int swapBit) {
        return swapBit == 0 ? a : b;
    }

    /** Returns 0 for cores of equal numbers, and otherwise a number that changes its sign when they are swapped. */
    public static double compare(Core2D a, Core2D b) {
        double lead = a.x != b.x
                ? b.x - a.x
                : a.y != b.y ? b.y - a.y : a.turns != b.turns ? b.turns - a.turns : b.radius - a.radius;
        if (lead == 0) {
            lead = b.polygon.length - a.polygon.length;
        }
        for (int i = 0; lead == 0 && i < a.polygon.length; i++) {
            lead = b.polygon[i] - a.polygon[i];
        }
        return lead;
    }
}
