package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.Arrays;

/**
 * The packed manifolds of the touching pairs. Each thread of a step fills pages of its own, and a manifold stays where
 * it was written for as long as its pair does not change. Its <i>address</i> is its page above its place in that page.
 *
 * <p>The manifolds are only a cache: testing a pair again gives the same bits.
 */
final class ManifoldPages {
    private static final int WORDS_LOG2 = 10, WORDS = 1 << WORDS_LOG2;

    /** With more pages, an address would not fit in an int. They take 16 GB. */
    private static final int MAX_PAGES = 1 << (Integer.SIZE - 1 - WORDS_LOG2);

    /** Pages that are not full, or not worth compacting in a small world. */
    private static final int SLACK_PAGES = 4;

    private static final long[][] NO_PAGES = {};

    private final int dimensions;
    private final IntList free = new IntList();
    private final Writer compactor = new Writer();
    private IntList inUse = new IntList(), retiring = new IntList();
    private long[][] pages = NO_PAGES;
    private int pageCount;

    /** Changes whenever pages are freed, which tells the writers to leave the ones they hold. */
    private int generation;

    ManifoldPages(int dimensions) {
        this.dimensions = dimensions;
    }

    /** Appends manifolds for one thread. */
    final class Writer {
        private long[] page = new long[0];
        private int pageAddress, end, ownGeneration;

        /** Returns the manifold's address. With parts, it is followed by each point's part of A and part of B. */
        int write(ManifoldResult manifold, boolean hasParts) {
            int at = take(length(manifold.size, hasParts));
            manifold.pack(page, at, dimensions);
            int parts = at + length(manifold.size, false);
            for (int point = 0; hasParts && point < manifold.size; point++) {
                page[parts + 2 * point] = manifold.partA(point);
                page[parts + 2 * point + 1] = manifold.partB(point);
            }
            return pageAddress + at;
        }

        private int take(int length) {
            if (ownGeneration != generation || end + length > page.length) {
                turnPage(this);
            }
            end += length;
            return end - length;
        }
    }

    void read(int address, int pointCount, boolean hasParts, ManifoldResult out) {
        long[] page = pages[address >> WORDS_LOG2];
        int at = address & (WORDS - 1), parts = at + length(pointCount, false);
        out.unpack(page, at, pointCount, dimensions);
        for (int point = 0; hasParts && point < pointCount; point++) {
            out.setParts(point, page[parts + 2 * point], page[parts + 2 * point + 1]);
        }
    }

    /** Reads the first and the last word of a manifold, so that it is on its way from memory. */
    long prefetch(int address, int length) {
        long[] page = pages[address >> WORDS_LOG2];
        int at = address & (WORDS - 1);
        return page[at] + page[at + length / 2] + page[at + length - 1];
    }

    /** Returns how many words a manifold takes. */
    int length(int pointCount, boolean hasParts) {
        return ManifoldResult.packedLength(pointCount, dimensions) + (hasParts ? 2 * pointCount : 0);
    }

    /** Returns whether a third of the words in use are no longer wanted. */
    boolean isWorthCompacting(long liveWords) {
        return inUse.size > 3 * pagesFor(liveWords) / 2 + SLACK_PAGES;
    }

    /**
     * Makes sure of the pages that compacting will need. Steps that change little would otherwise reach that peak only
     * after a long time, and allocate all the way there.
     */
    void reserveForCompacting(long liveWords) {
        long needed = 5 * pagesFor(liveWords) / 2 + 2 * SLACK_PAGES;
        if (pageCount < needed) {
            for (long wanted = Math.min(MAX_PAGES, needed + needed / 8); pageCount < wanted; ) {
                addPage();
            }
        }
    }

    /** From now on, the manifolds that are not {@linkplain #keep kept} are lost at {@link #finishCompacting}. */
    void startCompacting() {
        IntList empty = retiring;
        retiring = inUse;
        inUse = empty;
        generation++;
    }

    /** Returns the manifold's new address. */
    int keep(int address, int length) {
        int at = compactor.take(length);
        System.arraycopy(pages[address >> WORDS_LOG2], address & (WORDS - 1), compactor.page, at, length);
        return compactor.pageAddress + at;
    }

    void finishCompacting() {
        while (retiring.size > 0) {
            free.add(retiring.pop());
        }
    }

    /** Forgets all manifolds, and keeps their memory. */
    void clear() {
        startCompacting();
        finishCompacting();
    }

    /** Forgets all manifolds, and gives their memory back. It must not allocate, since the heap may be full. */
    void discard() {
        pages = NO_PAGES;
        pageCount = free.size = inUse.size = retiring.size = 0;
        generation++;
    }

    private static long pagesFor(long words) {
        return words / WORDS + 1;
    }

    private synchronized void turnPage(Writer writer) {
        if (free.size == 0) {
            // A few spare pages let the number of contacts waver without allocating.
            for (int more = 1 + Math.min(pageCount / 8, 64); more > 0; more--) {
                addPage();
            }
        }
        int index = free.pop();
        inUse.add(index);
        writer.page = pages[index];
        writer.pageAddress = index << WORDS_LOG2;
        writer.end = 0;
        writer.ownGeneration = generation;
    }

    private void addPage() {
        if (pageCount == MAX_PAGES) {
            throw new IllegalStateException("the manifolds take 16 GB, which is the limit: filter some pairs out");
        }
        if (pageCount == pages.length) {
            pages = Arrays.copyOf(pages, 2 * pageCount + 1);
            free.reserve(pages.length);
            inUse.reserve(pages.length);
            retiring.reserve(pages.length);
        }
        pages[pageCount] = new long[WORDS];
        free.add(pageCount++);
    }
}
