package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.PolytopeBuilder;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A solid box with any position and rotation, also known as an oriented bounding box (OBB).
 *
 * <pre>{@code
 * Mat3 rotation = Mat3.fromAxisAngle(Vec3.UNIT_Y, 0.3);
 * OrientedBox crate = OrientedBox.of(new Vec3(0, 0.5, 0), rotation, new Vec3(0.5, 0.5, 0.5));
 * }</pre>
 */
public final class OrientedBox extends Convex {
    /**
     * The smallest tolerance of {@link #contains}. Below 1e-308, rounding errors have a fixed size, which a relative
     * tolerance does not cover.
     */
    private static final double MIN_TOLERANCE = 16 * Double.MIN_VALUE;

    private OrientedBox(Pose pose, Vec3 halfSize) {
        Frame.setVector(core.frame, Frame.CENTER, pose.position());
        Frame.setRotation(core.frame, pose.rotation());
        core.setBox(halfSize.x(), halfSize.y(), halfSize.z());
    }

    /**
     * Returns a box whose axes are the columns of {@code rotation}. A rotation that has drifted is repaired as in
     * {@link Pose#of}.
     *
     * @param halfSize the distance from the centre to the faces along each axis; zero makes the box flat
     * @throws IllegalArgumentException if a number is not finite or above 1e30, a half size is negative, or the matrix
     *     is not a rotation
     */
    public static OrientedBox of(Vec3 center, Mat3 rotation, Vec3 halfSize) {
        VectorArguments.require("center", center);
        Objects.requireNonNull(halfSize, "halfSize");
        Arguments.requireSizes("halfSize", halfSize.x(), halfSize.y(), halfSize.z());
        return new OrientedBox(Pose.of(center, rotation), halfSize);
    }

    /**
     * Returns a box that contains a model's bounds as transformed by its model matrix. The matrix may have drifted, and
     * may scale (unevenly, or to zero), mirror and shear. The array is neither kept nor changed.
     *
     * <p>If the matrix's columns are perpendicular, the box equals the transformed bounds, up to rounding. Its axis
     * {@code i} points along column {@code i}, except that a mirroring matrix reverses axis 0.
     *
     * <p>Otherwise the box is larger. Drift enlarges each half size by about the drift. The shear that a parent scaled
     * 2:1 gives a rotated child multiplies the volume by at most 3, and no shear multiplies it by more than 6. Flat
     * bounds always stay flat.
     *
     * @param local the bounds in the model's own coordinates, which need not be centred on the origin
     * @param columnMajor4x4 16 numbers, column by column, so that the translation is at 12, 13 and 14
     * @throws IllegalArgumentException if the length is not 16, a given or computed number is not finite or above 1e30,
     *     or the bottom row is not nearly (0, 0, 0, 1), as in a row-major or projective matrix
     */
    public static OrientedBox fromBounds(Aabb local, double[] columnMajor4x4) {
        Objects.requireNonNull(local, "local");
        Mat3 linear = Mat3.linearPartOf(columnMajor4x4);
        return BoxFit.around(local, linear, new Vec3(columnMajor4x4[12], columnMajor4x4[13], columnMajor4x4[14]));
    }

    /** As {@link #fromBounds(Aabb, double[])}, for a matrix of floats. */
    public static OrientedBox fromBounds(Aabb local, float[] columnMajor4x4) {
        Objects.requireNonNull(local, "local");
        Mat3 linear = Mat3.linearPartOf(columnMajor4x4);
        return BoxFit.around(local, linear, new Vec3(columnMajor4x4[12], columnMajor4x4[13], columnMajor4x4[14]));
    }

    /** Returns the centre of the box. */
    public Vec3 center() {
        return Frame.vector(core.frame, Frame.CENTER);
    }

    /** Returns the rotation, whose columns are the box's axes. */
    public Mat3 rotation() {
        return Frame.rotation(core.frame);
    }

    /** Returns the distance from the centre to the faces along each axis. */
    public Vec3 halfSize() {
        return Frame.vector(core.frame, Frame.HALF_SIZE);
    }

    /** Returns the box's axis 0, 1 or 2, as a unit vector in world space. */
    public Vec3 axis(int index) {
        return Frame.vector(core.frame, Frame.axis(Arguments.requireIndex("index", index, 3)));
    }

    /**
     * Returns corner 0 to 7, in world space. It lies on the positive side of axis {@code i} if bit {@code i} of the
     * index is set.
     */
    public Vec3 corner(int index) {
        Arguments.requireIndex("index", index, 8);
        Vec3 half = halfSize();
        Vec3 local = new Vec3(
                (index & 1) == 0 ? -half.x() : half.x(),
                (index & 2) == 0 ? -half.y() : half.y(),
                (index & 4) == 0 ? -half.z() : half.z());
        return rotation().times(local).plus(center());
    }

    @Override
    public Aabb bounds() {
        return boundsOfCore();
    }

    @Override
    public boolean contains(Vec3 point) {
        Vec3 offset = VectorArguments.require("point", point).minus(center());
        Vec3 absoluteLocal = rotation().transposed().times(offset).abs();
        Vec3 excess = absoluteLocal.minus(halfSize());
        // Each axis gets its own tolerance, from the world coordinates that it depends on. So an axis-aligned plate
        // gains no thickness from being wide.
        Vec3 extent = localBounds().transformed(Pose.of(Vec3.ZERO, rotation())).max();
        for (int i = 0; i < 3; i++) {
            Vec3 weights = axis(i).abs();
            double tolerance = Tolerances.surfaceSlack(weights.dot(extent), weights.dot(center().abs()));
            if (excess.component(i) > Math.max(tolerance, MIN_TOLERANCE)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public OrientedBox translated(Vec3 offset) {
        return of(
                requireMovedInRange(center().plus(VectorArguments.require("offset", offset))), rotation(), halfSize());
    }

    @Override
    public OrientedBox transformed(Pose pose) {
        Objects.requireNonNull(pose, "pose");
        return of(requireMovedInRange(pose.transform(center())), pose.rotation().times(rotation()), halfSize());
    }

    private Aabb localBounds() {
        return Aabb.of(halfSize().negated(), halfSize());
    }

    @Override
    public OrientedBox scaled(double factor) {
        return (OrientedBox) super.scaled(factor);
    }

    @Override
    Convex mapped(Affine map) {
        Affine.Split split = map.split(rotation());
        if (split != null) {
            return of(
                    map.apply(center()),
                    split.rotation(),
                    Affine.diagonal(split.stretch().abs()).times(halfSize()));
        }
        Affine local = map.after(rotation());
        // An axis along which the box is flat may lean as it likes.
        if (IntStream.range(0, 3)
                .allMatch(axis -> isFlatAlong(axis)
                        || isFlatAlong((axis + 1) % 3)
                        || map.staysPerpendicular(rotation(), axis, (axis + 1) % 3))) {
            return BoxFit.around(localBounds(), local.linear(), map.apply(center()));
        }
        OrientedBox atOrigin = of(Vec3.ZERO, Mat3.IDENTITY, halfSize());
        List<Vec3> corners = IntStream.range(0, 8)
                .mapToObj(i -> local.apply(atOrigin.corner(i)))
                .collect(Collectors.toList());
        return ConvexHull.of(corners).translated(map.apply(center()));
    }

    private boolean isFlatAlong(int axis) {
        return halfSize().component(axis) == 0;
    }

    @Override
    Convex withRadius(double radius) {
        if (IntStream.range(0, 3).filter(this::isFlatAlong).count() >= 2) {
            return Capsule.of(corner(0), corner(7), radius);
        }
        return new Rounded(this, PolytopeBuilder.box(halfSize()), radius);
    }

    @Override
    public String toString() {
        return "OrientedBox[center=" + center() + ", rotation=" + rotation() + ", halfSize=" + halfSize() + "]";
    }
}
