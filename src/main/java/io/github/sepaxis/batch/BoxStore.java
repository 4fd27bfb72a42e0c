package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import java.util.Objects;

/** A batch's boxes by index: a core for each, and a compact copy of it for the SIMD prefilter. */
final class BoxStore {
    /** The floats of one box in {@link #floatCopies}. */
    static final int FLOAT_COPY_LENGTH = 9;

    /** The most boxes whose float copies fit in one array. */
    static final int MAX_COUNT = 200_000_000;

    /** Each box's three half sizes and first two axes, rounded to floats. */
    final float[] floatCopies;

    /** Each box's centre. With its float copy, this is all that the prefilter reads of a box. */
    final double[] centers;

    private final Core[] cores;

    /** The cores' frames again, so that reaching one costs a cache miss less. */
    private final double[][] frames;

    private final boolean[] isSet;
    private int unsetCount;

    BoxStore(int count) {
        cores = new Core[count];
        frames = new double[count][];
        floatCopies = new float[FLOAT_COPY_LENGTH * count];
        centers = new double[3 * count];
        isSet = new boolean[count];
        unsetCount = count;
        for (int i = 0; i < count; i++) {
            cores[i] = new Core();
            frames[i] = cores[i].frame;
        }
    }

    int count() {
        return cores.length;
    }

    Core core(int index) {
        return cores[index];
    }

    double[] frame(int index) {
        return frames[index];
    }

    /** Marks a box as set, and brings its copies up to date with its core. */
    void coreChanged(int index) {
        if (!isSet[index]) {
            isSet[index] = true;
            unsetCount--;
        }
        double[] frame = frames[index];
        for (int i = 0; i < 3; i++) {
            centers[3 * index + i] = frame[Frame.CENTER + i];
            floatCopies[FLOAT_COPY_LENGTH * index + i] = (float) frame[Frame.HALF_SIZE + i];
            floatCopies[FLOAT_COPY_LENGTH * index + 3 + i] = (float) frame[Frame.AXIS_0 + i];
            floatCopies[FLOAT_COPY_LENGTH * index + 6 + i] = (float) frame[Frame.AXIS_1 + i];
        }
    }

    /** Checks a whole pair list before any of it is used, so that a rejected call changes nothing. */
    void requirePairs(int[] pairs, int pairCount) {
        int limit = Math.min(Objects.requireNonNull(pairs, "pairs").length / 2, ContactList.MAX_SIZE);
        if (pairCount < 0 || pairCount > limit) {
            throw Arguments.invalid(
                    "pairCount", pairCount, "use 0 to " + limit + ", as pairs has length " + pairs.length);
        }
        if (unsetCount > 0 || !areAllInRange(pairs, 2 * pairCount)) {
            requireEachIsSet(pairs, 2 * pairCount);
        }
    }

    private boolean areAllInRange(int[] indices, int length) {
        for (int i = 0; i < length; i++) {
            if (indices[i] < 0 || indices[i] >= cores.length) {
                return false;
            }
        }
        return true;
    }

    private void requireEachIsSet(int[] pairs, int length) {
        for (int i = 0; i < length; i++) {
            int index = pairs[i];
            if (index < 0 || index >= cores.length) {
                throw Arguments.badIndex("pairs[" + i + "]", index, cores.length);
            }
            if (!isSet[index]) {
                throw Arguments.invalid("pairs[" + i + "]", index, "that box was never set, so call set first");
            }
        }
    }
}
