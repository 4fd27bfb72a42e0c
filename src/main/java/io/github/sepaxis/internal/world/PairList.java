package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ArrayGrowth;
import java.util.Arrays;

/**
 * A growing list of pairs of bodies. A pair is two ids packed into one {@code long}, and A is the body that was added
 * earlier. The bits above the ids are free for the flags of whoever stores the pair.
 */
final class PairList {
    /** Enough for the ids of 100 million bodies. */
    private static final int ID_BITS = 27;

    private static final int MAX_SIZE = 250_000_000;

    long[] pairs = new long[16];
    int size;

    static long pair(int idA, int idB) {
        return ((long) idA << ID_BITS) | idB;
    }

    static int idA(long pair) {
        return idB(pair >>> ID_BITS);
    }

    static int idB(long pair) {
        return (int) pair & ((1 << ID_BITS) - 1);
    }

    static long withoutFlags(long pair) {
        return pair & ((1L << (2 * ID_BITS)) - 1);
    }

    /** Returns the length to give an array that must hold this many pairs. */
    static int capacityFor(int count) {
        if (count > MAX_SIZE) {
            throw new IllegalStateException("over " + MAX_SIZE + " pairs of bodies touch: filter some out");
        }
        return Math.min(MAX_SIZE, ArrayGrowth.beyond(count));
    }

    void add(long pair) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, capacityFor(size + 1));
        }
        pairs[size++] = pair;
    }
}
