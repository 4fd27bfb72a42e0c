package io.github.sepaxis.bench;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/**
 * A box in no contestant's form, with a slow overlap test of its own. Making a workload thus neither depends on the
 * code being timed nor colours the JIT's profile of it.
 */
record PlainBox(Vector3d center, Quaterniond rotation, Vector3d halfSize) {

    Vector3d[] axes() {
        return new Vector3d[] {
            rotation.transform(new Vector3d(1, 0, 0)),
            rotation.transform(new Vector3d(0, 1, 0)),
            rotation.transform(new Vector3d(0, 0, 1))
        };
    }

    /** Half the size of the axis-aligned bounds. */
    Vector3d boundsHalfSize() {
        Vector3d[] axes = axes();
        return new Vector3d(
                radius(axes, new Vector3d(1, 0, 0)),
                radius(axes, new Vector3d(0, 1, 0)),
                radius(axes, new Vector3d(0, 0, 1)));
    }

    boolean overlaps(PlainBox other) {
        Vector3d[] axes = axes();
        Vector3d[] otherAxes = other.axes();
        Vector3d offset = new Vector3d(other.center).sub(center);
        for (int i = 0; i < 15; i++) {
            Vector3d direction = candidateAxis(i, axes, otherAxes);
            if (Math.abs(offset.dot(direction)) > radius(axes, direction) + other.radius(otherAxes, direction)) {
                return false;
            }
        }
        return true;
    }

    OrientedBox toOrientedBox() {
        return OrientedBox.of(
                new Vec3(center.x, center.y, center.z),
                Mat3.fromQuaternion(rotation.x, rotation.y, rotation.z, rotation.w),
                new Vec3(halfSize.x, halfSize.y, halfSize.z));
    }

    private static Vector3d candidateAxis(int index, Vector3d[] axesA, Vector3d[] axesB) {
        if (index < 6) {
            return index < 3 ? axesA[index] : axesB[index - 3];
        }
        return new Vector3d(axesA[(index - 6) / 3]).cross(axesB[index % 3]);
    }

    private double radius(Vector3d[] axes, Vector3d direction) {
        return halfSize.x * Math.abs(axes[0].dot(direction))
                + halfSize.y * Math.abs(axes[1].dot(direction))
                + halfSize.z * Math.abs(axes[2].dot(direction));
    }
}
