package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.QuaternionToMatrix;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;

/**
 * The layout of a placed box in a {@code double[]}: its centre, its three unit axes, its three half sizes, and its
 * size.
 *
 * <p>It is an array rather than an object with fields, because the contact builders pick axes by index, and a switch on
 * that index would be mispredicted. No entry is {@code -0.0}, so equal boxes have equal bits.
 */
public final class Frame {
    public static final int CENTER = 0;
    public static final int AXIS_0 = 3;
    public static final int AXIS_1 = 6;
    public static final int AXIS_2 = 9;
    public static final int HALF_SIZE = 12;

    /**
     * The length that tolerances are relative to: the sum of the half sizes, each grown by the core's radius. It needs
     * no square root, and for a box it is 0.5 to 0.87 of the diagonal that the documented accuracy is stated in.
     */
    public static final int SIZE = 15;

    public static final int ARRAY_LENGTH = 16;

    /** Tables of two bits for each axis, read from the right. A remainder by 3 would take ten instructions. */
    private static final int NEXT_AXES = 0b00_10_01, PREVIOUS_AXES = 0b01_00_10;

    private Frame() {}

    /** Returns where in the array axis 0, 1 or 2 starts. */
    public static int axis(int index) {
        return AXIS_0 + 3 * index;
    }

    /** Returns the axis after 0, 1 or 2, going round. */
    public static int nextAxis(int index) {
        return (NEXT_AXES >> (2 * index)) & 3;
    }

    /** Returns the axis before 0, 1 or 2, going round. */
    public static int previousAxis(int index) {
        return (PREVIOUS_AXES >> (2 * index)) & 3;
    }

    /** Returns the dot product of the vector that starts at {@code at} with (x, y, z). */
    public static double dot(double[] frame, int at, double x, double y, double z) {
        return frame[at] * x + frame[at + 1] * y + frame[at + 2] * z;
    }

    /** Returns the dot product of a vector in one frame with a vector in another. */
    public static double dot(double[] a, int atA, double[] b, int atB) {
        return dot(a, atA, b[atB], b[atB + 1], b[atB + 2]);
    }

    /** Returns the dot product of axis 0, 1 or 2 with (x, y, z). */
    public static double dotAxis(double[] frame, int axis, double x, double y, double z) {
        return axisX(frame, axis) * x + axisY(frame, axis) * y + axisZ(frame, axis) * z;
    }

    /** Returns the dot product of an axis of one frame with an axis of another. */
    public static double dotAxis(double[] a, int axisA, double[] b, int axisB) {
        return dotAxis(a, axisA, axisX(b, axisB), axisY(b, axisB), axisZ(b, axisB));
    }

    public static double axisX(double[] frame, int axis) {
        return read(frame, axis(axis));
    }

    public static double axisY(double[] frame, int axis) {
        return read(frame, axis(axis) + 1);
    }

    public static double axisZ(double[] frame, int axis) {
        return read(frame, axis(axis) + 2);
    }

    public static double halfSize(double[] frame, int axis) {
        return read(frame, HALF_SIZE + axis);
    }

    /** The length is a power of two, so the mask changes no valid index. It spares the JIT a range check. */
    private static double read(double[] frame, int at) {
        return frame[at & (frame.length - 1)];
    }

    /** Returns world coordinate 0, 1 or 2 of the direction that is (x, y, z) along the frame's axes. */
    public static double toWorld(double[] frame, int coordinate, double x, double y, double z) {
        return frame[AXIS_0 + coordinate] * x + frame[AXIS_1 + coordinate] * y + frame[AXIS_2 + coordinate] * z;
    }

    public static Vec3 vector(double[] frame, int at) {
        return new Vec3(frame[at], frame[at + 1], frame[at + 2]);
    }

    public static Mat3 rotation(double[] frame) {
        return new Mat3(vector(frame, AXIS_0), vector(frame, AXIS_1), vector(frame, AXIS_2));
    }

    public static void setVector(double[] frame, int at, double x, double y, double z) {
        frame[at] = x + 0.0;
        frame[at + 1] = y + 0.0;
        frame[at + 2] = z + 0.0;
    }

    public static void setVector(double[] frame, int at, Vec3 vector) {
        setVector(frame, at, vector.x(), vector.y(), vector.z());
    }

    /** Returns whether two frames have the same position and rotation. */
    public static boolean havePoseInCommon(double[] a, double[] b) {
        for (int at = 0; at < HALF_SIZE; at++) {
            if (a[at] != b[at]) {
                return false;
            }
        }
        return true;
    }

    /** Returns whether the frame is at the origin and not turned. */
    public static boolean isIdentity(double[] frame) {
        return frame[AXIS_0] == 1
                && frame[AXIS_1 + 1] == 1
                && Math.abs(frame[AXIS_0 + 1])
                                + Math.abs(frame[AXIS_0 + 2])
                                + Math.abs(frame[AXIS_1 + 2])
                                + Math.abs(frame[AXIS_1])
                                + Math.abs(frame[CENTER])
                                + Math.abs(frame[CENTER + 1])
                                + Math.abs(frame[CENTER + 2])
                        == 0;
    }

    public static void setRotation(double[] frame, Mat3 rotation) {
        setVector(frame, AXIS_0, rotation.column0());
        setVector(frame, AXIS_1, rotation.column1());
        setVector(frame, AXIS_2, rotation.column2());
    }

    /** Stores the very bits of {@link Mat3#fromQuaternion}, without its garbage. The quaternion must be valid. */
    public static void setRotation(double[] frame, double qx, double qy, double qz, double qw) {
        QuaternionToMatrix.write(qx, qy, qz, qw, frame, AXIS_0);
    }
}
