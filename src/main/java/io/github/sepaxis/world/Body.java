package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shape and a pose in a {@link CollisionWorld}. Queries see a change at once, and events show it from the next step
 * on. Changing a removed body is rejected with an {@link IllegalStateException}.
 *
 * @param <T> the type of the owner
 */
@SuppressWarnings("exports")
public final class Body<T extends @Nullable Object> extends AbstractBody<T> {
    /**
     * The shape's core at the body's pose. For a shape of many parts, that is only where they are. It belongs to this
     * body alone, and each move overwrites it.
     */
    final Core placed = new Core();

    private final CollisionWorld<T> world;
    private Shape shape;

    /** The pose as it was given, or null if it was given as the seven numbers below. */
    private @Nullable Pose pose = Pose.IDENTITY;

    private double x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW;

    Body(CollisionWorld<T> world, Shape shape, T owner, boolean isStatic) {
        super(owner, isStatic);
        this.world = world;
        this.shape = Objects.requireNonNull(shape, "shape");
        placed.copyFrom(this.shape.core());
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
        requireNotRemoved();
        placed.copyFrom(
                Objects.requireNonNull(shape, "shape").transformed(pose()).core());
        boolean staysInPlace = Frame.havePoseInCommon(this.shape.core().frame, shape.core().frame);
        this.shape = shape;
        Composite<Core> parts = shape.composite();
        if (parts != null && staysInPlace) {
            world.bodies.replaceParts(id, parts, computeBounds(), world.scratchBounds.geometry);
        } else {
            world.bodies.setComposite(id, parts);
            replaceProxy();
        }
    }

    /** Returns the pose, which at first is the identity. */
    public Pose pose() {
        return pose != null ? pose : poseOf(x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW);
    }

    /** Moves the body to a pose, without allocating. */
    public void setPose(Pose pose) {
        requireNotRemoved();
        Vec3 position = Objects.requireNonNull(pose, "pose").position();
        if (pose.equals(this.pose)) {
            return;
        }
        if (mayLeaveRange(position.x(), position.y(), position.z())) {
            requireInRangeAt(pose);
        }
        this.pose = pose;
        moveTo(world.placer.at(pose));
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
        if (mayLeaveRange(x, y, z)) {
            requireInRangeAt(poseOf(x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW));
        }
        pose = null;
        this.x = x;
        this.y = y;
        this.z = z;
        this.quaternionX = quaternionX;
        this.quaternionY = quaternionY;
        this.quaternionZ = quaternionZ;
        this.quaternionW = quaternionW;
        moveTo(world.placer.at(x, y, z, quaternionX, quaternionY, quaternionZ, quaternionW));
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

    @Override
    BodyStore<?, ?> store() {
        return world.bodies;
    }

    @Override
    MutableBounds computeBounds() {
        return world.scratchBounds.of(placed, shape.composite());
    }

    private void moveTo(CorePlacer placer) {
        placer.place(shape, placed);
        world.bodies.move(id, computeBounds());
    }

    /** Returns false if the shape is sure to stay within the limit of 1e30 at this position, however it is turned. */
    private boolean mayLeaveRange(double positionX, double positionY, double positionZ) {
        return shape.core().mayLeaveRange(Math.abs(positionX) + Math.abs(positionY) + Math.abs(positionZ));
    }

    /** Throws if the shape would reject the pose. Asking it allocates, so this is only called near the limit. */
    private void requireInRangeAt(Pose newPose) {
        shape.transformed(newPose);
    }

    private static Pose poseOf(double x, double y, double z, double qx, double qy, double qz, double qw) {
        return Pose.of(new Vec3(x, y, z), Mat3.fromQuaternion(qx, qy, qz, qw));
    }
}
