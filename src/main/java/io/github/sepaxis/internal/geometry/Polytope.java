package io.github.sepaxis.internal.geometry;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.math.Mat3;
import org.jspecify.annotations.Nullable;

/**
 * A convex polyhedron in its own frame, as a half-edge structure in flat arrays. All placed copies of a shape share one
 * polytope, which never changes once it is built. Only a {@link Triangle} and a {@link Prism} overwrite their own.
 *
 * <p>A half-edge is an edge with a direction, so each edge has two. The half-edges that start at one vertex are
 * numbered consecutively. A support vertex for a direction is a vertex whose dot product with that direction, its
 * height, is greatest.
 *
 * <p>Every polytope has the connectivity of a solid: a flat hull is a prism of zero height, and a segment is a cube of
 * zero width and height. Each edge stores its own unit direction, so it has one even if its length is zero. That gives
 * flat shapes all the separating axes they need, without a special case.
 */
public final class Polytope {
    /** The cube from -1 to 1. Vertex {@code i} is on the positive side of axis {@code k} if bit {@code k} is set. */
    public static final Polytope CUBE = PolytopeBuilder.cube();

    /**
     * Up to this many vertices are scanned one by one, and more get a {@link SupportTable}. The scan keeps the index in
     * three bits.
     */
    private static final int MAX_SCANNED_VERTICES = 8;

    /** x, y and z of each vertex. */
    public final double[] vertices;

    /**
     * Four numbers for each face: its outward unit normal, and the dot product of that normal with a point of the face.
     */
    public final double[] planes;

    /**
     * The half-edges that start at vertex v are those from {@code firstHalfEdge[v]} up to {@code firstHalfEdge[v + 1]}.
     */
    public final int[] firstHalfEdge;

    /** For each half-edge, its start vertex and its end vertex. */
    public final int[] from, to;

    /** For each half-edge, the faces to its left and to its right, when seen from outside. */
    public final int[] leftFace, rightFace;

    /** x, y and z of each half-edge's unit direction. */
    public final double[] directions;

    /** For each edge, the half-edge that starts at its lower-numbered vertex. */
    public final int[] edges;

    /** For each half-edge, the index of its edge in {@link #edges}. */
    public final int[] edgeOf;

    /** Each face's half-edges, counter-clockwise. */
    public final int[][] faces;

    /** The greatest distance between a vertex and the plane of a face that it belongs to. */
    public double planarityError;

    /** How far the rounding of a hull's input, and building the hull, may have moved its surface. */
    public double inputRounding;

    /** How far outside a hull the points that it was built from may lie. */
    public double buildError;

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

    /** Makes a polytope with another's connectivity, whose vertices, planes and directions are still to be filled. */
    Polytope(Polytope connectivity) {
        this(connectivity, new double[connectivity.vertices.length], new double[connectivity.directions.length], false);
    }

    /** Does the same with these two arrays. A mirror image has each half-edge's faces on its other sides. */
    Polytope(Polytope connectivity, double[] vertices, double[] directions, boolean isMirrored) {
        this.vertices = vertices;
        this.directions = directions;
        planes = new double[connectivity.planes.length];
        firstHalfEdge = connectivity.firstHalfEdge;
        from = connectivity.from;
        to = connectivity.to;
        leftFace = isMirrored ? connectivity.rightFace : connectivity.leftFace;
        rightFace = isMirrored ? connectivity.leftFace : connectivity.rightFace;
        edges = connectivity.edges;
        edgeOf = connectivity.edgeOf;
        faces = isMirrored ? connectivity.reversedFaces() : connectivity.faces;
    }

    private int[][] reversedFaces() {
        int[] sumOfTwins = new int[edges.length];
        for (int halfEdge = 0; halfEdge < to.length; halfEdge++) {
            sumOfTwins[edgeOf[halfEdge]] += halfEdge;
        }
        int[][] reversed = new int[faces.length][];
        for (int face = 0; face < faces.length; face++) {
            reversed[face] = new int[faces[face].length];
            for (int i = 0; i < faces[face].length; i++) {
                reversed[face][faces[face].length - 1 - i] = sumOfTwins[edgeOf[faces[face][i]]] - faces[face][i];
            }
        }
        return reversed;
    }

    /** Finishes building the image of another polytope under a linear map, by sharing that one's table. */
    Polytope withSupportTableOf(Polytope source, Mat3 linear) {
        table = source.table == null ? null : source.table.forImageUnder(linear);
        return this;
    }

    /** Finishes building. The table is filled by hill climbing, so it needs all the other arrays. */
    Polytope withSupportTable() {
        table = vertices.length > 3 * MAX_SCANNED_VERTICES ? new SupportTable(this) : null;
        return this;
    }

    /**
     * Returns a vertex that is a support vertex for the direction, or close to one. For a small polytope it always is
     * one.
     */
    public int guessSupportVertex(double x, double y, double z) {
        if (table != null) {
            return table.guess(x, y, z);
        }
        return this == CUBE ? cubeSupportVertex(x, y, z) : scanVertices(x, y, z);
    }

    private static int cubeSupportVertex(double x, double y, double z) {
        return Branchless.isAtLeast(x, 0) | (Branchless.isAtLeast(y, 0) << 1) | (Branchless.isAtLeast(z, 0) << 2);
    }

    /**
     * Tries every vertex. Which one wins is unpredictable, so each vertex's height and index are packed into one long,
     * whose maximum needs no branch. That makes a contact of two 8-vertex hulls 7% faster.
     */
    private int scanVertices(double x, double y, double z) {
        // Every polytope has four vertices. This is written out because a loop would check every index.
        long best = greater(greater(key(0, x, y, z), key(1, x, y, z)), greater(key(2, x, y, z), key(3, x, y, z)));
        int length = vertices.length;
        best = length > 3 * 4 ? greater(best, key(4, x, y, z)) : best;
        best = length > 3 * 5 ? greater(best, key(5, x, y, z)) : best;
        best = length > 3 * 6 ? greater(best, key(6, x, y, z)) : best;
        best = length > 3 * 7 ? greater(best, key(7, x, y, z)) : best;
        return (int) best & (MAX_SCANNED_VERTICES - 1);
    }

    private long key(int vertex, double x, double y, double z) {
        long bits = Double.doubleToRawLongBits(Frame.dot(vertices, 3 * vertex, x, y, z));
        // Flipping all but the sign bit of a negative double makes the bits order as the numbers do.
        long orderedHeight = bits ^ ((bits >> 63) >>> 1);
        // Dropping four bits leaves three for the index, and one so that a difference cannot overflow.
        return ((orderedHeight >> 4) << 3) | vertex;
    }

    private static long greater(long a, long b) {
        long difference = a - b;
        return a - (difference & (difference >> 63));
    }

    /**
     * Returns a support vertex for the direction. Where vertices coincide, as the top and bottom copies in a flat hull
     * do, it may return any of them. A caller that needs the one with no rising edge must use {@link #hillClimb}.
     */
    public int supportVertex(double x, double y, double z) {
        return refineSupportVertex(guessSupportVertex(x, y, z), x, y, z);
    }

    /** Returns the {@link #supportVertex}, given the result of {@link #guessSupportVertex} for the same direction. */
    public int refineSupportVertex(int guess, double x, double y, double z) {
        return table == null ? guess : hillClimb(guess, x, y, z);
    }

    /**
     * Returns the dot product of a half-edge's unit direction with (x, y, z). It is positive if the half-edge rises.
     */
    public double slope(int halfEdge, double x, double y, double z) {
        return Frame.dot(directions, 3 * halfEdge, x, y, z);
    }

    /**
     * Returns a support vertex, by following the steepest rising edge from {@code start} until no edge rises. On a
     * convex shape, such a local maximum is also the global one.
     */
    public int hillClimb(int start, double x, double y, double z) {
        double minSlope = Tolerances.LEVEL_SLOPE * (Math.abs(x) + Math.abs(y) + Math.abs(z));
        int vertex = start;
        while (true) {
            int higher = vertex;
            double steepest = minSlope;
            for (int halfEdge = firstHalfEdge[vertex], end = firstHalfEdge[vertex + 1]; halfEdge != end; halfEdge++) {
                double slope = slope(halfEdge, x, y, z);
                if (slope > steepest) {
                    steepest = slope;
                    higher = to[halfEdge];
                }
            }
            if (higher == vertex) {
                return vertex;
            }
            vertex = higher;
        }
    }
}
