package io.github.sepaxis.internal.prefilter;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.prefilter.ColumnLoops.Loop;

/**
 * Finds the axis of least overlap for the pairs on which the estimates leave no doubt about it.
 *
 * <p>Each axis has a lower and an upper bound on its true overlap. An axis is a <i>contender</i> if its lower bound is
 * below the least of the upper bounds, and it surely wins if it is the only one. C2 cannot put a comparison on SIMD
 * lanes, so the axes vote instead. A contender's vote weighs as much as its lead on that upper bound, and any other's
 * nothing. The weighted mean of the indices then names the only contender, if there is just one.
 */
final class AxisVote {
    /** Added to an axis's squared length, so that parallel edges give no division by zero. It is far below rounding. */
    private static final float MIN_SQUARED_LENGTH = 1e-20f;

    private final float[] upperBound = Columns.newColumn();
    private final float[] totalWeight = Columns.newColumn();

    /** The weighted sum of the contenders' indices, until the last loop divides it by their total weight. */
    private final float[] meanIndex = Columns.newColumn();

    private final OverlapColumns estimates;
    private final ColumnLoops loops = new ColumnLoops();

    AxisVote(OverlapColumns estimates) {
        this.estimates = estimates;
        float[][] overlaps = estimates.overlaps;
        float[] error = estimates.error;
        loops.add(Columns.add(estimates.leastOnFaces, error, upperBound));
        for (int axis = 0; axis < BoxAxes.FIRST_EDGE; axis++) {
            loops.add(Columns.subtract(overlaps[axis], error, overlaps[axis]));
        }
        for (int axis = BoxAxes.FIRST_EDGE; axis < BoxAxes.COUNT; axis++) {
            loops.add(boundOnEdgeAxis(overlaps[axis], estimates.edgeU(axis), estimates.edgeV(axis), error, upperBound));
        }
        loops.add(Columns.fill(totalWeight, 0));
        loops.add(Columns.fill(meanIndex, 0));
        for (int axis = 0; axis < BoxAxes.COUNT; axis++) {
            loops.add(countVotes(axis, overlaps[axis], upperBound, totalWeight, meanIndex));
        }
        loops.add(Columns.divide(meanIndex, totalWeight));
    }

    /**
     * Does the work of {@link BoxPrefilter#findAxes}, once the overlaps have been estimated. It replaces them by their
     * lower bounds, as measured along unit axes.
     */
    int findWinners(int count, float margin, int[] listed, int[] axes) {
        loops.run(count);
        int listedCount = 0;
        for (int k = 0; k < count; k++) {
            // Whether a pair is near cannot be predicted, so each is written, and the next overwrites one that is not.
            listed[listedCount] = k;
            listedCount += 1 - Branchless.signBit(upperBound[k] + margin);
        }
        for (int i = 0; i < listedCount; i++) {
            axes[i] = winner(listed[i]);
        }
        return listedCount;
    }

    /** Returns the axis of pair k, if that surely overlaps and has all the weight. Otherwise the pair is undecided. */
    private int winner(int k) {
        int axis = Math.min(BoxAxes.COUNT - 1, (int) (meanIndex[k] + 0.5f));
        float lowerBound = estimates.overlaps[axis][k];
        return lowerBound > 0 && weight(lowerBound, upperBound[k]) == totalWeight[k] ? axis : BoxPrefilter.UNDECIDED;
    }

    private static Loop boundOnEdgeAxis(
            float[] overlap, float[] edgeU, float[] edgeV, float[] error, float[] upperBound) {
        return count -> {
            for (int k = 0; k < count; k++) {
                float inverseLength =
                        1 / (float) Math.sqrt(edgeU[k] * edgeU[k] + edgeV[k] * edgeV[k] + MIN_SQUARED_LENGTH);
                float estimate = overlap[k], maxError = error[k];
                upperBound[k] = Math.min(upperBound[k], (estimate + maxError) * inverseLength);
                overlap[k] = (estimate - maxError) * inverseLength;
            }
        };
    }

    private static Loop countVotes(
            float axis, float[] lowerBound, float[] upperBound, float[] totalWeight, float[] indexSum) {
        return count -> {
            for (int k = 0; k < count; k++) {
                float weight = weight(lowerBound[k], upperBound[k]);
                totalWeight[k] += weight;
                indexSum[k] += axis * weight;
            }
        };
    }

    /** Returns twice the lead, or 0 if there is none. */
    private static float weight(float lowerBound, float upperBound) {
        float lead = upperBound - lowerBound;
        return lead + abs(lead);
    }
}
