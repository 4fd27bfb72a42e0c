package io.github.sepaxis.internal.flat;

/**
 * An overlap and the index of its axis in one {@code long}, so that finding the least takes no branch.
 *
 * <p>Doubles that are not negative order as their bits do. The index replaces the four lowest, which costs 4e-15 of the
 * overlap and gives a tie to the lower index. A rank is negative exactly when its overlap is.
 */
public final class AxisRank {
    public static final long INDEX_BITS = 15;

    private AxisRank() {}

    public static long of(double overlap, int axisIndex) {
        return (Double.doubleToRawLongBits(overlap) & ~INDEX_BITS) | axisIndex;
    }

    public static double overlap(long rank) {
        return Double.longBitsToDouble(rank & ~INDEX_BITS);
    }

    public static int axisIndex(long rank) {
        return (int) (rank & INDEX_BITS);
    }

    /** Returns the lesser of two ranks that are not negative. {@code Math.min} on longs may compile to a branch. */
    public static long least(long a, long b) {
        long lead = a - b;
        return b + (lead & (lead >> 63));
    }

    /** Returns the least of three ranks, or some negative rank if any of them is negative. */
    public static long least(long a, long b, long c) {
        return least(least(a, b), c) | ((a | b | c) & Long.MIN_VALUE);
    }
}
