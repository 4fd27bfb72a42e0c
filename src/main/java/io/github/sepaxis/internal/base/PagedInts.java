package io.github.sepaxis.internal.base;

/** A {@link Paged} table with one int in each row. */
public final class PagedInts extends Paged {
    private int[][] pages = new int[0][];

    public int get(int row) {
        return pages[row >> ROWS_LOG2][rowInPage(row)];
    }

    public void set(int row, int value) {
        pages[row >> ROWS_LOG2][rowInPage(row)] = value;
    }

    @Override
    void addPage(int index) {
        pages = with(pages, index, new int[ROWS]);
    }
}
