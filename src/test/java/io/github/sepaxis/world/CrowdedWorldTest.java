package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.world.AnyWorld.Event;
import io.github.sepaxis.world.WorldModel.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Testing every pair, against a world with enough pairs to sort them, share them among threads and rebuild a tree. */
@Slow
class CrowdedWorldTest {
    private static final int BODIES = 260;
    private static final int MAX_THREADS = 8;

    /** This many fill several blocks of the prefilter, and several pages of manifolds. */
    private static final int MANY_PAIRS = 1024;

    /** No teleports, which would thin the crowd out. */
    private static final List<Change> SINGLE_CHANGES = List.of(
            Change.ADD,
            Change.NUDGE,
            Change.TURN,
            Change.RESHAPE,
            Change.REFILTER,
            Change.TOGGLE_SENSOR,
            Change.REMOVE);

    private final ExecutorService pool = Executors.newFixedThreadPool(MAX_THREADS - 1);
    private final AtomicInteger tasks = new AtomicInteger();

    @AfterEach
    void stopThreads() {
        pool.shutdownNow();
    }

    @ParameterizedTest
    @EnumSource
    void agreesWithTestingEveryPairOnAnyNumberOfThreads(Space space) {
        Draw draw = new Draw(5);
        WorldModel model = new WorldModel(space, 0.1, space == Space.SOLID ? 4 : 7);
        EventLedger ledger = new EventLedger(model);
        for (int i = 0; i < BODIES; i++) {
            model.apply(Change.ADD, draw);
        }

        for (int threads = 1; threads <= MAX_THREADS; threads++) {
            // Every other step leaves most bodies at rest.
            if (threads % 2 == 0) {
                model.apply(Change.NUDGE_ALL, draw);
            }
            for (int i = 0; i < BODIES / 5; i++) {
                change(model, draw);
            }
            boolean interrupts = threads % 3 == 0;
            List<Event> events = step(ledger, threads, draw, interrupts);
            if (!interrupts) {
                assertThat(events)
                        .filteredOn(event -> event.type() == AnyWorld.EventKind.CONTACT)
                        .hasSizeGreaterThan(MANY_PAIRS);
            }
            model.checkQueries(draw);
        }

        assertThat(tasks).as("tasks handed to the executor").hasValueGreaterThan(2 * MAX_THREADS);
    }

    private List<Event> step(EventLedger ledger, int threads, Draw draw, boolean interrupts) {
        List<Event> events = new ArrayList<>();
        ledger.step((world, listener) -> world.step(listener, this::execute, threads), event -> {
            events.add(event);
            if (draw.below(200) == 0) {
                change(ledger.model, draw);
            }
            if (interrupts && events.size() == 20 * threads) {
                throw new EventLedger.Interruption();
            }
        });
        return events;
    }

    private void execute(Runnable task) {
        tasks.incrementAndGet();
        pool.execute(task);
    }

    private static void change(WorldModel model, Draw draw) {
        model.apply(SINGLE_CHANGES.get(draw.below(SINGLE_CHANGES.size())), draw);
    }
}
