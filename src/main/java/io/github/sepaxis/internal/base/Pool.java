package io.github.sepaxis.internal.base;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.Supplier;

/**
 * A list that keeps its objects when it is cleared, and hands them out again. It allocates only while it grows.
 *
 * @param <T> the class of the objects, which their user overwrites
 */
public final class Pool<T> {
    /** Up to this many objects, an insertion sort beats a heapsort. */
    private static final int MAX_INSERTION_SORT = 16;

    private final Supplier<T> factory;
    private Object[] objects = new Object[0];
    private int size, made;

    public Pool(Supplier<T> factory) {
        this.factory = factory;
    }

    public int size() {
        return size;
    }

    @SuppressWarnings("unchecked")
    public T get(int index) {
        return (T) objects[index];
    }

    /** Appends an object, which still holds whatever was last written to it, and returns it. */
    public T add() {
        if (size == made) {
            if (made == objects.length) {
                objects = Arrays.copyOf(objects, 2 * made + 4);
            }
            objects[made] = factory.get();
            made++;
        }
        return get(size++);
    }

    public void truncate(int newSize) {
        size = newSize;
    }

    public void swap(int i, int j) {
        Object first = objects[i];
        objects[i] = objects[j];
        objects[j] = first;
    }

    /** Sorts in place, which the JDK's sort cannot do without allocating. Equal objects may change their order. */
    public void sort(Comparator<T> order) {
        if (size <= MAX_INSERTION_SORT) {
            for (int i = 1; i < size; i++) {
                for (int j = i; j > 0 && order.compare(get(j), get(j - 1)) < 0; j--) {
                    swap(j, j - 1);
                }
            }
            return;
        }
        for (int i = size / 2 - 1; i >= 0; i--) {
            siftDown(i, size, order);
        }
        for (int end = size - 1; end > 0; end--) {
            swap(0, end);
            siftDown(0, end, order);
        }
    }

    private void siftDown(int start, int end, Comparator<T> order) {
        for (int parent = start, child = 2 * start + 1; child < end; parent = child, child = 2 * child + 1) {
            if (child + 1 < end && order.compare(get(child), get(child + 1)) < 0) {
                child++;
            }
            if (order.compare(get(parent), get(child)) >= 0) {
                return;
            }
            swap(parent, child);
        }
    }
}
