package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.base.ParallelLoop.Nothing.NOTHING;

import io.github.sepaxis.internal.base.ArrayGrowth;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.base.PowersOfTwo;
import io.github.sepaxis.internal.base.Threads;

/**
 * The smallest subtrees of a {@link DynamicTree}, with their leaves' bounds packed for quick tests. Most of a search
 * for all pairs would be spent in these subtrees, and trying their leaves against each other is quicker than
 * descending.
 *
 * <p>Bounds are rounded to the cells of a fine grid, and a corner's three cell numbers share one {@code long}. So one
 * subtraction compares all three axes. The numbers wrap around, which does no harm: only groups that touch are
 * compared, and a subtree that is too large for that is no group.
 */
public final class LeafGroups {
    static final int NONE = -1;

    private static final int MAX_HEIGHT = 4, MAX_LEAVES = 1 << MAX_HEIGHT;

    /** The most pairs that two groups can have. */
    static final int MAX_PAIRS = MAX_LEAVES * MAX_LEAVES;

    /** An axis has 20 bits, and a guard bit above them from which a subtraction can borrow. */
    private static final int AXIS_BITS = 20, LANE = AXIS_BITS + 1;

    private static final long LANES = 1 | (1L << LANE) | (1L << (2 * LANE));
    private static final long GUARDS = LANES << AXIS_BITS, SIGNS = LANES << (AXIS_BITS - 1);

    /** A typical group's perimeter in cells. Below the least, too many of its leaves would seem to touch. */
    private static final double TYPICAL_CELLS = 1 << 11, MIN_CELLS = 1 << 7, MAX_CELLS = 1 << (AXIS_BITS - 3);

    /** A row is a leaf's least and greatest corner. A group's own bounds follow the rows of its leaves. */
    private static final int ROWS = MAX_LEAVES + 1;

    private static final int GROUPS_IN_A_CHUNK = 256;

    private final DynamicTree tree;
    private final Slots slots;
    private final IntList roots = new IntList();
    private final ParallelLoop<IntList, ParallelLoop.Nothing> packing =
            ParallelLoop.withoutList(GROUPS_IN_A_CHUNK, () -> (unused, from, to, nothing) -> pack(from, to));

    private long[] corners = new long[0];

    /** Each leaf's slot, and after them the group's number of leaves, which is 0 if it does not fit the grid. */
    private int[] leaves = new int[0];

    /** For the first child of a group's root, halved, that group. Other entries are left over. */
    private int[] groupOfChildren = new int[0];

    private double cellsPerUnit;

    public LeafGroups(DynamicTree tree) {
        this.tree = tree;
        slots = tree.slots;
    }

    /** Packs the tree as it is now. The groups are good until it changes. */
    public void update(Threads threads) {
        roots.size = 0;
        if (tree.size() < 2) {
            return;
        }
        double sumOfLogs = listRoots(Slots.ROOT);
        cellsPerUnit = PowersOfTwo.scale(TYPICAL_CELLS, -(int) (sumOfLogs / roots.size));
        if (ROWS * roots.size > leaves.length) {
            int rows = ROWS * ArrayGrowth.beyond(roots.size);
            corners = new long[2 * rows];
            leaves = new int[rows];
        }
        if (tree.pairsEverUsed() > groupOfChildren.length) {
            groupOfChildren = new int[ArrayGrowth.beyond(tree.pairsEverUsed())];
        }
        packing.run(roots, roots.size, NOTHING, 0, threads);
    }

    /** Returns the group whose root is the slot that starts here, or {@link #NONE}. */
    int groupAt(int slot, long[] page, int start) {
        int height = Slots.height(page, start);
        if (height == 0 || height > MAX_HEIGHT) {
            return NONE;
        }
        int group = groupOfChildren[Slots.link(page, start) >> 1];
        return group < roots.size && roots.get(group) == slot && count(group) > 0 ? group : NONE;
    }

    /** Appends the pairs of slots within a group whose bounds may touch, and returns the new end. */
    int addPairsWithin(int group, long[] out, int end) {
        int first = ROWS * group, last = first + count(group);
        for (int a = first + 1; a != last; a++) {
            long min = corners[2 * a], max = corners[2 * a + 1], task = TreePairs.pack(leaves[a], 0);
            for (int b = first; b != a; b++) {
                out[end] = task | leaves[b];
                end += overlap(min, max, b);
            }
        }
        return end;
    }

    /** Does the same between two groups. Only the leaves of each that reach the other group's bounds are tried. */
    int addPairsBetween(int groupA, int groupB, long[] out, int end) {
        int nearB = leavesNear(groupB, groupA);
        for (int nearA = nearB == 0 ? 0 : leavesNear(groupA, groupB); nearA != 0; nearA &= nearA - 1) {
            int a = ROWS * groupA + Integer.numberOfTrailingZeros(nearA);
            long min = corners[2 * a], max = corners[2 * a + 1], task = TreePairs.pack(leaves[a], 0);
            for (int left = nearB; left != 0; left &= left - 1) {
                int b = ROWS * groupB + Integer.numberOfTrailingZeros(left);
                out[end] = task | leaves[b];
                end += overlap(min, max, b);
            }
        }
        return end;
    }

    /** Returns a bit for each leaf of a group that may touch another group. */
    private int leavesNear(int group, int other) {
        int first = ROWS * group, bounds = ROWS * other + MAX_LEAVES, near = 0;
        long min = corners[2 * bounds], max = corners[2 * bounds + 1];
        for (int row = first + count(group); row != first; ) {
            near = 2 * near + overlap(min, max, --row);
        }
        return near;
    }

    /** Returns 1 if no maximum is below the other's minimum, and otherwise 0. */
    private int overlap(long min, long max, int row) {
        long gaps = ((max - corners[2 * row]) | (corners[2 * row + 1] - min)) & SIGNS;
        return (int) ((gaps - 1) >>> 63);
    }

    private int count(int group) {
        return leaves[ROWS * group + MAX_LEAVES];
    }

    /** Returns the sum of the exponents of their perimeters. */
    private long listRoots(int node) {
        if (slots.height(node) > MAX_HEIGHT) {
            return listRoots(slots.link(node)) + listRoots(slots.link(node) + 1);
        }
        if (slots.isLeaf(node)) {
            return 0;
        }
        roots.add(node);
        return Math.getExponent(slots.perimeter(node));
    }

    private void pack(int from, int to) {
        for (int group = from; group < to; group++) {
            int root = roots.get(group), first = ROWS * group;
            double cells = slots.perimeter(root) * cellsPerUnit;
            boolean fits = cells >= MIN_CELLS && cells <= MAX_CELLS;
            groupOfChildren[slots.link(root) >> 1] = group;
            leaves[first + MAX_LEAVES] = fits ? packLeaves(root, first) - first : 0;
            packBounds(root, first + MAX_LEAVES);
        }
    }

    /** Returns the next free row. */
    private int packLeaves(int node, int row) {
        int link = slots.link(node);
        if (link >= 0) {
            return packLeaves(link + 1, packLeaves(link, row));
        }
        leaves[row] = node;
        packBounds(node, row);
        return row + 1;
    }

    private void packBounds(int slot, int row) {
        long[] page = slots.page(slot);
        int start = Slots.start(slot);
        corners[2 * row] = cellsOf(page, start);
        corners[2 * row + 1] = cellsOf(page, start + Slots.MAX) | GUARDS;
    }

    /** Any rounding will do that keeps the order, since bounds in the same cell count as touching. */
    private long cellsOf(long[] page, int at) {
        return cell(page, at) | (cell(page, at + 1) << LANE) | (cell(page, at + 2) << (2 * LANE));
    }

    private long cell(long[] page, int at) {
        return (long) (Slots.number(page, at) * cellsPerUnit) & ((1 << AXIS_BITS) - 1);
    }
}
