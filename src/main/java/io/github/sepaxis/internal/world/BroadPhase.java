package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.BodyStore.REMOVED;
import static io.github.sepaxis.internal.world.BodyStore.STATIC;

import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.base.Threads;
import io.github.sepaxis.internal.tree.DynamicTree;
import io.github.sepaxis.internal.tree.LeafGroups;
import io.github.sepaxis.internal.tree.TreePairs;
import java.util.function.Supplier;

/**
 * Finds and tests the pairs in which a body has changed. It keeps nothing from step to step.
 *
 * <p>If few bodies have changed, each of them searches the trees. If many have, the trees are searched against each
 * other, which costs a fraction of that for each body. Either search is cut into pieces for the threads, and each
 * thread tests the pairs that it finds while their neighbours are still in its cache.
 */
final class BroadPhase {
    /** The passes of a step. A pass's pieces are either tasks of a search of two trees, or changed bodies. */
    enum Pass {
        TREE_TASKS,
        CHANGED_BODIES,

        /** In a seamless world, each moving body against all solid static ones at once. */
        LEVEL_CONTACTS
    }

    /** Changed bodies count as many if there is one for this many moving ones. */
    private static final int MOVING_PER_MANY = 5;

    /** The pieces that a thread takes at a time. */
    private static final int CHUNK_SIZE = 128;

    /** A search is split into this many tasks, plus one for each few bodies, so that threads finish together. */
    private static final int LEAST_TASKS = 1024, BODIES_PER_TASK = 32;

    private final BodyStore<?, ?> bodies;
    private final TreePairs wholeSearch;
    private final LeafGroups groups;
    private final ParallelLoop<Pass, TouchingPairs> loop;

    BroadPhase(BodyStore<?, ?> bodies, Supplier<PairTester<?>> testerFactory) {
        this.bodies = bodies;
        wholeSearch = newSearch();
        groups = new LeafGroups(bodies.trees.movingTree);
        Supplier<ParallelLoop.Worker<Pass, TouchingPairs>> workers = () -> new Worker(testerFactory.get());
        loop = new ParallelLoop<>(CHUNK_SIZE, workers.get(), workers, new TouchingPairs.ListType());
    }

    /** Appends the pairs that touch and in which a body has changed, in no particular order. */
    void findTouching(TouchingPairs out, Threads threads) {
        DynamicTree moving = bodies.trees.movingTree;
        if (bodies.changed.size >= moving.size() / MOVING_PER_MANY) {
            searchAgainst(moving, out, threads);
            searchAgainst(bodies.trees.staticTree, out, threads);
        } else {
            bodies.trees.sortByPlace(bodies.changed);
            loop.run(Pass.CHANGED_BODIES, bodies.changed.size, out, out.size(), threads);
        }
        if (bodies.isSeamless()) {
            loop.run(Pass.LEVEL_CONTACTS, bodies.changed.size, out, out.size(), threads);
        }
    }

    private void searchAgainst(DynamicTree other, TouchingPairs out, Threads threads) {
        wholeSearch.start(bodies.trees.movingTree, other);
        wholeSearch.addRoots();
        if (other == bodies.trees.movingTree && other.mayHavePairs()) {
            groups.update(threads);
            wholeSearch.use(groups);
        }
        if (threads.parallelism() > 1) {
            wholeSearch.splitInto(LEAST_TASKS + bodies.trees.movingTree.size() / BODIES_PER_TASK);
        }
        loop.run(Pass.TREE_TASKS, wholeSearch.taskCount(), out, out.size(), threads);
    }

    private TreePairs newSearch() {
        return new TreePairs(bodies.trees.movingTree, bodies.trees.movingTree);
    }

    /** One thread's share of a pass. */
    private final class Worker implements ParallelLoop.Worker<Pass, TouchingPairs> {
        private final PairTester<?> tester;
        private final TreePairs search = newSearch();
        private final long[] found = new long[TreePairs.BATCH_SIZE];

        Worker(PairTester<?> tester) {
            this.tester = tester;
        }

        @Override
        public void run(Pass pass, int from, int to, TouchingPairs out) {
            tester.clear();
            switch (pass) {
                case TREE_TASKS -> {
                    search.startOnPartOf(wholeSearch, from, to);
                    testAll(false, out);
                }
                case CHANGED_BODIES -> {
                    DynamicTree moving = bodies.trees.movingTree, level = bodies.trees.staticTree;
                    searchFromChanged(from, to, moving, moving, out);
                    searchFromChanged(from, to, moving, level, out);
                    searchFromChanged(from, to, level, moving, out);
                }
                case LEVEL_CONTACTS -> {
                    for (int i = from; i < to; i++) {
                        if (!bodies.hasFlag(bodies.changed.get(i), STATIC | REMOVED | BodyStore.SENSOR)) {
                            tester.testOnLevel(bodies.changed.get(i), out);
                        }
                    }
                }
            }
            tester.flush(out);
        }

        private void searchFromChanged(int from, int to, DynamicTree own, DynamicTree other, TouchingPairs out) {
            int wantedFlags = own == bodies.trees.staticTree ? STATIC : 0;
            search.start(own, other);
            for (int i = from; i < to; i++) {
                int id = bodies.changed.get(i);
                if ((bodies.tag(id) & (STATIC | REMOVED)) == wantedFlags) {
                    search.addItem(id);
                }
            }
            testAll(true, out);
        }

        /** Two changed bodies that each search for themselves find each other, and only one of them may go on. */
        private void testAll(boolean isFoundTwice, TouchingPairs out) {
            while (search.taskCount() > 0) {
                int count = search.findSome(found);
                for (int i = 0; i < count; i++) {
                    int first = TreePairs.first(found[i]), second = TreePairs.second(found[i]);
                    if (!isFoundTwice || first < second || !bodies.hasFlag(second, BodyStore.CHANGED)) {
                        tester.add(first, second, out);
                    }
                }
            }
        }
    }
}
