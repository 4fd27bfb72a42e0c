package io.github.sepaxis.internal.prefilter;

/**
 * Gives {@code SatBoxBox}'s answer for those pairs of boxes on which an estimate in floats proves it, and leaves the
 * rest {@link #UNDECIDED}. So using it changes no result.
 *
 * <p>Load a block of pairs, and then ask one question about them. An instance takes about 170 KB, and serves one
 * thread.
 */
public final class BoxPrefilter {
    /** The most pairs in a block. */
    public static final int BLOCK_SIZE = Columns.BLOCK_SIZE;

    /** Stands for the axis of a pair that barely touches, is apart within the margin, or whose best axes tie. */
    public static final int UNDECIDED = -1;

    private final OverlapColumns estimates = new OverlapColumns();
    private final OverlapVerdict verdict = new OverlapVerdict(estimates);
    private final AxisVote vote = new AxisVote(estimates);

    /** Loads the pairs from {@code first} on, of a list of box indices {@code a0, b0, a1, b1, ...}. */
    public void load(CompactBoxes boxes, int[] pairs, int first, int count) {
        estimates.pairs.load(boxes, pairs, first, count);
    }

    /** Loads pair k of the block from the frames of its boxes, which start at atA and atB. */
    public void load(int k, double[] a, int atA, double[] b, int atB) {
        estimates.pairs.load(k, a, atA, b, atB);
    }

    /**
     * Sets {@code out[start + k]} to whether pair k touches, except for the pairs that stay undecided. Lists those, and
     * returns how many they are.
     */
    public int findIntersections(int count, boolean[] out, int start, int[] undecided) {
        estimates.estimate(count);
        return verdict.find(count, out, start, undecided);
    }

    /**
     * Lists the pairs that are not surely farther apart than the margin, and returns how many they are. For each it
     * also gives the axis of least penetration, or {@link #UNDECIDED}.
     */
    public int findAxes(int count, double margin, int[] listed, int[] axes) {
        estimates.estimate(count);
        return vote.findWinners(count, Math.nextUp((float) margin), listed, axes);
    }
}
