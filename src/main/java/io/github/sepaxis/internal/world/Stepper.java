package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Threads;
import io.github.sepaxis.internal.level.PartGeometry;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;

/**
 * A world's step: it updates the trees, finds and tests the changed pairs, and then delivers the events.
 *
 * <p>A step that fails before its events has changed nothing that shows, and the next one starts afresh. All pairs are
 * settled before the first event is delivered. So nothing that a listener does can change this step's events, and a
 * listener that throws leaves the world intact, with only some events still to deliver.
 *
 * @param <B> the public body class
 * @param <L> the public listener interface
 */
public final class Stepper<B, L> {
    /** The manifolds lie in the order of testing. Fetching this many ahead overlaps their cache misses. */
    private static final int PREFETCH_COUNT = 16;

    /** Never read. Writing it keeps the compiler from removing the loads that prefetch. */
    long prefetchedSum;

    private final BodyStore<B, ?> bodies;
    private final ContactTable table;
    private final BroadPhase broadPhase;
    private final Dependents dependents;
    private final EventSink<B, L> listenerSink;
    private final PendingEvents<B> pendingEvents = new PendingEvents<>();
    private final Threads threads = new Threads();

    // How far this step's events have got through the exits and the touching pairs. After a throw, the rest starts
    // here.
    private int nextExit, nextTouching;

    private boolean isStepping;

    /** Each thread gets one collider, and one geometry when it first meets parts or seams. */
    public <C> Stepper(
            BodyStore<B, C> bodies,
            Supplier<PairCollider> colliderFactory,
            Supplier<PartGeometry<C>> geometryFactory,
            EventSink<B, L> listenerSink,
            int dimensions) {
        this.bodies = bodies;
        this.listenerSink = listenerSink;
        table = new ContactTable(bodies, dimensions);
        dependents = new Dependents(bodies);
        broadPhase = new BroadPhase(bodies, () -> {
            PairCollider collider = colliderFactory.get();
            ManifoldPages.Writer writer = table.manifolds.new Writer();
            return new PairTester<>(
                    bodies,
                    collider,
                    writer,
                    () -> new LevelTester<>(bodies, collider, geometryFactory.get(), writer, dependents));
        });
    }

    public boolean isStepping() {
        return isStepping;
    }

    public void step(L listener, Executor executor, int parallelism) {
        Objects.requireNonNull(listener, "listener");
        if (isStepping) {
            throw new IllegalStateException("step was called from a listener: let the running step end first");
        }
        threads.offer(executor, parallelism);
        isStepping = true;
        try {
            updatePairs();
            deliverEvents(listener);
        } finally {
            threads.release();
            isStepping = false;
        }
    }

    /** Inside a listener, this step's remaining events count as owed, as if the listener had thrown. */
    public void save(SavedContacts<B> out) {
        TouchingPairs touching = table.touching;
        out.touching.clear();
        for (int i = 0; i < touching.size(); i++) {
            if (touching.startsPair(i)) {
                out.touching.add(bodyA(touching.pair(i)));
                out.touching.add(bodyB(touching.pair(i)));
            }
        }
        out.pendingEvents.copyFrom(pendingEvents);
        if (isStepping) {
            queueRemaining(out.pendingEvents);
        }
    }

    /**
     * The bodies must have been restored already, and every moving one marked as changed.
     *
     * @param idOfBody gives a body's id, and one from {@link BodyStore#addRemoved} if it has none
     */
    public void restore(SavedContacts<B> saved, ToIntFunction<B> idOfBody) {
        bodies.releaseRemoved(bodies.removed.size);
        table.touching.clear();
        for (int i = 0; i < saved.touching.size(); i += 2) {
            int idA = idOfBody.applyAsInt(saved.touching.get(i)), idB = idOfBody.applyAsInt(saved.touching.get(i + 1));
            table.touching.addWithoutManifold(PairList.pair(idA, idB));
        }
        pendingEvents.copyFrom(saved.pendingEvents);
    }

    private void updatePairs() {
        bodies.trees.update(threads);
        threads.throwKeptError();
        dependents.markChanged();
        table.exits.size = 0;
        if (bodies.changed.size > 0) {
            try {
                broadPhase.findTouching(table.startUpdate(), threads);
                threads.throwKeptError();
                table.finishUpdate();
            } catch (RuntimeException | Error failure) {
                table.abandonUpdate();
                throw failure;
            }
            bodies.clearChanges();
        }
    }

    private void deliverEvents(L listener) {
        int removedBeforeEvents = bodies.removed.size;
        nextExit = 0;
        nextTouching = 0;
        try {
            pendingEvents.deliver(listenerSink, listener);
            deliverExits(listener);
            deliverTouching(listener);
        } finally {
            // Nothing remains unless the listener threw.
            queueRemaining(pendingEvents);
            for (; nextTouching < table.touching.size(); nextTouching++) {
                table.touching.setEntering(nextTouching, false);
            }
            bodies.releaseRemoved(removedBeforeEvents);
        }
    }

    /** Each event counts as delivered before the listener is called, so that a throw cannot make it repeat. */
    private void deliverExits(L listener) {
        while (nextExit < table.exits.size) {
            long pair = table.exits.pairs[nextExit++];
            listenerSink.exit(listener, bodyA(pair), bodyB(pair));
        }
    }

    private void deliverTouching(L listener) {
        TouchingPairs touching = table.touching;
        while (nextTouching < touching.size()) {
            int index = nextTouching++;
            if (index % PREFETCH_COUNT == 0) {
                prefetch(index, Math.min(touching.size(), index + PREFETCH_COUNT));
            }
            B a = bodyA(touching.pair(index)), b = bodyB(touching.pair(index));
            if (touching.isEntering(index)) {
                touching.setEntering(index, false);
                listenerSink.enter(listener, a, b);
            }
            if (touching.pointCount(index) > 0) {
                listenerSink.contact(listener, a, b, table, index);
            }
        }
    }

    private void prefetch(int from, int to) {
        long sum = 0;
        for (int index = from; index < to; index++) {
            sum += table.prefetchManifold(index) + listenerSink.prefetch(bodyB(table.touching.pair(index)));
        }
        prefetchedSum = sum;
    }

    private void queueRemaining(PendingEvents<B> queue) {
        for (int i = nextExit; i < table.exits.size; i++) {
            queue.add(false, bodyA(table.exits.pairs[i]), bodyB(table.exits.pairs[i]));
        }
        TouchingPairs touching = table.touching;
        // The contact events are dropped: if a pair still touches, the next step reports it with a newer manifold.
        for (int i = nextTouching; i < touching.size(); i++) {
            if (touching.isEntering(i)) {
                queue.add(true, bodyA(touching.pair(i)), bodyB(touching.pair(i)));
            }
        }
    }

    private B bodyA(long pair) {
        return bodies.body(PairList.idA(pair));
    }

    private B bodyB(long pair) {
        return bodies.body(PairList.idB(pair));
    }
}
