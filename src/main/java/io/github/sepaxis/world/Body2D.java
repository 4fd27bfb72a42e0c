package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Trigonometry;
import io.github.sepaxis.internal.narrow.NarrowPhase2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A shape and a pose in a {@link CollisionWorld2D}. Queries see a change at once, and events show it from the next step
 * on. Changing a removed body is rejected with an {@link IllegalStateException}.
 *
 * @param <T> the type of the owner
 */
@SuppressWarnings("exports")
public final class Body2D<T extends @Nullable Object> extends PosedBody2D<T> {
    Body2D(CollisionWorld2D<T> world, Shape2D shape, Pose2D pose, T owner, boolean isStatic) {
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
    public Shape2D shape() {
        return shape;
    }

    /** Returns the shape where it is in the world, up to rounding, as a new shape. */
    public Shape2D placedShape() {
        return shape.transformed(pose());
    }

    /**
     * Replaces the shape and keeps the pose. Pairs that still touch get no {@code exit} or {@code enter}. If the shape
     * is an edit of this static body's grid, with the same definitions and within the same bounds, only the pairs near
     * the change are tested again.
     */
    public void setShape(Shape2D shape) {
        changeShape(shape);
    }

    /** Returns the pose, which is the identity until another is given. */
    public Pose2D pose() {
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
     * Returns the pose's angle in radians, as it was given.
     *
     * @since 0.2.0
     */
    public double rotation() {
        return radians + 0.0;
    }

    /**
     * Returns the cosine of that angle, with the same bits on every platform.
     *
     * @since 0.2.0
     */
    public double rotationCos() {
        return Trigonometry.cos(radians);
    }

    /**
     * Returns the sine of that angle, with the same bits on every platform.
     *
     * @since 0.2.0
     */
    public double rotationSin() {
        return Trigonometry.sin(radians);
    }

    /** Moves the body to a pose, without allocating. */
    public void setPose(Pose2D pose) {
        setPose(
                Objects.requireNonNull(pose, "pose").position().x(),
                pose.position().y(),
                pose.rotation());
    }

    /** Moves the body to a position and an angle, without allocating unless the angle is above 1e8 radians. */
    public void setPose(double x, double y, double radians) {
        requireNotRemoved();
        checkPose(x, y, radians);
        takePose(x, y, radians);
    }

    /**
     * Moves the body to a position and keeps its angle. It allocates as {@link #setPose(double, double, double)} does.
     *
     * @since 0.2.0
     */
    public void setPosition(double x, double y) {
        setPose(x, y, radians);
    }

    boolean contains(Vec2 point) {
        if (shape instanceof Convex2D) {
            return NarrowPhase2D.contains(placed, point.x(), point.y());
        }
        if (shape instanceof TileGrid grid) {
            return grid.transformed(pose()).contains(point);
        }
        return shape instanceof Compound2D compound
                && compound.transformed(pose()).contains(point);
    }
}
