package io.github.sepaxis.mover;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;

/**
 * A list that keeps its objects when it is cleared, and hands them out again. It allocates only while it grows.
 *
 * @param <E> the class of the objects, which their user overwrites
 */
final class ReusedList<E> {
    /** Made at once, so that the first corner which a character meets in the middle of a game makes no garbage. */
    private static final int FIRST_CAPACITY = 8;

    private final List<E> objects = new ArrayList<>();
    private final Supplier<E> factory;
    private int size;

    ReusedList(Supplier<E> factory) {
        this.factory = factory;
        while (objects.size() < FIRST_CAPACITY) {
            objects.add(factory.get());
        }
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    E get(int index) {
        return objects.get(index);
    }

    /** Appends an object, which still holds whatever was last written to it, and returns it. */
    E add() {
        if (size == objects.size()) {
            objects.add(factory.get());
        }
        return objects.get(size++);
    }

    /** Moves the last object to the place of the one that it removes. */
    void removeAt(int index) {
        Collections.swap(objects, index, --size);
    }

    void clear() {
        size = 0;
    }

    /** The copier overwrites its first argument with its second. */
    void copyFrom(ReusedList<E> source, BiConsumer<E, E> copier) {
        clear();
        for (int i = 0; i < source.size; i++) {
            copier.accept(add(), source.get(i));
        }
    }
}
