package io.github.sepaxis.internal.base;

import java.util.Arrays;

/** A growable list of ints that also serves as a stack. Setting {@link #size} to 0 clears it and keeps its memory. */
public final class IntList {
    public int[] values = new int[16];
    public int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, ArrayGrowth.beyond(size));
        }
        values[size++] = value;
    }

    /** Makes room for this many values in all. */
    public void reserve(int count) {
        if (count > values.length) {
            values = Arrays.copyOf(values, ArrayGrowth.beyond(count));
        }
    }

    public int get(int index) {
        return values[index];
    }

    public int pop() {
        return values[--size];
    }

    public int[] toArray() {
        return Arrays.copyOf(values, size);
    }
}
