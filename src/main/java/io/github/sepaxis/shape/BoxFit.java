package io.github.sepaxis.shape;

import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;

/**
 * Fits an oriented box around a bounding box that an affine matrix has turned into a parallelepiped.
 *
 * <p>The parallelepiped's three half edges are the matrix's columns times the bounds' half sizes. On any three
 * perpendicular axes, summing the half edges' absolute projections gives the half sizes of an enclosing box. So the
 * choice of axes affects only how tight the box is.
 *
 * <ol>
 *   <li>Orthonormalise the columns by Gram-Schmidt, longest edge first. That aligns the box with one edge and one face.
 *   <li>If the box has no more volume than the parallelepiped, there is no shear and the fit is done.
 *   <li>Otherwise try the other five orders, and keep the smallest box.
 * </ol>
 *
 * <p>Using the nearest rotation as the axes would be worse. It ignores the bounds' proportions, so it can tilt a long
 * plank slightly, which makes it much thicker.
 */
final class BoxFit {
    /**
     * Columns count as parallel if the sine between them is below this. If smaller, their cross product would be mostly
     * rounding error. If larger, slightly sheared flat bounds would get a thickness.
     */
    private static final double PARALLEL_SINE = 4e-15;

    /**
     * A dot product below this fraction of its terms' magnitudes counts as zero. If smaller, rounding would thicken
     * flat boxes. If larger than the tolerance of {@link OrientedBox#contains}, a corner could end up outside the box.
     */
    private static final double DOT_PRODUCT_NOISE = 2e-15;

    /**
     * An edge shorter than this fraction of the longest counts as having no length. If smaller, rounding would choose
     * the axes of a flat box. If larger, thin boxes would fit less tightly.
     */
    private static final double NEGLIGIBLE_LENGTH = 1e-14;

    /**
     * A length or volume counts as smaller only if it is below this ratio of the other. If closer to 1, float rounding
     * would swap the axes from frame to frame. If farther, the fit would be less tight.
     */
    private static final double TIE_RATIO = 1 - 1e-5;

    private final Mat3 linear;
    private final Vec3[] directions = new Vec3[3];
    private final Vec3[] halfEdges = new Vec3[3];
    private final double[] lengths = new double[3];

    private BoxFit(Mat3 linear, Vec3 localHalfSize) {
        this.linear = linear;
        for (int i = 0; i < 3; i++) {
            directions[i] = linear.column(i).normalized();
            halfEdges[i] = linear.column(i).times(localHalfSize.component(i));
            // Where the bounds are flat, a nonzero column still gives a useful direction, so it ranks above a zero
            // column.
            lengths[i] = directions[i].equals(Vec3.ZERO) ? -1 : halfEdges[i].length();
        }
    }

    static OrientedBox around(Aabb local, Mat3 linear, Vec3 translation) {
        BoxFit fit = new BoxFit(linear, local.halfSize());
        Mat3 axes = fit.tightestAxes();
        Vec3 center = linear.times(local.center()).plus(translation);
        Vec3 termMagnitudes = abs(linear).times(local.center().abs()).plus(translation.abs());
        Vec3 halfSize = padded(fit.halfSizeOn(axes), abs(axes).transposed().times(termMagnitudes.minus(center.abs())));
        return OrientedBox.of(
                VectorArguments.require("the centre of the transformed bounds", center),
                axes,
                VectorArguments.require("the half size of the transformed bounds", halfSize));
    }

    /**
     * Grows the box to cover cancellation error. If the translation brings distant bounds back near the origin, the
     * corners carry the rounding error of the large terms that cancelled. The tolerance of {@link OrientedBox#contains}
     * depends only on the box's own size and position, so the box grows by the part of that error that it does not
     * cover.
     */
    private static Vec3 padded(Vec3 halfSize, Vec3 cancelled) {
        Vec3 rounding = cancelled.times(Tolerances.surfaceSlack(0, 1));
        Vec3 covered = halfSize.times(Tolerances.surfaceSlack(0.5, 0));
        return halfSize.plus(rounding.minus(covered).max(Vec3.ZERO));
    }

    private Mat3 tightestAxes() {
        int longest = longer(longer(0, 1), 2);
        if (directions[longest].equals(Vec3.ZERO)) {
            return Mat3.IDENTITY;
        }
        int middle = longer(longest == 0 ? 1 : 0, longest == 2 ? 1 : 2);
        Mat3 best = axesAlong(longest, middle);
        double size = lengths[longest];
        if (size == 0) {
            return best;
        }
        double bestVolume = relativeVolume(halfSizeOn(best), size);
        if (TIE_RATIO * bestVolume <= relativeVolume(heightsOn(best), size)) {
            return best;
        }
        for (int first = 0; first < 3; first++) {
            for (int second = 0; second < 3; second++) {
                boolean untried = first != second && !(first == longest && second == middle);
                if (untried && Math.min(lengths[first], lengths[second]) > NEGLIGIBLE_LENGTH * size) {
                    Mat3 axes = axesAlong(first, second);
                    double volume = relativeVolume(halfSizeOn(axes), size);
                    if (volume < TIE_RATIO * bestVolume) {
                        best = axes;
                        bestVolume = volume;
                    }
                }
            }
        }
        return best;
    }

    /** Returns the index of the longer edge, or {@code i} on a tie. */
    private int longer(int i, int j) {
        return lengths[i] < TIE_RATIO * lengths[j] ? j : i;
    }

    /**
     * Orthonormalises the columns, starting with these two. Each axis has the index of the column that it came from.
     */
    private Mat3 axesAlong(int first, int second) {
        int third = 3 - first - second;
        Vec3 along = directions[first];
        if (!isNotParallel(along, directions[second]) && isNotParallel(along, directions[third])) {
            return axesAlong(first, third);
        }
        Vec3 secondDirection =
                isNotParallel(along, directions[second]) ? directions[second] : nonParallelAxis(along, second);
        Vec3[] axes = new Vec3[3];
        axes[first] = along;
        // Two cross products stay perpendicular even for nearly parallel columns. Subtracting the projection does not.
        axes[second] = along.cross(secondDirection).cross(along).normalized();
        axes[third] = axes[(third + 1) % 3].cross(axes[(third + 2) % 3]);
        if (projection(axes[third], linear.column(third)) < 0) {
            // The matrix mirrors, so one axis must oppose its column. Always choosing axis 0 keeps feature ids stable
            // while the model rotates or stretches.
            axes[third] = axes[third].negated();
            axes[0] = axes[0].negated();
        }
        return new Mat3(axes[0], axes[1], axes[2]);
    }

    private static boolean isNotParallel(Vec3 along, Vec3 direction) {
        return along.cross(direction).lengthSquared() > PARALLEL_SINE * PARALLEL_SINE;
    }

    /**
     * Returns a world axis that is not parallel to a direction. It prefers the one with this index, so that a matrix
     * that only scales gives the identity rotation.
     */
    private static Vec3 nonParallelAxis(Vec3 along, int index) {
        return Mat3.IDENTITY.column(Math.abs(along.component(index)) < 0.9 ? index : (index + 1) % 3);
    }

    /**
     * Returns a measure of volume that also ranks degenerate boxes: flat ones by their area, and segments by their
     * length.
     */
    private static double relativeVolume(Vec3 half, double size) {
        return Math.max(half.x() / size, NEGLIGIBLE_LENGTH)
                * Math.max(half.y() / size, NEGLIGIBLE_LENGTH)
                * Math.max(half.z() / size, NEGLIGIBLE_LENGTH);
    }

    /**
     * Projects each half edge onto its own axis. Their product gives the parallelepiped's volume, which is a lower
     * bound for any enclosing box.
     */
    private Vec3 heightsOn(Mat3 axes) {
        return new Vec3(
                        axes.column0().dot(halfEdges[0]),
                        axes.column1().dot(halfEdges[1]),
                        axes.column2().dot(halfEdges[2]))
                .abs();
    }

    private Vec3 halfSizeOn(Mat3 axes) {
        return new Vec3(radiusOn(axes.column0()), radiusOn(axes.column1()), radiusOn(axes.column2()));
    }

    private double radiusOn(Vec3 axis) {
        return Math.abs(projection(axis, halfEdges[0]))
                + Math.abs(projection(axis, halfEdges[1]))
                + Math.abs(projection(axis, halfEdges[2]));
    }

    /**
     * Returns the dot product, or zero if it is only rounding error. The error from a long edge could exceed the whole
     * length of a short one.
     */
    private static double projection(Vec3 axis, Vec3 edge) {
        double dot = axis.dot(edge);
        return Math.abs(dot) <= DOT_PRODUCT_NOISE * axis.abs().dot(edge.abs()) ? 0 : dot;
    }

    private static Mat3 abs(Mat3 matrix) {
        return new Mat3(
                matrix.column0().abs(), matrix.column1().abs(), matrix.column2().abs());
    }
}
