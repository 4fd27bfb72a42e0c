package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.PackedBounds.MAX;
import static io.github.sepaxis.internal.tree.PackedBounds.STRIDE;

import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.base.IntList;
import java.util.Arrays;

/**
 * A binary bounding volume hierarchy whose leaves can be inserted and removed at any time.
 *
 * <p>A leaf holds bounds, category bits and an item, which is any number that its user chooses. A leaf keeps its node
 * index until it is removed. This class stores and searches the nodes, {@link TreeBalancer} decides where they go, and
 * {@link DynamicTreeBuilder} rebuilds a tree that has become slow to search.
 */
public final class DynamicTree {
    /** Stands for no node. */
    static final int NONE = -1;

    // The four ints of a node. A leaf has NONE as its first child and its item in place of the second. A free node has
    // the next free node in place of its parent.
    private static final int FIRST = 0, SECOND = 1, PARENT = 2, HEIGHT = 3, LINK_STRIDE = 4;

    /** Each node's {@link PackedBounds}. */
    float[] bounds = new float[0];

    /** For each node, the union of the categories of the leaves below it. */
    long[] categories = new long[0];

    private final DynamicTreeBuilder builder = new DynamicTreeBuilder(this);
    private int[] links = new int[0];
    private int root = NONE;
    private int firstFree = NONE;
    private int nodesEverUsed;

    public boolean isEmpty() {
        return root == NONE;
    }

    /** Returns the least x, y or z (coordinate 0, 1 or 2) of any leaf. The tree must not be empty. */
    public float min(int coordinate) {
        return bounds[STRIDE * root + coordinate];
    }

    /** Returns the greatest x, y or z (coordinate 0, 1 or 2) of any leaf. The tree must not be empty. */
    public float max(int coordinate) {
        return bounds[STRIDE * root + MAX + coordinate];
    }

    /** Returns whether a leaf's bounds hold the {@link PackedBounds} that start at {@code at}. */
    public boolean leafContains(int leaf, float[] packedBounds, int at) {
        return PackedBounds.contains(bounds, STRIDE * leaf, packedBounds, at);
    }

    /** Adds an item, and returns its leaf. */
    public int insert(int item, long category, MutableBounds itemBounds) {
        int leaf = allocate(NONE, item);
        PackedBounds.store(itemBounds, bounds, STRIDE * leaf);
        categories[leaf] = category;
        if (isEmpty()) {
            setRoot(leaf);
            return leaf;
        }
        int sibling = TreeBalancer.findBestSibling(this, leaf);
        int newParent = allocate(sibling, leaf);
        replaceChild(parent(sibling), sibling, newParent);
        setParent(sibling, newParent);
        setParent(leaf, newParent);
        TreeBalancer.refitAfterInsertion(this, newParent);
        builder.countInsertion();
        return leaf;
    }

    /** Removes a leaf. Its sibling takes their parent's place. */
    public void remove(int leaf) {
        int parent = parent(leaf);
        free(leaf);
        if (parent == NONE) {
            root = NONE;
            return;
        }
        int grandparent = parent(parent);
        replaceChild(grandparent, parent, first(parent) == leaf ? second(parent) : first(parent));
        free(parent);
        TreeBalancer.refitAfterRemoval(this, grandparent);
    }

    /**
     * Appends the items whose category shares a bit with the mask and whose leaf overlaps a given leaf, of this tree or
     * of another. A mask of all ones accepts every item, even one of category 0.
     *
     * <p>The search is breadth first, so that the CPU can start on the next node before it has this one's outcome.
     *
     * @param queue scratch memory
     */
    public void findOverlaps(DynamicTree leafOwner, int leaf, long mask, IntList queue, IntList out) {
        float[] query = leafOwner.bounds;
        int at = STRIDE * leaf;
        queue.size = 0;
        if (!isEmpty()) {
            visit(root, query, at, mask, queue, out);
        }
        for (int next = 0; next < queue.size; next++) {
            int node = queue.values[next];
            visit(first(node), query, at, mask, queue, out);
            visit(second(node), query, at, mask, queue, out);
        }
    }

    private void visit(int node, float[] query, int at, long mask, IntList queue, IntList out) {
        // The usual mask has all bits set, and testing for it saves reading a third array.
        boolean passesMask = mask == -1 || (categories[node] & mask) != 0;
        if (passesMask && PackedBounds.overlap(bounds, STRIDE * node, query, at)) {
            if (isLeaf(node)) {
                out.add(item(node));
            } else {
                queue.add(node);
            }
        }
    }

    int root() {
        return root;
    }

    boolean isLeaf(int node) {
        return first(node) == NONE;
    }

    int first(int node) {
        return links[LINK_STRIDE * node + FIRST];
    }

    int second(int node) {
        return links[LINK_STRIDE * node + SECOND];
    }

    int item(int leaf) {
        return second(leaf);
    }

    int parent(int node) {
        return links[LINK_STRIDE * node + PARENT];
    }

    /** A leaf has height 0. */
    int height(int node) {
        return links[LINK_STRIDE * node + HEIGHT];
    }

    float perimeter(int node) {
        return PackedBounds.perimeter(bounds, STRIDE * node);
    }

    float unionPerimeter(int nodeA, int nodeB) {
        return PackedBounds.unionPerimeter(bounds, STRIDE * nodeA, STRIDE * nodeB);
    }

    void setRoot(int node) {
        replaceChild(NONE, NONE, node);
    }

    void setChildren(int node, int first, int second) {
        links[LINK_STRIDE * node + FIRST] = first;
        links[LINK_STRIDE * node + SECOND] = second;
        setParent(first, node);
        setParent(second, node);
        refit(node);
    }

    /** Puts a node in the place of a parent's child, or makes it the root if the parent is {@link #NONE}. */
    void replaceChild(int parent, int child, int replacement) {
        setParent(replacement, parent);
        if (parent == NONE) {
            root = replacement;
        } else {
            links[LINK_STRIDE * parent + (first(parent) == child ? FIRST : SECOND)] = replacement;
        }
    }

    /** Recomputes an inner node's height, categories and bounds from its children, and returns whether any changed. */
    boolean refit(int node) {
        int first = first(node), second = second(node);
        int height = 1 + Math.max(height(first), height(second));
        long category = categories[first] | categories[second];
        boolean changed = height != height(node) || category != categories[node];
        links[LINK_STRIDE * node + HEIGHT] = height;
        categories[node] = category;
        for (int i = 0; i < 3; i++) {
            float min = Math.min(bounds[STRIDE * first + i], bounds[STRIDE * second + i]);
            float max = Math.max(bounds[STRIDE * first + MAX + i], bounds[STRIDE * second + MAX + i]);
            changed |= min != bounds[STRIDE * node + i] || max != bounds[STRIDE * node + MAX + i];
            bounds[STRIDE * node + i] = min;
            bounds[STRIDE * node + MAX + i] = max;
        }
        return changed;
    }

    private void setParent(int node, int parent) {
        links[LINK_STRIDE * node + PARENT] = parent;
    }

    private int allocate(int first, int second) {
        int node = firstFree;
        if (node != NONE) {
            firstFree = parent(node);
        } else {
            node = nodesEverUsed++;
            if (node == categories.length) {
                int capacity = ArrayGrowth.beyond(node);
                bounds = Arrays.copyOf(bounds, STRIDE * capacity);
                links = Arrays.copyOf(links, LINK_STRIDE * capacity);
                categories = Arrays.copyOf(categories, capacity);
            }
        }
        links[LINK_STRIDE * node + FIRST] = first;
        links[LINK_STRIDE * node + SECOND] = second;
        links[LINK_STRIDE * node + HEIGHT] = 0;
        return node;
    }

    private void free(int node) {
        setParent(node, firstFree);
        firstFree = node;
    }
}
