package io.github.sepaxis.shape;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static java.lang.Math.max;

import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a shape of many parts is. Such a shape keeps its parts in its own frame, and its pose in its core. */
record Placement(Vec3 position, Mat3 rotation) {
    static final Placement IDENTITY = new Placement(Vec3.ZERO, Mat3.IDENTITY);

    static Placement of(Shape shape) {
        return new Placement(Frame.vector(shape.core.frame, CENTER), Frame.rotation(shape.core.frame));
    }

    /** Returns a shape that a move has produced, or rejects the move if the shape has left the valid range. */
    static <S extends Shape> S requireInRange(S moved) {
        if (moved.core.mayLeaveRange(0)) {
            Convex.requireMovedInRange(of(moved).position);
            Aabb bounds = moved.bounds();
            Convex.requireMovedInRange(bounds.min());
            Convex.requireMovedInRange(bounds.max());
        }
        return moved;
    }

    Placement translated(Vec3 offset) {
        return new Placement(position.plus(VectorArguments.require("offset", offset)), rotation);
    }

    Placement transformed(Pose pose) {
        Mat3 turned = Objects.requireNonNull(pose, "pose").rotation().times(rotation);
        return new Placement(
                pose.transform(position), Pose.of(Vec3.ZERO, turned).rotation());
    }

    /** A new placement, and what must be done to the geometry within it. */
    record Mapped(Placement placement, Affine ownMap) {}

    /** Keeps as much of a map as it can in the placement, which is all but the scale unless that is uneven. */
    Mapped mapped(Affine map) {
        Mapped alongAxes = map.evenScale() > 0 ? mappedAlongAxes(map) : null;
        return alongAxes != null
                ? alongAxes
                : new Mapped(new Placement(map.apply(position), Mat3.IDENTITY), map.after(rotation));
    }

    /** Leaves only a scale along each axis for the geometry, or returns null if the axes do not stay perpendicular. */
    private @Nullable Mapped mappedAlongAxes(Affine map) {
        Affine.Split split = map.split(rotation);
        return split == null
                ? null
                : new Mapped(new Placement(map.apply(position), split.rotation()), Affine.stretching(split.stretch()));
    }

    /** Returns a point of the world in the shape's own frame. */
    Vec3 toLocal(Vec3 point) {
        return rotation.transposed()
                .times(VectorArguments.require("point", point).minus(position));
    }

    /** Returns a part of the shape in the world. */
    Convex place(Convex part) {
        if (isTurned()) {
            return part.transformed(Pose.of(position, rotation));
        }
        return position.equals(Vec3.ZERO) ? part : part.translated(position);
    }

    boolean isTurned() {
        return !rotation.equals(Mat3.IDENTITY);
    }

    /**
     * Makes the core a sphere around the shape's origin that covers its parts, so that range checks on it are sound.
     */
    void writeTo(Core core, MutableBounds local) {
        core.setSphere(max(-local.minX, local.maxX) + max(-local.minY, local.maxY) + max(-local.minZ, local.maxZ));
        Frame.setVector(core.frame, CENTER, position);
        Frame.setRotation(core.frame, rotation);
    }

    /** Returns bounds in the shape's frame, moved to its position but not turned. */
    Aabb shifted(MutableBounds local) {
        return Aabb.unchecked(
                new Vec3(local.minX, local.minY, local.minZ).plus(position),
                new Vec3(local.maxX, local.maxY, local.maxZ).plus(position));
    }
}
