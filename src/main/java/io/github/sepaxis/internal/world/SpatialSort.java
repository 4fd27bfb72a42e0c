package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.PackedBounds;
import java.util.Arrays;

/**
 * Sorts pairs by the position of their body B, in Morton order on a coarse grid. In a world too large for the CPU's
 * caches, neighbours are then handled together, and each body is fetched from memory only once.
 */
final class SpatialSort {
    /** Fewer pairs than this stay in the caches in any order. */
    private static final int MIN_PAIRS_TO_SORT = 1024;

    /** The grid is made coarse enough for an average cell to get at least 2^3 pairs. */
    private static final int MIN_PAIRS_PER_CELL_LOG2 = 3;

    /** A cell's Morton code must fit in a {@code char}. */
    private static final int MAX_CODE_BITS = 16;

    private final int dimensions;

    /** For each cell index along an axis, its bits spread out to leave room for those of the other axes. */
    private final char[] spreadBits;

    private final float[] gridOrigin = new float[3], inverseCellSize = new float[3];
    private int[] cellStarts = new int[0];
    private char[] codes = new char[0];
    private long[] unsorted = new long[0];

    SpatialSort(int dimensions) {
        this.dimensions = dimensions;
        spreadBits = new char[1 << (MAX_CODE_BITS / dimensions)];
        for (int index = 1; index < spreadBits.length; index++) {
            spreadBits[index] = (char) ((spreadBits[index >> 1] << dimensions) | (index & 1));
        }
    }

    /** Sorts on a grid that spans the moving bodies. Pairs in one cell keep their order. */
    void sort(PairList list, BodyStore<?, ?> bodies) {
        if (list.size < MIN_PAIRS_TO_SORT || bodies.trees.movingTree.isEmpty()) {
            return;
        }
        if (unsorted.length < list.pairs.length) {
            unsorted = new long[list.pairs.length];
            codes = new char[list.pairs.length];
            cellStarts = new int[(1 << (dimensions * bitsPerAxis(list.pairs.length))) + 1];
        }
        int bits = bitsPerAxis(list.size);
        computeCodes(list, bodies, 1 << bits);
        countingSort(list, 1 << (dimensions * bits));
    }

    private int bitsPerAxis(int pairCount) {
        int pairCountLog2 = 31 - Integer.numberOfLeadingZeros(pairCount);
        return Math.min(MAX_CODE_BITS, pairCountLog2 - MIN_PAIRS_PER_CELL_LOG2) / dimensions;
    }

    private void computeCodes(PairList list, BodyStore<?, ?> bodies, int cellsPerAxis) {
        DynamicTree tree = bodies.trees.movingTree;
        for (int axis = 0; axis < dimensions; axis++) {
            gridOrigin[axis] = tree.min(axis);
            inverseCellSize[axis] = cellsPerAxis / (tree.max(axis) - tree.min(axis));
        }
        float[] bounds = bodies.trees.tightBounds;
        for (int i = 0; i < list.size; i++) {
            int at = PackedBounds.STRIDE * PairList.idB(list.pairs[i]);
            codes[i] = (char) (codeBits(0, bounds[at], cellsPerAxis)
                    | codeBits(1, bounds[at + 1], cellsPerAxis)
                    | codeBits(2, bounds[at + 2], cellsPerAxis));
        }
    }

    /** Returns one axis's part of a Morton code. In 2D that of z is 0, since its inverse cell size stays 0. */
    private int codeBits(int axis, float coordinate, int cellsPerAxis) {
        int index = (int) ((coordinate - gridOrigin[axis]) * inverseCellSize[axis]);
        return spreadBits[Math.max(0, Math.min(cellsPerAxis - 1, index))] << axis;
    }

    private void countingSort(PairList list, int cellCount) {
        Arrays.fill(cellStarts, 0, cellCount, 0);
        for (int i = 0; i < list.size; i++) {
            cellStarts[codes[i] + 1]++;
        }
        for (int cell = 1; cell < cellCount; cell++) {
            cellStarts[cell] += cellStarts[cell - 1];
        }
        System.arraycopy(list.pairs, 0, unsorted, 0, list.size);
        for (int i = 0; i < list.size; i++) {
            list.pairs[cellStarts[codes[i]]++] = unsorted[i];
        }
    }
}
