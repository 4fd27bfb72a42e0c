package io.github.sepaxis.internal.geometry;

/**
 * Makes the core of a capsule from its two ends, without allocating. A capsule and a world's body both use it, so that
 * they get the same bits.
 */
public final class CapsuleCore {
    /** Below this, the capsule's axis is far enough from the z axis for their cross product to be accurate. */
    private static final double MAX_Z_TO_CROSS = 0.7;

    private CapsuleCore() {}

    /** Overwrites {@code out} with the capsule around the segment from A to B. */
    public static void set(double ax, double ay, double az, double bx, double by, double bz, double radius, Core out) {
        double[] frame = out.frame;
        double x = bx - ax, y = by - ay, z = bz - az;
        Frame.setVector(frame, Frame.CENTER, bx - x / 2, by - y / 2, bz - z / 2);
        out.setCapsule(setDirection(frame, Frame.AXIS_0, x, y, z) / 2, radius);
        completeAxes(frame);
    }

    private static void completeAxes(double[] frame) {
        double x = frame[Frame.AXIS_0], y = frame[Frame.AXIS_0 + 1], z = frame[Frame.AXIS_0 + 2];
        if (Math.abs(z) < MAX_Z_TO_CROSS) {
            setDirection(frame, Frame.AXIS_1, y, -x, 0);
        } else {
            setDirection(frame, Frame.AXIS_1, -z, 0, x);
        }
        double sideX = frame[Frame.AXIS_1], sideY = frame[Frame.AXIS_1 + 1], sideZ = frame[Frame.AXIS_1 + 2];
        Frame.setVector(frame, Frame.AXIS_2, y * sideZ - z * sideY, z * sideX - x * sideZ, x * sideY - y * sideX);
    }

    /** Stores a vector's direction, or the x axis if it has none, and returns its length. */
    private static double setDirection(double[] frame, int at, double x, double y, double z) {
        double scale = Tolerances.unitScale(Math.abs(x) + Math.abs(y) + Math.abs(z));
        double scaledX = x * scale, scaledY = y * scale, scaledZ = z * scale;
        double length = Math.sqrt(scaledX * scaledX + scaledY * scaledY + scaledZ * scaledZ);
        if (length == 0) {
            Frame.setVector(frame, at, 1, 0, 0);
        } else {
            Frame.setVector(frame, at, scaledX / length, scaledY / length, scaledZ / length);
        }
        return length / scale;
    }
}
