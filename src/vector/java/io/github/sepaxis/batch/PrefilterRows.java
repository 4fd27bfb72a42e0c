package io.github.sepaxis.batch;

/**
 * The layout of the prefilter's scratch array, as a structure of arrays. Each number of a pair has a row, and each pair
 * of a block has a column, so one vector load reads the same number of several pairs. The constants say where rows
 * start.
 */
final class PrefilterRows {
    /** Few enough pairs for all the rows to stay in the first-level cache. */
    static final int BLOCK_SIZE = 64;

    /**
     * The length of a row. It is one cache line more than a block, so that a column does not crowd a few cache sets.
     */
    static final int ROW = BLOCK_SIZE + 16;

    /** The x, y and z of the offset from A's centre to B's. */
    static final int OFFSET = 0;

    /** Each box has three half sizes, and then the x, y and z of each of its three axes. */
    static final int BOX_A = OFFSET + 3 * ROW, BOX_B = BOX_A + 12 * ROW;

    /** Where the axes start within a box's rows. */
    static final int AXES = 3 * ROW;

    /** A group of rows for each axis of A: the offset along it, its cosines with B's three axes, and A's half size. */
    static final int ALONG_A = BOX_B + 12 * ROW;

    /** The length of such a group, and where its cosines and its half size start within it. */
    static final int ALONG_STRIDE = 5 * ROW, COSINES = ROW, HALF_SIZE = 4 * ROW;

    /** The overlap on each of the 15 axes. Edge axes are not normalised, so theirs are scaled by their lengths. */
    static final int OVERLAPS = ALONG_A + 3 * ALONG_STRIDE;

    /** The squared length of each of the nine edge axes. */
    static final int SQUARED_LENGTHS = OVERLAPS + 15 * ROW;

    static final int ARRAY_LENGTH = SQUARED_LENGTHS + 9 * ROW;

    private PrefilterRows() {}
}
