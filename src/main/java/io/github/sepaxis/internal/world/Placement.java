package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.SupportPoint;

/** Places a body's private core and measures its bounds, without garbage. The bounds are valid until the next call. */
public final class Placement {
    /** Up to this many vertices, trying them all is quicker than four searches. */
    private static final int FEW_VERTICES = 16;

    /** The pose to apply, in the centre and the axes of a frame. */
    public final double[] pose = new double[Frame.ARRAY_LENGTH];

    private final Bounds bounds = new Bounds();
    private final SupportPoint support = new SupportPoint();

    /** Sets the core's frame to the shape's, moved by {@link #pose}. */
    public void place(Core shape, Core placed) {
        double[] from = shape.frame;
        for (int at = CENTER; at <= AXIS_2; at += 3) {
            double x = from[at], y = from[at + 1], z = from[at + 2], share = at == CENTER ? 1 : 0;
            Frame.setVector(
                    placed.frame,
                    at,
                    Frame.toWorld(pose, 0, x, y, z) + share * pose[CENTER],
                    Frame.toWorld(pose, 1, x, y, z) + share * pose[CENTER + 1],
                    Frame.toWorld(pose, 2, x, y, z) + share * pose[CENTER + 2]);
        }
    }

    public Bounds boundsOf(Core core) {
        double[] frame = core.frame;
        double x = frame[CENTER], y = frame[CENTER + 1], z = frame[CENTER + 2];
        if (core.isHull()) {
            return bounds.set(
                    x - reach(core, -1, 0, 0),
                    y - reach(core, 0, -1, 0),
                    z - reach(core, 0, 0, -1),
                    x + reach(core, 1, 0, 0),
                    y + reach(core, 0, 1, 0),
                    z + reach(core, 0, 0, 1));
        }
        double halfX = halfExtent(core, 0), halfY = halfExtent(core, 1), halfZ = halfExtent(core, 2);
        return bounds.set(x - halfX, y - halfY, z - halfZ, x + halfX, y + halfY, z + halfZ);
    }

    public Bounds boundsOf(Core2D core) {
        if (core.polygon.length <= FEW_VERTICES * PackedPolygon.STRIDE) {
            double minX = core.rotatedX(0), minY = core.rotatedY(0), maxX = minX, maxY = minY;
            for (int at = PackedPolygon.STRIDE; at != core.polygon.length; at += PackedPolygon.STRIDE) {
                double x = core.rotatedX(at), y = core.rotatedY(at);
                minX = Math.min(minX, x);
                minY = Math.min(minY, y);
                maxX = Math.max(maxX, x);
                maxY = Math.max(maxY, y);
            }
            return bounds.set(
                    core.x + minX - core.radius,
                    core.y + minY - core.radius,
                    0,
                    core.x + maxX + core.radius,
                    core.y + maxY + core.radius,
                    0);
        }
        // An edge that runs along x touches the bottom, and each quarter turn leads to the next side.
        return bounds.set(
                core.x + core.rotatedX(core.supportAtAngle(0.75)) - core.radius,
                core.y + core.rotatedY(core.supportAtAngle(0)) - core.radius,
                0,
                core.x + core.rotatedX(core.supportAtAngle(0.25)) + core.radius,
                core.y + core.rotatedY(core.supportAtAngle(0.5)) + core.radius,
                0);
    }

    private double reach(Core hull, double x, double y, double z) {
        support.find(hull, x, y, z);
        return support.x * x + support.y * y + support.z * z;
    }

    private static double halfExtent(Core core, int coordinate) {
        double[] frame = core.frame;
        return frame[HALF_SIZE] * Math.abs(frame[AXIS_0 + coordinate])
                + frame[HALF_SIZE + 1] * Math.abs(frame[AXIS_1 + coordinate])
                + frame[HALF_SIZE + 2] * Math.abs(frame[AXIS_2 + coordinate])
                + core.radius;
    }
}
