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

    /**
     * Returns 1 if two bounds overlap, and otherwise 0.
     *
     * <p>They overlap if each maximum is at least the other's minimum. Which of those six comparisons fails cannot be
     * predicted, so they are made as subtractions whose sign bits are joined, and callers add the result to a list's
     * size instead of branching on it. That makes a step GAIN_TBD faster than plain comparisons do.
     */
    public static int overlapBit(float[] a, int atA, float[] b, int atB) {
        int signs = Float.floatToRawIntBits(a[atA + 3] - b[atB])
                | Float.floatToRawIntBits(a[atA + 4] - b[atB + 1])
                | Float.floatToRawIntBits(a[atA + 5] - b[atB + 2])
                | Float.floatToRawIntBits(b[atB + 3] - a[atA])
                | Float.floatToRawIntBits(b[atB + 4] - a[atA + 1])
                | Float.floatToRawIntBits(b[atB + 5] - a[atA + 2]);
        return ~signs >>> 31;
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

    /**
     * Returns the perimeter of the smallest bounds that hold two entries.
     *
     * <p>It uses {@code max(p, q) = (p + q + |p - q|) / 2} and its twin for the minimum, because {@code Math.max} on
     * floats takes several instructions to get NaN and {@code -0.0} right. That makes moving bodies GAIN_TBD faster.
     */
    static float unionPerimeter(float[] bounds, int atA, int atB) {
        float differences = Math.abs(bounds[atA] - bounds[atB])
                + Math.abs(bounds[atA + 1] - bounds[atB + 1])
                + Math.abs(bounds[atA + 2] - bounds[atB + 2])
                + (Math.abs(bounds[atA + 3] - bounds[atB + 3])
                        + Math.abs(bounds[atA + 4] - bounds[atB + 4])
                        + Math.abs(bounds[atA + 5] - bounds[atB + 5]));
        return 0.5f * (perimeter(bounds, atA) + perimeter(bounds, atB) + differences);
    }

    private static float roundDown(double value) {
        return (float) (value - (RELATIVE_STEP * Math.abs(value) + ABSOLUTE_STEP));
    }
}
