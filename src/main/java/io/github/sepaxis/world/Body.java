package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.world.Bodies;
import io.github.sepaxis.internal.world.Bounds;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shape and a pose in a {@link CollisionWorld}. Queries see a change at once, and events from the next step. Changing
 * a removed body is refused with an {@link IllegalStateException}.
 *
 * @param <T> the type of the owner
 */
@SuppressWarnings("exports")
public final class Body<T extends @Nullable Object> extends AbstractBody<T> {
    /** A private copy of the shape, whose core is overwritten with each move. Only colliders may look at it. */
    Convex placed;

    private final CollisionWorld<T> world;
    private Convex shape;

    /** The pose as it was given, or null if that was in the numbers below. */
    private @Nullable Pose pose = Pose.IDENTITY;

    private double x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW;

    Body(CollisionWorld<T> world, Shape shape, T owner, boolean isStatic) {
        super(owner, isStatic);
        this.world = world;
        this.shape = (Convex) Objects.requireNonNull(shape, "shape");
        placed = this.shape.translated(Vec3.ZERO);
    }

    /** Returns the object that was given when the body was added. */
    public T owner() {
        return owner;
    }

    /** Returns whether it was added as static. Two static bodies are never reported, though either may be moved. */
    public boolean isStatic() {
        return isStatic;
    }

    /** Returns whether it has been removed. It can then still be read, but no longer changed. */
    public boolean isRemoved() {
        return number == REMOVED;
    }

    /** Returns whether it is a sensor. */
    public boolean isSensor() {
        return isSensor;
    }

    /** Makes it a sensor or solid. A sensor's pairs get only {@code enter} and {@code exit}, and ignore the margin. */
    public void setSensor(boolean sensor) {
        changeSensor(sensor);
    }

    /** Returns the bits that say what it is. At first that is 1. */
    public long category() {
        return category;
    }

    /** Returns the bits that say what it meets. At first all are set. */
    public long mask() {
        return mask;
    }

    /** Sets the filter. Two bodies meet only if each one's mask shares a bit with the other's category. */
    public void setFilter(long category, long mask) {
        changeFilter(category, mask);
    }

    /** Returns the shape as it was given, without the pose. */
    public Shape shape() {
        return shape;
    }

    /** Returns the shape where it is in the world, up to rounding, as a new shape. */
    public Shape placedShape() {
        return placedConvex();
    }

    /** Replaces the shape and keeps the pose. */
    public void setShape(Shape shape) {
        requirePresent();
        placed = (Convex) Objects.requireNonNull(shape, "shape").transformed(pose());
        this.shape = (Convex) shape;
        renew();
    }

    /** Returns the pose, which at first is the identity. */
    public Pose pose() {
        return pose != null ? pose : poseOf(x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW);
    }

    /** Moves the body to a pose, without allocating. */
    public void setPose(Pose pose) {
        requirePresent();
        Vec3 position = Objects.requireNonNull(pose, "pose").position();
        if (pose.equals(this.pose)) {
            return;
        }
        if (isNearLimit(position.x(), position.y(), position.z())) {
            shape.transformed(pose);
        }
        this.pose = pose;
        Frame.setVector(world.placement.pose, Frame.CENTER, position);
        Frame.setRotation(world.placement.pose, pose.rotation());
        move();
    }

    /** Moves the body to a position and the rotation of a quaternion of any non-zero length, without allocating. */
    public void setPose(
            double x,
            double y,
            double z,
            double quaternionX,
            double quaternionY,
            double quaternionZ,
            double quaternionW) {
        requirePresent();
        Arguments.requireVector("position", x, y, z);
        Arguments.requireQuaternion(quaternionX, quaternionY, quaternionZ, quaternionW);
        if (pose == null
                && x == this.x
                && y == this.y
                && z == this.z
                && quaternionX == this.quaternionX
                && quaternionY == this.quaternionY
                && quaternionZ == this.quaternionZ
                && quaternionW == this.quaternionW) {
            return;
        }
        if (isNearLimit(x, y, z)) {
            shape.transformed(poseOf(x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW));
        }
        pose = null;
        this.x = x;
        this.y = y;
        this.z = z;
        this.quaternionX = quaternionX;
        this.quaternionY = quaternionY;
        this.quaternionZ = quaternionZ;
        this.quaternionW = quaternionW;
        Frame.setVector(world.placement.pose, Frame.CENTER, x, y, z);
        Frame.setRotation(world.placement.pose, quaternionX, quaternionY, quaternionZ, quaternionW);
        move();
    }

    Convex placedConvex() {
        return shape.transformed(pose());
    }

    @Override
    Bodies<?> bodies() {
        return world.bodies;
    }

    @Override
    Bounds bounds() {
        return world.placement.boundsOf(placed.core());
    }

    private void move() {
        world.placement.place(shape.core(), placed.core());
        world.bodies.move(number, bounds());
    }

    /** Only there might the shape refuse the move, and it is worth the garbage to ask it. */
    private boolean isNearLimit(double atX, double atY, double atZ) {
        return shape.core().mayLeaveRange(Math.abs(atX) + Math.abs(atY) + Math.abs(atZ));
    }

    private static Pose poseOf(double x, double y, double z, double qx, double qy, double qz, double qw) {
        return Pose.of(new Vec3(x, y, z), Mat3.fromQuaternion(qx, qy, qz, qw));
    }
}
