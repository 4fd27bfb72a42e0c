package io.github.sepaxis.internal.tree;

import static java.lang.Math.abs;

/**
 * One kind of search of a {@link StaticTree}, with its stack. A subclass gives each child that the search reaches a
 * <i>rank</i>, such as the time at which a cast enters it. Lower ranks are visited first, and a child is skipped if the
 * limit has fallen below its rank in the meantime.
 */
abstract class TreeWalk {
    /** Covers the rounding of a rank, relative to it. */
    static final double RANK_SLACK = 1 + 4e-15;

    /** Covers the rounding of the query's coordinates, relative to them. */
    private static final double COORDINATE_SLACK = 1e-15;

    /** The least padding, in tree coordinates. It keeps a cast along the very side of a box inside that box. */
    private static final double MIN_PADDING = 1e-150;

    final BoundsQuery query;

    /** The query's bounds in tree coordinates, padded for rounding. */
    final MutableBounds box = new MutableBounds();

    /** The scale of the tree coordinates. */
    double scale;

    /** The highest rank within the query's limit. */
    double maxRank;

    private final MutableBounds item = new MutableBounds();
    private final int[] links = new int[(StaticTree.WIDTH - 1) * StaticTreeBuilder.MAX_DEPTH + 1];
    private final double[] ranks = new double[links.length];

    /** The height of the stack, and where on it the children of the current node begin. */
    private int size, firstSibling;

    TreeWalk(BoundsQuery query) {
        this.query = query;
    }

    /** Prepares a search, once {@link #box} and {@link #scale} are set. */
    void begin() {}

    abstract double rankOfLimit(double limit);

    /** Calls {@link #push} for each child of the node that the search reaches. */
    abstract void pushChildren(int[] nodes, int node);

    /** Returns whether the search reaches these bounds, which are in tree coordinates. */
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
        maxRank = rankOfLimit(query.limit);
        size = 0;
        firstSibling = 0;
        push(0, 0);
        while (size > 0) {
            int link = links[--size];
            if (ranks[size] > maxRank) {
                continue;
            }
            if (link >= 0) {
                firstSibling = size;
                pushChildren(tree.nodes, link);
            } else if (!visitLeaf(tree, link, bySlot, visitor)) {
                return;
            }
        }
    }

    /** Puts a child on the stack, below those of its siblings that have a lower rank. */
    final void push(int link, double rank) {
        int at = size++;
        for (; at > firstSibling && ranks[at - 1] < rank; at--) {
            links[at] = links[at - 1];
            ranks[at] = ranks[at - 1];
        }
        links[at] = link;
        ranks[at] = rank;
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
                maxRank = rankOfLimit(query.limit);
            }
        }
        return true;
    }

    static double coordinate(int[] nodes, int at) {
        return Float.intBitsToFloat(nodes[at]);
    }

    private static double padding(double coordinate) {
        return COORDINATE_SLACK * abs(coordinate) + MIN_PADDING;
    }
}
