package io.github.sepaxis.internal.base;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Paged} table with one object in each row, which at first is null.
 *
 * @param <T> the class of the objects
 */
public final class PagedObjects<T> extends Paged {
    private @Nullable Object[][] pages = new @Nullable Object[0][];

    @SuppressWarnings("unchecked")
    public @Nullable T getOrNull(int row) {
        return (T) pages[row >> ROWS_LOG2][rowInPage(row)];
    }

    /** Reads a row that is known to hold an object. */
    public T get(int row) {
        return Objects.requireNonNull(getOrNull(row));
    }

    public void set(int row, @Nullable T value) {
        pages[row >> ROWS_LOG2][rowInPage(row)] = value;
    }

    @Override
    void addPage(int index) {
        pages = with(pages, index, new @Nullable Object[ROWS]);
    }
}
