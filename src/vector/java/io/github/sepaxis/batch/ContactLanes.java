package io.github.sepaxis.batch;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorSpecies;

/**
 * A queue of hits that one contact builder builds on lanes, a row for each number and a column for each hit.
 *
 * <p>Only the sieve's sure hits come here. Their axis leads all others by far more than rounding, so the contact lies
 * well inside its face or edges and nothing is parallel: none of the scalar builders' special cases can arise.
 *
 * <p>A sign is taken as {@code x / |x|}. On JDK 17 a blend of two double lanes is not compiled, and reinterpreting them
 * as longs is not inlined in methods this long; both allocate. Only the offset along the normal can be zero, and
 * doubling it before adding the least double makes it positive then and changes no other sign.
 */
abstract class ContactLanes {
    static final VectorSpecies<Double> DOUBLES = DoubleVector.SPECIES_PREFERRED;

    /** Enough hits to fill the lanes, few enough for the rows to stay in the first-level cache. */
    private static final int COLUMNS = 32;

    /** Longer than its columns by one cache line, so that a column does not crowd into a few cache sets. */
    static final int ROW = COLUMNS + 8;

    /** From the first box's centre to the second's. */
    static final int OFFSET = 0;

    /** Results: the normal out of the first box, and the point from that box's centre. */
    static final int NORMAL = OFFSET + 3 * ROW;

    static final int POINT = NORMAL + 3 * ROW;
    static final int PENETRATION = POINT + 3 * ROW;
    private static final int CENTER = PENETRATION + ROW;
    static final int OWN_ROWS = CENTER + 3 * ROW;

    private static final int CAPACITY = COLUMNS + SieveRows.BLOCK_SIZE;

    private final double[] rows;
    private final int[] pairIndices = new int[CAPACITY];
    private final int[] axes = new int[CAPACITY];
    private final int[] places = new int[CAPACITY];
    private final int[] swaps = new int[CAPACITY];
    private int size;

    ContactLanes(int rowsLength) {
        rows = new double[rowsLength];
    }

    /** Returns 1 if the builder takes b as its first box, and 0 if a. */
    abstract int swapBit(Core a, Core b, int axisIndex);

    /** Fills column k of the builder's own rows. The index counts the first box as A. */
    abstract void gather(double[] rows, int k, double[] first, double[] second, int axisIndex);

    abstract void compute(double[] rows, int count);

    final void clear() {
        size = 0;
    }

    /** Queues a hit if {@code wanted} is 1. Writing it either way spares an unpredictable branch. */
    final void queueIf(int wanted, int pair, int axisIndex, int place) {
        pairIndices[size] = pair;
        axes[size] = axisIndex;
        places[size] = place;
        size += wanted;
    }

    final void buildIfFull(Slots slots, int[] pairs, ContactList out) {
        while (size >= COLUMNS) {
            buildLast(COLUMNS, slots, pairs, out);
        }
    }

    final void build(Slots slots, int[] pairs, ContactList out) {
        buildLast(size, slots, pairs, out);
    }

    private void buildLast(int count, Slots slots, int[] pairs, ContactList out) {
        size -= count;
        order(count, slots, pairs);
        gatherAll(count, slots, pairs);
        compute(rows, count);
        scatter(count, out);
    }

    /** A short loop of its own, so that the cache misses of many boxes overlap. */
    private void order(int count, Slots slots, int[] pairs) {
        for (int i = size; i < size + count; i++) {
            int at = 2 * pairIndices[i];
            swaps[i] = swapBit(slots.core(pairs[at]), slots.core(pairs[at + 1]), axes[i]);
        }
    }

    private void gatherAll(int count, Slots slots, int[] pairs) {
        double[] rows = this.rows;
        for (int k = 0; k < count; k++) {
            int at = 2 * pairIndices[size + k];
            int swap = swaps[size + k];
            double[] first = slots.frame(pairs[at + swap]);
            double[] second = slots.frame(pairs[at + 1 - swap]);
            copyVector(first, Frame.CENTER, rows, k + CENTER);
            rows[k + OFFSET] = second[Frame.CENTER] - first[Frame.CENTER];
            rows[k + OFFSET + ROW] = second[Frame.CENTER + 1] - first[Frame.CENTER + 1];
            rows[k + OFFSET + 2 * ROW] = second[Frame.CENTER + 2] - first[Frame.CENTER + 2];
            gather(rows, k, first, second, BoxAxes.swappedIf(swap != 0, axes[size + k]));
        }
    }

    private void scatter(int count, ContactList out) {
        double[] rows = this.rows;
        for (int k = 0; k < count; k++) {
            int place = places[size + k];
            double towardsB = 1 - 2 * swaps[size + k];
            out.setNormal(
                    place,
                    towardsB * rows[k + NORMAL],
                    towardsB * rows[k + NORMAL + ROW],
                    towardsB * rows[k + NORMAL + 2 * ROW]);
            out.setPoint(
                    place,
                    rows[k + CENTER] + rows[k + POINT],
                    rows[k + CENTER + ROW] + rows[k + POINT + ROW],
                    rows[k + CENTER + 2 * ROW] + rows[k + POINT + 2 * ROW]);
            out.setPenetration(place, pairIndices[size + k], rows[k + PENETRATION]);
        }
    }

    static void copyVector(double[] frame, int at, double[] rows, int column) {
        rows[column] = frame[at];
        rows[column + ROW] = frame[at + 1];
        rows[column + 2 * ROW] = frame[at + 2];
    }
}
