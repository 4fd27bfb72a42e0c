package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;

/** A vector that its methods overwrite and return, so that scratch arithmetic never allocates. */
public final class MutableVec3 {
    public double x, y, z;

    public MutableVec3 set(double x, double y, double z) {
        this.x = x;
        this.y = y;
        this.z = z;
        return this;
    }

    public MutableVec3 set(MutableVec3 v) {
        return set(v.x, v.y, v.z);
    }

    public MutableVec3 set(Vec3 v) {
        return set(v.x(), v.y(), v.z());
    }

    public MutableVec3 set(Vec2 v) {
        return set(v.x(), v.y(), 0);
    }

    public MutableVec3 set(double[] array, int at) {
        return set(array[at], array[at + 1], array[at + 2]);
    }

    public void store(double[] array, int at) {
        array[at] = x;
        array[at + 1] = y;
        array[at + 2] = z;
    }

    public MutableVec3 scale(double factor) {
        return set(x * factor, y * factor, z * factor);
    }

    public MutableVec3 addScaled(MutableVec3 v, double factor) {
        return set(x + factor * v.x, y + factor * v.y, z + factor * v.z);
    }

    public MutableVec3 cross(MutableVec3 v) {
        return set(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    /** The squared length must neither underflow nor overflow. */
    public MutableVec3 normalize() {
        return scale(1 / Math.sqrt(dot(this)));
    }

    /** Converts a direction from a frame's axes to the world's. */
    public MutableVec3 toWorld(double[] frame) {
        return set(
                Frame.toWorld(frame, 0, x, y, z), Frame.toWorld(frame, 1, x, y, z), Frame.toWorld(frame, 2, x, y, z));
    }

    /** Converts a direction from the world's axes to a frame's. */
    public MutableVec3 toLocal(double[] frame) {
        return set(dot(frame, Frame.AXIS_0), dot(frame, Frame.AXIS_1), dot(frame, Frame.AXIS_2));
    }

    /** Returns the length, also of a vector whose squared length would underflow. */
    public double length() {
        double scale = Tolerances.unitScale(manhattanLength());
        return Math.sqrt((x * scale) * (x * scale) + (y * scale) * (y * scale) + (z * scale) * (z * scale)) / scale;
    }

    public double manhattanLength() {
        return Math.abs(x) + Math.abs(y) + Math.abs(z);
    }

    public double dot(MutableVec3 v) {
        return x * v.x + y * v.y + z * v.z;
    }

    public double dot(double[] array, int at) {
        return Frame.dot(array, at, x, y, z);
    }
}
