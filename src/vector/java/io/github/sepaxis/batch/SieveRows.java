package io.github.sepaxis.batch;

/** The layout of the sieve's scratch: one row for each number of a pair, one column for each pair of a block. */
final class SieveRows {
    /** Few enough pairs for all the rows to stay in the first-level cache. */
    static final int BLOCK_SIZE = 64;

    /** Longer than a block by one cache line, so that a column does not crowd into a few cache sets. */
    static final int ROW = BLOCK_SIZE + 16;

    /** x, y and z from A's centre to B's. */
    static final int OFFSET = 0;

    /** Three half sizes, then three axes of x, y and z. */
    static final int BOX_A = OFFSET + 3 * ROW;

    static final int BOX_B = BOX_A + 12 * ROW;
    static final int AXES = 3 * ROW;

    /** For each axis of A: the offset along it, its cosines with B's three axes, and A's half size. */
    static final int ALONG_A = BOX_B + 12 * ROW;

    static final int ALONG_STRIDE = 5 * ROW;
    static final int COSINES = ROW;
    static final int HALF = 4 * ROW;

    /** The overlap on each of the 15 axes. An edge axis's is still multiplied by the axis's length. */
    static final int OVERLAPS = ALONG_A + 3 * ALONG_STRIDE;

    /** The squared length of each of the nine edge axes. */
    static final int LENGTHS = OVERLAPS + 15 * ROW;

    static final int SIZE = LENGTHS + 9 * ROW;

    private SieveRows() {}
}
