package io.github.sepaxis.internal.plane;

/**
 * The features of two polygons A and B that decide their normal: an edge of one and the other's deepest vertex behind
 * it, or two vertices that face each other across a gap.
 *
 * <p>The pair is packed into a {@code long}, so that {@code intersects} and {@code distance}, which are given no
 * workspace, can search for it without allocating. An edge is given by the vertex that it leaves.
 */
public final class FeaturePair {
    /** The answer for shapes that are farther apart than the margin. */
    public static final long SEPARATED = -1;

    public static final int EDGE_OF_A = 0;
    public static final int EDGE_OF_B = 1;
    public static final int TWO_VERTICES = 2;

    /** The kind takes the two lowest bits. A vertex's offset is even, so shifting B's by one leaves both free. */
    private static final int KIND_MASK = 3;

    private FeaturePair() {}

    public static long of(int kind, int vertexA, int vertexB) {
        return ((long) vertexA << 32) | ((long) vertexB << 1) | kind;
    }

    public static int kind(long features) {
        return (int) features & KIND_MASK;
    }

    public static int vertexA(long features) {
        return (int) (features >>> 32);
    }

    public static int vertexB(long features) {
        return ((int) features & ~KIND_MASK) >>> 1;
    }
}
