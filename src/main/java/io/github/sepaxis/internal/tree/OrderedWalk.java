package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.tree.Slots.CATEGORY;
import static io.github.sepaxis.internal.tree.Slots.WIDTH;

import io.github.sepaxis.internal.base.IndexSort;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.LongHeap;
import java.util.function.IntToLongFunction;

/**
 * Hands out the leaves of two {@link DynamicTree}s in the order of a <i>rank</i>, such as the time at which a cast
 * enters them. No node may rank above a leaf below it. Leaves that tie come in the order of their items' own numbers.
 *
 * <p>So the order depends on the leaves alone, and not on how the trees came to be. That lets a replay repeat a query
 * to the bit. A walk writes nothing to the trees, so any number of threads can each run their own.
 */
public abstract class OrderedWalk {
    /** The rank of a node that the walk never reaches. */
    static final int NEVER = Integer.MAX_VALUE;

    /**
     * An entry of the heap is a rank, above these two flags, above a link or an item. So all inner nodes of one rank
     * are opened before any of its leaves is handed out.
     */
    private static final long IS_LEAF = 1L << 31, IN_SECOND_TREE = 1L << 30, NUMBER = IN_SECOND_TREE - 1;

    private final DynamicTree firstTree, secondTree;
    private final IntToLongFunction orderOfItem;
    private final LongHeap heap = new LongHeap();

    // The leaves of one rank, which are being handed out.
    private final IntList tied = new IntList();
    private final IndexSort tieBreaker = new IndexSort();
    private int tiedRank, nextTied;

    private long mask;

    /** The highest rank that is still wanted. */
    int maxRank;

    OrderedWalk(DynamicTree firstTree, DynamicTree secondTree, IntToLongFunction orderOfItem) {
        this.firstTree = firstTree;
        this.secondTree = secondTree;
        this.orderOfItem = orderOfItem;
    }

    /** Returns the rank of the slot that starts here, which is not negative, or {@link #NEVER}. */
    abstract int rankOf(long[] page, int at);

    /** Returns the next item, or {@link DynamicTree#NONE}. */
    public final int next() {
        if (nextTied < tied.size) {
            return tiedRank <= maxRank ? tied.get(nextTied++) : DynamicTree.NONE;
        }
        while (rankIn(heap.least()) <= maxRank) {
            long entry = heap.removeLeast();
            if ((entry & IS_LEAF) == 0) {
                open((int) (entry & NUMBER), entry & IN_SECOND_TREE);
            } else {
                return rankIn(heap.least()) == rankIn(entry) ? firstOfTied(entry) : (int) (entry & NUMBER);
            }
        }
        return DynamicTree.NONE;
    }

    /** Begins with the leaves whose category shares a bit with the mask, once the subclass is ready to rank them. */
    final void begin(long newMask, boolean includesSecondTree) {
        mask = newMask;
        tied.size = 0;
        heap.clear();
        pushRoot(firstTree, 0);
        if (includesSecondTree) {
            pushRoot(secondTree, IN_SECOND_TREE);
        }
    }

    private void pushRoot(DynamicTree tree, long treeFlag) {
        if (!tree.isEmpty()) {
            long[] page = tree.slots.page(Slots.ROOT);
            pushIfWanted(maskedRank(page, 0), Slots.link(page, 0), treeFlag);
        }
    }

    /** Follows the nearer child down, since the heap would mostly hand it straight back. Only leaves must wait. */
    private void open(int firstChild, long treeFlag) {
        Slots slots = (treeFlag == 0 ? firstTree : secondTree).slots;
        for (int child = firstChild; ; ) {
            long[] page = slots.page(child);
            int at = Slots.start(child);
            int first = maskedRank(page, at), second = maskedRank(page, at + WIDTH);
            int nearer = Math.min(first, second), toNearer = WIDTH & ((second - first) >> 31);
            pushIfWanted(Math.max(first, second), Slots.link(page, at + WIDTH - toNearer), treeFlag);
            child = Slots.link(page, at + toNearer);
            if (nearer > maxRank || child < 0) {
                pushIfWanted(nearer, child, treeFlag);
                return;
            }
        }
    }

    private int maskedRank(long[] page, int at) {
        return (page[at + CATEGORY] & mask) == 0 ? NEVER : rankOf(page, at);
    }

    private void pushIfWanted(int rank, int link, long treeFlag) {
        if (rank <= maxRank) {
            // A leaf's link is its item with all bits flipped, and so has the sign that is the leaf's flag.
            heap.add(((long) rank << Integer.SIZE) | (link & IS_LEAF) | treeFlag | (link ^ (link >> 31)));
        }
    }

    private int firstOfTied(long entry) {
        tiedRank = rankIn(entry);
        tied.size = 0;
        tied.add((int) (entry & NUMBER));
        while (rankIn(heap.least()) == tiedRank) {
            tied.add((int) (heap.removeLeast() & NUMBER));
        }
        tieBreaker.sort(tied, orderOfItem, Long.MAX_VALUE);
        nextTied = 1;
        return tied.get(0);
    }

    private static int rankIn(long entry) {
        return (int) (entry >> Integer.SIZE);
    }
}
