package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Branchless;
import org.jspecify.annotations.Nullable;

/**
 * A convex polyhedron in its own frame, as arrays that copies share and nobody changes.
 *
 * <p>Every polytope is solid in its topology, and edges carry their own unit directions. A flat hull is a prism of no
 * height, a segment a cube of no width or height. So flat shapes have all the axes they need, without a special case.
 *
 * <p>A half-edge is an edge as seen from one of its ends. Those that leave a vertex are numbered consecutively.
 */
public final class Polytope {
    /** The cube from -1 to 1. Vertex {@code i} is on the positive side of axis {@code k} if bit {@code k} is set. */
    public static final Polytope CUBE = PolytopeBuilder.cube();

    private static final int FEW_VERTICES = 8;

    /** x, y and z of each vertex. */
    public final double[] vertices;

    /** The outward unit normal and the offset of each face. */
    public final double[] planes;

    /** For each vertex its first half-edge, and one more entry at the end. */
    public final int[] firstHalfEdge;

    // For each half-edge: its ends, the faces on either side as seen from outside, and x, y and z of its direction.
    public final int[] from, to, leftFace, rightFace;
    public final double[] directions;

    /** One half-edge of each edge: the one from the lower vertex number. */
    public final int[] edges;

    /** For each half-edge, its place in {@link #edges}. */
    public final int[] edgeOf;

    /** Each face's half-edges, counter-clockwise. */
    public final int[][] faces;

    /** How far a vertex is off the plane of one of its faces, at most. */
    public double planarityError;

    private @Nullable SupportTable table;

    Polytope(double[] vertices, int faceCount, int halfEdgeCount) {
        this.vertices = vertices;
        planes = new double[4 * faceCount];
        firstHalfEdge = new int[vertices.length / 3 + 1];
        from = new int[halfEdgeCount];
        to = new int[halfEdgeCount];
        leftFace = new int[halfEdgeCount];
        rightFace = new int[halfEdgeCount];
        directions = new double[3 * halfEdgeCount];
        edges = new int[halfEdgeCount / 2];
        edgeOf = new int[halfEdgeCount];
        faces = new int[faceCount][];
    }

    /** The last step of building. */
    Polytope withTable() {
        table = vertices.length > 3 * FEW_VERTICES ? new SupportTable(this) : null;
        return this;
    }

    /** Returns a vertex that is far out in a direction, and often the farthest. */
    public int guessSupportVertex(double x, double y, double z) {
        if (table != null) {
            return table.near(x, y, z);
        }
        if (this == CUBE) {
            return Branchless.isAtLeast(x, 0) | (Branchless.isAtLeast(y, 0) << 1) | (Branchless.isAtLeast(z, 0) << 2);
        }
        // Few vertices are all tried, by arithmetic on the heights' bits, once those order as the heights do.
        long best = Long.MIN_VALUE >> 1;
        int at = 0, vertex = 0;
        do {
            long bits = Double.doubleToRawLongBits(Frame.dot(vertices, at, x, y, z));
            long rank = (((bits ^ ((bits >> 63) >>> 1)) >> 4) << 3) | vertex++;
            long lead = best - rank;
            best -= lead & (lead >> 63);
            at += 3;
        } while (at != vertices.length);
        return (int) best & (FEW_VERTICES - 1);
    }

    /**
     * Returns a vertex that is as far out in a direction as any. Of coincident ones it may be the wrong one to climb
     * on.
     */
    public int supportVertex(double x, double y, double z) {
        return refineSupportVertex(guessSupportVertex(x, y, z), x, y, z);
    }

    /** Takes {@link #guessSupportVertex} the rest of the way to {@link #supportVertex}. */
    public int refineSupportVertex(int guess, double x, double y, double z) {
        return table == null ? guess : hillClimb(guess, x, y, z);
    }

    /** Returns how steeply a half-edge rises in a direction. */
    public double slope(int halfEdge, double x, double y, double z) {
        return Frame.dot(directions, 3 * halfEdge, x, y, z);
    }

    /** Returns a farthest vertex in a direction, by climbing edges from a vertex that is best near it. */
    public int hillClimb(int start, double x, double y, double z) {
        double level = Tolerances.LEVEL_SLOPE * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        int vertex = start;
        while (true) {
            int higher = vertex;
            double steepest = level;
            for (int k = firstHalfEdge[vertex], end = firstHalfEdge[vertex + 1]; k != end; k++) {
                double slope = slope(k, x, y, z);
                if (slope > steepest) {
                    steepest = slope;
                    higher = to[k];
                }
            }
            if (higher == vertex) {
                return vertex;
            }
            vertex = higher;
        }
    }
}
