package io.github.sepaxis.internal.world;

/** Where a step's events go. */
public interface Events<B> {
    void enter(B a, B b);

    void contact(B a, B b);

    void exit(B a, B b);
}
