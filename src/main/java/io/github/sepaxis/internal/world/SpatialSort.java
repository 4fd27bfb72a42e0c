package io.github.sepaxis.internal.world;

import java.util.Arrays;

/**
 * Orders pairs by where their later body is, along a Z curve through a coarse grid. In a world that outgrows the
 * caches, neighbours are then worked on together, and each comes from memory once.
 */
final class SpatialSort {
    /** Fewer pairs stay in the caches in any order. */
    private static final int WORTH_SORTING = 1024;

    /** A cell gets eight pairs or more, and its number fits in a {@code char}. */
    private static final int SPARE_BITS = 4, MAX_CELL_BITS = 16;

    private final int dimensions;

    /** For each cell along an axis, its bits with room between them for those of the other axes. */
    private final char[] spread;

    private final float[] origin = new float[3], perCell = new float[3];
    private int[] starts = new int[0];
    private char[] cells = new char[0];
    private long[] unsorted = new long[0];

    SpatialSort(int dimensions) {
        this.dimensions = dimensions;
        spread = new char[1 << (MAX_CELL_BITS / dimensions)];
        for (int cell = 1; cell < spread.length; cell++) {
            spread[cell] = (char) ((spread[cell >> 1] << dimensions) | (cell & 1));
        }
    }

    /** A stable counting sort, on a grid that spans the moving bodies. */
    void sort(PairList list, Bodies<?> bodies) {
        if (list.size < WORTH_SORTING || bodies.moving.root == Tree.NONE) {
            return;
        }
        if (unsorted.length < list.pairs.length) {
            unsorted = new long[list.pairs.length];
            cells = new char[list.pairs.length];
            starts = new int[(1 << (dimensions * bitsPerAxis(list.pairs.length))) + 1];
        }
        int bits = bitsPerAxis(list.size), last = (1 << bits) - 1, cellCount = 1 << (dimensions * bits);
        for (int axis = 0; axis < dimensions; axis++) {
            int at = Tree.BOX * bodies.moving.root + axis;
            origin[axis] = bodies.moving.boxes[at];
            perCell[axis] = (last + 1) / (bodies.moving.boxes[at + 3] - origin[axis]);
        }
        Arrays.fill(starts, 0, cellCount, 0);
        for (int i = 0; i < list.size; i++) {
            int at = Tree.BOX * PairList.b(list.pairs[i]);
            cells[i] = (char) (cellAlong(0, bodies.bounds, at, last)
                    | cellAlong(1, bodies.bounds, at, last)
                    | cellAlong(2, bodies.bounds, at, last));
        }
        for (int i = 0; i < list.size; i++) {
            starts[cells[i] + 1]++;
        }
        for (int cell = 1; cell < cellCount; cell++) {
            starts[cell] += starts[cell - 1];
        }
        System.arraycopy(list.pairs, 0, unsorted, 0, list.size);
        for (int i = 0; i < list.size; i++) {
            list.pairs[starts[cells[i]]++] = unsorted[i];
        }
    }

    private int bitsPerAxis(int pairCount) {
        return Math.min(MAX_CELL_BITS, 32 - Integer.numberOfLeadingZeros(pairCount) - SPARE_BITS) / dimensions;
    }

    private int cellAlong(int axis, float[] bounds, int at, int last) {
        return spread[Math.max(0, Math.min(last, (int) ((bounds[at + axis] - origin[axis]) * perCell[axis])))] << axis;
    }
}
