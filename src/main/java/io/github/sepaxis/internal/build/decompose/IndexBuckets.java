package io.github.sepaxis.internal.build.decompose;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Groups the indices from 0 to a count by a small integer key. Each group is a linked list in increasing order, which
 * starts at {@link #first}, continues with {@link #next} and ends with {@link #NONE}.
 */
final class IndexBuckets {
    static final int NONE = -1;

    private final int[] first;
    private final int[] next;

    IndexBuckets(int keyCount, int itemCount, IntUnaryOperator keyOfItem) {
        first = new int[keyCount];
        next = new int[itemCount];
        Arrays.fill(first, NONE);
        for (int item = itemCount - 1; item >= 0; item--) {
            int key = keyOfItem.applyAsInt(item);
            next[item] = first[key];
            first[key] = item;
        }
    }

    int first(int key) {
        return first[key];
    }

    int next(int item) {
        return next[item];
    }
}
