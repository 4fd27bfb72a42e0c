package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * The narrow phase as a step sees it, in either number of dimensions. An instance owns a workspace, and serves one
 * thread.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public interface PairCollider<C> {
    boolean intersects(C a, C b);

    /** Returns whether two cores are within the margin of each other, and if so fills {@code out}. */
    boolean manifold(C a, C b, double margin, ManifoldResult out);

    /** Reads a number from each cache line of a core, and returns their sum. Java has no prefetch instruction. */
    double prefetch(C core);
}
