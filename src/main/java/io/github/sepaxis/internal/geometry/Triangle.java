package io.github.sepaxis.internal.geometry;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.sqrt;

/**
 * The numbers of a triangle core, which are overwritten for each triangle of a mesh that a query looks at.
 *
 * <p>The core's frame is not rotated, and its centre is corner A. The corners are counter-clockwise around the normal.
 * For the general algorithms a triangle is also a polytope, a prism of zero height. Few pairs need that polytope's
 * planes and edge directions, so they are worked out only on demand.
 */
public final class Triangle {
    private static final Polytope PRISM =
            PolytopeBuilder.of(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[][] {{0, 1, 2}, {0, 2, 1}});

    /**
     * The width, as a fraction of the longest edge, below which the normal is corrected. If smaller, corners could lie
     * more than 1e-15 of the size off the plane. A larger value only costs time.
     */
    private static final double SLIVER = 0.125;

    /**
     * How far inside an edge a point must be, as a fraction of the lengths involved, to be inside for certain. If
     * smaller, rounding could put a point that is far beyond the tip of a sliver inside all three edges. If larger, it
     * comes near to {@link Tolerances#NO_GAP}, and a segment through the face could be taken to pass beside it.
     */
    public static final double SIDE_ROUNDING = 1e-15;

    /** Corners B and C, measured from corner A. */
    public double bx, by, bz, cx, cy, cz;

    /** The unit normal of the front. */
    public double normalX, normalY, normalZ;

    /** The least of the three altitudes. It is 0 if placing a mesh has rounded the triangle to a line or a point. */
    public double width;

    final Polytope polytope = new Polytope(PRISM);

    /**
     * x, y and z of A, B and C, measured from A, and then of all three again. Edge {@code i} runs from corner {@code i}
     * to corner {@code i + 1}, and lies opposite corner {@code i + 2}.
     */
    public final double[] corners = polytope.vertices;

    private final MutableVec3 side = new MutableVec3(), normal = new MutableVec3();
    private boolean isPolytopeComplete;

    /** The power of two that brings the triangle to about unit size. */
    private double scale;

    /** The size is that of the triangle's core. */
    void set(double bx, double by, double bz, double cx, double cy, double cz, double size) {
        this.bx = bx;
        this.by = by;
        this.bz = bz;
        this.cx = cx;
        this.cy = cy;
        this.cz = cz;
        Frame.setVector(corners, 3, bx, by, bz);
        Frame.setVector(corners, 6, cx, cy, cz);
        Frame.setVector(corners, 12, bx, by, bz);
        Frame.setVector(corners, 15, cx, cy, cz);
        isPolytopeComplete = false;

        scale = Tolerances.unitScale(size);
        double ux = bx * scale, uy = by * scale, uz = bz * scale, vx = cx * scale, vy = cy * scale, vz = cz * scale;
        double wx = vx - ux, wy = vy - uy, wz = vz - uz;
        double squared0 = ux * ux + uy * uy + uz * uz, squared1 = wx * wx + wy * wy + wz * wz;
        double squared2 = vx * vx + vy * vy + vz * vz, longestSquared = max(max(squared0, squared1), squared2);
        double x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx;
        double twiceArea = sqrt(x * x + y * y + z * z);
        width = longestSquared > 0 ? twiceArea / (sqrt(longestSquared) * scale) : 0;
        if (twiceArea > SLIVER * longestSquared) {
            setNormal(x / twiceArea, y / twiceArea, z / twiceArea);
        } else {
            setNormalOfSliver(longestSquared == squared0 ? 0 : longestSquared == squared1 ? 1 : 2);
        }
    }

    /**
     * Crosses the two shorter edges, because the long ones of a needle would cancel. The result may still be largely
     * rounding. A tilt about the longest edge hardly moves the corners off the plane, so it is enough to take out the
     * tilt along that edge.
     */
    private void setNormalOfSliver(int longestEdge) {
        if (edgeDirection((longestEdge + 1) % 3, normal) && edgeDirection((longestEdge + 2) % 3, side)) {
            normal.cross(side).scale(Tolerances.unitScale(abs(normal.x) + abs(normal.y) + abs(normal.z)));
        } else {
            normal.set(0, 0, 0);
        }
        if (!edgeDirection(longestEdge, side)) {
            setNormal(0, 1, 0);
            return;
        }
        normal.addScaled(side, -normal.dot(side));
        if (normal.dot(normal) < 0.1) {
            // Nothing but rounding was there, so the corners lie on one line, and any plane through it will do.
            boolean isNearX = abs(side.x) > 0.7;
            normal.set(isNearX ? 0 : 1, isNearX ? 1 : 0, 0).cross(side);
        }
        double length = sqrt(normal.dot(normal));
        setNormal(normal.x / length, normal.y / length, normal.z / length);
    }

    private void setNormal(double x, double y, double z) {
        normalX = x;
        normalY = y;
        normalZ = z;
    }

    /** Returns the dot product of the normal with (x, y, z). For a point measured from A, that is its height. */
    public double alongNormal(double x, double y, double z) {
        return normalX * x + normalY * y + normalZ * z;
    }

    /**
     * Writes the direction that leads out of the triangle across an edge, and returns {@code out}. It is not a unit
     * vector, and is zero for an edge of no length.
     */
    public MutableVec3 outward(int edge, MutableVec3 out) {
        int at = 3 * edge;
        double x = (corners[at + 3] - corners[at]) * scale;
        double y = (corners[at + 4] - corners[at + 1]) * scale;
        double z = (corners[at + 5] - corners[at + 2]) * scale;
        return out.set(y * normalZ - z * normalY, z * normalX - x * normalZ, x * normalY - y * normalX);
    }

    /** Returns the length of an {@link #outward} direction. It errs on the long side rather than underflow. */
    public static double lengthOf(MutableVec3 outward) {
        return sqrt(outward.dot(outward) + Double.MIN_NORMAL);
    }

    /** Returns how far a point is beyond an edge, times the length of that edge's {@link #outward} direction. */
    public double beyond(int edge, MutableVec3 outward, double x, double y, double z) {
        int at = 3 * edge;
        return outward.x * (x - corners[at]) + outward.y * (y - corners[at + 1]) + outward.z * (z - corners[at + 2]);
    }

    /** Returns whether a point is straight above or below the face, and inside every edge by more than the inset. */
    public boolean isOverFace(double x, double y, double z, double inset) {
        for (int edge = 0; edge < 3; edge++) {
            if (beyond(edge, outward(edge, side), x, y, z) >= -inset * lengthOf(side)) {
                return false;
            }
        }
        return true;
    }

    /** Fills in the polytope's planes and edge directions, unless that has been done for this triangle. */
    public void completePolytope() {
        if (isPolytopeComplete) {
            return;
        }
        isPolytopeComplete = true;
        normal.set(normalX, normalY, normalZ);
        for (int halfEdge = 0; halfEdge < polytope.to.length; halfEdge++) {
            int from = polytope.from[halfEdge], to = polytope.to[halfEdge];
            if (from % 3 == to % 3) {
                side.set(normal).scale(from < to ? -1 : 1);
            } else if ((from + 1) % 3 == to % 3) {
                alongEdge(from % 3);
            } else {
                alongEdge(to % 3).scale(-1);
            }
            side.store(polytope.directions, 3 * halfEdge);
        }
        normal.store(polytope.planes, 0);
        side.set(normal).scale(-1).store(polytope.planes, 4);
        for (int edge = 0; edge < 3; edge++) {
            int at = 4 * (2 + edge);
            alongEdge(edge).cross(normal).normalize().store(polytope.planes, at);
            polytope.planes[at + 3] = side.dot(corners, 3 * edge);
        }
    }

    /** Returns an edge's unit direction. An edge of no length gets one that keeps the outline counter-clockwise. */
    private MutableVec3 alongEdge(int edge) {
        if (edgeDirection(edge, side)) {
            return side;
        }
        if (edgeDirection((edge + 2) % 3, side)) {
            return side.cross(normal).scale(-1);
        }
        // The triangle is a point, and its normal is the y axis.
        return side.set(edge == 2 ? -1 : edge, 0, edge == 2 ? -1 : 1 - edge).normalize();
    }

    /** Writes an edge's unit direction, or returns false if it has no length. */
    private boolean edgeDirection(int edge, MutableVec3 out) {
        int at = 3 * edge;
        double x = corners[at + 3] - corners[at];
        double y = corners[at + 4] - corners[at + 1];
        double z = corners[at + 5] - corners[at + 2];
        double length = abs(x) + abs(y) + abs(z);
        if (length == 0) {
            return false;
        }
        out.set(x, y, z).scale(Tolerances.unitScale(length)).normalize();
        return true;
    }
}
