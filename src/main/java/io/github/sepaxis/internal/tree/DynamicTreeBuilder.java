package io.github.sepaxis.internal.tree;

import io.github.sepaxis.internal.base.IntList;

/**
 * Rebuilds a {@link DynamicTree}'s inner nodes from the top down, splitting at the median of the widest axis.
 *
 * <p>An insertion only knows the leaves that are there at the time, and cannot undo a bad start, such as leaves that
 * are all added at the origin and then moved away. So now and then the tree's cost is measured, and if it has grown too
 * much the tree is rebuilt. The leaves keep their node indices.
 */
final class DynamicTreeBuilder {
    /** The fewest insertions between two measurements. A small tree is cheap to search however it was built. */
    private static final int MIN_INSERTIONS_PER_CHECK = 256;

    /**
     * The tree is rebuilt when its cost is this many times the lowest since the last rebuild. If this were nearer to 1,
     * the ordinary drift of moving leaves would set off a rebuild at almost every check. If larger, searches stay slow
     * for longer.
     */
    private static final double REBUILD_COST_RATIO = 1.3;

    /** About this many leaves are enough to tell which axis is widest. */
    private static final int AXIS_SAMPLES = 32;

    private final DynamicTree tree;
    private final IntList leaves = new IntList(), innerNodes = new IntList();
    private int insertionsUntilCheck = MIN_INSERTIONS_PER_CHECK;

    /** Starts at 0, so the first check rebuilds. */
    private double lowestCost;

    /** The state of a xorshift generator. Random pivots make no order of leaves slow, and a fixed seed repeats them. */
    private int randomState = 1;

    DynamicTreeBuilder(DynamicTree tree) {
        this.tree = tree;
    }

    /**
     * Checks the tree after half as many insertions as it has leaves. A rebuild takes O(n log n), so that adds only
     * O(log n) to the average insertion.
     */
    void countInsertion() {
        if (--insertionsUntilCheck > 0) {
            return;
        }
        double cost = listNodesAndMeasure();
        insertionsUntilCheck = Math.max(MIN_INSERTIONS_PER_CHECK, leaves.size / 2);
        if (cost > REBUILD_COST_RATIO * lowestCost) {
            tree.setRoot(build(0, leaves.size));
            lowestCost = listNodesAndMeasure();
        } else {
            lowestCost = Math.min(lowestCost, cost);
        }
    }

    /** Fills the two lists of nodes, and returns the tree's cost for each leaf. One walk over the tree does both. */
    private double listNodesAndMeasure() {
        leaves.size = 0;
        innerNodes.size = 0;
        return listSubtree(tree.root()) / leaves.size;
    }

    /** Returns the sum of the inner nodes' squared perimeters, which estimates how many a search would enter. */
    private double listSubtree(int node) {
        if (tree.isLeaf(node)) {
            leaves.add(node);
            return 0;
        }
        innerNodes.add(node);
        double perimeter = tree.perimeter(node);
        return perimeter * perimeter + listSubtree(tree.first(node)) + listSubtree(tree.second(node));
    }

    /** Returns the root of a new subtree over a range of {@link #leaves}, made from the old inner nodes. */
    private int build(int from, int to) {
        if (to - from == 1) {
            return leaves.values[from];
        }
        int middle = (from + to) >>> 1;
        partitionAround(middle, from, to, widestAxis(from, to));
        int first = build(from, middle), second = build(middle, to);
        int node = innerNodes.pop();
        tree.setChildren(node, first, second);
        return node;
    }

    private int widestAxis(int from, int to) {
        int widest = 0;
        float greatestSpread = 0;
        for (int axis = 0; axis < 3; axis++) {
            float min = Float.POSITIVE_INFINITY, max = Float.NEGATIVE_INFINITY;
            for (int i = from; i < to; i += 1 + (to - from) / AXIS_SAMPLES) {
                min = Math.min(min, twiceCenter(i, axis));
                max = Math.max(max, twiceCenter(i, axis));
            }
            if (max - min > greatestSpread) {
                greatestSpread = max - min;
                widest = axis;
            }
        }
        return widest;
    }

    /**
     * Reorders a range of leaves so that none before {@code middle} has a greater centre than any from there on. This
     * is quickselect with Hoare's partition, which stays fast when many centres are equal.
     */
    private void partitionAround(int middle, int from, int to, int axis) {
        int[] order = leaves.values;
        int low = from, high = to - 1;
        while (low < high) {
            float pivot = twiceCenter(low + nextRandom() % (high - low + 1), axis);
            int i = low, j = high;
            while (i <= j) {
                while (twiceCenter(i, axis) < pivot) {
                    i++;
                }
                while (twiceCenter(j, axis) > pivot) {
                    j--;
                }
                if (i <= j) {
                    int leaf = order[i];
                    order[i++] = order[j];
                    order[j--] = leaf;
                }
            }
            low = j < middle ? i : low;
            high = middle < i ? j : high;
        }
    }

    private int nextRandom() {
        randomState ^= randomState << 13;
        randomState ^= randomState >>> 17;
        randomState ^= randomState << 5;
        return randomState >>> 1;
    }

    private float twiceCenter(int indexInLeaves, int axis) {
        int at = PackedBounds.STRIDE * leaves.values[indexInLeaves] + axis;
        return tree.bounds[at] + tree.bounds[at + PackedBounds.MAX];
    }
}
