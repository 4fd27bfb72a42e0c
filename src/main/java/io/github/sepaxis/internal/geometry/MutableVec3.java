package io.github.sepaxis.internal.geometry;

/** A vector that is overwritten, for scratch that must not depend on escape analysis. Setters return this. */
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

    public MutableVec3 add(MutableVec3 v, double factor) {
        return set(x + factor * v.x, y + factor * v.y, z + factor * v.z);
    }

    public MutableVec3 cross(MutableVec3 v) {
        return set(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    /** The length must be neither tiny nor huge. */
    public MutableVec3 normalize() {
        return scale(1 / Math.sqrt(dot(this)));
    }

    /** Turns a direction along a frame's axes into world axes. */
    public MutableVec3 toWorld(double[] frame) {
        return set(
                Frame.toWorld(frame, 0, x, y, z), Frame.toWorld(frame, 1, x, y, z), Frame.toWorld(frame, 2, x, y, z));
    }

    public MutableVec3 toLocal(double[] frame) {
        return set(dot(frame, Frame.AXIS_0), dot(frame, Frame.AXIS_1), dot(frame, Frame.AXIS_2));
    }

    public double dot(MutableVec3 v) {
        return x * v.x + y * v.y + z * v.z;
    }

    public double dot(double[] array, int at) {
        return Frame.dot(array, at, x, y, z);
    }
}
