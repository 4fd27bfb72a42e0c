package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.world.BodyStore;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Shape2D;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shape and the pose of a {@link Body2D}, and the core that the world tests for it. */
abstract class PosedBody2D<T extends @Nullable Object> extends AbstractBody<T> {
    /**
     * The shape's core at the body's pose. For a shape of many parts, that is only where they are. It belongs to this
     * body alone, and each move overwrites it.
     */
    final Core2D placed;

    final CollisionWorld2D<T> world;
    Shape2D shape;
    double x, y, radians;

    // These spare most moves a look at the shape, which would be a cache miss.
    private boolean isAtOrigin, isSafelyInRange;

    PosedBody2D(CollisionWorld2D<T> world, Shape2D shape, Pose2D pose, T owner, boolean isStatic) {
        super(owner, isStatic);
        this.world = world;
        this.shape = Objects.requireNonNull(shape, "shape");
        x = Objects.requireNonNull(pose, "pose").position().x();
        y = pose.position().y();
        radians = pose.rotation();
        requireInRange(shape, x, y, radians);
        placed = new Core2D(shape.core());
    }

    final Pose2D currentPose() {
        return Pose2D.of(new Vec2(x, y), radians);
    }

    final void changeShape(Shape2D newShape) {
        requireNotRemoved();
        requireInRange(Objects.requireNonNull(newShape, "shape"), x, y, radians);
        beforeChange();
        Core2D before = shape.core(), after = newShape.core();
        shape = newShape;
        Composite<Core2D> parts = newShape.composite();
        if (parts != null && before.x == after.x && before.y == after.y && before.turns == after.turns) {
            storeCore();
            world.bodies.replaceParts(id, parts);
        } else {
            storeShape();
        }
    }

    final void checkPose(double newX, double newY, double newRadians) {
        Arguments.requireVector("position", newX, newY);
        Arguments.requireNumber("radians", newRadians);
        if (!isSafelyInRange || Math.abs(newX) + Math.abs(newY) > SAFE_DISTANCE) {
            requireInRange(shape, newX, newY, newRadians);
        }
    }

    final void takePose(double newX, double newY, double newRadians) {
        boolean turns = newRadians != radians;
        if (newX == x && newY == y && !turns) {
            return;
        }
        beforeChange();
        x = newX;
        y = newY;
        radians = newRadians;
        if (isAtOrigin && !turns) {
            placed.x = x + 0.0;
            placed.y = y + 0.0;
        } else {
            storePose();
        }
        world.bodies.markStaleAndChanged(id);
    }

    @Override
    final void checkPose(double[] numbers, int start) {
        checkPose(numbers[start], numbers[start + 1], numbers[start + 2]);
    }

    @Override
    final void takePose(double[] numbers, int start) {
        takePose(numbers[start], numbers[start + 1], numbers[start + 2]);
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
        storeCore();
        world.bodies.setComposite(id, shape.composite());
    }

    @Override
    final void saveShapeAndPose(BodyState out) {
        out.shape = shape;
        out.x = x;
        out.y = y;
        out.radians = radians;
    }

    @Override
    final boolean loadShapeAndPose(BodyState state) {
        boolean isSame = shape == state.shape && x == state.x && y == state.y && radians == state.radians;
        shape = (Shape2D) Objects.requireNonNull(state.shape);
        x = state.x;
        y = state.y;
        radians = state.radians;
        return !isSame;
    }

    private void storeCore() {
        Core2D core = shape.core();
        isAtOrigin = core.x == 0 && core.y == 0 && core.turns == 0;
        isSafelyInRange = !core.mayLeaveRange(SAFE_DISTANCE);
        placed.copyFrom(core);
        storePose();
        world.placements.setCore(id, placed);
    }

    private void storePose() {
        if (isAtOrigin) {
            placed.setPose(x, y, Turns.fromRadians(radians));
        } else {
            placed.place(shape.core(), x, y, Turns.fromRadians(radians));
        }
    }

    /** Throws if the shape would reject the pose. Asking it allocates, so it is asked only near the limit of 1e30. */
    private static void requireInRange(Shape2D shape, double x, double y, double radians) {
        if (shape.core().mayLeaveRange(Math.abs(x) + Math.abs(y))) {
            shape.transformed(Pose2D.of(new Vec2(x, y), radians));
        }
    }
}
