package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.IndexSort;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.PagedInts;
import io.github.sepaxis.internal.base.Threads;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import io.github.sepaxis.internal.tree.TreeNearest;
import io.github.sepaxis.internal.tree.TreeRebuilder;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;

/**
 * Where a world's bodies are: a tree of the static ones and a tree of the moving ones.
 *
 * <p>A change only marks a body as stale. The next step or query brings the trees up to date, at a cost that follows
 * the number of stale bodies. So however many changes come first, each is paid for once, and every search has a good
 * tree. Queries may come from many threads at once: the first does that work, and the others wait for it.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class BodyTrees<C> {
    /** Fewer bodies are too far apart in memory to gain from sorting. */
    private static final int LEAST_TO_SORT = 64;

    final DynamicTree staticTree, movingTree;

    /** For the thread that changes the world. */
    final BodyBounds<C> bounds;

    private final BodyStore<?, C> bodies;
    private final PagedInts slots = new PagedInts();
    private final TreeUpdate<C> staticUpdate, movingUpdate;
    private final IndexSort order = new IndexSort();
    private final IntToLongFunction slotOfId = this::sortKey;
    private final IntList stale = new IntList();
    private final Threads callingThread = new Threads();
    private volatile boolean hasStale;

    BodyTrees(BodyStore<?, C> bodies, Supplier<PartGeometry<C>> geometryFactory) {
        this.bodies = bodies;
        staticTree = new DynamicTree(slots);
        movingTree = new DynamicTree(slots);
        bounds = new BodyBounds<>(bodies, geometryFactory.get());
        TreeRebuilder rebuilder = new TreeRebuilder();
        staticUpdate = new TreeUpdate<>(bodies, staticTree, rebuilder, bounds, geometryFactory);
        movingUpdate = new TreeUpdate<>(bodies, movingTree, rebuilder, bounds, geometryFactory);
    }

    /** Makes room for this many ids, and for this many leaves in one of the trees. */
    void reserve(int idCount, boolean isStatic, int leafCount) {
        slots.reserve(idCount);
        (isStatic ? staticTree : movingTree).reserve(leafCount);
    }

    DynamicTree treeOf(int id) {
        return bodies.hasFlag(id, BodyStore.STATIC) ? staticTree : movingTree;
    }

    void noteNoLeaf(int id) {
        slots.set(id, DynamicTree.NONE);
    }

    boolean hasLeaf(int id) {
        return slots.get(id) != DynamicTree.NONE;
    }

    /** Copies the bounds of a body's leaf, and returns {@code out}. */
    MutableBounds loadBounds(int id, MutableBounds out) {
        return treeOf(id).loadBounds(id, out);
    }

    void remove(int id) {
        if (hasLeaf(id)) {
            treeOf(id).remove(id);
        }
    }

    /**
     * Sorts bodies by their slots. Visiting them in that order goes through a tree's memory once, and not at random.
     */
    void sortByPlace(IntList ids) {
        if (ids.size >= LEAST_TO_SORT) {
            order.sort(ids, slotOfId, 2L * Math.max(staticTree.pairsEverUsed(), movingTree.pairsEverUsed()));
        }
    }

    /** A body that has no leaf comes first. */
    private long sortKey(int id) {
        return slots.get(id) + 1L;
    }

    void markStale(int id) {
        if (!bodies.hasFlag(id, BodyStore.STALE)) {
            stale.add(id);
            bodies.setFlags(id, BodyStore.STALE);
            if (stale.size == 1) {
                hasStale = true;
            }
        }
    }

    /** Any number of threads may call this at once. */
    void updateForQuery() {
        if (hasStale) {
            update(callingThread);
        }
    }

    synchronized void update(Threads threads) {
        if (!hasStale) {
            return;
        }
        staticUpdate.clear();
        movingUpdate.clear();
        for (int i = 0; i < stale.size; i++) {
            int id = stale.get(i);
            if (!bodies.hasFlag(id, BodyStore.REMOVED)) {
                (bodies.hasFlag(id, BodyStore.STATIC) ? staticUpdate : movingUpdate).add(id, hasLeaf(id));
            }
        }
        staticUpdate.apply(threads);
        movingUpdate.apply(threads);
        while (stale.size > 0) {
            bodies.clearFlags(stale.pop(), BodyStore.STALE);
        }
        hasStale = false;
    }

    TreeNearest newNearestWalk() {
        return new TreeNearest(staticTree, movingTree, bodies::serial);
    }

    TreeCast newCast() {
        return new TreeCast(staticTree, movingTree, bodies::serial);
    }
}
