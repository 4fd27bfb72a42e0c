package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.result.ManifoldResult;

/** The part of a step that knows shapes. An instance owns scratch, and serves one thread. */
public interface NarrowPhase<B> {
    boolean intersects(B a, B b);

    /** Returns the pair's manifold, which is empty for a miss and valid until the next call. */
    ManifoldResult manifold(B a, B b);

    /** Reads a number from each cache line of the body's shape, and returns their sum. */
    double preload(B body);
}
