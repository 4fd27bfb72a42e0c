package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * What a store of convex parts needs to know about their cores, in 2D or in 3D.
 *
 * @param <C> the class of the cores
 */
public interface Cores<C> {
    /** Writes the bounds of the core with its radius. It may allocate. */
    void measure(C core, MutableBounds out);

    /** Returns how far the rounding of a part's input and position may have moved it. */
    double rounding(C core);

    /** Returns the hash of a sequence so far, followed by the core's numbers. */
    long mixInto(long hash, C core);

    /** Makes {@code out} a moved copy of a core. */
    void shift(C core, double x, double y, double z, C out);

    /** Makes {@code out} a copy of a core, turned and moved by a pose. The core may be {@code out} itself. */
    void place(C core, C pose, C out);
}
