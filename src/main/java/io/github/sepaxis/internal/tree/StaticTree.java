package io.github.sepaxis.internal.tree;

import java.util.Arrays;

/**
 * A bounding volume hierarchy that never changes, with four children a node and up to four items a leaf.
 *
 * <p>The tree puts the items in the order of its leaves, and calls a place in that order a <i>slot</i>. Searches work
 * in slots, so an owner that stores its items in slot order reads neighbouring memory. {@link #item} leads back to the
 * item's own number. Each search takes the bounds of the items <i>by slot</i>, and tests them before it visits a slot.
 *
 * <p>Nodes hold their children's bounds as floats, rounded outwards, in <i>tree coordinates</i>: moved near the origin
 * and scaled to about 1. So they are as tight far from the origin, and at any scale, as they are anywhere.
 */
public final class StaticTree {
    /** The most items that a tree can hold without overflowing an array index. */
    public static final int MAX_ITEMS = 100_000_000;

    static final int WIDTH = 4, LEAF_SIZE = 4;

    /**
     * A node is seven rows with a column for each child: the minimum x, y and z, the maximum x, y and z, and the bits
     * of the link. Keeping the links among the floats saves a cache miss.
     */
    static final int MIN_X = 0,
            MIN_Y = WIDTH,
            MIN_Z = 2 * WIDTH,
            MAX_X = 3 * WIDTH,
            MAX_Y = 4 * WIDTH,
            MAX_Z = 5 * WIDTH;

    static final int LINK = 6 * WIDTH, NODE_LENGTH = 7 * WIDTH;

    /** A link's lowest bits are the number of slots in a leaf, or this for a node. No link has the bits of a NaN. */
    private static final int COUNT_BITS = 3, IS_NODE = 7;

    static final int ROOT = nodeLink(0);

    final float[] nodes;

    final TreeCoordinates coordinates;

    private final int[] items;
    private final int size;
    private final MutableBounds bounds;

    StaticTree(float[] nodes, int[] items, int size, TreeCoordinates coordinates, MutableBounds bounds) {
        this.nodes = nodes;
        this.items = items;
        this.size = size;
        this.coordinates = coordinates;
        this.bounds = bounds;
    }

    /** Builds the tree of the items from 0 to {@code count - 1}. There may be none, or up to {@link #MAX_ITEMS}. */
    public static StaticTree of(int count, ItemBounds byItem) {
        int[] items = new int[count];
        Arrays.setAll(items, item -> item);
        return of(items, byItem);
    }

    /** Builds the tree of the items with these numbers. It keeps the array, and reorders it. */
    public static StaticTree of(int[] items, ItemBounds byItem) {
        return new StaticTreeBuilder(items, byItem).build();
    }

    /** Returns the exact bounds of all items, or the origin if there are none. The caller must not change them. */
    public MutableBounds bounds() {
        return bounds;
    }

    public int size() {
        return size;
    }

    /** Returns the number of the item in a slot. */
    public int item(int slot) {
        return items[slot];
    }

    /** Returns the same tree for an owner that keeps the items' numbers itself, and never calls {@link #item}. */
    public StaticTree withoutItems() {
        return new StaticTree(nodes, new int[0], size, coordinates, bounds);
    }

    /** Visits the slots whose bounds touch the query's. The query's limit is not used, except to stop. */
    public void visitOverlapping(BoundsQuery query, ItemBounds bySlot, BoundsQuery.Visitor visitor) {
        query.overlapWalk().run(this, bySlot, visitor);
    }

    /** Visits the slots that the query's bounds meet on their motion, roughly in the order that they meet them. */
    public void visitAlong(BoundsQuery query, ItemBounds bySlot, BoundsQuery.Visitor visitor) {
        query.castWalk().run(this, bySlot, visitor);
    }

    /** Visits the slots whose bounds are within the limit of the query's, roughly the nearest first. */
    public void visitNearest(BoundsQuery query, ItemBounds bySlot, BoundsQuery.Visitor visitor) {
        query.nearestWalk().run(this, bySlot, visitor);
    }

    static int nodeLink(int node) {
        return ((node / NODE_LENGTH) << COUNT_BITS) | IS_NODE;
    }

    static int leafLink(int firstSlot, int count) {
        return (firstSlot << COUNT_BITS) | count;
    }

    static boolean isNode(int link) {
        return slotCount(link) == IS_NODE;
    }

    /** Returns where a node starts in {@link #nodes}. */
    static int node(int nodeLink) {
        return (nodeLink >> COUNT_BITS) * NODE_LENGTH;
    }

    static int firstSlot(int leafLink) {
        return leafLink >> COUNT_BITS;
    }

    static int slotCount(int leafLink) {
        return leafLink & ((1 << COUNT_BITS) - 1);
    }
}
