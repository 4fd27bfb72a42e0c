package io.github.sepaxis.internal.geometry;

/**
 * The numbering of the 15 axes of two boxes: 0 to 2 are A's face normals, 3 to 5 are B's, and {@code 6 + 3i + j} is
 * A's edge i crossed with B's edge j.
 */
public final class BoxAxes {
    public static final int FIRST_FACE_OF_B = 3;
    public static final int FIRST_EDGE = 6;
    public static final int COUNT = 15;

    /** The index that each axis has once A and B are swapped. */
    private static final byte[] SWAPPED = {3, 4, 5, 0, 1, 2, 6, 9, 12, 7, 10, 13, 8, 11, 14};

    /** Tables of two bits for each edge axis, read from the right. Dividing by 3 would take ten instructions. */
    private static final int EDGES_OF_A = 0b10_10_10_01_01_01_00_00_00, EDGES_OF_B = 0b10_01_00_10_01_00_10_01_00;

    private BoxAxes() {}

    public static boolean isFaceAxis(int axisIndex) {
        return axisIndex < FIRST_EDGE;
    }

    /** Returns whether a face axis is one of B's. */
    public static boolean isFaceOfB(int faceAxis) {
        return faceAxis >= FIRST_FACE_OF_B;
    }

    /** Returns which of its own box's three axes a face axis is. */
    public static int axisOfFace(int faceAxis) {
        return isFaceOfB(faceAxis) ? faceAxis - FIRST_FACE_OF_B : faceAxis;
    }

    /** Returns the index of A's edge i crossed with B's edge j. */
    public static int edgeAxis(int i, int j) {
        return FIRST_EDGE + 3 * i + j;
    }

    /** Returns which of A's axes the first edge of an edge axis runs along. */
    public static int edgeOfA(int edgeAxis) {
        return (EDGES_OF_A >> (2 * (edgeAxis - FIRST_EDGE))) & 3;
    }

    /** Returns which of B's axes the second edge of an edge axis runs along. */
    public static int edgeOfB(int edgeAxis) {
        return (EDGES_OF_B >> (2 * (edgeAxis - FIRST_EDGE))) & 3;
    }

    /** Returns the index that an axis has after the boxes have, or have not, been swapped. */
    public static int swappedIf(boolean swapped, int axisIndex) {
        int swappedIndex = SWAPPED[axisIndex];
        return swapped ? swappedIndex : axisIndex;
    }
}
