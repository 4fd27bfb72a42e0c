package io.github.sepaxis.internal.base;

/**
 * The growth policy of the library's arrays. They grow by a quarter instead of doubling, because they make up most of a
 * world's memory.
 */
public final class ArrayGrowth {
    private ArrayGrowth() {}

    /**
     * Returns the capacity to grow an array to, given its length or an index that it must hold: a quarter more, plus
     * 16.
     */
    public static int beyond(int length) {
        return Math.addExact(length, length / 4 + 16);
    }
}
