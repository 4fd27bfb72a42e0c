package io.github.sepaxis.world;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.MatrixToQuaternion;
import io.github.sepaxis.internal.base.QuaternionToMatrix;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.internal.world.SolidPlacements;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shape and the pose of a {@link Body}, and how they get into the world's table of frames. */
abstract class PosedBody<T extends @Nullable Object> extends AbstractBody<T> {
    final CollisionWorld<T> world;
    Shape shape;
    double x, y, z;

    /** The last pose that was given as one, whose rotation still holds, or null if the quaternion holds instead. */
    private @Nullable Pose givenPose;

    private double quaternionX, quaternionY, quaternionZ, quaternionW;

    // These spare most moves a look at the shape, which would be a cache miss.
    private boolean isFrameThePose, isSafelyInRange;

    PosedBody(CollisionWorld<T> world, Shape shape, Pose pose, T owner, boolean isStatic) {
        super(owner, isStatic);
        this.world = world;
        this.shape = Objects.requireNonNull(shape, "shape");
        requireInRange(shape, Objects.requireNonNull(pose, "pose"));
        givenPose = pose;
        x = pose.position().x();
        y = pose.position().y();
        z = pose.position().z();
    }

    final Pose currentPose() {
        Pose given = givenPose;
        return given != null
                        && isAt(
                                given.position().x(),
                                given.position().y(),
                                given.position().z())
                ? given
                : poseAt(x, y, z);
    }

    /** Returns component 0, 1, 2 or 3 of the rotation as a unit quaternion. */
    final double quaternion(int index) {
        if (givenPose != null) {
            Mat3 rotation = givenPose.rotation();
            Vec3 a = rotation.column0(), b = rotation.column1(), c = rotation.column2();
            return MatrixToQuaternion.component(index, a.x(), a.y(), a.z(), b.x(), b.y(), b.z(), c.x(), c.y(), c.z());
        }
        double scale = Tolerances.unitScale(abs(quaternionX) + abs(quaternionY) + abs(quaternionZ) + abs(quaternionW));
        return MatrixToQuaternion.normalized(
                index, scale * quaternionX, scale * quaternionY, scale * quaternionZ, scale * quaternionW);
    }

    final void changeShape(Shape newShape) {
        requireNotRemoved();
        if (Objects.requireNonNull(newShape, "shape").core().mayLeaveRange(abs(x) + abs(y) + abs(z))) {
            requireInRange(newShape, currentPose());
        }
        beforeChange();
        boolean staysInPlace = Frame.havePoseInCommon(shape.core().frame, newShape.core().frame);
        shape = newShape;
        Composite<Core> parts = newShape.composite();
        if (parts != null && staysInPlace) {
            storeFrame();
            world.bodies.replaceParts(id, parts);
        } else {
            storeShape();
        }
    }

    final void changePose(Pose pose) {
        requireNotRemoved();
        Vec3 position = Objects.requireNonNull(pose, "pose").position();
        if (isAt(position.x(), position.y(), position.z())
                && givenPose != null
                && givenPose.rotation().equals(pose.rotation())) {
            return;
        }
        if (mayLeaveRange(position.x(), position.y(), position.z())) {
            requireInRange(shape, pose);
        }
        beforeChange();
        givenPose = pose;
        moveTo(position.x(), position.y(), position.z());
    }

    final void changePosition(double newX, double newY, double newZ) {
        requireNotRemoved();
        Arguments.requireVector("position", newX, newY, newZ);
        if (mayLeaveRange(newX, newY, newZ)) {
            requireInRange(shape, poseAt(newX, newY, newZ));
        }
        if (!isAt(newX, newY, newZ)) {
            beforeChange();
            moveTo(newX, newY, newZ);
        }
    }

    final void checkPose(double newX, double newY, double newZ, double qx, double qy, double qz, double qw) {
        Arguments.requireVector("position", newX, newY, newZ);
        Arguments.requireQuaternion(qx, qy, qz, qw);
        if (mayLeaveRange(newX, newY, newZ)) {
            requireInRange(shape, Pose.of(new Vec3(newX, newY, newZ), Mat3.fromQuaternion(qx, qy, qz, qw)));
        }
    }

    final void takePose(double newX, double newY, double newZ, double qx, double qy, double qz, double qw) {
        if (isAt(newX, newY, newZ) && givenPose == null && hasQuaternion(qx, qy, qz, qw)) {
            return;
        }
        beforeChange();
        givenPose = null;
        setQuaternion(qx, qy, qz, qw);
        moveTo(newX, newY, newZ);
    }

    @Override
    final void checkPose(double[] n, int at) {
        checkPose(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6]);
    }

    @Override
    final void takePose(double[] n, int at) {
        takePose(n[at], n[at + 1], n[at + 2], n[at + 3], n[at + 4], n[at + 5], n[at + 6]);
    }

    @Override
    final BodyStore<?, ?> store() {
        return world.bodies;
    }

    @Override
    final History<?> history() {
        return world.history;
    }

    @Override
    final void storeShape() {
        storeFrame();
        world.bodies.setComposite(id, shape.composite());
    }

    @Override
    final void saveShapeAndPose(BodyState out) {
        out.shape = shape;
        out.pose = givenPose;
        out.x = x;
        out.y = y;
        out.z = z;
        out.quaternionX = quaternionX;
        out.quaternionY = quaternionY;
        out.quaternionZ = quaternionZ;
        out.quaternionW = quaternionW;
    }

    @Override
    @SuppressWarnings("ReferenceEquality")
    final boolean loadShapeAndPose(BodyState state) {
        boolean isSame = shape == state.shape
                && givenPose == state.pose
                && isAt(state.x, state.y, state.z)
                && hasQuaternion(state.quaternionX, state.quaternionY, state.quaternionZ, state.quaternionW);
        shape = (Shape) Objects.requireNonNull(state.shape);
        givenPose = state.pose;
        x = state.x;
        y = state.y;
        z = state.z;
        setQuaternion(state.quaternionX, state.quaternionY, state.quaternionZ, state.quaternionW);
        return !isSame;
    }

    private void storeFrame() {
        isFrameThePose = CorePlacer.isFrameThePose(shape);
        isSafelyInRange = !shape.core().mayLeaveRange(SAFE_DISTANCE);
        world.placements.setShape(id, shape.core());
        storePose();
    }

    private void moveTo(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        storePose();
        world.bodies.markStaleAndChanged(id);
    }

    private void storePose() {
        double[] frames = world.placements.page(id);
        int start = SolidPlacements.start(id);
        Frame.setVector(frames, start + Frame.CENTER, x, y, z);
        if (givenPose == null) {
            QuaternionToMatrix.write(quaternionX, quaternionY, quaternionZ, quaternionW, frames, start + Frame.AXIS_0);
        } else {
            Mat3 rotation = givenPose.rotation();
            Frame.setVector(frames, start + Frame.AXIS_0, rotation.column0());
            Frame.setVector(frames, start + Frame.AXIS_1, rotation.column1());
            Frame.setVector(frames, start + Frame.AXIS_2, rotation.column2());
        }
        if (!isFrameThePose) {
            world.placer.place(shape, frames, start);
        }
    }

    private boolean isAt(double otherX, double otherY, double otherZ) {
        return x == otherX && y == otherY && z == otherZ;
    }

    private boolean hasQuaternion(double qx, double qy, double qz, double qw) {
        return quaternionX == qx && quaternionY == qy && quaternionZ == qz && quaternionW == qw;
    }

    private void setQuaternion(double qx, double qy, double qz, double qw) {
        quaternionX = qx;
        quaternionY = qy;
        quaternionZ = qz;
        quaternionW = qw;
    }

    private Pose poseAt(double atX, double atY, double atZ) {
        Mat3 rotation = givenPose != null
                ? givenPose.rotation()
                : Mat3.fromQuaternion(quaternionX, quaternionY, quaternionZ, quaternionW);
        return Pose.of(new Vec3(atX, atY, atZ), rotation);
    }

    /** Returns false if the shape is sure to stay within the limit of 1e30 at this position, however it is turned. */
    private boolean mayLeaveRange(double atX, double atY, double atZ) {
        double distance = abs(atX) + abs(atY) + abs(atZ);
        return (!isSafelyInRange || distance > SAFE_DISTANCE) && shape.core().mayLeaveRange(distance);
    }

    /** Throws if the shape would reject the pose. Asking it allocates, so it is asked only near the limit. */
    private static void requireInRange(Shape shape, Pose pose) {
        Vec3 position = pose.position();
        if (shape.core().mayLeaveRange(abs(position.x()) + abs(position.y()) + abs(position.z()))) {
            shape.transformed(pose);
        }
    }
}
