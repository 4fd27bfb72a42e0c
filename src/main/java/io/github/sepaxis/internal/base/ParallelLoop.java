package io.github.sepaxis.internal.base;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A loop that appends results to a list, runs on any number of threads, and always leaves the list as one thread would.
 *
 * <p>The input is cut into chunks. The calling thread takes chunks from the front and writes straight into the list.
 * Helper threads take them from the back and write into lists of their own, which are then appended in chunk order. On
 * one thread the loop allocates nothing. An instance keeps its helpers' memory, and serves one caller at a time.
 *
 * @param <I> the input, such as an array of pairs
 * @param <L> the list of results
 */
public final class ParallelLoop<I, L> {
    /** The body of the loop. An instance may own scratch memory, since only one thread uses it at a time. */
    public interface Worker<I, L> {
        /** Appends the results for the input's elements from {@code from} up to, but not including, {@code to}. */
        void run(I input, int from, int to, L out);
    }

    /** How to handle a list of results. The lists do not implement this themselves, since one of them is public API. */
    public interface ListType<L> {
        L newList();

        int size(L list);

        void truncate(L list, int size);

        void append(L source, int from, int to, L out);
    }

    /** Stands for the list of a loop that has none. */
    public enum Nothing implements ListType<Nothing> {
        NOTHING;

        @Override
        public Nothing newList() {
            return NOTHING;
        }

        @Override
        public int size(Nothing list) {
            return 0;
        }

        @Override
        public void truncate(Nothing list, int size) {}

        @Override
        public void append(Nothing source, int from, int to, Nothing out) {}
    }

    private record Helper<I, L>(Worker<I, L> worker, L results) {}

    /** Which helper ran a chunk, and where in its list the results are. */
    private record ChunkResults(int helper, int from, int to) {}

    private final int chunkSize;
    private final Worker<I, L> callingWorker;
    private final Supplier<Worker<I, L>> helperFactory;
    private final ListType<L> listType;
    private final List<Helper<I, L>> helpers = new ArrayList<>();

    /** The factory is asked for a worker whenever the loop uses more helper threads than it ever has. */
    public ParallelLoop(
            int chunkSize, Worker<I, L> callingWorker, Supplier<Worker<I, L>> helperFactory, ListType<L> listType) {
        this.chunkSize = chunkSize;
        this.callingWorker = callingWorker;
        this.helperFactory = helperFactory;
        this.listType = listType;
    }

    /** Makes a loop that has no list. Its workers write their results elsewhere, each to places of its own. */
    public static <I> ParallelLoop<I, Nothing> withoutList(int chunkSize, Supplier<Worker<I, Nothing>> factory) {
        return new ParallelLoop<>(chunkSize, factory.get(), factory, Nothing.NOTHING);
    }

    /**
     * Replaces everything in {@code out} from index {@code start} on with the results for the input's first {@code
     * count} elements. The calling thread does whatever the executor fails to start in time.
     */
    public void run(I input, int count, L out, int start, Threads threads) {
        if (usesHelpers(count, threads.parallelism())) {
            runWithHelpers(input, count, out, start, threads);
        } else {
            listType.truncate(out, start);
            callingWorker.run(input, 0, count, out);
        }
    }

    /** Returns whether a run with these arguments would hand anything to its executor. */
    public boolean usesHelpers(int count, int parallelism) {
        return parallelism > 1 && count > chunkSize;
    }

    private void runWithHelpers(I input, int count, L out, int start, Threads threads) {
        int chunkCount = (count + chunkSize - 1) / chunkSize;
        int helperCount = Math.min(threads.parallelism(), chunkCount) - 1;
        prepareHelpers(helperCount);
        ChunkResults[] helperResults = new ChunkResults[chunkCount];
        SharedWork work = SharedWork.start(chunkCount, threads, helperCount, (helper, chunk) -> {
            L results = helpers.get(helper).results();
            int from = listType.size(results);
            runChunk(helpers.get(helper).worker(), input, count, chunk, results);
            helperResults[chunk] = new ChunkResults(helper, from, listType.size(results));
        });
        int firstHelperChunk;
        try {
            listType.truncate(out, start);
            for (int chunk = work.takeFront(); chunk != SharedWork.NONE; chunk = work.takeFront()) {
                runChunk(callingWorker, input, count, chunk, out);
            }
        } finally {
            firstHelperChunk = work.finish();
        }
        for (int chunk = firstHelperChunk; chunk < chunkCount; chunk++) {
            ChunkResults results = helperResults[chunk];
            listType.append(helpers.get(results.helper()).results(), results.from(), results.to(), out);
        }
    }

    private void prepareHelpers(int helperCount) {
        while (helpers.size() < helperCount) {
            helpers.add(new Helper<>(helperFactory.get(), listType.newList()));
        }
        for (Helper<I, L> helper : helpers) {
            listType.truncate(helper.results(), 0);
        }
    }

    private void runChunk(Worker<I, L> worker, I input, int count, int chunk, L out) {
        worker.run(input, chunk * chunkSize, Math.min(count, (chunk + 1) * chunkSize), out);
    }
}
