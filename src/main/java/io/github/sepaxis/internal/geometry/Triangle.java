package io.github.sepaxis.internal.geometry;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.sqrt;

/**
 * The numbers of a triangle core, which are overwritten for each triangle of a mesh that a query looks at.
 *
 * <p>The core's frame is not rotated, and its centre is corner A. The corners are counter-clockwise around the normal.
 * For the general algorithms a triangle is also a polytope, a prism of zero height. Many triangles are rejected by
 * their plane alone, so everything else is worked out only on demand.
 */
public final class Triangle {
    private static final Polytope PRISM =
            PolytopeBuilder.of(new double[] {0, 0, 0, 1, 0, 0, 0, 1, 0}, new int[][] {{0, 1, 2}, {0, 2, 1}});

    /** The half-edge from vertex i of the prism to vertex j is at {@code 6 * i + j}. */
    private static final int[] HALF_EDGES = findHalfEdges();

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
    public static final double SIDE_ROUNDING = 2e-15;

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
    private final double[] sides = new double[12];
    private boolean areSidesKnown, isPolytopeComplete;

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
        areSidesKnown = false;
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
     * Returns the planes that stand upright on the edges. Each has four numbers: its outward unit normal, and the dot
     * product of that with a point of the edge. An edge that is too short to square gets a shorter normal, or zero.
     */
    public double[] sides() {
        if (!areSidesKnown) {
            findSides();
        }
        return sides;
    }

    private void findSides() {
        areSidesKnown = true;
        setSide(0, bx, by, bz);
        setSide(1, cx - bx, cy - by, cz - bz);
        setSide(2, -cx, -cy, -cz);
        // The other two pass through corner A, so their offsets stay 0.
        sides[7] = Frame.dot(sides, 4, bx, by, bz);
    }

    private void setSide(int edge, double edgeX, double edgeY, double edgeZ) {
        double ex = edgeX * scale, ey = edgeY * scale, ez = edgeZ * scale;
        double x = ey * normalZ - ez * normalY, y = ez * normalX - ex * normalZ, z = ex * normalY - ey * normalX;
        double inverseLength = 1 / sqrt(x * x + y * y + z * z + Double.MIN_NORMAL);
        sides[4 * edge] = x * inverseLength;
        sides[4 * edge + 1] = y * inverseLength;
        sides[4 * edge + 2] = z * inverseLength;
    }

    /** Returns whether a point is straight above or below the face, and inside every edge by more than the inset. */
    public boolean isOverFace(double x, double y, double z, double inset) {
        double[] planes = sides();
        return Frame.dot(planes, 0, x, y, z) < -inset
                && Frame.dot(planes, 4, x, y, z) - planes[7] < -inset
                && Frame.dot(planes, 8, x, y, z) < -inset;
    }

    /** Returns a lower bound on the distance to a point, which is measured from A. */
    public double leastDistance(MutableVec3 point) {
        return max(abs(alongNormal(point.x, point.y, point.z)), distanceOutside(point));
    }

    /**
     * Returns true only if a point is within a distance. Beyond a sharp corner, it is much nearer to the sides' lines.
     */
    public boolean isSurelyWithin(MutableVec3 point, double distance, double size) {
        return abs(alongNormal(point.x, point.y, point.z)) * width + 4 * size * distanceOutside(point)
                < distance * width;
    }

    private double distanceOutside(MutableVec3 point) {
        double[] planes = sides();
        return max(max(point.dot(planes, 0), point.dot(planes, 4) - planes[7]), max(point.dot(planes, 8), 0));
    }

    /** Fills in the polytope's planes and edge directions, unless that has been done for this triangle. */
    public void completePolytope() {
        if (isPolytopeComplete) {
            return;
        }
        isPolytopeComplete = true;
        normal.set(normalX, normalY, normalZ).store(polytope.planes, 0);
        side.set(normal).scale(-1).store(polytope.planes, 4);
        for (int corner = 0; corner < 3; corner++) {
            storeDirection(side.set(normal), corner + 3, corner);
            int next = Frame.nextAxis(corner), at = 4 * (2 + corner);
            storeDirection(alongEdge(corner), corner, next);
            storeDirection(side, corner + 3, next + 3);
            side.cross(normal).normalize().store(polytope.planes, at);
            polytope.planes[at + 3] = side.dot(corners, 3 * corner);
        }
    }

    /** Stores the direction from one vertex of the prism to another, and its opposite for the way back. */
    private void storeDirection(MutableVec3 direction, int from, int to) {
        direction.store(polytope.directions, 3 * HALF_EDGES[6 * from + to]);
        direction.scale(-1).store(polytope.directions, 3 * HALF_EDGES[6 * to + from]);
        direction.scale(-1);
    }

    private static int[] findHalfEdges() {
        int[] halfEdges = new int[36];
        for (int halfEdge = 0; halfEdge < PRISM.to.length; halfEdge++) {
            halfEdges[6 * PRISM.from[halfEdge] + PRISM.to[halfEdge]] = halfEdge;
        }
        return halfEdges;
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
