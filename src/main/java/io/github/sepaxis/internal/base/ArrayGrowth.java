package io.github.sepaxis.internal.base;

/** How arrays grow: by a quarter rather than by doubling, because they are most of a world's memory. */
public final class ArrayGrowth {
    private ArrayGrowth() {}

    public static int beyond(int length) {
        return Math.addExact(length, length / 4 + 16);
    }
}
