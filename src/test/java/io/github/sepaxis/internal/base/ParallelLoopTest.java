package io.github.sepaxis.internal.base;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.Test;

/** The executors here run on the calling thread, so that it is certain which worker gets which chunk. */
class ParallelLoopTest {
    private static final String LETTERS = "aBCdefgHiJK";
    private static final int CHUNK_SIZE = 2;

    private final List<Character> out = new ArrayList<>(List.of('x', 'y'));

    @Test
    void theHelpersChunksAreMergedInOrderAfterWhatIsKept() {
        ParallelLoop<String, List<Character>> loop = loop(ParallelLoopTest::fail, ParallelLoopTest::copyCapitals);

        for (int run = 0; run < 2; run++) {
            loop.run(LETTERS, LETTERS.length(), out, 1, threads(Runnable::run, 3));

            assertThat(out).containsExactly('x', 'B', 'C', 'H', 'J', 'K');
        }
    }

    @Test
    void theCallerDoesTheWorkOfAnExecutorThatThrows() {
        for (RuntimeException failure : List.of(new RejectedExecutionException(), new IllegalStateException())) {
            Threads threads = threads(
                    task -> {
                        throw failure;
                    },
                    3);

            loop(ParallelLoopTest::copyCapitals, ParallelLoopTest::fail)
                    .run(LETTERS, LETTERS.length(), out, 0, threads);
            threads.throwKeptError();

            assertThat(out).containsExactly('B', 'C', 'H', 'J', 'K');
        }
    }

    @Test
    void anErrorOfTheExecutorIsKeptUntilTheWorkIsDone() {
        Error failure = new OutOfMemoryError("unable to create native thread");
        Threads threads = threads(
                task -> {
                    throw failure;
                },
                3);

        loop(ParallelLoopTest::copyCapitals, ParallelLoopTest::fail).run(LETTERS, LETTERS.length(), out, 0, threads);

        assertThat(out).containsExactly('B', 'C', 'H', 'J', 'K');
        assertThatThrownBy(threads::throwKeptError).isSameAs(failure);
    }

    @Test
    void whatAHelperThrowsReachesTheCaller() {
        ParallelLoop<String, List<Character>> loop = loop(ParallelLoopTest::copyCapitals, ParallelLoopTest::fail);

        assertThatThrownBy(() -> loop.run(LETTERS, LETTERS.length(), out, 0, threads(Runnable::run, 2)))
                .hasMessage("this worker fails");
    }

    @Test
    void oneChunkNeedsNoHelper() {
        loop(ParallelLoopTest::copyCapitals, ParallelLoopTest::fail)
                .run(LETTERS, CHUNK_SIZE, out, 0, threads(Runnable::run, 3));

        assertThat(out).containsExactly('B');
    }

    private static Threads threads(Executor executor, int parallelism) {
        Threads threads = new Threads();
        threads.offer(executor, parallelism);
        return threads;
    }

    private static ParallelLoop<String, List<Character>> loop(
            ParallelLoop.Worker<String, List<Character>> caller, ParallelLoop.Worker<String, List<Character>> helper) {
        return new ParallelLoop<>(CHUNK_SIZE, caller, () -> helper, new CharacterLists());
    }

    private static void copyCapitals(String letters, int from, int to, List<Character> out) {
        letters.substring(from, to).chars().filter(Character::isUpperCase).forEach(letter -> out.add((char) letter));
    }

    private static void fail(String letters, int from, int to, List<Character> out) {
        throw new IllegalStateException("this worker fails");
    }

    private static final class CharacterLists implements ParallelLoop.ListType<List<Character>> {
        @Override
        public List<Character> newList() {
            return new ArrayList<>();
        }

        @Override
        public int size(List<Character> list) {
            return list.size();
        }

        @Override
        public void truncate(List<Character> list, int size) {
            list.subList(size, list.size()).clear();
        }

        @Override
        public void append(List<Character> source, int from, int to, List<Character> out) {
            out.addAll(source.subList(from, to));
        }
    }
}
