package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * The narrow phase as a step sees it, in either number of dimensions. An instance owns a workspace, and serves one
 * thread.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public interface PairCollider<C> {
    /** What {@link #screen} says of a pair that is farther apart than the margin. */
    int APART = -2;

    /** Stands for the axis of a pair about which {@link #screen} has said nothing. */
    int UNDECIDED = BoxPrefilter.UNDECIDED;

    /**
     * Looks at up to {@link BoxPrefilter#BLOCK_SIZE} candidates at once. Where that settles pair {@code first + k}, it
     * sets {@code axes[k]} to {@link #APART}, or to the axis of least penetration of a pair that touches.
     */
    default void screen(BodyStore<?, C> bodies, long[] pairs, int first, int count, int[] axes) {}

    /** Does the same as {@link #manifold} for a pair whose axis {@link #screen} has found. */
    default boolean manifoldOnAxis(C a, C b, int axis, double margin, ManifoldResult out) {
        return manifold(a, b, margin, out);
    }

    boolean intersects(C a, C b);

    /** Returns whether two cores are within the margin of each other, and if so fills {@code out}. */
    boolean manifold(C a, C b, double margin, ManifoldResult out);

    /** Reads a number from each cache line of a core, and returns their sum. Java has no prefetch instruction. */
    double prefetch(C core);
}
