package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.LeafGroups.NONE;
import static io.github.sepaxis.internal.tree.Slots.CATEGORY;
import static io.github.sepaxis.internal.tree.Slots.MASK;
import static io.github.sepaxis.internal.tree.Slots.WIDTH;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds the pairs of leaves, in one {@link DynamicTree} or between two, whose bounds touch and whose filters accept
 * each other. It descends both sides at once, so no leaf has to start from the root.
 *
 * <p>What is left to do is a stack of <i>tasks</i>. A task is two nodes whose bounds touch, or one node against itself.
 * Threads can share a search by each taking some of its tasks. An instance serves one thread.
 */
public final class TreePairs {
    /**
     * Tasks are taken this many at a time. They do not depend on each other, so the CPU overlaps their cache misses.
     */
    public static final int BATCH_SIZE = 64;

    /** The most tasks that one task is replaced by. */
    private static final int MAX_CHILDREN = 4;

    /** Never read. Writing it keeps the compiler from removing the loads that prefetch. */
    long prefetchedSum;

    private final long[] batch = new long[BATCH_SIZE];
    private long[] tasks = new long[(MAX_CHILDREN + 1) * BATCH_SIZE];
    private int size;
    private DynamicTree treeA, treeB;
    private @Nullable LeafGroups groups;

    /** The trees are those of the first search. */
    public TreePairs(DynamicTree treeA, DynamicTree treeB) {
        this.treeA = treeA;
        this.treeB = treeB;
    }

    /** Begins a search that has no tasks yet. The two trees may be the same. */
    public void start(DynamicTree a, DynamicTree b) {
        treeA = a;
        treeB = b;
        size = 0;
        groups = null;
    }

    /** Lets a search of one tree against itself use its groups, which must be up to date. */
    public void use(LeafGroups newGroups) {
        groups = newGroups;
    }

    /** Adds the task of finding all pairs. */
    public void addRoots() {
        if (!treeA.isEmpty()) {
            addAgainstRoot(Slots.ROOT);
        }
    }

    /** Adds the task of finding the pairs of one item of tree A. */
    public void addItem(int item) {
        int leaf = treeA.slotOf(item);
        if (treeA != treeB) {
            addAgainstRoot(leaf);
            return;
        }
        // Its own ancestors surely touch it, so the search starts at what branches off them.
        Slots slots = treeA.slots;
        long[] page = slots.page(leaf);
        reserve(slots.height(Slots.ROOT));
        for (int node = leaf; node != Slots.ROOT; node = slots.parent(node)) {
            int other = Slots.sibling(node);
            size = pushIf(
                    Slots.overlap(page, Slots.start(leaf), slots.page(other), Slots.start(other)),
                    pack(leaf, other),
                    size);
        }
    }

    /** Begins a search that has a range of another's tasks. */
    public void startOnPartOf(TreePairs whole, int from, int to) {
        start(whole.treeA, whole.treeB);
        groups = whole.groups;
        reserve(to - from);
        System.arraycopy(whole.tasks, from, tasks, 0, to - from);
        size = to - from;
    }

    public int taskCount() {
        return size;
    }

    /** Replaces tasks by smaller ones until there are this many, or none can be split. Neighbours stay together. */
    public void splitInto(int wantedCount) {
        for (boolean hasSplit = true; hasSplit && size < wantedCount; ) {
            int count = size;
            hasSplit = false;
            for (int i = 0; i < count; i++) {
                reserve(MAX_CHILDREN);
                if (expand(tasks[i])) {
                    tasks[size++] = tasks[i];
                } else {
                    hasSplit = true;
                }
            }
            size -= count;
            System.arraycopy(tasks, count, tasks, 0, size);
        }
    }

    /**
     * Does a batch of tasks, writes at most {@link #BATCH_SIZE} pairs to an array, and returns how many. Each
     * pair is A's item above B's, in 32 bits each.
     */
    public int findSome(long[] pairs) {
        int count = Math.min(size, BATCH_SIZE), found = 0;
        size -= count;
        System.arraycopy(tasks, size, batch, 0, count);
        reserve(MAX_CHILDREN * count);
        if (groups == null) {
            prefetchChildren(count);
        }
        for (int i = 0; i < count; i++) {
            long task = batch[i];
            if (expand(task)) {
                pairs[found++] = pack(~treeA.slots.link(first(task)), ~treeB.slots.link(second(task)));
            }
        }
        return found;
    }

    public static int first(long pair) {
        return (int) (pair >>> Integer.SIZE);
    }

    public static int second(long pair) {
        return (int) pair;
    }

    /** In a loop this short the CPU waits for many cache misses at once, and not for one after another. */
    private void prefetchChildren(int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += treeB.slots.prefetchChildren(treeB.slots.link(second(batch[i])));
        }
        prefetchedSum = sum;
    }

    /** Pushes the tasks that replace one. Returns true, and pushes none, if it is a pair of leaves to report. */
    private boolean expand(long task) {
        Slots slotsA = treeA.slots, slotsB = treeB.slots;
        int a = first(task), b = second(task);
        long[] pageA = slotsA.page(a), pageB = slotsB.page(b);
        int atA = Slots.start(a), atB = Slots.start(b);
        if ((pageA[atA + CATEGORY] & pageB[atB + MASK]) == 0 || (pageB[atB + CATEGORY] & pageA[atA + MASK]) == 0) {
            return false;
        }
        int childA = Slots.link(pageA, atA), childB = Slots.link(pageB, atB);
        if ((childA & childB) < 0) {
            // Groups go by rounded bounds, so what they find is checked here.
            return (a != b || slotsA != slotsB) && (groups == null || Slots.overlap(pageA, atA, pageB, atB) != 0);
        }
        LeafGroups packed = groups;
        int groupA = packed == null ? NONE : packed.groupAt(a, pageA, atA);
        int groupB = packed == null ? NONE : packed.groupAt(b, pageB, atB);
        if (packed != null && groupA != NONE && groupB != NONE) {
            reserve(LeafGroups.MAX_PAIRS + MAX_CHILDREN * BATCH_SIZE);
            size = a == b
                    ? packed.addPairsWithin(groupA, tasks, size)
                    : packed.addPairsBetween(groupA, groupB, tasks, size);
        } else if (a == b && slotsA == slotsB) {
            pushWithin(slotsA.page(childA), childA);
        } else if (childA < 0 || (groupA != NONE && childB >= 0)) {
            // A group stays whole until the other side has come down to a group too.
            pushTwo(pageA, atA, slotsB.page(childB), childB, pack(a, childB), pack(0, 1));
        } else if (childB < 0 || groupB != NONE) {
            pushTwo(pageB, atB, slotsA.page(childA), childA, pack(childA, b), pack(1, 0));
        } else {
            pushFour(slotsA.page(childA), childA, slotsB.page(childB), childB);
        }
        return false;
    }

    /** Pushes each child that is no leaf against itself, and the two against each other. */
    private void pushWithin(long[] page, int child) {
        int first = Slots.start(child), second = first + WIDTH;
        int end = pushIf(~Slots.link(page, first) >>> 31, pack(child, child), size);
        end = pushIf(Slots.overlap(page, first, page, second), pack(child, child + 1), end);
        size = pushIf(~Slots.link(page, second) >>> 31, pack(child + 1, child + 1), end);
    }

    private void pushFour(long[] pageA, int childA, long[] pageB, int childB) {
        int atA = Slots.start(childA), atB = Slots.start(childB);
        long task = pack(childA, childB);
        int end = pushIf(Slots.overlap(pageA, atA, pageB, atB), task, size);
        end = pushIf(Slots.overlap(pageA, atA, pageB, atB + WIDTH), task + pack(0, 1), end);
        end = pushIf(Slots.overlap(pageA, atA + WIDTH, pageB, atB), task + pack(1, 0), end);
        size = pushIf(Slots.overlap(pageA, atA + WIDTH, pageB, atB + WIDTH), task + pack(1, 1), end);
    }

    /** Tests a leaf or a group against two children. The second's task is the first's plus a step. */
    private void pushTwo(long[] leafPage, int leafAt, long[] page, int child, long firstTask, long step) {
        int at = Slots.start(child);
        int end = pushIf(Slots.overlap(leafPage, leafAt, page, at), firstTask, size);
        size = pushIf(Slots.overlap(leafPage, leafAt, page, at + WIDTH), firstTask + step, end);
    }

    /** Writes the task either way, and returns the new end of the stack, which keeps it if the condition is 1. */
    private int pushIf(int condition, long task, int end) {
        tasks[end] = task;
        return end + condition;
    }

    private void addAgainstRoot(int slot) {
        if (!treeB.isEmpty()) {
            reserve(1);
            long[] page = treeA.slots.page(slot), rootPage = treeB.slots.page(Slots.ROOT);
            size = pushIf(Slots.overlap(page, Slots.start(slot), rootPage, 0), pack(slot, Slots.ROOT), size);
        }
    }

    private void reserve(int more) {
        if (size + more > tasks.length) {
            tasks = Arrays.copyOf(tasks, 2 * (size + more));
        }
    }

    static long pack(int first, int second) {
        return ((long) first << Integer.SIZE) | second;
    }
}
