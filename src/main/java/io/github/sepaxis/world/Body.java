package io.github.sepaxis.world;

import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.VoxelGrid;
import org.jspecify.annotations.Nullable;

/**
 * A shape and a pose in a {@link CollisionWorld}. Queries see a change at once, and events show it from the next step
 * on. Changing a removed body is rejected with an {@link IllegalStateException}.
 *
 * @param <T> the type of the owner
 */
@SuppressWarnings("exports")
public final class Body<T extends @Nullable Object> extends PosedBody<T> {
    Body(CollisionWorld<T> world, Shape shape, Pose pose, T owner, boolean isStatic) {
        super(world, shape, pose, owner, isStatic);
    }

    /** Returns the object that was given when the body was added. */
    public T owner() {
        return owner;
    }

    /**
     * Returns whether it was added as static. Two static bodies are never reported as touching each other, though
     * either may be moved.
     */
    public boolean isStatic() {
        return isStatic;
    }

    /** Returns whether it has been removed. It can then still be read, but no longer changed. */
    public boolean isRemoved() {
        return id == REMOVED;
    }

    /** Returns whether it is a sensor. */
    public boolean isSensor() {
        return isSensor;
    }

    /** Makes it a sensor or solid. A sensor's pairs get only {@code enter} and {@code exit}, and ignore the margin. */
    public void setSensor(boolean sensor) {
        changeSensor(sensor);
    }

    /** Returns the category bits, which say what the body is. The default is 1. */
    public long category() {
        return category;
    }

    /** Returns the mask bits, which say what categories it collides with. By default all are set. */
    public long mask() {
        return mask;
    }

    /** Sets the filter. Two bodies collide only if each one's mask shares a bit with the other's category. */
    public void setFilter(long category, long mask) {
        changeFilter(category, mask);
    }

    /** Returns the shape as it was given, without the pose. */
    public Shape shape() {
        return shape;
    }

    /** Returns the shape where it is in the world, up to rounding, as a new shape. */
    public Shape placedShape() {
        return shape.transformed(pose());
    }

    /**
     * Replaces the shape and keeps the pose. Pairs that still touch get no {@code exit} or {@code enter}. If the shape
     * is an edit of this static body's grid, with the same definitions and within the same bounds, only the pairs near
     * the change are tested again.
     */
    public void setShape(Shape shape) {
        changeShape(shape);
    }

    /** Returns the pose, which is the identity until another is given. */
    public Pose pose() {
        return currentPose();
    }

    /**
     * Returns the x of the pose's position.
     *
     * @since 0.2.0
     */
    public double positionX() {
        return x + 0.0;
    }

    /**
     * Returns the y of the pose's position.
     *
     * @since 0.2.0
     */
    public double positionY() {
        return y + 0.0;
    }

    /**
     * Returns the z of the pose's position.
     *
     * @since 0.2.0
     */
    public double positionZ() {
        return z + 0.0;
    }

    /**
     * Returns the x of the pose's rotation as a unit quaternion.
     *
     * @since 0.2.0
     */
    public double quaternionX() {
        return quaternion(0);
    }

    /**
     * Returns the y of the pose's rotation as a unit quaternion.
     *
     * @since 0.2.0
     */
    public double quaternionY() {
        return quaternion(1);
    }

    /**
     * Returns the z of the pose's rotation as a unit quaternion.
     *
     * @since 0.2.0
     */
    public double quaternionZ() {
        return quaternion(2);
    }

    /**
     * Returns the w of the pose's rotation as a unit quaternion.
     *
     * @since 0.2.0
     */
    public double quaternionW() {
        return quaternion(3);
    }

    /** Moves the body to a pose, without allocating. */
    public void setPose(Pose pose) {
        changePose(pose);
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
        requireNotRemoved();
        checkPose(x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW);
        takePose(x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW);
    }

    /**
     * Moves the body to a position and keeps its rotation, without allocating.
     *
     * @since 0.2.0
     */
    public void setPosition(double x, double y, double z) {
        changePosition(x, y, z);
    }

    /**
     * Asks the shape and not the placed core. What counts as on the surface depends on what only the shape knows, such
     * as how far building a hull moved its points, and the answer must be that of its own {@code contains}.
     */
    boolean contains(Vec3 point) {
        if (shape instanceof Convex convex) {
            return convex.transformed(pose()).contains(point);
        }
        if (shape instanceof HeightField field) {
            return field.transformed(pose()).contains(point);
        }
        if (shape instanceof VoxelGrid grid) {
            return grid.transformed(pose()).contains(point);
        }
        return shape instanceof Compound compound
                && compound.transformed(pose()).contains(point);
    }
}
