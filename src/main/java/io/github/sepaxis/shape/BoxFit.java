package io.github.sepaxis.shape;

import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;

/**
 * Fits a box around the parallelepiped that an affine matrix makes of bounds.
 *
 * <p>The parallelepiped's half edges are the matrix's columns times the bounds' half sizes. On any three perpendicular
 * axes, the sums of their projections are the half sizes of a box that holds it, so the choice of axes decides only how
 * tight the box is. Each candidate lays one axis along an edge and one face on a face, and the least volume wins. Drift
 * and shear need not be told apart. The nearest rotation would be worse: it ignores the bounds, and tilts a plank's
 * length into its thickness.
 */
final class BoxFit {
    /** The sine between two columns below which their cross product is mostly rounding. */
    private static final double PARALLEL = 4e-15;

    /** The share of its terms' magnitudes below which a dot product is rounding. {@code contains} allows for more. */
    private static final double PERPENDICULAR = 2e-15;

    /** The length, relative to the longest edge, that counts as none. Smaller would let rounding pick the axes. */
    private static final double FLAT = 1e-14;

    /** Lengths and volumes closer than this ratio tie. Else float rounding would swap axes from frame to frame. */
    private static final double CLEARLY_SMALLER = 1 - 1e-5;

    private final Mat3 linear;
    private final Vec3[] directions = new Vec3[3];
    private final Vec3[] halfEdges = new Vec3[3];
    private final double[] lengths = new double[3];

    private BoxFit(Mat3 linear, Vec3 localHalfSize) {
        this.linear = linear;
        for (int i = 0; i < 3; i++) {
            directions[i] = linear.column(i).normalized();
            halfEdges[i] = linear.column(i).times(localHalfSize.component(i));
            // A column that flat bounds do not use still has a direction to offer, so it ranks above a zero one.
            lengths[i] = directions[i].equals(Vec3.ZERO) ? -1 : halfEdges[i].length();
        }
    }

    static OrientedBox around(Aabb local, Mat3 linear, Vec3 translation) {
        BoxFit fit = new BoxFit(linear, local.halfSize());
        Mat3 axes = fit.tightestAxes();
        Vec3 center = linear.times(local.center()).plus(translation);
        Vec3 terms = abs(linear).times(local.center().abs()).plus(translation.abs());
        Vec3 halfSize = padded(fit.halfSizeOn(axes), abs(axes).transposed().times(terms.minus(center.abs())));
        return OrientedBox.of(
                VectorArguments.require("the centre of the transformed bounds", center),
                axes,
                VectorArguments.require("the half size of the transformed bounds", halfSize));
    }

    /**
     * Where a translation brings far bounds back to the origin, corners are rounded like the large terms that
     * cancelled, of which the box knows nothing. It grows by as much of that as its own surface slack does not cover.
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
        double least = relativeVolume(halfSizeOn(best), size);
        if (CLEARLY_SMALLER * least <= relativeVolume(heightsOn(best), size)) {
            return best;
        }
        for (int first = 0; first < 3; first++) {
            for (int second = 0; second < 3; second++) {
                boolean untried = first != second && !(first == longest && second == middle);
                if (untried && Math.min(lengths[first], lengths[second]) > FLAT * size) {
                    Mat3 axes = axesAlong(first, second);
                    double volume = relativeVolume(halfSizeOn(axes), size);
                    if (volume < CLEARLY_SMALLER * least) {
                        best = axes;
                        least = volume;
                    }
                }
            }
        }
        return best;
    }

    private int longer(int i, int j) {
        return lengths[i] < CLEARLY_SMALLER * lengths[j] ? j : i;
    }

    /** Gram-Schmidt, starting with these two columns. Each axis takes the place of the column that it came from. */
    private Mat3 axesAlong(int first, int second) {
        int third = 3 - first - second;
        Vec3 along = directions[first];
        if (!isAcross(along, directions[second]) && isAcross(along, directions[third])) {
            return axesAlong(first, third);
        }
        Vec3 across = isAcross(along, directions[second]) ? directions[second] : anyAcross(along, second);
        Vec3[] axes = new Vec3[3];
        axes[first] = along;
        // Unlike subtracting the projection, this stays perpendicular however nearly parallel the columns are.
        axes[second] = along.cross(across).cross(along).normalized();
        axes[third] = axes[(third + 1) % 3].cross(axes[(third + 2) % 3]);
        if (projection(axes[third], linear.column(third)) < 0) {
            // A mirror. Always reversing the same axis keeps feature ids steady while the model turns or stretches.
            axes[third] = axes[third].negated();
            axes[0] = axes[0].negated();
        }
        return new Mat3(axes[0], axes[1], axes[2]);
    }

    private static boolean isAcross(Vec3 along, Vec3 direction) {
        return along.cross(direction).lengthSquared() > PARALLEL * PARALLEL;
    }

    /** Prefers the world axis of the same index, so that a matrix that only scales gives the identity. */
    private static Vec3 anyAcross(Vec3 along, int index) {
        return Mat3.IDENTITY.column(Math.abs(along.component(index)) < 0.9 ? index : (index + 1) % 3);
    }

    /** For a flat box this is in proportion to its area, and for a segment to its length. */
    private static double relativeVolume(Vec3 half, double size) {
        return Math.max(half.x() / size, FLAT) * Math.max(half.y() / size, FLAT) * Math.max(half.z() / size, FLAT);
    }

    /** Each half edge on its own axis. Their product gives the parallelepiped's volume, which no box can undercut. */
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

    /** The dot product, but zero if it is only rounding, which from a long edge would swamp a thin one. */
    private static double projection(Vec3 axis, Vec3 edge) {
        double dot = axis.dot(edge);
        return Math.abs(dot) <= PERPENDICULAR * axis.abs().dot(edge.abs()) ? 0 : dot;
    }

    private static Mat3 abs(Mat3 matrix) {
        return new Mat3(
                matrix.column0().abs(), matrix.column1().abs(), matrix.column2().abs());
    }
}
