package io.github.sepaxis.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;

/**
 * A box at any place and rotation.
 *
 * <pre>{@code
 * Mat3 turn = Mat3.fromAxisAngle(Vec3.UNIT_Y, 0.3);
 * OrientedBox crate = OrientedBox.of(new Vec3(0, 0.5, 0), turn, new Vec3(0.5, 0.5, 0.5));
 * }</pre>
 */
public final class OrientedBox extends Convex {
    /** Below 1e-308 a product rounds by a fixed step, which no relative slack covers. */
    private static final double UNDERFLOW_SLACK = 16 * Double.MIN_VALUE;

    private OrientedBox(Pose pose, Vec3 halfSize) {
        Frame.setVector(core.frame, Frame.CENTER, pose.position());
        Frame.setRotation(core.frame, pose.rotation());
        core.setBox(halfSize.x(), halfSize.y(), halfSize.z());
    }

    /**
     * Returns a box whose axes are the columns of {@code rotation}. A rotation that has drifted is repaired as by
     * {@link Pose#of}.
     *
     * @param halfSize the distance from the centre to the faces along each axis; zero makes the box flat
     * @throws IllegalArgumentException if a number is not finite or above 1e30, a half size is negative, or the matrix
     *     is no rotation
     */
    public static OrientedBox of(Vec3 center, Mat3 rotation, Vec3 halfSize) {
        VectorArguments.require("center", center);
        Objects.requireNonNull(halfSize, "halfSize");
        Arguments.requireSizes("halfSize", halfSize.x(), halfSize.y(), halfSize.z());
        return new OrientedBox(Pose.of(center, rotation), halfSize);
    }

    /**
     * Returns a box that holds a model's bounds after its model matrix has moved them. The matrix may have drifted, and
     * may scale (unevenly, or to zero), mirror and shear. The array is neither kept nor changed.
     *
     * <p>If the matrix's columns are perpendicular, the box is the transformed bounds up to rounding: axis {@code i}
     * lies along column {@code i}, except that a mirror reverses axis 0. Otherwise it is larger: by about the drift
     * along each axis, and in volume at most 3 times where a parent scaled 2:1 shears a turned child, and 6 times under
     * any shear. Flat bounds stay flat.
     *
     * @param local the bounds in the model's own coordinates, which need not be centred
     * @param columnMajor4x4 16 numbers, column by column, so that the translation is at 12, 13 and 14
     * @throws IllegalArgumentException if the length is not 16, a number given or computed is not finite or above 1e30,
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

    /** Returns the middle of the box. */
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

    /** Returns unit axis 0, 1 or 2. */
    public Vec3 axis(int index) {
        return Frame.vector(core.frame, Frame.axis(Arguments.requireIndex("index", index, 3)));
    }

    /** Returns corner 0 to 7. It lies on the positive side of axis {@code i} when bit {@code i} of the index is set. */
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
        Vec3 reach = rotation().transposed().times(offset).abs();
        Vec3 excess = reach.minus(halfSize());
        // Rounding is relative to each world coordinate, so an upright plate stays exactly flat.
        Vec3 extent = localBounds().transformed(Pose.of(Vec3.ZERO, rotation())).max();
        for (int i = 0; i < 3; i++) {
            Vec3 weights = axis(i).abs();
            double slack = Tolerances.surfaceSlack(weights.dot(extent), weights.dot(center().abs()));
            if (excess.component(i) > Math.max(slack, UNDERFLOW_SLACK)) {
                return false;
            }
        }
        return true;
    }

    @Override
    public OrientedBox translated(Vec3 offset) {
        return of(moved(center().plus(VectorArguments.require("offset", offset))), rotation(), halfSize());
    }

    @Override
    public OrientedBox transformed(Pose pose) {
        Objects.requireNonNull(pose, "pose");
        return of(moved(pose.transform(center())), pose.rotation().times(rotation()), halfSize());
    }

    private Aabb localBounds() {
        return Aabb.of(halfSize().negated(), halfSize());
    }

    @Override
    public String toString() {
        return "OrientedBox[center=" + center() + ", rotation=" + rotation() + ", halfSize=" + halfSize() + "]";
    }
}
