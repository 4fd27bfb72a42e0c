package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Event;
import io.github.sepaxis.world.AnyWorld.Filter;
import io.github.sepaxis.world.AnyWorld.Form;
import io.github.sepaxis.world.AnyWorld.Listener;
import io.github.sepaxis.world.AnyWorld.Place;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Slow
class WorldThreadsTest {
    private static final int BODIES = 1500;
    private static final int THREADS = 4;

    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);

    @AfterEach
    void stopThreads() {
        pool.shutdownNow();
    }

    @ParameterizedTest
    @EnumSource
    void anyNumberOfThreadsGivesTheSameEventsInTheSameOrderOnTheCallingThread(Space space) {
        List<Event> alone = history(space, AnyWorld::step);
        AtomicInteger tasks = new AtomicInteger();
        Executor counting = task -> {
            tasks.incrementAndGet();
            pool.execute(task);
            // Some executors retry.
            pool.execute(task);
        };

        assertThat(alone).hasSizeGreaterThan(BODIES);
        for (int threads : new int[] {1, 2, 3, THREADS}) {
            assertThat(history(space, (world, listener) -> world.step(listener, counting, threads)))
                    .isEqualTo(alone);
        }
        assertThat(tasks).as("tasks handed to the executor").hasPositiveValue();
    }

    /** Nothing steps or asks before the threads do, so they also meet whatever a world puts off until it is needed. */
    @ParameterizedTest
    @EnumSource
    void manyThreadsMayQueryWhileNothingChanges(Space space) throws Exception {
        List<Object> alone = answers(space, scattered(space, new Draw(1)));
        AnyWorld shared = scattered(space, new Draw(1));
        CyclicBarrier start = new CyclicBarrier(THREADS);
        Callable<List<Object>> asker = () -> {
            start.await();
            return answers(space, shared);
        };

        for (Future<List<Object>> answers : pool.invokeAll(Collections.nCopies(THREADS, asker))) {
            assertThat(answers.get()).isEqualTo(alone);
        }
    }

    private static List<Event> history(Space space, BiConsumer<AnyWorld, Listener> step) {
        Draw draw = new Draw(1);
        AnyWorld world = scattered(space, draw);
        Thread caller = Thread.currentThread();
        List<Event> events = new ArrayList<>();
        for (int frame = 0; frame < 4; frame++) {
            world.setSeamless(frame >= 2);
            step.accept(world, event -> events.add(Thread.currentThread().equals(caller) ? event : null));
            world.remove(frame);
            for (int body = frame + 1; body < BODIES; body += 2) {
                world.setPose(body, Place.any(draw, reach(space)));
            }
        }
        assertThat(events).as("events, or null if on another thread").doesNotContainNull();
        return events;
    }

    private static List<Object> answers(Space space, AnyWorld world) {
        Draw draw = new Draw(2);
        List<Object> answers = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            Placed probe = new Placed(Form.any(draw), Place.any(draw, reach(space)));
            Xyz from = probe.place().position();
            Xyz motion = draw.within(6);
            answers.add(world.raycast(from, from.plus(motion), Filter.NONE));
            answers.add(world.raycastAll(from, from.plus(motion), Filter.NONE));
            answers.add(world.sweep(probe, motion, Filter.NONE));
            answers.add(world.overlapping(probe, Filter.NONE));
            answers.add(world.containing(from, Filter.NONE));
        }
        return answers;
    }

    private static AnyWorld scattered(Space space, Draw draw) {
        AnyWorld world = space.newWorld(0.05);
        for (int i = 0; i < BODIES; i++) {
            int body = world.add(Form.any(draw), i % 7 == 0);
            world.setPose(body, Place.any(draw, reach(space)));
            world.setSensor(body, i % 11 == 0);
        }
        return world;
    }

    private static double reach(Space space) {
        return space == Space.SOLID ? 22 : 64;
    }
}
