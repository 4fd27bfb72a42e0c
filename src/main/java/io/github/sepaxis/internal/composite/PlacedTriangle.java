package io.github.sepaxis.internal.composite;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;

/** Takes a triangle from its shape's own frame into the world. */
final class PlacedTriangle {
    /** A placed triangle must be this many times wider than the rounding of its corners, or its normal is in doubt. */
    private static final double MIN_WIDTH = 16 * Tolerances.COORDINATE_ROUNDING;

    private PlacedTriangle() {}

    /** Places each corner by itself where it can, which gives neighbours the very same corners. */
    static void set(
            double[] frame,
            double ax,
            double ay,
            double az,
            double bx,
            double by,
            double bz,
            double cx,
            double cy,
            double cz,
            Core out) {
        if (Frame.isIdentity(frame)) {
            // Most levels are never moved.
            out.setTriangle(ax, ay, az, bx, by, bz, cx, cy, cz);
            return;
        }
        double x = place(frame, 0, ax, ay, az), y = place(frame, 1, ax, ay, az), z = place(frame, 2, ax, ay, az);
        double x1 = place(frame, 0, bx, by, bz), y1 = place(frame, 1, bx, by, bz), z1 = place(frame, 2, bx, by, bz);
        double x2 = place(frame, 0, cx, cy, cz), y2 = place(frame, 1, cx, cy, cz), z2 = place(frame, 2, cx, cy, cz);
        double distance = abs(ax) + abs(ay) + abs(az) + abs(x) + abs(y) + abs(z);
        if (isWideEnough(x1 - x, y1 - y, z1 - z, x2 - x, y2 - y, z2 - z, distance)) {
            out.setTriangle(x, y, z, x1, y1, z1, x2, y2, z2);
        } else {
            setTurnedSides(frame, bx - ax, by - ay, bz - az, cx - ax, cy - ay, cz - az, out);
            Frame.setVector(out.frame, CENTER, x, y, z);
        }
    }

    /** Returns x, y or z of a point in the world, for a coordinate of 0, 1 or 2. */
    static double place(double[] frame, int coordinate, double x, double y, double z) {
        return frame[CENTER + coordinate] + Frame.toWorld(frame, coordinate, x, y, z);
    }

    /** Returns false if rounding the placed corners could cost the triangle its area. */
    private static boolean isWideEnough(
            double bx, double by, double bz, double cx, double cy, double cz, double distance) {
        double length = abs(bx) + abs(by) + abs(bz) + abs(cx) + abs(cy) + abs(cz);
        double area = abs(by * cz - bz * cy) + abs(bz * cx - bx * cz) + abs(bx * cy - by * cx);
        return area > MIN_WIDTH * (distance + length) * length + Double.MIN_NORMAL;
    }

    /** Turns the two sides from corner A, which keeps the triangle's shape however far away it is. */
    private static void setTurnedSides(
            double[] frame, double bx, double by, double bz, double cx, double cy, double cz, Core out) {
        out.setTriangle(
                0,
                0,
                0,
                Frame.toWorld(frame, 0, bx, by, bz),
                Frame.toWorld(frame, 1, bx, by, bz),
                Frame.toWorld(frame, 2, bx, by, bz),
                Frame.toWorld(frame, 0, cx, cy, cz),
                Frame.toWorld(frame, 1, cx, cy, cz),
                Frame.toWorld(frame, 2, cx, cy, cz));
    }
}
