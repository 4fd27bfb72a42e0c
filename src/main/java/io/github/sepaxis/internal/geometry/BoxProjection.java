package io.github.sepaxis.internal.geometry;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;

/**
 * A box's shadow on an axis. The shadow is an interval around the shadow of the centre, and half of its length is
 * called the box's radius on that axis.
 */
public final class BoxProjection {
    private BoxProjection() {}

    /**
     * Returns the radius on an axis, given each half size and the axis's component along it. Each half size adds its
     * own shadow, whichever way it points.
     */
    public static double radius(double half0, double along0, double half1, double along1, double half2, double along2) {
        return half0 * abs(along0) + half1 * abs(along1) + half2 * abs(along2);
    }

    /** Returns the radius on an axis that is given in the box's own frame. */
    public static double radius(double[] box, double along0, double along1, double along2) {
        return radius(box[HALF_SIZE], along0, box[HALF_SIZE + 1], along1, box[HALF_SIZE + 2], along2);
    }

    /** Returns the radius on an axis that is given in world coordinates. */
    public static double radiusOnWorldAxis(double[] box, double x, double y, double z) {
        return radius(box, dot(box, AXIS_0, x, y, z), dot(box, AXIS_1, x, y, z), dot(box, AXIS_2, x, y, z));
    }

    /** Returns which of a box's three axes is most nearly parallel to a direction. */
    public static int mostAlignedAxis(double[] box, double x, double y, double z) {
        return Branchless.indexOfGreatest(
                abs(dot(box, AXIS_0, x, y, z)), abs(dot(box, AXIS_1, x, y, z)), abs(dot(box, AXIS_2, x, y, z)));
    }

    /** Returns the magnitude of the determinant of the 2 x 2 matrix with rows (a, b) and (c, d). */
    public static double minor(double a, double b, double c, double d) {
        return abs(a * d - b * c);
    }

    /**
     * Returns the radius on the cross product of one of the box's axes with an edge of something else. With u and v
     * as the box's other two axes, that product is (-edgeV, edgeU). It is not normalised, so the radius is scaled by
     * its length.
     */
    public static double radiusOnEdgeAxis(double halfU, double halfV, double edgeU, double edgeV) {
        return halfU * abs(edgeV) + halfV * abs(edgeU);
    }
}
