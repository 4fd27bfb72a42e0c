package io.github.sepaxis.internal.plane;

/**
 * A place on the rim of the Minkowski difference A - B in one {@code long}, so that a search needs no scratch: a vertex
 * of each ring, and whether it is A's edge from there, B's, or the corner that the two vertices make.
 */
public final class FeaturePair {
    /** No feature: the cores are farther apart than was asked. */
    public static final long SEPARATED = -1;

    public static final int EDGE_OF_A = 0;
    public static final int EDGE_OF_B = 1;
    public static final int TWO_VERTICES = 2;

    private FeaturePair() {}

    /** The vertices are given by where they start in their rings. */
    public static long of(int kind, int vertexA, int vertexB) {
        return ((long) vertexA << 32) | ((long) vertexB << 1) | kind;
    }

    public static int kind(long feature) {
        return (int) feature & 3;
    }

    public static int vertexA(long feature) {
        return (int) (feature >>> 32);
    }

    /** A vertex starts at an even place, which leaves two bits for the kind. */
    public static int vertexB(long feature) {
        return ((int) feature & ~3) >>> 1;
    }
}
