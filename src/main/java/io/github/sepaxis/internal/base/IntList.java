package io.github.sepaxis.internal.base;

import java.util.Arrays;

/** A growing list of ints. */
public final class IntList {
    public int[] values = new int[16];
    public int size;

    public void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, ArrayGrowth.beyond(size));
        }
        values[size++] = value;
    }

    /** Adds the value if {@code wanted} is 1. Writing it either way spares an unpredictable branch. */
    public void addIf(int value, int wanted) {
        add(value);
        size += wanted - 1;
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
