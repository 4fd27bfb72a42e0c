package io.github.sepaxis.world;

import io.github.sepaxis.internal.geometry.CapsuleCore;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.Sphere;

/**
 * Writes the frame of a body's shape at a pose, without allocating.
 *
 * <p>It rounds as {@link Shape#transformed} does, because the last bit of a placement decides ties, such as which of
 * two triangles a contact on their shared edge names. The one difference is that it leaves the product of two rotations
 * as it is, where {@code transformed} repairs one that has drifted.
 */
final class CorePlacer {
    private final double[] pose = new double[Frame.ARRAY_LENGTH];
    private final MutableVec3 point = new MutableVec3(), end = new MutableVec3();
    private final Core capsuleCore = new Core();

    /** Returns whether a shape's frame at any pose is that pose itself, so that it needs no placer. */
    static boolean isFrameThePose(Shape shape) {
        return !(shape instanceof Capsule || shape instanceof Sphere) && Frame.isIdentity(shape.core().frame);
    }

    /** Takes a frame that holds a pose, and overwrites it with the frame of the shape at that pose. */
    void place(Shape shape, double[] frames, int start) {
        System.arraycopy(frames, start, pose, 0, Frame.HALF_SIZE);
        if (shape instanceof Capsule capsule) {
            transform(point.set(capsule.start()));
            transform(end.set(capsule.end()));
            CapsuleCore.set(point.x, point.y, point.z, end.x, end.y, end.z, capsule.radius(), capsuleCore);
            System.arraycopy(capsuleCore.frame, 0, frames, start, Frame.ARRAY_LENGTH);
            return;
        }
        double[] local = shape.core().frame;
        transform(point.set(local, Frame.CENTER));
        Frame.setVector(frames, start + Frame.CENTER, point.x, point.y, point.z);
        for (int at = Frame.AXIS_0; at <= Frame.AXIS_2; at += 3) {
            point.set(local, at);
            // A sphere keeps the world's axes, however it is turned.
            if (!(shape instanceof Sphere)) {
                point.toWorld(pose);
            }
            Frame.setVector(frames, start + at, point.x, point.y, point.z);
        }
    }

    private void transform(MutableVec3 v) {
        v.toWorld(pose).set(v.x + pose[Frame.CENTER], v.y + pose[Frame.CENTER + 1], v.z + pose[Frame.CENTER + 2]);
    }
}
