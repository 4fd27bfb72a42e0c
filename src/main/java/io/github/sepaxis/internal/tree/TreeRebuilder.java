package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.base.ParallelLoop.Nothing.NOTHING;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.base.Threads;

/**
 * Gives a {@link DynamicTree} a new structure, from the top down, by splitting its items at the median of the widest
 * axis. The nodes then lie in memory in the order in which a search meets them.
 *
 * <p>It sets only the links. The caller must then overwrite every leaf, and refit the tree.
 */
public final class TreeRebuilder {
    /** The numbers of an entry: twice the x, y and z of its centre, and its item. */
    private static final int ITEM = 3, WIDTH = 4;

    /** A thread takes ranges of at most this many items. */
    private static final int MAX_RANGE = 2048;

    /** About this many items are enough to tell which axis is widest. */
    private static final int AXIS_SAMPLES = 16;

    /** The numbers of a range in {@link #ranges}: its slot, the first free slot below it, its start and its end. */
    private static final int RANGE_WIDTH = 4;

    private final IntList ranges = new IntList();
    private final MutableBounds leafBounds = new MutableBounds();
    private final ParallelLoop<Slots, ParallelLoop.Nothing> loop =
            ParallelLoop.withoutList(1, () -> (slots, from, to, unused) -> buildRanges(slots, from, to));

    private double[] entries = new double[0];
    private int size;

    /** Begins with the tree's own leaves, and makes room for this many items in all. */
    public void start(DynamicTree tree, int itemCount) {
        if (WIDTH * itemCount > entries.length) {
            entries = new double[WIDTH * (itemCount + itemCount / 16)];
        }
        size = 0;
        if (!tree.isEmpty()) {
            addLeaves(tree.slots, Slots.ROOT);
        }
    }

    /** Adds an item that is not in the tree yet. */
    public void add(int item, MutableBounds bounds) {
        int at = WIDTH * size++;
        entries[at] = bounds.minX + bounds.maxX + 0.0;
        entries[at + 1] = bounds.minY + bounds.maxY + 0.0;
        entries[at + 2] = bounds.minZ + bounds.maxZ + 0.0;
        entries[at + ITEM] = item;
    }

    /** Returns an item. After {@link #build}, they are in the order of their leaves. */
    public int item(int index) {
        return (int) entries[WIDTH * index + ITEM];
    }

    /** Links the tree anew. There must be at least one item. */
    public void build(DynamicTree tree, Threads threads) {
        ranges.size = 0;
        build(tree.slots, Slots.ROOT, 2, 0, size, MAX_RANGE);
        loop.run(tree.slots, ranges.size / RANGE_WIDTH, NOTHING, 0, threads);
        tree.setRebuilt(size);
    }

    private void addLeaves(Slots slots, int node) {
        int link = slots.link(node);
        if (link < 0) {
            add(~link, slots.load(node, leafBounds));
        } else {
            addLeaves(slots, link);
            addLeaves(slots, link + 1);
        }
    }

    private void buildRanges(Slots slots, int from, int to) {
        for (int at = RANGE_WIDTH * from; at < RANGE_WIDTH * to; at += RANGE_WIDTH) {
            build(slots, ranges.get(at), ranges.get(at + 1), ranges.get(at + 2), ranges.get(at + 3), 0);
        }
    }

    /** Builds a subtree in a slot, and its descendants from {@code freeSlot} on. It puts short ranges off for later. */
    private void build(Slots slots, int slot, int freeSlot, int from, int to, int maxRangeToPutOff) {
        int count = to - from;
        if (count == 1) {
            slots.linkToItem(slot, item(from));
        } else if (count <= maxRangeToPutOff) {
            ranges.add(slot);
            ranges.add(freeSlot);
            ranges.add(from);
            ranges.add(to);
        } else {
            int middle = from + count / 2;
            if (count > 2) {
                partitionAround(middle, from, to, widestAxis(from, to));
            }
            slots.linkToChildren(slot, freeSlot, Integer.SIZE - Integer.numberOfLeadingZeros(count - 1));
            // A subtree of n leaves takes n - 1 pairs of slots below its own.
            build(slots, freeSlot, freeSlot + 2, from, middle, maxRangeToPutOff);
            build(slots, freeSlot + 1, freeSlot + 2 * (middle - from), middle, to, maxRangeToPutOff);
        }
    }

    /** Takes the mean distance from one sample to the next, which one stray item sways less than it does the range. */
    private int widestAxis(int from, int to) {
        double x = 0, y = 0, z = 0;
        int step = WIDTH * (1 + (to - from) / (2 * AXIS_SAMPLES));
        for (int at = WIDTH * from + step; at < WIDTH * to; at += step) {
            x += Math.abs(entries[at] - entries[at - step]);
            y += Math.abs(entries[at + 1] - entries[at + 1 - step]);
            z += Math.abs(entries[at + 2] - entries[at + 2 - step]);
        }
        return Branchless.indexOfGreatest(x, y, z);
    }

    /** Reorders a range so that no centre before {@code middle} is greater than any from there on (quickselect). */
    private void partitionAround(int middle, int from, int to, int axis) {
        // Random pivots make no order of items slow, and seeding them by the range repeats them on any thread.
        int random = from * 31 + to;
        for (int low = from, high = to; low < middle && middle < high; ) {
            random = random * 1_664_525 + 1_013_904_223;
            double pivot = entries[WIDTH * (low + (int) (((random >>> 1) * (long) (high - low)) >> 31)) + axis];
            int split = moveLessToFront(low, high, axis, pivot);
            if (split == low) {
                // The pivot is the least. Taking all that equal it keeps many equal centres from being slow.
                low = moveLessToFront(low, high, axis, Math.nextUp(pivot));
            } else if (split <= middle) {
                low = split;
            } else {
                high = split;
            }
        }
    }

    /** Returns where the others start. It swaps every entry, because a jump would be mispredicted half the time. */
    private int moveLessToFront(int from, int to, int axis, double pivot) {
        double[] all = entries;
        int front = WIDTH * from;
        for (int at = front; at < WIDTH * to; at += WIDTH) {
            int isLess = Branchless.isLess(all[at + axis], pivot);
            double x = all[at], y = all[at + 1], z = all[at + 2], item = all[at + ITEM];
            all[at] = all[front];
            all[at + 1] = all[front + 1];
            all[at + 2] = all[front + 2];
            all[at + ITEM] = all[front + ITEM];
            all[front] = x;
            all[front + 1] = y;
            all[front + 2] = z;
            all[front + ITEM] = item;
            front += WIDTH * isLess;
        }
        return front / WIDTH;
    }
}
