package io.github.sepaxis.internal.world;

import java.util.Arrays;

/** A growing list of ints. */
final class Ints {
    int[] values = new int[16];
    int size;

    void add(int value) {
        if (size == values.length) {
            values = Arrays.copyOf(values, Growth.beyond(size));
        }
        values[size++] = value;
    }

    /** Adds the value if {@code wanted} is 1. Writing it either way spares an unpredictable branch. */
    void addIf(int value, int wanted) {
        add(value);
        size += wanted - 1;
    }

    int pop() {
        return values[--size];
    }
}
