package io.github.sepaxis.internal.base;

/** A {@link Paged} table with a fixed number of longs in each row. */
public final class PagedLongs extends Paged {
    private final int width;
    private long[][] pages = new long[0][];

    public PagedLongs(int width) {
        this.width = width;
    }

    /** Returns the array that holds a row. */
    public long[] page(int row) {
        return pages[row >> ROWS_LOG2];
    }

    /** Returns where a row starts in its page. The width is an argument so that the JIT sees it as a constant. */
    public static int start(int row, int width) {
        return width * rowInPage(row);
    }

    /** Reads a table of width 1. */
    public long get(int row) {
        return page(row)[rowInPage(row)];
    }

    /** Writes to a table of width 1. */
    public void set(int row, long value) {
        page(row)[rowInPage(row)] = value;
    }

    @Override
    void addPage(int index) {
        pages = with(pages, index, new long[width * ROWS]);
    }
}
