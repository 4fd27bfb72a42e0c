package io.github.sepaxis.batch;

import static io.github.sepaxis.batch.BatchFixture.hitsIn;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.sepaxis.batch.BatchFixture.Hit;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Slow;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.RejectedExecutionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The timeout only turns a deadlock into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
@Slow
class BoxBatchThreadsTest {
    private static final int PAIRS = 10_007;
    private static final BatchFixture FIXTURE = BatchFixture.drawn(new Draw(1), PAIRS);

    private final ExecutorService pool = Executors.newFixedThreadPool(4);
    private final ContactList out = new ContactList();
    private final ManifoldList manifolds = new ManifoldList();

    @AfterEach
    void stopThePool() {
        pool.shutdownNow();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 64})
    void anyParallelismGivesTheSingleCallsInPairOrder(int parallelism) {
        for (int pairCount : new int[] {PAIRS, 0, 1, 65, 1025, 4096, PAIRS - 1}) {
            assertEqualsSingleCalls(pairCount, pool, parallelism);
        }
    }

    @Test
    void anExecutorMayRunTasksOnTheCallingThread() {
        assertEqualsSingleCalls(PAIRS, Runnable::run, 4);
    }

    @Test
    void theCallerDoesTheWorkThatAnExecutorRejects() {
        assertEqualsSingleCalls(
                PAIRS,
                task -> {
                    throw new RejectedExecutionException("full");
                },
                4);
    }

    @Test
    void theCallerDoesTheWorkOfAnExecutorThatIsBroken() {
        assertEqualsSingleCalls(
                PAIRS,
                task -> {
                    throw new IllegalStateException("broken");
                },
                4);
    }

    @Test
    void anErrorOfTheExecutorIsThrownWhenTheOutputIsComplete() {
        Error failure = new OutOfMemoryError("unable to create native thread");
        Executor failing = task -> {
            throw failure;
        };

        assertThatThrownBy(() -> FIXTURE.batch.collide(FIXTURE.pairs, PAIRS, out, failing, 4))
                .isSameAs(failure);
        assertThatThrownBy(() -> FIXTURE.batch.manifolds(FIXTURE.pairs, PAIRS, 0, manifolds, failing, 4))
                .isSameAs(failure);

        assertThat(hitsIn(out)).isEqualTo(FIXTURE.singleCalls(PAIRS));
        assertEqualsSingleCalls(PAIRS, pool, 4);
    }

    @Test
    void theCallerDoesTheWorkThatAnExecutorNeverStarts() {
        List<Runnable> queued = new ArrayList<>();

        assertEqualsSingleCalls(PAIRS, queued::add, 4);

        assertThat(queued).as("three helpers for each of two calls").hasSize(6);
    }

    @Test
    void tasksThatStartAfterTheirCallHasReturnedDisturbNothing() {
        List<Runnable> late = new ArrayList<>();
        assertEqualsSingleCalls(PAIRS, late::add, 4);

        assertEqualsSingleCalls(PAIRS / 2, task -> late.forEach(Runnable::run), 4);
        late.forEach(Runnable::run);

        assertThat(hitsIn(out)).isEqualTo(FIXTURE.singleCalls(PAIRS / 2));
    }

    @Test
    void aCallFromTheExecutorsOnlyThreadDoesNotDeadlock() throws Exception {
        ExecutorService single = Executors.newSingleThreadExecutor();
        try {
            single.submit(() -> assertEqualsSingleCalls(PAIRS, single, 4)).get();
        } finally {
            single.shutdownNow();
        }
    }

    @Test
    void anInterruptedCallerGetsTheWholeAnswerAndStaysInterrupted() {
        Thread.currentThread().interrupt();

        assertEqualsSingleCalls(PAIRS, pool, 4);

        assertThat(Thread.interrupted()).isTrue();
    }

    @Test
    void singleCallsOnSharedBoxesDoNotDisturbEachOther() throws Exception {
        List<Hit> expected = FIXTURE.singleCalls(PAIRS);
        List<Future<List<Hit>>> runs = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            runs.add(pool.submit(() -> FIXTURE.singleCalls(PAIRS)));
        }
        for (Future<List<Hit>> run : runs) {
            assertThat(run.get()).isEqualTo(expected);
        }
    }

    private void assertEqualsSingleCalls(int pairCount, Executor executor, int parallelism) {
        List<Hit> expected = FIXTURE.singleCalls(pairCount);

        assertThat(FIXTURE.batch.collide(FIXTURE.pairs, pairCount, out, executor, parallelism))
                .isEqualTo(expected.size());
        assertThat(hitsIn(out)).isEqualTo(expected);

        FIXTURE.batch.manifolds(FIXTURE.pairs, pairCount, 0.01, manifolds, executor, parallelism);
        assertThat(BatchFixture.patchesIn(manifolds)).isEqualTo(FIXTURE.singleManifolds(pairCount, 0.01));
    }
}
