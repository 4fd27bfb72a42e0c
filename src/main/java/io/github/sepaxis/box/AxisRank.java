package io.github.sepaxis.box;

import io.github.sepaxis.internal.base.Branchless;

/**
 * An overlap and the index of its axis in one {@code long}, so that finding the least takes no unpredictable branch.
 *
 * <p>Doubles that are not negative order as their bits do. The index replaces the four lowest, which costs 4e-15 of the
 * overlap and gives a tie to the lower index.
 */
final class AxisRank {
    private static final long INDEX_BITS = 15;

    private AxisRank() {}

    static long rank(double overlap, int axisIndex) {
        return (Double.doubleToRawLongBits(overlap) & ~INDEX_BITS) | axisIndex;
    }

    static double overlap(long rank) {
        return Double.longBitsToDouble(rank & ~INDEX_BITS);
    }

    static int axisIndex(long rank) {
        return (int) (rank & INDEX_BITS);
    }

    static long least(long a, long b, long c) {
        return Branchless.lesser(Branchless.lesser(a, b), c);
    }
}
