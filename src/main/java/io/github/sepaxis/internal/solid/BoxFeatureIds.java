package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.base.Branchless;

/**
 * The feature ids of a box's faces, edges and vertices.
 *
 * <p>An id has two bits for each axis. They are 1 if the feature lies on the axis's positive side, 2 if it lies on the
 * negative side, and 0 if it spans the axis. So the id of an edge or a vertex is the bitwise or of its faces' ids, and
 * does not depend on the face from which it is seen.
 */
public final class BoxFeatureIds {
    private static final int BITS = 6;

    private BoxFeatureIds() {}

    /** Returns the id of the face on the side of an axis that the sign points to. */
    static int face(int axis, double sign) {
        return positiveFace(axis) << Branchless.signBit(sign);
    }

    /** Returns the id of the face on an axis's positive side. The opposite face's id is twice that. */
    static int positiveFace(int axis) {
        return 1 << (2 * axis);
    }

    /**
     * Returns what to add to a face's id for a point on it, given the two neighbouring faces towards which the point
     * lies. It is both if the point is at one of its vertices, and nothing if it is only at a vertex of the other box.
     * Otherwise two edges cross there, and it is the nearer neighbour. The conditions are masks of all bits or none.
     */
    static int neighbours(int first, int second, int firstIsNearer, int atVertex, int atOtherVertex) {
        int nearer = (first & firstIsNearer) | (second & ~firstIsNearer);
        return ((first | second) & atVertex) | (nearer & ~atOtherVertex);
    }

    /** Returns the id of the edge along an axis that lies farthest in a direction, given in the box's own frame. */
    public static int supportingEdge(int edgeAxis, double along0, double along1, double along2) {
        int vertex = face(0, along0) | face(1, along1) | face(2, along2);
        return vertex & ~(3 * positiveFace(edgeAxis));
    }

    /** Packs two ids into one number. */
    static int pair(int first, int second) {
        return (first << BITS) | second;
    }

    static int first(int pair) {
        return pair >>> BITS;
    }

    static int second(int pair) {
        return pair & ((1 << BITS) - 1);
    }
}
