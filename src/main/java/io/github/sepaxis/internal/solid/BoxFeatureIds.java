package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.dot;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Frame;

/**
 * The feature ids of a box's faces, edges and vertices.
 *
 * <p>An id has two bits for each axis. They are 1 if the feature lies on the axis's positive side, 2 if it lies on the
 * negative side, and 0 if it spans the axis. So the id of an edge or a vertex is the bitwise or of its faces' ids, and
 * does not depend on the face from which it is seen.
 */
public final class BoxFeatureIds {
    private BoxFeatureIds() {}

    /** Returns the id of the face on the side of an axis that the sign points to. */
    static int face(int axis, double sign) {
        return (1 + Branchless.signBit(sign)) << (2 * axis);
    }

    /**
     * Returns what to add to a face's id for a point (u, v) on it: both neighbouring faces if the point is at one of
     * its vertices, and nothing if it is only at a vertex of the other box. Otherwise two edges cross there, and it is
     * the neighbour whose side is nearer.
     */
    static int neighbours(
            int axisU,
            double u,
            double v,
            double toSideOfU,
            double toSideOfV,
            boolean atVertex,
            boolean atOtherVertex) {
        int faceOfU = face(axisU, u), faceOfV = face(Frame.nextAxis(axisU), v);
        if (atVertex) {
            return faceOfU | faceOfV;
        }
        if (atOtherVertex) {
            return 0;
        }
        return toSideOfU < toSideOfV ? faceOfU : faceOfV;
    }

    /** Returns the id of the edge along an axis that lies farthest in a direction. */
    public static int supportingEdge(double[] box, int edgeAxis, double x, double y, double z) {
        int axisU = Frame.nextAxis(edgeAxis), axisV = Frame.nextAxis(axisU);
        return face(axisU, dot(box, Frame.axis(axisU), x, y, z)) | face(axisV, dot(box, Frame.axis(axisV), x, y, z));
    }
}
