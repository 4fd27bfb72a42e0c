package io.github.sepaxis.mover;

import org.jspecify.annotations.Nullable;

/** Some parts of bodies. There are seldom more than a few, so it is a plain list. */
final class PartSet {
    private static final class Entry {
        @Nullable
        Object body;

        long part;

        void copyFrom(Entry source) {
            body = source.body;
            part = source.part;
        }
    }

    private final ReusedList<Entry> entries = new ReusedList<>(Entry::new);

    int size() {
        return entries.size();
    }

    boolean isEmpty() {
        return entries.isEmpty();
    }

    void add(Touch touch) {
        Entry entry = entries.add();
        entry.body = touch.body;
        entry.part = touch.part;
    }

    /** Moves the last part to the place of the one that it removes. */
    void removeAt(int index) {
        entries.removeAt(index);
    }

    void clear() {
        entries.clear();
    }

    boolean isAt(int index, Object body, long part) {
        return entries.get(index).body == body && entries.get(index).part == part;
    }

    boolean contains(Object body, long part) {
        for (int i = 0; i < size(); i++) {
            if (isAt(i, body, part)) {
                return true;
            }
        }
        return false;
    }

    boolean hasPartOf(@Nullable Object body) {
        for (int i = 0; i < size(); i++) {
            if (entries.get(i).body == body) {
                return true;
            }
        }
        return false;
    }

    /** Moves all parts to another set. */
    void emptyInto(PartSet other) {
        for (int i = 0; i < size(); i++) {
            other.entries.add().copyFrom(entries.get(i));
        }
        clear();
    }

    void copyFrom(PartSet source) {
        entries.copyFrom(source.entries, Entry::copyFrom);
    }
}
