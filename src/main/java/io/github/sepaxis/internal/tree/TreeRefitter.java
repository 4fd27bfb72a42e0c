package io.github.sepaxis.internal.tree;

import static io.github.sepaxis.internal.base.ParallelLoop.Nothing.NOTHING;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.base.Threads;

/**
 * Recomputes all inner nodes of a {@link DynamicTree} from its leaves, and tells when the tree has become so loose that
 * it should be rebuilt.
 *
 * <p>A tree's <i>looseness</i> is the mean, over all leaves, of the logarithms of their ancestors' perimeters. A sum of
 * the perimeters themselves would be ruled by one body that has fallen off the level, and hide what the others do.
 */
public final class TreeRefitter {
    /** A thread takes subtrees of at most this height, which is a thousand leaves in a balanced tree. */
    private static final int SUBTREE_HEIGHT = 10;

    /**
     * The tree is rebuilt when its looseness has risen by this much, in powers of two. With less, rebuilding costs more
     * than it saves. With more, searches stay slow for longer.
     */
    private static final double MAX_LOOSENING = 0.15;

    /**
     * A crowd that shrinks while it mixes gets no looser, but still gets slow. So no tree outlasts this many refits.
     */
    private static final int MAX_REFITS = 100;

    /** What a refit has found below a node. */
    private static final class Tally {
        int leaves;
        double weightedLogs, weights;
    }

    private final DynamicTree tree;
    private final Slots slots;
    private final IntList subtrees = new IntList();
    private final Pool<Tally> tallies = new Pool<>(Tally::new);
    private final Tally total = new Tally();
    private final ParallelLoop<IntList, ParallelLoop.Nothing> loop =
            ParallelLoop.withoutList(1, () -> (roots, from, to, unused) -> refitSubtrees(from, to));

    private int nextSubtree;

    /** A tree that has only had insertions counts as overdue. */
    private int refitsSinceRebuild = MAX_REFITS;

    private double leastLooseness;

    public TreeRefitter(DynamicTree tree) {
        this.tree = tree;
        slots = tree.slots;
    }

    /** Refits the tree, and returns whether it should now be rebuilt. */
    public boolean refit(Threads threads) {
        double looseness = refitAndMeasure(threads);
        leastLooseness = Math.min(leastLooseness, looseness);
        return ++refitsSinceRebuild > MAX_REFITS || looseness > leastLooseness + MAX_LOOSENING;
    }

    /** Refits a tree that has just been rebuilt. */
    public void refitRebuilt(Threads threads) {
        leastLooseness = refitAndMeasure(threads);
        refitsSinceRebuild = 0;
    }

    private double refitAndMeasure(Threads threads) {
        if (tree.size() < 2) {
            return 0;
        }
        subtrees.size = 0;
        tallies.truncate(0);
        listSubtrees(Slots.ROOT);
        loop.run(subtrees, subtrees.size, NOTHING, 0, threads);
        nextSubtree = 0;
        total.weightedLogs = total.weights = 0;
        refitTop(Slots.ROOT);
        return total.weightedLogs / total.weights;
    }

    private void listSubtrees(int node) {
        if (slots.height(node) <= SUBTREE_HEIGHT) {
            subtrees.add(node);
            tallies.add();
        } else {
            listSubtrees(slots.link(node));
            listSubtrees(slots.link(node) + 1);
        }
    }

    private void refitSubtrees(int from, int to) {
        for (int i = from; i < to; i++) {
            Tally tally = tallies.get(i);
            tally.weightedLogs = tally.weights = 0;
            tally.leaves = slots.isLeaf(subtrees.get(i)) ? 1 : refitInner(subtrees.get(i), tally);
        }
    }

    /** Returns the number of leaves below the node. */
    private int refitInner(int node, Tally tally) {
        int first = slots.link(node);
        int leaves = slots.isLeaf(first) ? 1 : refitInner(first, tally);
        leaves += slots.isLeaf(first + 1) ? 1 : refitInner(first + 1, tally);
        return refitOne(node, leaves, tally);
    }

    /** Goes the same way as {@link #listSubtrees}, and returns the number of leaves below the node. */
    private int refitTop(int node) {
        if (node == subtrees.get(nextSubtree)) {
            Tally tally = tallies.get(nextSubtree++);
            total.weightedLogs += tally.weightedLogs;
            total.weights += tally.weights;
            return tally.leaves;
        }
        return refitOne(node, refitTop(slots.link(node)) + refitTop(slots.link(node) + 1), total);
    }

    private int refitOne(int node, int leaves, Tally tally) {
        slots.refit(node);
        tally.weightedLogs += leaves * roughLog2(slots.perimeter(node));
        tally.weights += leaves;
        return leaves;
    }

    /** A positive double's bits are its exponent above its fraction, which is a logarithm up to a constant and 0.09. */
    private static double roughLog2(double value) {
        return Double.doubleToRawLongBits(value) * 0x1p-52;
    }
}
