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

    /** The pair's manifold is in the record that starts at {@code at}. */
    void contact(L listener, B a, B b, TouchingPairs touching, int at);

    void exit(L listener, B a, B b);
}
