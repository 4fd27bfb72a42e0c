package io.github.sepaxis.internal.world;

import java.util.Arrays;

/**
 * The pairs that touched in the last step and have changed since. Those that this step does not confirm have parted.
 */
final class DoubtfulPairs {
    static final long CONFIRMED = 1L << 63;

    final PairList list = new PairList();

    /** Open addressing, with each pair's place in the list plus one. It is never iterated. */
    private int[] slots = new int[0];

    private int slotBits;

    void add(long pair) {
        list.add(pair);
    }

    /** Makes the list searchable, in a time that depends on its length now, not on what it once was. */
    void index() {
        slotBits = 33 - Integer.numberOfLeadingZeros(list.size);
        if (slots.length < 1 << slotBits) {
            slots = new int[1 << slotBits];
        }
        Arrays.fill(slots, 0, 1 << slotBits, 0);
        for (int i = 0; i < list.size; i++) {
            int slot = home(list.pairs[i]);
            while (slots[slot] != 0) {
                slot = next(slot);
            }
            slots[slot] = i + 1;
        }
    }

    /**
     * Returns whether the pair is listed, and notes that it still touches. Threads may confirm different pairs at once:
     * another pair's word differs from this one with or without its mark, and even if it is read half written.
     */
    boolean confirm(long pair) {
        for (int slot = home(pair); slots[slot] != 0; slot = next(slot)) {
            if (list.pairs[slots[slot] - 1] == pair) {
                list.pairs[slots[slot] - 1] = pair | CONFIRMED;
                return true;
            }
        }
        return false;
    }

    /** Fibonacci hashing, which takes the top bits of a product with 2^64 over the golden ratio. */
    private int home(long pair) {
        return (int) ((pair * 0x9E37_79B9_7F4A_7C15L) >>> (64 - slotBits));
    }

    private int next(int slot) {
        return (slot + 1) & ((1 << slotBits) - 1);
    }
}
