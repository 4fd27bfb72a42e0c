package io.github.sepaxis.internal.base;

import java.util.Arrays;

/**
 * A table that grows a page at a time. Its rows never move, so growing takes no longer for a million rows than for a
 * thousand, where copying one large array would make a frame stutter.
 *
 * <p>Each type of entry has a subclass, so that reading one needs no cast.
 */
public abstract class Paged {
    static final int ROWS_LOG2 = 8;

    /** The rows in a page. With this many, the page of the widest table takes 32 KB. */
    static final int ROWS = 1 << ROWS_LOG2;

    private int pageCount;

    /** Makes room for the rows from 0 to {@code rowCount - 1}. */
    public final void reserve(int rowCount) {
        while ((long) pageCount * ROWS < rowCount) {
            addPage(pageCount);
            pageCount++;
        }
    }

    abstract void addPage(int index);

    static int rowInPage(int row) {
        return row & (ROWS - 1);
    }

    /** Returns the list of pages with one more, at this index. */
    static <P> P[] with(P[] pages, int index, P page) {
        P[] grown = index < pages.length ? pages : Arrays.copyOf(pages, 2 * index + 1);
        grown[index] = page;
        return grown;
    }
}
