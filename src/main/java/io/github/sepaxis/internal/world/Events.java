package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.clip.ManifoldPoints;

/** Where a step's events go. */
public interface Events<B> {
    void enter(B a, B b);

    /** The buffer that is filled before each call of {@link #contact}. */
    ManifoldPoints manifold();

    void contact(B a, B b);

    void exit(B a, B b);
}
