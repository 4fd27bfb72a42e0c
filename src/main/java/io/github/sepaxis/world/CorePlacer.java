package io.github.sepaxis.world;

import io.github.sepaxis.internal.geometry.CapsuleCore;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;

/**
 * Moves a body's core to a pose, without allocating.
 *
 * <p>It rounds as {@link Shape#transformed} does, because the last bit of a placement decides ties, such as which of
 * two triangles a contact on their shared edge names. The one difference is that it leaves the product of two rotations
 * as it is, where {@code transformed} repairs one that has drifted.
 */
final class CorePlacer {
    private final double[] pose = new double[Frame.ARRAY_LENGTH];
    private final MutableVec3 point = new MutableVec3(), end = new MutableVec3();

    CorePlacer at(Pose newPose) {
        Frame.setVector(pose, Frame.CENTER, newPose.position());
        Frame.setRotation(pose, newPose.rotation());
        return this;
    }

    /** Takes a position and a quaternion, which must be valid. */
    CorePlacer at(double x, double y, double z, double qx, double qy, double qz, double qw) {
        Frame.setVector(pose, Frame.CENTER, x, y, z);
        Frame.setRotation(pose, qx, qy, qz, qw);
        return this;
    }

    /** Moves {@code out}, which must be a copy of the shape's core, to where the last pose takes the shape. */
    void place(Shape shape, Core out) {
        if (shape instanceof Capsule capsule) {
            transform(point.set(capsule.start()));
            transform(end.set(capsule.end()));
            CapsuleCore.set(point.x, point.y, point.z, end.x, end.y, end.z, capsule.radius(), out);
            return;
        }
        double[] local = shape.core().frame;
        transform(point.set(local, Frame.CENTER));
        Frame.setVector(out.frame, Frame.CENTER, point.x, point.y, point.z);
        // A sphere keeps the world's axes, however it is turned.
        if (!(shape instanceof Sphere)) {
            for (int at = Frame.AXIS_0; at <= Frame.AXIS_2; at += 3) {
                point.set(local, at).toWorld(pose);
                Frame.setVector(out.frame, at, point.x, point.y, point.z);
            }
        }
    }

    private void transform(MutableVec3 v) {
        v.toWorld(pose).set(v.x + pose[Frame.CENTER], v.y + pose[Frame.CENTER + 1], v.z + pose[Frame.CENTER + 2]);
    }
}
