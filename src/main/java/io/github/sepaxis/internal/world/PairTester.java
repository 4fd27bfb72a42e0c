package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.SharedWork;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/**
 * Brings the touching pairs up to date, on any number of threads, and leaves them in the order that one thread would.
 */
final class PairTester<B> {
    /** About 100 microseconds of work. */
    private static final int CHUNK_SIZE = 512;

    // What is noted of a chunk: which worker took it, and where that one's records of it start and end.
    private static final int WORKER = 0, START = 1, END = 2, NOTES = 3;

    final Records touching;
    final DoubtfulPairs doubtful = new DoubtfulPairs();

    private final Bodies<B> bodies;
    private final Supplier<NarrowPhase<B>> narrowPhases;
    private final int dimensions;

    /** The first is the calling thread's, and records straight into {@link #touching}. */
    private final List<PairWorker<B>> workers = new ArrayList<>();

    PairTester(Bodies<B> bodies, Supplier<NarrowPhase<B>> narrowPhases, int dimensions) {
        this.bodies = bodies;
        this.narrowPhases = narrowPhases;
        this.dimensions = dimensions;
        touching = new Records(dimensions);
        workers.add(new PairWorker<>(bodies, narrowPhases.get(), doubtful, touching));
    }

    void test(PairList candidates, Executor executor, int parallelism) {
        doubtful.list.size = 0;
        if (bodies.changed.size > 0) {
            touching.withdrawChanged(bodies.flags, doubtful);
        }
        doubtful.index();
        int chunkCount = (candidates.size + CHUNK_SIZE - 1) / CHUNK_SIZE;
        int helpers = Math.min(parallelism, chunkCount) - 1;
        if (helpers > 0) {
            share(candidates, chunkCount, harmless(executor), helpers);
        } else {
            workers.get(0).test(candidates.pairs, 0, candidates.size);
        }
    }

    private void share(PairList candidates, int chunkCount, Executor executor, int helpers) {
        while (workers.size() <= helpers) {
            workers.add(new PairWorker<>(bodies, narrowPhases.get(), doubtful, new Records(dimensions)));
        }
        for (int worker = 1; worker <= helpers; worker++) {
            workers.get(worker).records.size = 0;
        }
        int[] notes = new int[NOTES * chunkCount];
        SharedWork work = SharedWork.start(
                chunkCount, executor, helpers, (helper, chunk) -> testChunk(candidates, chunk, helper + 1, notes));
        int firstOfHelpers;
        try {
            for (int chunk = work.takeFront(); chunk != SharedWork.NONE; chunk = work.takeFront()) {
                testChunk(candidates, chunk, 0, notes);
            }
        } finally {
            firstOfHelpers = work.finish();
        }
        for (int at = NOTES * firstOfHelpers; at < notes.length; at += NOTES) {
            touching.addAll(workers.get(notes[at + WORKER]).records, notes[at + START], notes[at + END]);
        }
    }

    private void testChunk(PairList candidates, int chunk, int number, int[] notes) {
        PairWorker<B> worker = workers.get(number);
        notes[NOTES * chunk + WORKER] = number;
        notes[NOTES * chunk + START] = worker.records.size;
        worker.test(candidates.pairs, chunk * CHUNK_SIZE, Math.min(candidates.size, (chunk + 1) * CHUNK_SIZE));
        notes[NOTES * chunk + END] = worker.records.size;
    }

    /** The changed pairs have already been withdrawn, so the step must go on whatever the executor throws. */
    private static Executor harmless(Executor executor) {
        return task -> {
            try {
                executor.execute(task);
            } catch (RuntimeException | Error broken) {
                throw new RejectedExecutionException(broken);
            }
        };
    }
}
