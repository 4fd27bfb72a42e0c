package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.Slots.ROOT;
import static io.github.sepaxis.internal.tree.Slots.SPARE;

import io.github.sepaxis.internal.base.PagedInts;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * A binary bounding volume hierarchy whose leaves can be inserted, moved and removed at any time, each in O(log n).
 *
 * <p>A leaf holds bounds, a category, a mask and an item, which is a small number that its user chooses. {@link Slots}
 * stores the nodes, and {@link TreeBalancer} decides where they go. When many leaves have moved, a {@link TreeRefitter}
 * and a {@link TreeRebuilder} take them all at once.
 */
public final class DynamicTree {
    /** Stands for no slot and for no item. */
    public static final int NONE = -1;

    /** Shifts the grid of {@link #staysNearby} off the round numbers, at which bodies like to rest and jitter. */
    private static final double GRID_OFFSET = 0.381966;

    final Slots slots;

    private final PagedInts slotsOfItems;
    private final MutableBounds earlier = new MutableBounds();
    private int size;

    /** The first slot of a free pair, whose link leads to the next, or {@link #NONE}. */
    private int firstFree = NONE;

    private int pairsEverUsed = 1;

    /**
     * @param slotsOfItems where the tree notes each item's slot. Trees may share it if they share no item. Its user
     *     makes room in it, and sets a new item's row to {@link #NONE}
     */
    public DynamicTree(PagedInts slotsOfItems) {
        this.slotsOfItems = slotsOfItems;
        slots = new Slots(slotsOfItems);
    }

    /** Makes room for this many leaves. Nothing else allocates. */
    public void reserve(int leafCount) {
        slots.reserve(leafCount);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    /** Returns false if the filters let no two leaves collide, as with bullets that can only hit walls. */
    public boolean mayHavePairs() {
        return size > 1 && (slots.page(ROOT)[Slots.CATEGORY] & slots.page(ROOT)[Slots.MASK]) != 0;
    }

    public void insert(int item, MutableBounds bounds, long category, long mask) {
        int slot = size++ == 0 ? ROOT : SPARE;
        slots.store(slot, bounds, category, mask);
        slots.linkToItem(slot, item);
        if (slot == SPARE) {
            int place = TreeBalancer.findBestSibling(slots, SPARE), pair = allocatePair();
            slots.move(place, pair);
            slots.move(SPARE, pair + 1);
            slots.linkToChildren(place, pair, 0);
            TreeBalancer.refitAfterInsertion(slots, place);
        }
    }

    /** Removes an item's leaf. Its sibling takes their parent's place. */
    public void remove(int item) {
        int leaf = slotsOfItems.get(item);
        slotsOfItems.set(item, NONE);
        if (--size > 0) {
            int parent = slots.parent(leaf);
            slots.move(Slots.sibling(leaf), parent);
            freePair(leaf & ~1);
            TreeBalancer.refitAncestors(slots, parent);
        }
    }

    /** Changes an item's leaf. After a short move it keeps its place in the tree, and otherwise it gets a new one. */
    public void update(int item, MutableBounds bounds, long category, long mask) {
        int leaf = slotsOfItems.get(item);
        if (staysNearby(slots.load(leaf, earlier), bounds)) {
            slots.store(leaf, bounds, category, mask);
            // No height has changed, so the ancestors need no rotation.
            int node = leaf;
            while (node != ROOT && slots.refit(slots.parent(node))) {
                node = slots.parent(node);
            }
        } else {
            remove(item);
            insert(item, bounds, category, mask);
        }
    }

    /**
     * Changes an item's leaf and nothing else, so the tree is wrong until a {@link TreeRefitter} has run. Threads may
     * overwrite different leaves at the same time.
     */
    public void overwrite(int item, MutableBounds bounds, long category, long mask) {
        slots.store(slotsOfItems.get(item), bounds, category, mask);
    }

    /** Copies an item's bounds, and returns {@code out}. */
    public MutableBounds loadBounds(int item, MutableBounds out) {
        return slots.load(slotsOfItems.get(item), out);
    }

    /** No slot is at or beyond twice this number. */
    public int pairsEverUsed() {
        return pairsEverUsed;
    }

    int slotOf(int item) {
        return slotsOfItems.get(item);
    }

    /** Says that the tree has been rebuilt from this many leaves, in the first pairs of slots. */
    void setRebuilt(int leafCount) {
        size = leafCount;
        pairsEverUsed = leafCount;
        firstFree = NONE;
    }

    /**
     * Returns whether bounds have kept their size, and their centre its cell in a grid that is about as wide as they
     * are. So a leaf is reinserted whenever it has travelled that far, and need not remember where it was inserted.
     */
    private static boolean staysNearby(MutableBounds before, MutableBounds after) {
        double size = before.perimeter(), scale = Tolerances.unitScale(size) / 2;
        return after.perimeter() <= 2 * size
                && cell(before.minX + before.maxX, scale) == cell(after.minX + after.maxX, scale)
                && cell(before.minY + before.maxY, scale) == cell(after.minY + after.maxY, scale)
                && cell(before.minZ + before.maxZ, scale) == cell(after.minZ + after.maxZ, scale);
    }

    private static double cell(double twiceCenter, double scale) {
        return Math.floor(twiceCenter * scale + GRID_OFFSET);
    }

    private int allocatePair() {
        int pair = firstFree;
        if (pair == NONE) {
            return 2 * pairsEverUsed++;
        }
        firstFree = slots.link(pair);
        return pair;
    }

    private void freePair(int pair) {
        slots.page(pair)[Slots.start(pair) + Slots.LINK] = firstFree;
        firstFree = pair;
    }
}
