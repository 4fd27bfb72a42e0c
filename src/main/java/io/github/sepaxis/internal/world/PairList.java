package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.ArrayGrowth;
import java.util.Arrays;

/** A growing list of pairs of bodies. A pair is one {@code long}, with the body that was added earlier first. */
final class PairList {
    /** A body's number fits in this many bits. The bits above two of them are free for a list's own flags. */
    static final int BODY_BITS = 27;

    static final long PAIR_BITS = (1L << (2 * BODY_BITS)) - 1;

    private static final int MAX_SIZE = 250_000_000;

    long[] pairs = new long[16];
    int size;

    static long pair(int a, int b) {
        return ((long) a << BODY_BITS) | b;
    }

    static int a(long pair) {
        return b(pair >>> BODY_BITS);
    }

    static int b(long pair) {
        return (int) pair & ((1 << BODY_BITS) - 1);
    }

    void add(long pair) {
        addIf(pair, 1);
    }

    /** Adds the pair if {@code wanted} is 1. Writing it either way spares an unpredictable branch. */
    void addIf(long pair, int wanted) {
        if (size == pairs.length) {
            grow();
        }
        pairs[size] = pair;
        size += wanted;
    }

    private void grow() {
        if (size > MAX_SIZE) {
            throw new IllegalStateException(
                    "over " + MAX_SIZE + " pairs of bodies are near each other: filter some out");
        }
        pairs = Arrays.copyOf(pairs, Math.min(MAX_SIZE + 1, ArrayGrowth.beyond(size)));
    }
}
