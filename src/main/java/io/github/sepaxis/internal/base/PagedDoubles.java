package io.github.sepaxis.internal.base;

/** A {@link Paged} table with a fixed number of doubles in each row. */
public final class PagedDoubles extends Paged {
    private final int width;
    private double[][] pages = new double[0][];

    public PagedDoubles(int width) {
        this.width = width;
    }

    /** Returns the array that holds a row. */
    public double[] page(int row) {
        return pages[row >> ROWS_LOG2];
    }

    /** Returns where a row starts in its page. The width is an argument so that the JIT sees it as a constant. */
    public static int start(int row, int width) {
        return width * rowInPage(row);
    }

    @Override
    void addPage(int index) {
        pages = with(pages, index, new double[width * ROWS]);
    }
}
