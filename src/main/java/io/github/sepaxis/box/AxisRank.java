package io.github.sepaxis.box;

import io.github.sepaxis.internal.base.Branchless;

/**
 * An overlap and the index of its axis, packed into one {@code long} so that the least can be found without branching.
 * Which axis wins is random, so such branches are mispredicted. GAIN_TBD
 *
 * <p>Doubles that are not negative are ordered like their bits. The index replaces the four lowest bits, which changes
 * the overlap by at most 4e-15 of itself and gives a tie to the lower index.
 */
final class AxisRank {
    private static final long INDEX_MASK = 0b1111;

    private AxisRank() {}

    static long rank(double overlap, int axisIndex) {
        return (Double.doubleToRawLongBits(overlap) & ~INDEX_MASK) | axisIndex;
    }

    static double overlap(long rank) {
        return Double.longBitsToDouble(rank & ~INDEX_MASK);
    }

    static int axisIndex(long rank) {
        return (int) (rank & INDEX_MASK);
    }

    static long least(long a, long b) {
        return Branchless.lesser(a, b);
    }

    static long least(long a, long b, long c) {
        return least(least(a, b), c);
    }
}
