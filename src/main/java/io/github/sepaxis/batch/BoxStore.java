package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.prefilter.CompactBoxes;
import java.util.Objects;

/** A batch's boxes by index: a core for each, and a compact copy of it for the prefilter. */
final class BoxStore {
    final CompactBoxes compact;

    private final Core[] cores;

    /** The cores' frames again, so that reaching one costs a cache miss less. */
    private final double[][] frames;

    private final boolean[] isSet;
    private int unsetCount;

    BoxStore(int count) {
        cores = new Core[count];
        frames = new double[count][];
        compact = new CompactBoxes(count);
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

    Core coreA(int[] pairs, int pair) {
        return cores[pairs[2 * pair]];
    }

    Core coreB(int[] pairs, int pair) {
        return cores[pairs[2 * pair + 1]];
    }

    double[] frame(int index) {
        return frames[index];
    }

    /** Marks a box as set, and brings its compact copy up to date with its core. */
    void coreChanged(int index) {
        if (!isSet[index]) {
            isSet[index] = true;
            unsetCount--;
        }
        compact.set(index, frames[index]);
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

    /**
     * An index is in range if neither it nor its distance to the last is negative. Without a branch, this runs on
     * lanes.
     */
    private boolean areAllInRange(int[] indices, int length) {
        int last = cores.length - 1, signs = 0;
        for (int i = 0; i < length; i++) {
            signs |= indices[i] | (last - indices[i]);
        }
        return signs >= 0;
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
