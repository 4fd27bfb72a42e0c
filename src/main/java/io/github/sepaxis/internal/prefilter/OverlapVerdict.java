package io.github.sepaxis.internal.prefilter;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.prefilter.ColumnLoops.Loop;

/**
 * Finds whether the pairs of a block touch. A pair is surely apart if its least estimated overlap is negative by more
 * than the error, and surely overlaps if it is positive by more than that.
 *
 * <p>The second test fails on every resting box: two nearly parallel edges give a very short axis, whose overlap is
 * lost in the error. But turning B by an angle of that axis's length would make those edges parallel, and then the face
 * axes alone decide. Such a turn changes an overlap by at most twice that length times the scale. So a pair also surely
 * overlaps if its overlaps on all face axes are greater than that.
 */
final class OverlapVerdict {
    /** Looking for parallel edges costs as much as the exact test of one in this many pairs. */
    private static final int PAIRS_PER_EXACT_TEST = 16;

    private final float[] least = Columns.newColumn(), shortestEdgeAxis = Columns.newColumn();
    private final float[] error;
    private final ColumnLoops leastOverlapLoops = new ColumnLoops(), parallelEdgeLoops = new ColumnLoops();

    OverlapVerdict(OverlapColumns estimates) {
        error = estimates.error;
        for (int i = 0; i < 3; i++) {
            float[] leastSoFar = i == 0 ? estimates.leastOnFaces : least;
            leastOverlapLoops.add(Columns.least(estimates.overlaps, BoxAxes.edgeAxis(i, 0), leastSoFar, least));
        }
        parallelEdgeLoops.add(Columns.fill(shortestEdgeAxis, 1));
        for (int axis = BoxAxes.FIRST_EDGE; axis < BoxAxes.COUNT; axis++) {
            parallelEdgeLoops.add(lowerToLength(shortestEdgeAxis, estimates.edgeU(axis), estimates.edgeV(axis)));
        }
        parallelEdgeLoops.add(raiseToProvenOverlap(least, estimates.leastOnFaces, shortestEdgeAxis, error));
    }

    /** Does the work of {@link BoxPrefilter#findIntersections}, once the overlaps have been estimated. */
    int find(int count, boolean[] out, int start, int[] undecided) {
        leastOverlapLoops.run(count);
        int undecidedCount = store(count, out, start, undecided);
        if (undecidedCount > count / PAIRS_PER_EXACT_TEST) {
            parallelEdgeLoops.run(count);
            undecidedCount = store(count, out, start, undecided);
        }
        return undecidedCount;
    }

    private int store(int count, boolean[] out, int start, int[] undecided) {
        int undecidedCount = 0;
        for (int k = 0; k < count; k++) {
            out[start + k] = Branchless.signBit(least[k]) == 0;
            if (abs(least[k]) <= error[k]) {
                undecided[undecidedCount++] = k;
            }
        }
        return undecidedCount;
    }

    /** The sum of the magnitudes is never less than the axis's length, and needs no square root. */
    private static Loop lowerToLength(float[] shortest, float[] edgeU, float[] edgeV) {
        return count -> {
            for (int k = 0; k < count; k++) {
                shortest[k] = Math.min(shortest[k], abs(edgeU[k]) + abs(edgeV[k]));
            }
        };
    }

    /**
     * The error is a fixed fraction of the scale. It is subtracted once more, to cover the error of the axis's length.
     */
    private static Loop raiseToProvenOverlap(float[] least, float[] onFaces, float[] length, float[] error) {
        return count -> {
            for (int k = 0; k < count; k++) {
                least[k] = Math.max(least[k], onFaces[k] - error[k] * (2 / OverlapColumns.MAX_ERROR * length[k] + 1));
            }
        };
    }
}
