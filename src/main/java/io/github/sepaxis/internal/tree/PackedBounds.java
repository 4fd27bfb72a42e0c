package io.github.sepaxis.internal.tree;

/**
 * Bounds stored as six floats in an array: the minimum x, y and z, and then the maximum. Floats halve the memory that a
 * search reads, and rounding them outwards means that no overlap is ever missed.
 */
public final class PackedBounds {
    /** The number of floats in one entry. */
    public static final int STRIDE = 6;

    /** Where the maximum starts within an entry. */
    public static final int MAX = 3;

    /** At least one unit in the last place of a float, so the cast that follows cannot round back past the value. */
    private static final double RELATIVE_STEP = 0x1p-23;

    /** Keeps values near zero out of the subnormal floats, on which arithmetic is slow. */
    private static final double ABSOLUTE_STEP = 0x1p-120;

    private PackedBounds() {}

    public static void store(MutableBounds bounds, float[] out, int at) {
        out[at] = roundDown(bounds.minX);
        out[at + 1] = roundDown(bounds.minY);
        out[at + 2] = roundDown(bounds.minZ);
        out[at + 3] = -roundDown(-bounds.maxX);
        out[at + 4] = -roundDown(-bounds.maxY);
        out[at + 5] = -roundDown(-bounds.maxZ);
    }

    /** Returns whether two bounds overlap or touch. */
    public static boolean overlap(float[] a, int atA, float[] b, int atB) {
        return a[atA + 3] >= b[atB]
                && a[atA + 4] >= b[atB + 1]
                && a[atA + 5] >= b[atB + 2]
                && b[atB + 3] >= a[atA]
                && b[atB + 4] >= a[atA + 1]
                && b[atB + 5] >= a[atA + 2];
    }

    static boolean contains(float[] outer, int atOuter, float[] inner, int atInner) {
        return outer[atOuter] <= inner[atInner]
                && outer[atOuter + 1] <= inner[atInner + 1]
                && outer[atOuter + 2] <= inner[atInner + 2]
                && outer[atOuter + 3] >= inner[atInner + 3]
                && outer[atOuter + 4] >= inner[atInner + 4]
                && outer[atOuter + 5] >= inner[atInner + 5];
    }

    /** As {@link MutableBounds#perimeter}. */
    static float perimeter(float[] bounds, int at) {
        return bounds[at + 3] - bounds[at] + (bounds[at + 4] - bounds[at + 1]) + (bounds[at + 5] - bounds[at + 2]);
    }

    /** Returns the perimeter of the smallest bounds that hold two entries. */
    static float unionPerimeter(float[] bounds, int atA, int atB) {
        return unionExtent(bounds, atA, atB)
                + unionExtent(bounds, atA + 1, atB + 1)
                + unionExtent(bounds, atA + 2, atB + 2);
    }

    private static float unionExtent(float[] bounds, int minA, int minB) {
        return Math.max(bounds[minA + MAX], bounds[minB + MAX]) - Math.min(bounds[minA], bounds[minB]);
    }

    private static float roundDown(double value) {
        return (float) (value - (RELATIVE_STEP * Math.abs(value) + ABSOLUTE_STEP));
    }
}
