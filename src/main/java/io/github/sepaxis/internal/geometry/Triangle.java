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

    /** Corners B and C, measured from corner A. */
    public double bx, by, bz, cx, cy, cz;

    /** The unit normal of the front. */
    public double normalX, normalY, normalZ;

    /** The least of the three altitudes. */
    public double width;

    final Polytope polytope = new Polytope(PRISM);

    private final MutableVec3 side = new MutableVec3(), normal = new MutableVec3();
    private boolean isPolytopeComplete;

    /** The triangle must have an area. The size is that of its core. */
    void set(double bx, double by, double bz, double cx, double cy, double cz, double size) {
        this.bx = bx;
        this.by = by;
        this.bz = bz;
        this.cx = cx;
        this.cy = cy;
        this.cz = cz;
        double[] vertices = polytope.vertices;
        for (int copy = 0; copy < vertices.length; copy += 9) {
            Frame.setVector(vertices, copy + 3, bx, by, bz);
            Frame.setVector(vertices, copy + 6, cx, cy, cz);
        }
        isPolytopeComplete = false;

        double scale = Tolerances.unitScale(size);
        normal.set(bx, by, bz).scale(scale);
        side.set(cx, cy, cz).scale(scale);
        double squaredB = normal.dot(normal), squaredC = side.dot(side);
        double longestSquared = max(max(squaredB, squaredC), squaredB + squaredC - 2 * normal.dot(side));
        double twiceArea = sqrt(normal.cross(side).dot(normal));
        normalX = normal.x / twiceArea;
        normalY = normal.y / twiceArea;
        normalZ = normal.z / twiceArea;
        width = twiceArea / (sqrt(longestSquared) * scale);
    }

    /** Fills in the polytope's planes and edge directions, unless that has been done for this triangle. */
    public void completePolytope() {
        if (isPolytopeComplete) {
            return;
        }
        isPolytopeComplete = true;
        normal.set(normalX, normalY, normalZ);
        double[] vertices = polytope.vertices;
        for (int halfEdge = 0; halfEdge < polytope.to.length; halfEdge++) {
            int from = polytope.from[halfEdge], to = polytope.to[halfEdge];
            if (from % 3 == to % 3) {
                side.set(normal).scale(from < to ? -1 : 1);
            } else {
                sideBetween(from, to);
            }
            side.store(polytope.directions, 3 * halfEdge);
        }
        normal.store(polytope.planes, 0);
        side.set(normal).scale(-1).store(polytope.planes, 4);
        for (int corner = 0; corner < 3; corner++) {
            int at = 4 * (2 + corner);
            sideBetween(corner, (corner + 1) % 3).cross(normal).normalize().store(polytope.planes, at);
            polytope.planes[at + 3] = side.dot(vertices, 3 * corner);
        }
    }

    private MutableVec3 sideBetween(int from, int to) {
        double[] vertices = polytope.vertices;
        double x = vertices[3 * to] - vertices[3 * from];
        double y = vertices[3 * to + 1] - vertices[3 * from + 1];
        double z = vertices[3 * to + 2] - vertices[3 * from + 2];
        return side.set(x, y, z)
                .scale(Tolerances.unitScale(abs(x) + abs(y) + abs(z)))
                .normalize();
    }
}
