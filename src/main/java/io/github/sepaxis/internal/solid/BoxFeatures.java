package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Frame;

/**
 * Names a box's faces, edges and vertices. Two bits an axis say whether the feature lies on that axis's positive side
 * (1), on its negative side (2), or spans it (0). So an edge has the same name from both of its faces.
 */
public final class BoxFeatures {
    private BoxFeatures() {}

    /** Returns the name of the face on this side of an axis. Or-ing two or three gives their edge or vertex. */
    static int side(int axis, double sign) {
        return (1 + (int) (Double.doubleToRawLongBits(sign) >>> 63)) << (2 * axis);
    }

    /** Returns the sides of a face that a point is on: both at a vertex, the nearer at a crossing. Flags are 0 or 1. */
    static int rim(int firstAxis, double first, double second, int atVertex, int atCrossing, int firstIsNearer) {
        int onFirst = atVertex | (atCrossing & firstIsNearer);
        int onSecond = atVertex | (atCrossing & ~firstIsNearer);
        return (side(firstAxis, first) & -onFirst) | (side(Frame.next(firstAxis), second) & -onSecond);
    }

    /** Returns the name of the edge along an axis that lies farthest in a direction. */
    public static int edge(double[] box, int along, double x, double y, double z) {
        int u = Frame.next(along);
        int v = Frame.next(u);
        return side(u, Frame.dot(box, Frame.axis(u), x, y, z)) | side(v, Frame.dot(box, Frame.axis(v), x, y, z));
    }
}
