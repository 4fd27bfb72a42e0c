package io.github.sepaxis.batch;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.prefilter.BoxPrefilter;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * A queue of hits whose contacts are built on SIMD lanes, a group at a time. A group is gathered into a scratch array
 * with a row for each number and a column for each hit, computed there, and scattered into the output.
 *
 * <p>Only hits that the prefilter has decided come here. Their axis beats every other by far more than rounding, so the
 * contact lies well inside its face or its edges, and nothing is parallel. None of the scalar builders' special cases,
 * such as a face that lies flat or overhangs, can arise: in all of those some axes tie.
 *
 * <p>Where the scalar builders take a sign, the lanes multiply by {@code x / |x|}. On JDK 17 a blend of double
 * lanes is not compiled, and reinterpreting them as longs is not inlined in methods this long, so both would allocate.
 * The only such x that can be zero is the offset along the normal. Doubling it and adding the smallest double makes a
 * zero positive, as in the scalar code, and changes no other sign.
 */
abstract class ContactLanes {
    /** A class of its own, so that making a kernel does not wait for the Vector API to be initialised. */
    static final class Species {
        static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

        private Species() {}
    }

    /** Enough hits to fill the lanes, and few enough for the rows to stay in the first-level cache. */
    private static final int GROUP_SIZE = 32;

    /**
     * The length of a row. It is one cache line more than a group, so that a column does not crowd a few cache sets.
     */
    static final int ROW = GROUP_SIZE + 8;

    /** Input: the offset from the first box's centre to the second's. */
    static final int OFFSET = 0;

    /** Output: the normal from the first box to the second. */
    static final int NORMAL = OFFSET + 3 * ROW;

    /** Output: the contact point, relative to the first box's centre. */
    static final int POINT = NORMAL + 3 * ROW;

    static final int PENETRATION = POINT + 3 * ROW;
    private static final int FIRST_CENTER = PENETRATION + ROW;

    /** Where a subclass's own rows start. */
    static final int SUBCLASS_ROWS = FIRST_CENTER + 3 * ROW;

    private static final int QUEUE_CAPACITY = BoxPrefilter.BLOCK_SIZE;

    private final double[] rows;
    private final int[] pairIndices = new int[QUEUE_CAPACITY];
    private final int[] axisIndices = new int[QUEUE_CAPACITY];
    private final int[] contactIndices = new int[QUEUE_CAPACITY];
    private final boolean[] swapped = new boolean[QUEUE_CAPACITY];
    private int queueSize;

    ContactLanes(int rowsLength) {
        rows = new double[rowsLength];
    }

    /** Returns whether the builder takes b as its first box. */
    abstract boolean isSwapped(Core a, Core b, int axisIndex);

    /** Fills column k of the subclass's rows. The axis index counts the first box as A. */
    abstract void gather(double[] rows, int k, double[] first, double[] second, int axisIndex);

    /** Fills the output rows of the first {@code count} columns. */
    abstract void compute(double[] rows, int count);

    final void clear() {
        queueSize = 0;
    }

    final void queue(int pairIndex, int axisIndex, int contactIndex) {
        pairIndices[queueSize] = pairIndex;
        axisIndices[queueSize] = axisIndex;
        contactIndices[queueSize] = contactIndex;
        queueSize++;
    }

    final void buildQueued(BoxStore boxes, int[] pairs, ContactList out) {
        for (int start = 0; start < queueSize; start += GROUP_SIZE) {
            int count = Math.min(GROUP_SIZE, queueSize - start);
            orderPairs(start, count, boxes, pairs);
            gatherGroup(start, count, boxes, pairs);
            compute(rows, count);
            scatterGroup(start, count, out);
        }
        clear();
    }

    /** This is a short loop of its own, so that the CPU waits for many cache misses at once. */
    private void orderPairs(int start, int count, BoxStore boxes, int[] pairs) {
        for (int i = start; i < start + count; i++) {
            int at = 2 * pairIndices[i];
            swapped[i] = isSwapped(boxes.core(pairs[at]), boxes.core(pairs[at + 1]), axisIndices[i]);
        }
    }

    private void gatherGroup(int start, int count, BoxStore boxes, int[] pairs) {
        double[] rows = this.rows;
        for (int k = 0; k < count; k++) {
            int at = 2 * pairIndices[start + k], a = pairs[at], b = pairs[at + 1];
            boolean isSwapped = swapped[start + k];
            double[] first = boxes.frame(isSwapped ? b : a);
            double[] second = boxes.frame(isSwapped ? a : b);
            copyVector(first, Frame.CENTER, rows, k + FIRST_CENTER);
            rows[k + OFFSET] = second[Frame.CENTER] - first[Frame.CENTER];
            rows[k + OFFSET + ROW] = second[Frame.CENTER + 1] - first[Frame.CENTER + 1];
            rows[k + OFFSET + 2 * ROW] = second[Frame.CENTER + 2] - first[Frame.CENTER + 2];
            gather(rows, k, first, second, BoxAxes.swappedIf(isSwapped, axisIndices[start + k]));
        }
    }

    private void scatterGroup(int start, int count, ContactList out) {
        double[] rows = this.rows;
        for (int k = 0; k < count; k++) {
            int index = contactIndices[start + k];
            double towardsB = Branchless.minusOneIf(swapped[start + k]);
            out.setPairIndex(index, pairIndices[start + k]);
            out.setNormal(
                    index,
                    towardsB * rows[k + NORMAL],
                    towardsB * rows[k + NORMAL + ROW],
                    towardsB * rows[k + NORMAL + 2 * ROW]);
            out.setPoint(
                    index,
                    rows[k + FIRST_CENTER] + rows[k + POINT],
                    rows[k + FIRST_CENTER + ROW] + rows[k + POINT + ROW],
                    rows[k + FIRST_CENTER + 2 * ROW] + rows[k + POINT + 2 * ROW]);
            out.setPenetration(index, rows[k + PENETRATION]);
        }
    }

    /** Copies three numbers of a frame down a column of three rows. */
    static void copyVector(double[] frame, int at, double[] rows, int column) {
        rows[column] = frame[at];
        rows[column + ROW] = frame[at + 1];
        rows[column + 2 * ROW] = frame[at + 2];
    }
}
