package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.Turns;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Anything that can collide in 2D. Only this library makes shapes, and later versions may add more kinds. */
public abstract class Shape2D {
    /** A convex shape's geometry. For a shape of many parts, it is only the pose. */
    final Core2D core;

    Shape2D(Core2D core) {
        this.core = core;
    }

    /** Returns the smallest axis-aligned bounds that contain this shape, up to rounding. */
    public abstract Aabb2D bounds();

    /** Returns a copy that is moved by an offset from where this shape is now. Takes constant time. */
    public abstract Shape2D translated(Vec2 offset);

    /**
     * Returns a copy that is rotated about the world's origin and then moved. The pose applies on top of where this
     * shape is now. Takes constant time.
     */
    public abstract Shape2D transformed(Pose2D pose);

    /**
     * Returns a copy of this shape, scaled about the world's origin. It is of the same class.
     *
     * @throws IllegalArgumentException if the factor is not above 0, or a number ends up above 1e30
     * @since 0.2.0
     */
    public Shape2D scaled(double factor) {
        return mapped(Affine.scaling(factor));
    }

    /**
     * Returns a copy of this shape under a model matrix, with its scale, mirroring and shear. The array is neither kept
     * nor changed. A one-sided chain keeps its front.
     *
     * <p>Columns that are perpendicular and equally long within 1e-3 count as a rotation and an even scale. A grid
     * whose axes do not stay that perpendicular becomes a compound.
     *
     * @param columnMajor 6, 9 or 16 numbers, as for {@link Pose2D#fromMatrix(double[])}
     * @throws IllegalArgumentException if the matrix is not of that form or flattens the shape, if a number is not
     *     finite or ends up above 1e30, or if a round shape is scaled unevenly
     * @since 0.2.0
     */
    public Shape2D placedBy(double[] columnMajor) {
        Vec2[] columns = Pose2D.columnsOf(columnMajor);
        Affine map = Affine.ofUser(columns[0], columns[1], columns[2]);
        return map.isRigid() ? transformed(Pose2D.fromMatrix(columnMajor)) : mapped(map);
    }

    /**
     * As {@link #placedBy(double[])}, for a matrix of floats.
     *
     * @since 0.2.0
     */
    public Shape2D placedBy(float[] columnMajor) {
        return placedBy(IntStream.range(0, Objects.requireNonNull(columnMajor, "columnMajor").length)
                .mapToDouble(i -> columnMajor[i])
                .toArray());
    }

    /**
     * Returns the mass, the centre of mass and the inertia of this shape at an even density. A compound is the sum of
     * its parts, so where they overlap they count twice. A shape without area has no mass, and the centre of its
     * bounds.
     *
     * @throws IllegalArgumentException if the density is negative, not finite or above 1e30, or if the shape is not
     *     convex, a compound, or a closed chain
     * @since 0.2.0
     */
    public final MassProperties2D massProperties(double density) {
        Arguments.requireSize("density", density);
        return new MassProperties2D(moments(), density, bounds().center());
    }

    abstract Shape2D mapped(Affine map);

    /** Returns the integrals over the shape's inside, in the world's axes. */
    Moments moments() {
        throw new IllegalArgumentException(
                this + " is a level, and has no mass: build what moves from convex parts or from a closed chain");
    }

    /**
     * Returns the shape's numbers, for the library's other packages. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public final Core2D core() {
        return core;
    }

    /**
     * Returns the shape's parts, or null if it is convex, for the library's other packages. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public @Nullable Composite<Core2D> composite() {
        return null;
    }

    final Core2D movedCore(Vec2 offset) {
        return movedCore(VectorArguments.require("offset", offset), 0);
    }

    final Core2D movedCore(Pose2D pose) {
        return movedCore(Objects.requireNonNull(pose, "pose").position(), Turns.fromRadians(pose.rotation()));
    }

    private Core2D movedCore(Vec2 offset, double turns) {
        Core2D moved = new Core2D(core);
        moved.place(core, offset.x(), offset.y(), turns);
        moved.requireInRange();
        return moved;
    }
}
