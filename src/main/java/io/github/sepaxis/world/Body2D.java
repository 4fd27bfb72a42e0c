package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.narrow.NarrowPhase2D;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.world.BodyStore;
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
public final class Body2D<T extends @Nullable Object> extends AbstractBody<T> {
    /**
     * The shape's core at the body's pose. For a shape of many parts, that is only where they are. It belongs to this
     * body alone, and each move overwrites it.
     */
    final Core2D placed;

    private final CollisionWorld2D<T> world;
    private Shape2D shape;
    private double x, y, radians;

    Body2D(CollisionWorld2D<T> world, Shape2D shape, T owner, boolean isStatic) {
        super(owner, isStatic);
        this.world = world;
        this.shape = Objects.requireNonNull(shape, "shape");
        placed = new Core2D(this.shape.core());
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
        requireNotRemoved();
        placed.copyFrom(
                Objects.requireNonNull(shape, "shape").transformed(pose()).core());
        Core2D before = this.shape.core(), after = shape.core();
        this.shape = shape;
        Composite<Core2D> parts = shape.composite();
        if (parts != null && before.x == after.x && before.y == after.y && before.turns == after.turns) {
            world.bodies.replaceParts(id, parts, computeBounds(), world.scratchBounds.geometry);
        } else {
            world.bodies.setComposite(id, parts);
            replaceProxy();
        }
    }

    /** Returns the pose, which at first is the identity. */
    public Pose2D pose() {
        return Pose2D.of(new Vec2(x, y), radians);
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
        Arguments.requireVector("position", x, y);
        Arguments.requireNumber("radians", radians);
        if (x == this.x && y == this.y && radians == this.radians) {
            return;
        }
        // Near the limit of 1e30 the shape may reject the pose by throwing. Asking it allocates, so only ask there.
        if (shape.core().mayLeaveRange(Math.abs(x) + Math.abs(y))) {
            shape.transformed(Pose2D.of(new Vec2(x, y), radians));
        }
        this.x = x;
        this.y = y;
        this.radians = radians;
        placed.place(shape.core(), x, y, Turns.fromRadians(radians));
        world.bodies.move(id, computeBounds());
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

    @Override
    BodyStore<?, ?> store() {
        return world.bodies;
    }

    @Override
    MutableBounds computeBounds() {
        return world.scratchBounds.of(placed, shape.composite());
    }
}
