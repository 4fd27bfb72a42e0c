package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.Arrays;

/**
 * The narrow phase for two convex bodies, given by their ids, in either number of dimensions. An instance owns a
 * workspace, and serves one thread.
 */
public interface PairCollider {
    /** Stands for the axis of a pair about which {@link #prefilter} has found out nothing. */
    int UNDECIDED = BoxPrefilter.UNDECIDED;

    /**
     * Looks at up to {@link BoxPrefilter#BLOCK_SIZE} pairs at once. It may drop those that are farther apart than the
     * margin, and reorder the rest. Returns how many are left, and gives each its axis of least penetration if it
     * surely touches, and otherwise {@link #UNDECIDED}.
     */
    default int prefilter(long[] pairs, int count, double margin, int[] axes) {
        Arrays.fill(axes, 0, count, UNDECIDED);
        return count;
    }

    boolean intersects(int idA, int idB);

    /** Returns whether two bodies are within the margin of each other, and if so fills {@code out}. */
    boolean manifold(int idA, int idB, int axis, double margin, ManifoldResult out);

    /** Reads a number from each cache line of a body, and returns their sum. Java has no prefetch instruction. */
    double prefetch(int id);
}
