package io.github.sepaxis.internal.world;

import java.util.Arrays;

/**
 * The pairs that touched in the previous step and in which a body has changed since.
 *
 * <p>A pair that touches now and is not among these gets an {@code enter} event. One of these that the step does not
 * confirm gets an {@code exit}.
 */
final class PreviousContacts {
    /** Set in a stored pair once it is known to touch still. */
    private static final long CONFIRMED = 1L << 63;

    /** 2^64 divided by the golden ratio. The top bits of a product with it make a good hash (Fibonacci hashing). */
    private static final long HASH_MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

    private final PairList list = new PairList();

    /** A hash table with linear probing. An entry is an index into the list plus one, and 0 is an empty slot. */
    private int[] table = new int[0];

    private int tableSizeLog2;

    /**
     * Replaces the contents with the touching pairs in which a body has changed, and removes those from {@code
     * touching}.
     */
    void takeChangedPairs(TouchingPairs touching, BodyStore<?, ?> bodies) {
        list.size = 0;
        if (bodies.changed.size > 0) {
            touching.removeChanged(bodies.flags, list);
        }
        buildTable();
    }

    int size() {
        return list.size;
    }

    long pair(int index) {
        return PairList.withoutFlags(list.pairs[index]);
    }

    boolean isConfirmed(int index) {
        return (list.pairs[index] & CONFIRMED) != 0;
    }

    /**
     * Returns whether the pair is one of these, and if so notes that it still touches.
     *
     * <p>Threads may confirm different pairs at the same time without a lock. Each writes only its own pair's entry,
     * and the entry of another pair differs from the one it looks for whether that is flagged, unflagged or half
     * written.
     */
    boolean confirm(long pair) {
        for (int slot = firstSlot(pair); table[slot] != 0; slot = nextSlot(slot)) {
            int index = table[slot] - 1;
            if (list.pairs[index] == pair) {
                list.pairs[index] = pair | CONFIRMED;
                return true;
            }
        }
        return false;
    }

    /** Uses only as much of the table as keeps it under half full, so a quiet step never pays for a busy one. */
    private void buildTable() {
        tableSizeLog2 = 33 - Integer.numberOfLeadingZeros(list.size);
        if (table.length < 1 << tableSizeLog2) {
            table = new int[1 << tableSizeLog2];
        }
        Arrays.fill(table, 0, 1 << tableSizeLog2, 0);
        for (int index = 0; index < list.size; index++) {
            int slot = firstSlot(list.pairs[index]);
            while (table[slot] != 0) {
                slot = nextSlot(slot);
            }
            table[slot] = index + 1;
        }
    }

    private int firstSlot(long pair) {
        return (int) ((pair * HASH_MULTIPLIER) >>> (64 - tableSizeLog2));
    }

    private int nextSlot(int slot) {
        return (slot + 1) & ((1 << tableSizeLog2) - 1);
    }
}
