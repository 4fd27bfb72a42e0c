package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.world.PairTable.ENDED;
import static io.github.sepaxis.internal.world.PairTable.HAS_MANIFOLD;
import static io.github.sepaxis.internal.world.PairTable.RECORD;
import static io.github.sepaxis.internal.world.PairTable.STATE;
import static io.github.sepaxis.internal.world.PairTable.STRIDE;
import static io.github.sepaxis.internal.world.PairTable.TOUCHING;
import static io.github.sepaxis.internal.world.PairTable.WAS_TOUCHING;
import static io.github.sepaxis.internal.world.PairTable.WORKER_SHIFT;

import io.github.sepaxis.internal.check.Arguments;
import io.github.sepaxis.internal.parallel.SharedWork;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/**
 * A world's step: finds new pairs, tests those that changed, and only then delivers the events. So nothing that a listener
 * does can reach this step's events, and one that throws leaves merely some events to postpone.
 */
public final class Stepper<B> {
    /** About 50 microseconds of work. */
    private static final int CHUNK_SIZE = 512;

    /** Fewer bodies or pairs stay in the caches in any order. */
    private static final int WORTH_SORTING = 2048;

    /** New pairs join at the end of the list, which is sorted again when one in so many is new. */
    private static final int PAIRS_PER_UNSORTED = 6;

    private final Bodies<B> bodies;
    private final Supplier<NarrowPhase<B>> narrowPhases;
    private final PairTable table = new PairTable();
    private final List<PairWorker<B>> workers = new ArrayList<>();
    private final Ints stack = new Ints(), found = new Ints(), removed = new Ints(), seekers = new Ints();
    private final SpatialSort sorter = new SpatialSort();
    private final Postponed<B> postponed = new Postponed<>();
    private int unsortedPairs;

    // The first pair whose events have not begun, and how many of those before it go on.
    private int nextPair, keptPairs;
    private boolean isStepping;

    public Stepper(Bodies<B> bodies, Supplier<NarrowPhase<B>> narrowPhases) {
        this.bodies = bodies;
        this.narrowPhases = narrowPhases;
    }

    public void step(Events<B> events, Executor executor, int parallelism) {
        Objects.requireNonNull(executor, "executor");
        Arguments.requireParallelism(parallelism);
        isStepping = true;
        try {
            findPairs();
            updatePairs(executor, parallelism);
            bodies.clearChanges(removed);
            deliver(events);
        } finally {
            isStepping = false;
        }
    }

    public void requireIdle() {
        if (isStepping) {
            throw new IllegalStateException("step was called from a listener: let the running step end first");
        }
    }

    /** Only a new leaf can overlap another that it did not before. */
    private void findPairs() {
        seekers.size = 0;
        for (int i = 0; i < bodies.changed.size; i++) {
            int body = bodies.changed.values[i];
            if ((bodies.flags[body] & (Bodies.RELEAFED | Bodies.REMOVED)) == Bodies.RELEAFED
                    && bodies.categories[body] != 0) {
                seekers.add(body);
            }
        }
        sortIfMany(seekers.values, seekers.size, 1);
        int known = table.size;
        for (int i = 0; i < seekers.size; i++) {
            int body = seekers.values[i];
            Tree own = bodies.treeOf(body);
            found.size = 0;
            bodies.moving.collect(own.boxes, Tree.BOX * bodies.leaves[body], bodies.masks[body], stack, found);
            if (own != bodies.fixed) {
                bodies.fixed.collect(own.boxes, Tree.BOX * bodies.leaves[body], bodies.masks[body], stack, found);
            }
            addPairs(body);
        }
        unsortedPairs += table.size - known;
        if (unsortedPairs > table.size / PAIRS_PER_UNSORTED) {
            sortIfMany(table.pairs, table.size, STRIDE);
            unsortedPairs = 0;
        }
    }

    private void sortIfMany(int[] rows, int count, int stride) {
        if (count >= WORTH_SORTING && bodies.moving.root != Tree.NONE) {
            sorter.sort(rows, count, stride, bodies);
        }
    }

    private void addPairs(int body) {
        for (int i = 0; i < found.size; i++) {
            int other = found.values[i];
            if (other != body && bodies.accept(body, other)) {
                boolean isEarlier = bodies.serials[body] < bodies.serials[other];
                table.addIfNew(isEarlier ? body : other, isEarlier ? other : body);
            }
        }
    }

    private void updatePairs(Executor executor, int parallelism) {
        int chunkCount = (table.size + CHUNK_SIZE - 1) / CHUNK_SIZE;
        int threads = Math.max(1, Math.min(parallelism, chunkCount));
        while (workers.size() < threads) {
            workers.add(new PairWorker<>(bodies, narrowPhases.get(), workers));
        }
        for (int i = 0; i < workers.size(); i++) {
            workers.get(i).beginStep();
        }
        if (threads == 1) {
            workers.get(0).update(table.pairs, 0, table.size);
        } else {
            share(chunkCount, executor, threads - 1);
        }
    }

    private void share(int chunkCount, Executor executor, int helpers) {
        // The records have already been turned over, so the step must go on whatever the executor throws.
        Executor harmless = task -> {
            try {
                executor.execute(task);
            } catch (RuntimeException | Error broken) {
                throw new RejectedExecutionException(broken);
            }
        };
        SharedWork work =
                SharedWork.start(chunkCount, harmless, helpers, (helper, chunk) -> updateChunk(helper + 1, chunk));
        try {
            for (int chunk = work.takeFront(); chunk != SharedWork.NONE; chunk = work.takeFront()) {
                updateChunk(0, chunk);
            }
        } finally {
            work.finish();
        }
    }

    private void updateChunk(int worker, int chunk) {
        workers.get(worker).update(table.pairs, chunk * CHUNK_SIZE, Math.min(table.size, (chunk + 1) * CHUNK_SIZE));
    }

    private void deliver(Events<B> events) {
        nextPair = 0;
        keptPairs = 0;
        try {
            postponed.deliverTo(events);
            fileRest(events);
        } finally {
            // After a throw, the pairs that are left keep their enter and exit events for the next step.
            fileRest(postponed);
            table.size = keptPairs;
            while (removed.size > 0) {
                bodies.release(removed.pop());
            }
        }
    }

    /** Each pair is filed before its listener calls, so that a throw neither loses nor repeats it. */
    private void fileRest(Events<B> events) {
        int[] pairs = table.pairs;
        while (nextPair < table.size) {
            int at = STRIDE * nextPair++;
            int a = pairs[at + PairTable.A],
                    b = pairs[at + PairTable.B],
                    state = pairs[at + STATE],
                    record = pairs[at + RECORD];
            if ((state & ENDED) != 0) {
                table.forget(a, b);
            } else {
                table.put(keptPairs++, a, b, state, record);
            }
            if ((state & (TOUCHING | WAS_TOUCHING)) == TOUCHING) {
                events.enter(bodies.get(a), bodies.get(b));
            } else if ((state & (TOUCHING | WAS_TOUCHING)) == WAS_TOUCHING) {
                events.exit(bodies.get(a), bodies.get(b));
            }
            if ((state & HAS_MANIFOLD) != 0) {
                events.contact(bodies.get(a), bodies.get(b), workers.get(state >> WORKER_SHIFT).records.words, record);
            }
        }
    }
}
