package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The base class of all 3D shapes. It cannot be extended outside this library, and later versions may add more kinds of
 * shape.
 */
public abstract class Shape {
    /** A convex shape's geometry. For a shape of many parts, it is only the pose. */
    final Core core = new Core();

    Shape() {}

    /** Returns the smallest axis-aligned bounds that contain this shape, up to rounding. */
    public abstract Aabb bounds();

    /** Returns a copy of this shape, moved by the offset. It takes constant time. */
    public abstract Shape translated(Vec3 offset);

    /**
     * Returns a copy of this shape, rotated about the world's origin and then translated. The pose is applied on top of
     * the shape's current placement, and does not replace it. It takes constant time.
     */
    public abstract Shape transformed(Pose pose);

    /**
     * Returns a copy of this shape, scaled about the world's origin. It is of the same class.
     *
     * @throws IllegalArgumentException if the factor is not above 0, or a number ends up above 1e30
     * @since 0.2.0
     */
    public Shape scaled(double factor) {
        return mapped(Affine.scaling(factor));
    }

    /**
     * Returns a copy of this shape under a model matrix, with its scale, mirroring and shear. The array is neither kept
     * nor changed. A mesh shares its triangles with the copy, and a one-sided one keeps its front.
     *
     * <p>Columns that are perpendicular and equally long within 1e-3 count as a rotation and an even scale. A box whose
     * axes do not stay that perpendicular becomes a hull, and such a height field or grid a compound.
     *
     * @param columnMajor 16 numbers, column by column, so that the translation is at 12, 13 and 14
     * @throws IllegalArgumentException if the matrix is not of that form or flattens the shape, if a number is not
     *     finite or ends up above 1e30, or if a round shape is scaled unevenly
     * @since 0.2.0
     */
    public Shape placedBy(double[] columnMajor) {
        Mat3 linear = Mat3.linearPartOf(Objects.requireNonNull(columnMajor, "columnMajor"));
        Affine map = Affine.ofUser(linear, new Vec3(columnMajor[12], columnMajor[13], columnMajor[14]));
        return map.isRigid() ? transformed(Pose.of(map.translation(), map.linear())) : mapped(map);
    }

    /**
     * As {@link #placedBy(double[])}, for a matrix of floats.
     *
     * @since 0.2.0
     */
    public Shape placedBy(float[] columnMajor) {
        return placedBy(IntStream.range(0, Objects.requireNonNull(columnMajor, "columnMajor").length)
                .mapToDouble(i -> columnMajor[i])
                .toArray());
    }

    /**
     * Returns the mass, the centre of mass and the inertia of this shape at an even density. A compound is the sum of
     * its parts, so where they overlap they count twice. A shape without volume has no mass, and the centre of its
     * bounds.
     *
     * @throws IllegalArgumentException if the density is negative, not finite or above 1e30, or if the shape is not
     *     convex, a compound, or a closed mesh
     * @since 0.2.0
     */
    public final MassProperties massProperties(double density) {
        Arguments.requireSize("density", density);
        return new MassProperties(moments(), density, bounds().center());
    }

    abstract Shape mapped(Affine map);

    /** Returns the integrals over the shape's inside, in the world's axes. */
    Moments moments() {
        throw new IllegalArgumentException(
                this + " is a level, and has no mass: build what moves from convex parts or from a closed mesh");
    }

    /**
     * Gives the library's other packages the geometry of this shape. It is not part of the API, and must not be
     * modified.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public final Core core() {
        return core;
    }

    /**
     * Gives the library's other packages the parts of this shape, or null if it is convex. It is not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public @Nullable Composite<Core> composite() {
        return null;
    }
}
