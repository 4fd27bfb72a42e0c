package io.github.sepaxis.internal.tree;

import static java.lang.Double.doubleToRawLongBits;
import static java.lang.Double.longBitsToDouble;

import io.github.sepaxis.internal.base.PagedInts;
import io.github.sepaxis.internal.base.PagedLongs;

/**
 * The memory of a {@link DynamicTree}. Each leaf and each inner node fills one <i>slot</i>, which holds its bounds, the
 * unions of the categories and of the masks below it, and its link.
 *
 * <p>Slots come in pairs, 2n and 2n + 1, and a pair holds the two children of an inner node. So a search finds all that
 * it needs to choose between them in one place. Pair 0 holds the root, and a spare slot.
 *
 * <p>Bounds are doubles, because with floats all bodies far from the origin would seem to overlap. They are kept as
 * their bits, so that a slot is a row of one table.
 */
final class Slots {
    static final int ROOT = 0, SPARE = 1;

    /** The words of a slot. The minimum x, y and z come first, and then the maximum. */
    static final int MAX = 3, CATEGORY = 6, MASK = 7, LINK = 8, WIDTH = 9;

    private final PagedLongs rows = new PagedLongs(WIDTH);

    /** For each pair, the slot of the inner node whose children they are. */
    private final PagedInts parents = new PagedInts();

    private final PagedInts slotsOfItems;

    Slots(PagedInts slotsOfItems) {
        this.slotsOfItems = slotsOfItems;
    }

    /** A tree of n leaves takes n pairs. */
    void reserve(int pairCount) {
        rows.reserve(2 * pairCount);
        parents.reserve(pairCount);
    }

    /** Returns the array that holds a slot, and its sibling too. */
    long[] page(int slot) {
        return rows.page(slot);
    }

    static int start(int slot) {
        return PagedLongs.start(slot, WIDTH);
    }

    static double number(long[] page, int at) {
        return longBitsToDouble(page[at]);
    }

    /** Returns the slot of an inner node's first child, or {@code ~item} for a leaf, which is negative. */
    static int link(long[] page, int start) {
        return (int) page[start + LINK];
    }

    int link(int slot) {
        return link(page(slot), start(slot));
    }

    /** Reads a word from each cache line of the children that a link leads to. Java has no prefetch instruction. */
    long prefetchChildren(int link) {
        // A leaf has none, and reading the root is cheaper than a jump.
        int child = link & ~(link >> 31), start = start(child);
        long[] page = page(child);
        return page[start] + page[start + WIDTH - 1] + page[start + 2 * WIDTH - 2];
    }

    boolean isLeaf(int slot) {
        return link(slot) < 0;
    }

    /** A leaf has height 0. */
    int height(int slot) {
        return height(page(slot), start(slot));
    }

    static int height(long[] page, int start) {
        return (int) (page[start + LINK] >>> Integer.SIZE);
    }

    /** The slot must not be the root. */
    int parent(int slot) {
        return parents.get(slot >> 1);
    }

    static int sibling(int slot) {
        return slot ^ 1;
    }

    void linkToItem(int slot, int item) {
        // TeaVM 0.13 has no Integer.toUnsignedLong.
        page(slot)[start(slot) + LINK] = ~item & 0xFFFF_FFFFL;
        slotsOfItems.set(item, slot);
    }

    void linkToChildren(int slot, int firstChild, int height) {
        page(slot)[start(slot) + LINK] = ((long) height << Integer.SIZE) | firstChild;
        parents.set(firstChild >> 1, slot);
    }

    /** Moves a leaf or a whole subtree to another slot. */
    void move(int from, int to) {
        System.arraycopy(page(from), start(from), page(to), start(to), WIDTH);
        int link = link(to);
        if (link < 0) {
            slotsOfItems.set(~link, to);
        } else {
            parents.set(link >> 1, to);
        }
    }

    void store(int slot, MutableBounds bounds, long category, long mask) {
        long[] page = page(slot);
        int at = start(slot);
        page[at] = doubleToRawLongBits(bounds.minX);
        page[at + 1] = doubleToRawLongBits(bounds.minY);
        page[at + 2] = doubleToRawLongBits(bounds.minZ);
        page[at + MAX] = doubleToRawLongBits(bounds.maxX);
        page[at + MAX + 1] = doubleToRawLongBits(bounds.maxY);
        page[at + MAX + 2] = doubleToRawLongBits(bounds.maxZ);
        page[at + CATEGORY] = category;
        page[at + MASK] = mask;
    }

    MutableBounds load(int slot, MutableBounds out) {
        long[] page = page(slot);
        int at = start(slot);
        return out.set(
                number(page, at),
                number(page, at + 1),
                number(page, at + 2),
                number(page, at + MAX),
                number(page, at + MAX + 1),
                number(page, at + MAX + 2));
    }

    /** Recomputes an inner node from its children, and returns whether anything changed. */
    boolean refit(int slot) {
        long[] page = page(slot);
        int at = start(slot), firstChild = link(page, at);
        long[] below = page(firstChild);
        int first = start(firstChild), second = first + WIDTH;
        long height = 1L + Math.max((int) (below[first + LINK] >>> 32), (int) (below[second + LINK] >>> 32));
        long changes = replace(page, at, least(below, first))
                | replace(page, at + 1, least(below, first + 1))
                | replace(page, at + 2, least(below, first + 2))
                | replace(page, at + MAX, greatest(below, first + MAX))
                | replace(page, at + MAX + 1, greatest(below, first + MAX + 1))
                | replace(page, at + MAX + 2, greatest(below, first + MAX + 2))
                | replace(page, at + CATEGORY, below[first + CATEGORY] | below[second + CATEGORY])
                | replace(page, at + MASK, below[first + MASK] | below[second + MASK])
                | replace(page, at + LINK, (height << Integer.SIZE) | firstChild);
        return changes != 0;
    }

    private static long least(long[] page, int at) {
        return doubleToRawLongBits(Math.min(number(page, at), number(page, at + WIDTH)));
    }

    private static long greatest(long[] page, int at) {
        return doubleToRawLongBits(Math.max(number(page, at), number(page, at + WIDTH)));
    }

    /** Returns the bits that have changed. */
    private static long replace(long[] page, int at, long word) {
        long changed = page[at] ^ word;
        page[at] = word;
        return changed;
    }

    /** As {@link MutableBounds#perimeter}. */
    double perimeter(int slot) {
        long[] page = page(slot);
        int at = start(slot);
        return extent(page, at) + extent(page, at + 1) + extent(page, at + 2);
    }

    private static double extent(long[] page, int min) {
        return number(page, min + MAX) - number(page, min);
    }

    /** Returns the perimeter of the smallest bounds that hold two slots. */
    double unionPerimeter(int slotA, int slotB) {
        long[] a = page(slotA), b = page(slotB);
        int atA = start(slotA), atB = start(slotB);
        return unionExtent(a, atA, b, atB) + unionExtent(a, atA + 1, b, atB + 1) + unionExtent(a, atA + 2, b, atB + 2);
    }

    private static double unionExtent(long[] a, int minA, long[] b, int minB) {
        return Math.max(number(a, minA + MAX), number(b, minB + MAX)) - Math.min(number(a, minA), number(b, minB));
    }

    /** Returns 1 if two slots' bounds overlap or touch, and otherwise 0. A jump would often be mispredicted. */
    static int overlap(long[] a, int atA, long[] b, int atB) {
        long signs = signsOfOverlap(a, atA, b, atB)
                | signsOfOverlap(a, atA + 1, b, atB + 1)
                | signsOfOverlap(a, atA + 2, b, atB + 2);
        return (int) (~signs >>> 63);
    }

    /** Returns a negative number if there is a gap along one axis. No maximum may be {@code -0.0}. */
    private static long signsOfOverlap(long[] a, int minA, long[] b, int minB) {
        return doubleToRawLongBits(number(a, minA + MAX) - number(b, minB))
                | doubleToRawLongBits(number(b, minB + MAX) - number(a, minA));
    }
}
