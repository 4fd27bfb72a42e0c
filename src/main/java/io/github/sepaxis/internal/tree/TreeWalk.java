package io.github.sepaxis.internal.tree;

import static java.lang.Math.abs;

/**
 * One kind of search of a {@link StaticTree}, with its stack. A subclass gives each child that the search reaches a
 * <i>rank</i>, such as the time at which a cast enters it. Lower ranks are visited first, and a child is skipped if the
 * limit has fallen below its rank in the meantime.
 *
 * <p>A rank is the upper half of a double's bits. Those ints are in the same order as the positive doubles, and
 * negative for a negative one. The JIT compares ints without a jump, and much more quickly than Math.max does doubles.
 */
abstract class TreeWalk {
    /** Covers the rounding of a time or a distance, relative to it. */
    static final double ROUNDING_SLACK = 1 + 4e-15;

    /** Covers the rounding of the query's coordinates, relative to them. */
    private static final double COORDINATE_SLACK = 1e-15;

    /** The least padding, in tree coordinates. It keeps a cast along the very side of a box inside that box. */
    private static final double MIN_PADDING = 1e-150;

    final BoundsQuery query;

    /** The query's bounds in tree coordinates, padded for rounding. */
    final MutableBounds box = new MutableBounds();

    /** The scale of the tree coordinates. */
    double scale;

    /** The highest rank within the query's limit. It is one too high, which covers the rounding of the ranks. */
    int maxRank;

    private final MutableBounds item = new MutableBounds();

    /** Each entry is a rank and then a link. */
    private final long[] stack = new long[(StaticTree.WIDTH - 1) * StaticTreeBuilder.MAX_DEPTH + 2];

    TreeWalk(BoundsQuery query) {
        this.query = query;
    }

    /** Prepares a search, once {@link #box} and {@link #scale} are set. */
    void begin() {}

    abstract int rankOfLimit(double limit);

    /** Calls {@link #push} for each child of the node, and returns the new size of the stack. */
    abstract int pushChildren(float[] nodes, int node, int size);

    /**
     * Returns whether the search reaches an item's bounds, which are in tree coordinates. It is sharper than a rank.
     */
    abstract boolean reaches(MutableBounds bounds);

    /** Returns false if the item can be ruled out without its bounds. */
    boolean mayReach(ItemBounds bySlot, int slot) {
        return true;
    }

    final void run(StaticTree tree, ItemBounds bySlot, BoundsQuery.Visitor visitor) {
        tree.coordinates.convert(query.bounds, box);
        box.set(
                box.minX - padding(box.minX),
                box.minY - padding(box.minY),
                box.minZ - padding(box.minZ),
                box.maxX + padding(box.maxX),
                box.maxY + padding(box.maxY),
                box.maxZ + padding(box.maxZ));
        scale = tree.coordinates.scale;
        begin();
        maxRank = rankOfLimit(query.limit) + 1;
        stack[0] = StaticTree.ROOT;
        for (int size = 1; size > 0; ) {
            long entry = stack[--size];
            int link = (int) entry;
            if ((int) (entry >> 32) > maxRank) {
                continue;
            }
            if (StaticTree.isNode(link)) {
                size = pushChildren(tree.nodes, StaticTree.node(link), size);
            } else if (!visitLeaf(tree, link, bySlot, visitor)) {
                return;
            }
        }
    }

    /** Puts a child on the stack, and returns the new size. The child stays only if {@code sign} is not negative. */
    final int push(float[] nodes, int child, int rank, int sign, int size) {
        stack[size] = ((long) rank << 32) | Float.floatToRawIntBits(nodes[child + StaticTree.LINK]);
        return size + (~sign >>> 31);
    }

    /** Sorts the top of the stack, so that the lowest rank comes off first. */
    final void sortByRank(int from, int to) {
        for (int next = from + 1; next < to; next++) {
            long entry = stack[next];
            int at = next;
            for (; at > from && stack[at - 1] < entry; at--) {
                stack[at] = stack[at - 1];
            }
            stack[at] = entry;
        }
    }

    private boolean visitLeaf(StaticTree tree, int link, ItemBounds bySlot, BoundsQuery.Visitor visitor) {
        int first = StaticTree.firstSlot(link), end = first + StaticTree.slotCount(link);
        for (int slot = first; slot < end; slot++) {
            if (!mayReach(bySlot, slot)) {
                continue;
            }
            bySlot.measure(slot, item);
            tree.coordinates.convert(item, item);
            if (reaches(item)) {
                if (!query.visit(visitor, slot)) {
                    return false;
                }
                maxRank = rankOfLimit(query.limit) + 1;
            }
        }
        return true;
    }

    static int rank(double value) {
        return (int) (Double.doubleToRawLongBits(value) >> 32);
    }

    private static double padding(double coordinate) {
        return COORDINATE_SLACK * abs(coordinate) + MIN_PADDING;
    }
}
