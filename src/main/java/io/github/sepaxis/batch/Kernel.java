package io.github.sepaxis.batch;

/** Takes pairs that have been checked through the box pipeline. An instance owns scratch, and serves one thread. */
interface Kernel {
    /** Stores whether pair {@code p} touches in {@code out[p]}, and returns how many do. */
    int intersects(Slots slots, int[] pairs, int pairCount, boolean[] out);

    /** Appends the contacts of the pairs from {@code from} up to {@code to}. */
    void collide(Slots slots, int[] pairs, int from, int to, ContactList out);

    /** Returns another kernel of this kind, with scratch of its own. */
    Kernel sibling();
}
