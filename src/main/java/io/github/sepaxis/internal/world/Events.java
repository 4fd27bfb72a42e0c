package io.github.sepaxis.internal.world;

/** Where a step's events go. */
public interface Events<B> {
    void enter(B a, B b);

    /** The pair's manifold is packed in the words, from the start given. */
    void contact(B a, B b, long[] words, int start);

    void exit(B a, B b);
}
