package io.github.sepaxis.internal.prefilter;

import io.github.sepaxis.internal.base.Jit;
import org.jspecify.annotations.Nullable;

/**
 * Decides, block by block, whether the {@link BoxPrefilter} is worth its time. Either choice gives the same results.
 *
 * <p>The axes of boxes that rest flat on each other tie, so the prefilter leaves them undecided, and they would be
 * searched twice. After a block that was mostly such pairs, the next blocks therefore skip the prefilter.
 */
public final class PrefilterGate {
    /** With fewer pairs in a block, starting the prefilter's loops takes longer than it saves. */
    public static final int LEAST_PAIRS = 64;

    /** How many blocks are skipped before the prefilter is tried again. The trials then add under 1% to the time. */
    private static final int BLOCKS_TO_SKIP = 31;

    private @Nullable BoxPrefilter prefilter;
    private int blocksLeftToSkip;

    /** Returns the prefilter for the next block, or null if its pairs should go straight to the narrow phase. */
    public @Nullable BoxPrefilter prefilterFor(int pairCount) {
        if (pairCount < LEAST_PAIRS || !Jit.MAY_BE_C2) {
            return null;
        }
        if (prefilter == null) {
            prefilter = new BoxPrefilter();
        }
        if (blocksLeftToSkip > 0) {
            blocksLeftToSkip--;
            return null;
        }
        return prefilter;
    }

    /** Does the same as {@link #report}, given the axes that the prefilter has listed. */
    public void reportAxes(int pairCount, int[] axes, int listedCount) {
        int undecidedCount = 0;
        for (int i = 0; i < listedCount; i++) {
            undecidedCount += axes[i] == BoxPrefilter.UNDECIDED ? 1 : 0;
        }
        report(pairCount, undecidedCount);
    }

    /** Says how the prefilter did. It breaks even when it decides about a third of the pairs. */
    public void report(int pairCount, int undecidedCount) {
        if (3 * undecidedCount > 2 * pairCount) {
            blocksLeftToSkip = BLOCKS_TO_SKIP;
        }
    }
}
