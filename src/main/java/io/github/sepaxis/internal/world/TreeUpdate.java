package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.base.ParallelLoop.Nothing.NOTHING;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.base.Threads;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.TreeRebuilder;
import io.github.sepaxis.internal.tree.TreeRefitter;
import java.util.function.Supplier;

/**
 * Brings one tree up to date with its stale bodies. A few are taken one by one, in O(log n) each. Many are taken at
 * once, in a pass over the whole tree that threads share. Either way the time follows their number, so that one small
 * change never sets off a rebuild.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class TreeUpdate<C> {
    /** Bodies count as many if there is one for this many leaves. About there, both ways take equally long. */
    private static final int LEAVES_PER_MANY = 8;

    /** A tree with fewer stale bodies is cheap to update, and to search, either way. */
    private static final int LEAST_MANY = 32;

    /** The bodies that a thread measures at a time. */
    private static final int CHUNK_SIZE = 2048;

    private final BodyStore<?, C> bodies;
    private final DynamicTree tree;
    private final TreeRefitter refitter;
    private final TreeRebuilder rebuilder;
    private final BodyBounds<C> bounds;
    private final ParallelLoop<IntList, ParallelLoop.Nothing> overwriting;
    private final IntList moved = new IntList(), added = new IntList();

    TreeUpdate(
            BodyStore<?, C> bodies,
            DynamicTree tree,
            TreeRebuilder rebuilder,
            BodyBounds<C> bounds,
            Supplier<PartGeometry<C>> geometryFactory) {
        this.bodies = bodies;
        this.tree = tree;
        this.rebuilder = rebuilder;
        this.bounds = bounds;
        refitter = new TreeRefitter(tree);
        overwriting = new ParallelLoop<>(
                CHUNK_SIZE,
                overwriter(bounds),
                () -> overwriter(new BodyBounds<>(bodies, geometryFactory.get())),
                NOTHING);
    }

    void clear() {
        moved.size = 0;
        added.size = 0;
    }

    void add(int id, boolean hasLeaf) {
        (hasLeaf ? moved : added).add(id);
    }

    void apply(Threads threads) {
        boolean shouldRebuild = areMany(added);
        if (areMany(moved)) {
            overwriting.run(moved, moved.size, NOTHING, 0, threads);
            shouldRebuild = shouldRebuild || refitter.refit(threads);
        } else {
            bodies.trees.sortByPlace(moved);
            for (int i = 0; i < moved.size; i++) {
                int id = moved.get(i);
                tree.update(id, bounds.of(id), bodies.category(id), bodies.mask(id));
            }
        }
        if (shouldRebuild) {
            rebuild(threads);
        } else {
            for (int i = 0; i < added.size; i++) {
                int id = added.get(i);
                tree.insert(id, bounds.of(id), bodies.category(id), bodies.mask(id));
            }
        }
    }

    private boolean areMany(IntList ids) {
        return ids.size >= Math.max(LEAST_MANY, tree.size() / LEAVES_PER_MANY);
    }

    private void rebuild(Threads threads) {
        int count = tree.size() + added.size;
        // The tree is broken until the refit, so the large arrays must be in place before it is touched.
        moved.reserve(count);
        rebuilder.start(tree, count);
        for (int i = 0; i < added.size; i++) {
            rebuilder.add(added.get(i), bounds.of(added.get(i)));
        }
        rebuilder.build(tree, threads);
        moved.size = 0;
        for (int i = 0; i < count; i++) {
            moved.add(rebuilder.item(i));
        }
        overwriting.run(moved, count, NOTHING, 0, threads);
        refitter.refitRebuilt(threads);
    }

    private ParallelLoop.Worker<IntList, ParallelLoop.Nothing> overwriter(BodyBounds<C> measure) {
        return (ids, from, to, unused) -> {
            for (int i = from; i < to; i++) {
                int id = ids.get(i);
                tree.overwrite(id, measure.of(id), bodies.category(id), bodies.mask(id));
            }
        };
    }
}
