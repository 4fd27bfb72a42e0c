package io.github.sepaxis.internal.flat;

/** How arrays grow: by a quarter rather than by doubling, because they are most of a world's memory. */
public final class Growth {
    private Growth() {}

    public static int beyond(int length) {
        return Math.addExact(length, length / 4 + 16);
    }
}
