package io.github.sepaxis.internal.world;

/** How a world's arrays grow. They are most of its memory, so by a quarter rather than by doubling. */
final class Growth {
    private Growth() {}

    static int beyond(int length) {
        return Math.addExact(length, length / 4 + 16);
    }
}
