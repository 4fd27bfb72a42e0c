package io.github.sepaxis.batch;

/**
 * Collides pairs of boxes, either one at a time or on SIMD lanes. The pair list must have been checked. An instance
 * owns scratch memory, and serves one thread.
 */
interface Kernel {
    /** Stores whether pair {@code p} touches in {@code out[p]}, and returns how many do. */
    int intersects(BoxStore boxes, int[] pairs, int pairCount, boolean[] out);

    /** Appends the contacts of the pairs from {@code from} up to, but not including, {@code to}. */
    void collide(BoxStore boxes, int[] pairs, int from, int to, ContactList out);

    /** Returns another kernel of this kind, with scratch memory of its own. */
    Kernel newInstance();
}
