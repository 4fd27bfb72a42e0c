package io.github.sepaxis.internal.geometry;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A map that may turn, scale, mirror and shear, and then moves. In 2D it leaves the plane z = 0 in place.
 *
 * @param evenScale the scale if it is the same along every direction, and otherwise 0
 * @param slack how far from perpendicular two axes may end up and still count as perpendicular, as a cosine
 */
public record Affine(Mat3 linear, Vec3 translation, double evenScale, double slack) {
    /** Matrices come in floats and drift, so differences in angle and in length below this are not meant. */
    private static final double DRIFT = 1e-3;

    /** A scale this near to 1 is the rounding of a rotation in floats. */
    private static final double FLOAT_ROUNDING = 1e-6;

    /** The slack of a map that the library makes itself, which has only the rounding of doubles. */
    private static final double EXACT = 1e-14;

    /** Unit columns that span less volume than this flatten a shape. */
    private static final double FLAT = 1e-9;

    /**
     * A linear map as a stretch followed by a rotation.
     *
     * @param stretch the scale along each axis. Only x can be negative, which mirrors
     */
    public record Split(Mat3 rotation, Vec3 stretch) {}

    /** Rejects a factor that is not positive. */
    public static Affine scaling(double factor) {
        if (!(factor > 0) || !Arguments.isInRange(factor)) {
            throw Arguments.invalid("factor", factor, "use a number above 0 and at most 1e30, or mirror with placedBy");
        }
        return stretching(new Vec3(factor, factor, factor));
    }

    public static Affine stretching(Vec3 factors) {
        Vec3 sizes = factors.abs();
        boolean isEven = sizes.x() == sizes.y() && sizes.y() == sizes.z();
        return new Affine(diagonal(factors), Vec3.ZERO, isEven ? sizes.x() : 0, EXACT);
    }

    /** Takes a user's matrix, repairs it if it is a drifted rotation and scale, and rejects it if it flattens. */
    public static Affine ofUser(Mat3 linear, Vec3 translation) {
        Vec3 lengths = lengthsOf(linear);
        double least = min(lengths.x(), min(lengths.y(), lengths.z())),
                most = max(lengths.x(), max(lengths.y(), lengths.z()));
        if (!(least > 0) || !(abs(unitColumns(linear).determinant()) > FLAT)) {
            throw Arguments.invalid(
                    "columnMajor", linear, "use a matrix that does not flatten the shape, as a scale of 0 does");
        }
        Affine given = new Affine(linear, translation, 0, DRIFT);
        Split split = given.split(Mat3.IDENTITY);
        if (split == null || most - least > DRIFT * most) {
            return given;
        }
        double scale = abs(least + most - 2) < 2 * FLOAT_ROUNDING ? 1 : (least + most) / 2;
        Mat3 stretch = diagonal(new Vec3(Math.copySign(scale, split.stretch.x()), scale, scale));
        return new Affine(split.rotation.times(stretch), translation, scale, DRIFT);
    }

    /** Does the same in 2D, from the images of the two axes. */
    public static Affine ofUser(Vec2 axisX, Vec2 axisY, Vec2 translation) {
        Vec3 axisZ = new Vec3(0, 0, (axisX.length() + axisY.length()) / 2);
        return ofUser(new Mat3(inPlane(axisX), inPlane(axisY), axisZ), inPlane(translation));
    }

    public static Mat3 diagonal(Vec3 entries) {
        return new Mat3(Vec3.UNIT_X.times(entries.x()), Vec3.UNIT_Y.times(entries.y()), Vec3.UNIT_Z.times(entries.z()));
    }

    public Vec3 apply(Vec3 point) {
        return VectorArguments.require(
                "a position after the move", linear.times(point).plus(translation));
    }

    public Vec2 apply(Vec2 point) {
        Vec3 mapped = apply(inPlane(point));
        return new Vec2(mapped.x(), mapped.y());
    }

    public boolean mirrors() {
        return unitColumns(linear).determinant() < 0;
    }

    /** Returns whether it only turns and moves. */
    public boolean isRigid() {
        return evenScale == 1 && !mirrors();
    }

    /** Returns the map for geometry that is stored in a frame with this rotation. It moves nothing. */
    public Affine after(Mat3 rotation) {
        return new Affine(linear.times(rotation), Vec3.ZERO, evenScale, slack);
    }

    /** Returns what it does to a frame with this rotation, or null if that frame's axes do not stay perpendicular. */
    public @Nullable Split split(Mat3 rotation) {
        Mat3 axes = linear.times(rotation), unit = unitColumns(axes);
        if (evenScale == 0
                && !(staysPerpendicular(rotation, 0, 1)
                        && staysPerpendicular(rotation, 1, 2)
                        && staysPerpendicular(rotation, 2, 0))) {
            return null;
        }
        double sign = mirrors() ? -1 : 1;
        Vec3 lengths = evenScale > 0 ? new Vec3(evenScale, evenScale, evenScale) : lengthsOf(axes);
        Mat3 turned = new Mat3(unit.column0().times(sign), unit.column1(), unit.column2());
        return new Split(Pose.of(Vec3.ZERO, turned).rotation(), new Vec3(sign * lengths.x(), lengths.y(), lengths.z()));
    }

    public boolean staysPerpendicular(Mat3 rotation, int axis, int otherAxis) {
        Vec3 first = linear.times(rotation.column(axis)), second = linear.times(rotation.column(otherAxis));
        return abs(first.normalized().dot(second.normalized())) <= slack;
    }

    /** Returns no less than the greatest factor by which any length grows. It is exact for a scale along the axes. */
    public double maxStretch() {
        if (evenScale > 0) {
            return evenScale;
        }
        Vec3 ones = new Vec3(1, 1, 1);
        Mat3 sizes = new Mat3(
                linear.column0().abs(), linear.column1().abs(), linear.column2().abs());
        return Math.sqrt(largest(sizes.times(ones)))
                * Math.sqrt(largest(sizes.transposed().times(ones)));
    }

    /** Returns the map that undoes the linear part. */
    public Affine inverse() {
        Mat3 unit = unitColumns(linear);
        Vec3 a = unit.column0(),
                b = unit.column1(),
                c = unit.column2(),
                lengths = lengthsOf(linear).times(unit.determinant());
        Mat3 rows = new Mat3(
                b.cross(c).times(1 / lengths.x()),
                c.cross(a).times(1 / lengths.y()),
                a.cross(b).times(1 / lengths.z()));
        return new Affine(rows.transposed(), Vec3.ZERO, evenScale > 0 ? 1 / evenScale : 0, slack);
    }

    /** Returns a shape's radius under the map, and rejects the map if it would make the round parts oval. */
    public double radius(double radius, Object shape) {
        if (radius > 0 && evenScale == 0) {
            throw new IllegalArgumentException("the matrix scales unevenly or shears, which would make " + shape
                    + " oval: scale it evenly, or use a hull or a polygon in its place");
        }
        return Arguments.requireSize("the radius after scaling", radius * evenScale);
    }

    private static Vec3 inPlane(Vec2 v) {
        return new Vec3(v.x(), v.y(), 0);
    }

    private static double largest(Vec3 v) {
        return max(v.x(), max(v.y(), v.z()));
    }

    private static Vec3 lengthsOf(Mat3 matrix) {
        return new Vec3(
                matrix.column0().length(),
                matrix.column1().length(),
                matrix.column2().length());
    }

    private static Mat3 unitColumns(Mat3 matrix) {
        return new Mat3(
                matrix.column0().normalized(),
                matrix.column1().normalized(),
                matrix.column2().normalized());
    }
}
