package io.github.sepaxis.internal.world;

import java.util.Arrays;

/**
 * The pairs whose leaves overlap, in the order of their events. A hash set beside the
 * list says which are known, and is never iterated.
 */
final class PairTable {
    // A pair's numbers: its bodies, the earlier added first; its state; and where its manifold is stored.
    static final int A = 0, B = 1, STATE = 2, RECORD = 3, STRIDE = 4;

    // The state: flags, and above them which worker stored the manifold.
    static final int TOUCHING = 1, WAS_TOUCHING = 2, HAS_MANIFOLD = 4, ENDED = 8, WORKER_SHIFT = 4;

    private static final int MAX_SIZE = 250_000_000;

    int[] pairs = new int[16 * STRIDE];
    int size;

    /** Open addressing. No pair has the key 0, since its bodies differ. */
    private long[] keys = new long[32];

    private int keyCount;

    void addIfNew(int a, int b) {
        long key = key(a, b);
        int slot = slotOf(key);
        if (keys[slot] != 0) {
            return;
        }
        if (size == MAX_SIZE) {
            throw new IllegalStateException(
                    "over " + MAX_SIZE + " pairs of bodies are near each other: filter some out");
        }
        if (STRIDE * size == pairs.length) {
            pairs = Arrays.copyOf(pairs, STRIDE * Math.min(MAX_SIZE, 2 * size));
        }
        keys[slot] = key;
        put(size++, a, b, 0, 0);
        if (++keyCount > keys.length / 2) {
            long[] old = keys;
            keys = new long[2 * old.length];
            for (long known : old) {
                keys[slotOf(known)] = known;
            }
        }
    }

    void put(int pair, int a, int b, int state, int record) {
        int at = STRIDE * pair;
        pairs[at + A] = a;
        pairs[at + B] = b;
        pairs[at + STATE] = state;
        pairs[at + RECORD] = record;
    }

    /** Takes a pair out of the set, and closes the hole so that churn leaves no tombstones. The caller compacts the list. */
    void forget(int a, int b) {
        int mask = keys.length - 1;
        int hole = slotOf(key(a, b));
        for (int slot = (hole + 1) & mask; keys[slot] != 0; slot = (slot + 1) & mask) {
            if (((slot - home(keys[slot])) & mask) >= ((slot - hole) & mask)) {
                keys[hole] = keys[slot];
                hole = slot;
            }
        }
        keys[hole] = 0;
        keyCount--;
    }

    private int slotOf(long key) {
        int slot = home(key);
        while (keys[slot] != 0 && keys[slot] != key) {
            slot = (slot + 1) & (keys.length - 1);
        }
        return slot;
    }

    /** Fibonacci hashing, which takes the top bits of a product with 2^64 over the golden ratio. */
    private int home(long key) {
        return (int) ((key * 0x9E37_79B9_7F4A_7C15L) >>> Long.numberOfLeadingZeros(keys.length - 1L));
    }

    private static long key(int a, int b) {
        return ((long) a << 32) | b;
    }
}
