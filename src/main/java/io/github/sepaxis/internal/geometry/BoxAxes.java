package io.github.sepaxis.internal.geometry;

/** The numbering of a box pair's axes: 0-2 are A's faces, 3-5 B's, and {@code 6 + 3i + j} crosses A's i with B's j. */
public final class BoxAxes {
    public static final int FIRST_FACE_OF_B = 3;
    public static final int FIRST_EDGE = 6;
    public static final int COUNT = 15;

    /** Hex digit k, from the right, is axis k's index once A and B are swapped. */
    private static final long SWAPPED = 0xEB8_DA7_C96_210_543L;

    private static final long UNSWAPPED = 0xEDC_BA9_876_543_210L;

    private BoxAxes() {}

    /** Returns 1 for face axes 3 to 5 and 0 for 0 to 2, without a branch. */
    public static int isFaceOfB(int faceAxis) {
        return (faceAxis + 1) >> 2;
    }

    /** Returns the axis's index after swapping the boxes if {@code swapBit} is 1, and the index itself if it is 0. */
    public static int swappedIf(int swapBit, int axisIndex) {
        long table = UNSWAPPED ^ ((UNSWAPPED ^ SWAPPED) & -swapBit);
        return (int) (table >>> (4 * axisIndex)) & 15;
    }
}
