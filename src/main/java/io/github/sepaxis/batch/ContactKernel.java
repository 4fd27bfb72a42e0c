package io.github.sepaxis.batch;

/**
 * Builds the contacts of hits whose axis the prefilter has decided, several at a time. Its one implementation uses the
 * Vector API. An instance owns scratch memory, and serves one thread.
 */
interface ContactKernel {
    /** Returns another kernel, with scratch memory of its own. */
    ContactKernel newInstance();

    /** Returns whether the kernel works in this JVM, and will be fast once it is compiled. The first call is slow. */
    boolean isSupported();

    /** Returns whether the kernel is supported and has been compiled. Only then may the methods below be called. */
    boolean isReady();

    /** Forgets the hits that a call which ran out of memory may have left in the queue. */
    void clear();

    /** Notes a hit, and where in the list its contact belongs. The queue has room for one block of the prefilter. */
    void queue(int pair, int axis, int contactIndex);

    /** Fills in the contacts of all the hits in the queue, and empties it. */
    void buildQueued(BoxStore boxes, int[] pairs, ContactList out);
}
