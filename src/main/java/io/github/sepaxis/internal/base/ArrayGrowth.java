package io.github.sepaxis.internal.base;

/**
 * The growth policy of the library's arrays. They grow by a quarter instead of doubling, because they make up most of a
 * world's memory.
 */
public final class ArrayGrowth {
    private ArrayGrowth() {}

    /** Returns the new capacity for an array of this length that is full. */
    public static int beyond(int length) {
        return Math.addExact(length, length / 4 + 16);
    }
}
