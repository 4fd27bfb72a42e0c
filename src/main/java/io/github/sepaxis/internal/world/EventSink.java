package io.github.sepaxis.internal.world;

/**
 * Passes a step's events on to a listener. The listener is an argument so that one sink serves every step, which must
 * not allocate.
 *
 * @param <B> the public body class
 * @param <L> the public listener interface
 */
public interface EventSink<B, L> {
    void enter(L listener, B a, B b);

    /** The pair's manifold is that of the table's entry at this index. */
    void contact(L listener, B a, B b, ContactTable table, int index);

    void exit(L listener, B a, B b);

    /** Reads any number from a body, so that it is on its way from memory before its event. */
    long prefetch(B body);
}
