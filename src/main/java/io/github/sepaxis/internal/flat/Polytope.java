package io.github.sepaxis.internal.flat;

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

    /** x, y and z of each vertex. */
    public final double[] vertices;

    /** The outward unit normal and the offset of each face. */
    public final double[] planes;

    /** For each vertex its first half-edge, and one more entry at the end. */
    public final int[] firstLeaving;

    // For each half-edge: its ends, the faces on either side as seen from outside, and x, y and z of its direction.
    public final int[] from, to, left, right;
    public final double[] directions;

    /** One half-edge of each edge: the one from the lower vertex number. */
    public final int[] edges;

    /** For each half-edge, its place in {@link #edges}. */
    public final int[] edgeOf;

    /** Each face's half-edges, counter-clockwise. */
    public final int[][] faces;

    /** How far a vertex is off the plane of one of its faces, at most. */
    public double roughness;

    Polytope(double[] vertices, int faceCount, int halfEdgeCount) {
        this.vertices = vertices;
        planes = new double[4 * faceCount];
        firstLeaving = new int[vertices.length / 3 + 1];
        from = new int[halfEdgeCount];
        to = new int[halfEdgeCount];
        left = new int[halfEdgeCount];
        right = new int[halfEdgeCount];
        directions = new double[3 * halfEdgeCount];
        edges = new int[halfEdgeCount / 2];
        edgeOf = new int[halfEdgeCount];
        faces = new int[faceCount][];
    }

    /** Returns how steeply a half-edge rises in a direction. */
    public double slope(int halfEdge, double x, double y, double z) {
        return Frame.dot(directions, 3 * halfEdge, x, y, z);
    }

    /** Returns a farthest vertex in a direction, by climbing edges from a vertex that is best near it. */
    public int climb(int start, double x, double y, double z) {
        double level = Tolerances.LEVEL_SLOPE * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        int vertex = start;
        while (true) {
            int higher = vertex;
            double steepest = level;
            for (int k = firstLeaving[vertex], end = firstLeaving[vertex + 1]; k != end; k++) {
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
