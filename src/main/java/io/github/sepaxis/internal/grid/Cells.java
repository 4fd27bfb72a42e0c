package io.github.sepaxis.internal.grid;

import io.github.sepaxis.internal.base.Arguments;

/** The coordinates and the block numbers of a grid's cells, and their limits. In 2D every z is 0. */
public final class Cells {
    private static final int BITS = 21;

    /** The range of each coordinate. Three of them fit into the long that names a part. */
    public static final int MIN_COORDINATE = -(1 << (BITS - 1)), MAX_COORDINATE = (1 << (BITS - 1)) - 1;

    public static final int EMPTY = 0, MAX_BLOCK = Character.MAX_VALUE;

    /** This keeps the outermost cells well within the limit of 1e30. */
    private static final double MAX_SIZE = 1e20;

    private static final long MASK = (1 << BITS) - 1;

    private Cells() {}

    public static long key(int x, int y, int z) {
        return (x & MASK) | ((y & MASK) << BITS) | ((z & MASK) << (2 * BITS));
    }

    /** Returns x, y or z of a key, for an axis of 0, 1 or 2. */
    public static int coordinate(long key, int axis) {
        return (int) ((key << (Long.SIZE - BITS * (axis + 1))) >> (Long.SIZE - BITS));
    }

    public static boolean isInRange(int coordinate) {
        return coordinate >= MIN_COORDINATE && coordinate <= MAX_COORDINATE;
    }

    public static void requireInRange(int x, int y, int z) {
        requireInRange("x", x);
        requireInRange("y", y);
        requireInRange("z", z);
    }

    public static void requireBlock(int block, int least) {
        if (block < least || block > MAX_BLOCK) {
            throw Arguments.invalid("block", block, "use " + least + " to " + MAX_BLOCK);
        }
    }

    public static void requireSize(String name, double size) {
        if (!(size > 0 && size <= MAX_SIZE)) {
            throw Arguments.invalid(name, size, "use a number above 0, up to " + MAX_SIZE);
        }
    }

    private static void requireInRange(String name, int coordinate) {
        if (!isInRange(coordinate)) {
            throw Arguments.invalid(name, coordinate, "use " + MIN_COORDINATE + " to " + MAX_COORDINATE);
        }
    }
}
