package io.github.sepaxis.planar.polygon;

/**
 * An overlap and the index of its edge in one {@code long}, so that a search can return both without allocating.
 *
 * <p>The bits of doubles that are not negative sort as the doubles do. The index replaces the three lowest bits, which
 * are only rounding. So the lesser of two such values has the lesser overlap, or on a tie the earlier edge.
 *
 * <p>The gain is in garbage, not in time: the portability tests measure 0 bytes a call for {@link PolygonCollider}'s
 * buffer forms, and for {@link SatPolygonPolygon}, which has no buffer to put a second result in.
 */
final class EdgeOverlap {
    /** The most edges that a three-bit index can tell apart. */
    static final int MAX_EDGES = 8;

    /** The starting value of a search. It is greater than every overlap. */
    static final long NONE_YET = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

    private static final long INDEX_MASK = MAX_EDGES - 1;

    private EdgeOverlap() {}

    static long of(double overlap, int edgeIndex) {
        return (Double.doubleToRawLongBits(overlap) & ~INDEX_MASK) | edgeIndex;
    }

    /** Returns whether the overlap is negative. A double has its sign in the same bit as a long. */
    static boolean isGap(long packed) {
        return packed < 0;
    }

    static double overlap(long packed) {
        return Double.longBitsToDouble(packed & ~INDEX_MASK);
    }

    static int edgeIndex(long packed) {
        return (int) (packed & INDEX_MASK);
    }

    /** Returns the one with the lesser overlap. Neither may be a gap. */
    static long lesser(long a, long b) {
        return Math.min(a, b);
    }
}
