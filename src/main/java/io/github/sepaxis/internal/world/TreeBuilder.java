package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.Tree.BOX;

import io.github.sepaxis.internal.base.IntList;

/**
 * Rebuilds a tree's inner nodes from the top, by halving at the median of the widest axis.
 *
 * <p>Insertion decides with what it sees at the time, and cannot undo a bad start, such as bodies that are all added at
 * the origin and then moved out. So now and then the tree is judged, and rebuilt if it has grown worse.
 */
final class TreeBuilder {
    /** Small trees are cheap to search however they are built. */
    private static final int LEAST_INSERTIONS = 256;

    private static final double TOLERATED_GROWTH = 1.3;

    private final Tree tree;
    private final IntList leaves = new IntList(), inner = new IntList();
    private int insertionsToGo = LEAST_INSERTIONS;
    private double costWhenBuilt;

    /** Pivots are drawn by a fixed xorshift sequence, so that no order of the leaves is slow. */
    private int random = 1;

    TreeBuilder(Tree tree) {
        this.tree = tree;
    }

    /** Judges after half as many insertions as there are leaves, so each pays a logarithm for the rebuilds. */
    void noteInsertion() {
        if (--insertionsToGo > 0) {
            return;
        }
        leaves.size = 0;
        inner.size = 0;
        double cost = list(tree.root) / leaves.size;
        insertionsToGo = Math.max(LEAST_INSERTIONS, leaves.size / 2);
        if (cost > TOLERATED_GROWTH * costWhenBuilt) {
            tree.setRoot(build(0, leaves.size));
            leaves.size = 0;
            costWhenBuilt = list(tree.root) / leaves.size;
        } else {
            costWhenBuilt = Math.min(costWhenBuilt, cost);
        }
    }

    /** Lists the nodes, and returns the inner ones' squared girths, which say how often a search would enter them. */
    private double list(int node) {
        if (tree.isLeaf(node)) {
            leaves.add(node);
            return 0;
        }
        inner.add(node);
        double girth = tree.girth(node);
        return girth * girth + list(tree.first(node)) + list(tree.second(node));
    }

    private int build(int from, int to) {
        if (to - from == 1) {
            return leaves.values[from];
        }
        int middle = (from + to) >>> 1;
        select(from, to - 1, middle, widestAxis(from, to));
        int first = build(from, middle), second = build(middle, to);
        return tree.join(inner.pop(), first, second);
    }

    /** Judged by a sample of the leaves. */
    private int widestAxis(int from, int to) {
        int widest = 0;
        float greatest = 0;
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.POSITIVE_INFINITY, max = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i += 1 + (to - from) / 32) {
                min = Math.min(min, key(i, axis));
                max = Math.max(max, key(i, axis));
            }
            if (max - min > greatest) {
                greatest = max - min;
                widest = axis;
            }
        }
        return widest;
    }

    /** Hoare's selection, which also halves runs of equal keys. */
    private void select(int first, int last, int wanted, int axis) {
        int[] order = leaves.values;
        int low = first, high = last;
        while (low < high) {
            random ^= random << 13;
            random ^= random >>> 17;
            random ^= random << 5;
            float pivot = key(low + (random >>> 1) % (high - low + 1), axis);
            int i = low, j = high;
            while (i <= j) {
                while (key(i, axis) < pivot) {
                    i++;
                }
                while (key(j, axis) > pivot) {
                    j--;
                }
                if (i <= j) {
                    int leaf = order[i];
                    order[i++] = order[j];
                    order[j--] = leaf;
                }
            }
            low = j < wanted ? i : low;
            high = wanted < i ? j : high;
        }
    }

    private float key(int place, int axis) {
        int at = BOX * leaves.values[place] + axis;
        return tree.boxes[at] + tree.boxes[at + 3];
    }
}
