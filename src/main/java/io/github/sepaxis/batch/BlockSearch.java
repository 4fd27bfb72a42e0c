package io.github.sepaxis.batch;

/** The axis search for a block of pairs. An instance may own scratch, and serves one thread. */
interface BlockSearch {
    /** Few enough for their boxes and the SIMD scratch to stay in the first-level cache. */
    int BLOCK_SIZE = 64;

    /** Stores what {@code SatBoxBox} answers for pair {@code firstPair + k} in {@code axes[k]}. */
    void findAxes(Slots slots, int[] pairs, int firstPair, int count, int[] axes);

    /** Stores whether pair {@code p} touches in {@code out[p]}, and returns how many do. */
    int findHits(Slots slots, int[] pairs, int firstPair, int count, boolean[] out);

    /** Returns another search of this kind, with scratch of its own. */
    BlockSearch sibling();
}
