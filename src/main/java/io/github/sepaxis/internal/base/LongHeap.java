package io.github.sepaxis.internal.base;

import java.util.Arrays;

/** A priority queue of longs that hands out the least first. It allocates only while it grows. */
public final class LongHeap {
    /** A binary tree with its root at 1, so that the children of {@code i} are at {@code 2i} and {@code 2i + 1}. */
    private long[] values = new long[32];

    private int size;

    public void clear() {
        size = 0;
    }

    /** Returns the least value, or the greatest long if there is none. */
    public long least() {
        return size == 0 ? Long.MAX_VALUE : values[1];
    }

    public void add(long value) {
        if (++size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
        }
        int at = size;
        for (; at > 1 && value < values[at >> 1]; at >>= 1) {
            values[at] = values[at >> 1];
        }
        values[at] = value;
    }

    /** Removes and returns the least value. There must be one, and no two may differ by more than a long can hold. */
    public long removeLeast() {
        long least = values[1], last = values[size--];
        int at = 1;
        for (int child = 2; child <= size; child = 2 * at) {
            // The last value is still in place beyond the end, so a lone child has something to be compared with.
            child += (int) ((values[child + 1] - values[child]) >>> 63);
            if (last <= values[child]) {
                break;
            }
            values[at] = values[child];
            at = child;
        }
        values[at] = last;
        return least;
    }
}
