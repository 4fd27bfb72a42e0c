package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Pool;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list of bodies, each with a saved state. It keeps its memory when it is cleared. */
final class SavedBodies {
    /** A body, and its state. In a {@link Version}, an entry may say instead that the body was not settled. */
    static final class Entry {
        BodyState state = new BodyState();
        boolean hasState;
        private @Nullable AbstractBody<?> body;

        AbstractBody<?> body() {
            return Objects.requireNonNull(body);
        }
    }

    private final Pool<Entry> entries = new Pool<>(Entry::new);

    int size() {
        return entries.size();
    }

    Entry get(int index) {
        return entries.get(index);
    }

    /** Appends a body, with its present state if that is asked for. */
    void add(AbstractBody<?> body, boolean withState) {
        Entry entry = entries.add();
        entry.body = body;
        entry.hasState = withState;
        if (withState) {
            body.save(entry.state);
        }
    }

    /** Removes an entry, and moves the last one to its place. */
    void removeAt(int index) {
        entries.swap(index, size() - 1);
        truncate(size() - 1);
    }

    /** Lets go of the bodies and shapes beyond a new size, which may hold a whole level. */
    void truncate(int newSize) {
        for (int i = newSize; i < size(); i++) {
            get(i).body = null;
            get(i).state.shape = null;
        }
        entries.truncate(newSize);
    }
}
