package io.github.sepaxis.internal.base;

import java.util.Arrays;
import java.util.function.IntToLongFunction;

/**
 * Sorts the indices from 0 to n - 1 by keys, in time proportional to n. It allocates only while it grows.
 *
 * <p>Equal keys keep their order. So to sort by several keys, sort by each, from the least important to the most.
 */
public final class IndexSort {
    /** Up to this many indices, an insertion sort beats clearing the counts of a radix sort. */
    private static final int MAX_INSERTION_SORT = 48;

    /** With wider digits, the places that one pass writes to would no longer fit in the first-level cache. */
    private static final int MAX_DIGIT_BITS = 10;

    private static final long LOW_HALF = 0xFFFF_FFFFL;

    /** Each entry is half of a key above its index. */
    private long[] entries = new long[0], scratch = new long[0];

    private int[] starts = new int[0];
    private int size;

    /** Begins with the indices in ascending order. */
    public void start(int count) {
        if (count > entries.length) {
            long[] first = new long[ArrayGrowth.beyond(count)], second = new long[first.length];
            entries = first;
            scratch = second;
        }
        if (count > MAX_INSERTION_SORT && starts.length == 0) {
            starts = new int[1 << MAX_DIGIT_BITS];
        }
        size = count;
        for (int i = 0; i < count; i++) {
            entries[i] = i;
        }
    }

    /** Returns the index at a place in the sorted order. */
    public int indexAt(int place) {
        return (int) entries[place];
    }

    /** Sorts by keys from 0 to {@code maxKey}. */
    public void sortBy(IntToLongFunction keyOfIndex, long maxKey) {
        for (int shift = 0; shift < Long.SIZE && (maxKey >>> shift) != 0; shift += Integer.SIZE) {
            for (int i = 0; i < size; i++) {
                int index = indexAt(i);
                entries[i] = (keyOfIndex.applyAsLong(index) >>> shift << Integer.SIZE) | index;
            }
            if (size <= MAX_INSERTION_SORT) {
                insertionSort();
            } else {
                radixSort(Long.SIZE - Long.numberOfLeadingZeros(Math.min(maxKey >>> shift, LOW_HALF)));
            }
        }
    }

    /** Sorts the values of a list instead, which must not be negative. */
    public void sort(IntList values, IntToLongFunction keyOfValue, long maxKey) {
        start(values.size);
        for (int i = 0; i < size; i++) {
            entries[i] = values.get(i);
        }
        sortBy(keyOfValue, maxKey);
        for (int i = 0; i < size; i++) {
            values.values[i] = indexAt(i);
        }
    }

    private void insertionSort() {
        for (int next = 1; next < size; next++) {
            long entry = entries[next];
            int place = next;
            for (; place > 0 && (entries[place - 1] >>> Integer.SIZE) > (entry >>> Integer.SIZE); place--) {
                entries[place] = entries[place - 1];
            }
            entries[place] = entry;
        }
    }

    private void radixSort(int keyBits) {
        int passes = (keyBits + MAX_DIGIT_BITS - 1) / MAX_DIGIT_BITS, digitBits = (keyBits + passes - 1) / passes;
        for (int pass = 0; pass < passes; pass++) {
            sortByDigit(Integer.SIZE + pass * digitBits, (1 << digitBits) - 1);
        }
    }

    private void sortByDigit(int shift, int mask) {
        long[] from = entries, to = scratch;
        Arrays.fill(starts, 0, mask + 1, 0);
        for (int i = 0; i < size; i++) {
            starts[(int) (from[i] >>> shift) & mask]++;
        }
        for (int digit = 0, start = 0; digit <= mask; digit++) {
            int count = starts[digit];
            starts[digit] = start;
            start += count;
        }
        for (int i = 0; i < size; i++) {
            to[starts[(int) (from[i] >>> shift) & mask]++] = from[i];
        }
        entries = to;
        scratch = from;
    }
}
