package io.github.sepaxis.mover;

/** The pose of the body that a character stands on. */
final class PlatformPose {
    final Vector position = new Vector();

    /** Where its rotation takes the three axes. */
    final Vector axisX = new Vector(), axisY = new Vector(), axisZ = new Vector();

    /** Takes a unit quaternion. */
    void setRotation(double x, double y, double z, double w) {
        axisX.set(1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w));
        axisY.set(2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w));
        axisZ.set(2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y));
    }

    /** Takes a rotation in the plane. */
    void setRotation(double cos, double sin) {
        axisX.set(cos, sin, 0);
        axisY.set(-sin, cos, 0);
        axisZ.set(0, 0, 1);
    }

    /**
     * Overwrites a vector that is fixed to the platform with how much it has changed since an earlier pose. Without a
     * turn, that is exactly zero.
     */
    Vector changeSince(PlatformPose earlier, Vector v) {
        double x = v.dot(earlier.axisX), y = v.dot(earlier.axisY), z = v.dot(earlier.axisZ);
        v.setZero().add(axisX, x).add(earlier.axisX, -x);
        return v.add(axisY, y).add(earlier.axisY, -y).add(axisZ, z).add(earlier.axisZ, -z);
    }

    void copyFrom(PlatformPose source) {
        position.set(source.position);
        axisX.set(source.axisX);
        axisY.set(source.axisY);
        axisZ.set(source.axisZ);
    }
}
