package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.ParallelLoop;
import io.github.sepaxis.internal.level.PartGeometry;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Supplier;

/**
 * A world's step: the broad phase, the narrow phase, and then the events.
 *
 * <p>All pairs are settled before the first event is delivered. So nothing that a listener does can change this step's
 * events, and a listener that throws leaves the world intact, with only some events still to deliver.
 *
 * @param <B> the public body class
 * @param <L> the public listener interface
 */
public final class Stepper<B, L> {
    /** The candidates that a thread takes at a time: about 100 microseconds of work. */
    private static final int CHUNK_SIZE = 512;

    private final BodyStore<B, ?> bodies;
    private final BroadPhase broadPhase;
    private final SeamlessPairs seamlessPairs;
    private final ParallelLoop<PairList, TouchingPairs> pairTests;
    private final EventSink<B, L> listenerSink;

    private final PairList candidates = new PairList();
    private final PreviousContacts previousContacts = new PreviousContacts();
    private final TouchingPairs touching;
    private final PendingEvents<B, L> pendingEvents = new PendingEvents<>();
    private final IntList removedIds = new IntList();

    // How far this step's events have got through each of the two lists. After a throw, the rest starts here.
    private int nextPreviousContact, nextTouchingPair;

    private boolean isStepping;

    /** Each thread gets one collider, and one geometry when it first meets parts or seams. */
    public <C> Stepper(
            BodyStore<B, C> bodies,
            Supplier<PairCollider<C>> colliderFactory,
            Supplier<PartGeometry<C>> geometryFactory,
            EventSink<B, L> listenerSink,
            int dimensions) {
        this.bodies = bodies;
        this.listenerSink = listenerSink;
        broadPhase = new BroadPhase(bodies, dimensions);
        seamlessPairs = new SeamlessPairs(bodies);
        touching = new TouchingPairs(dimensions);
        Supplier<ParallelLoop.Worker<PairList, TouchingPairs>> testerFactory =
                () -> new PairTester<>(bodies, colliderFactory.get(), geometryFactory, previousContacts);
        pairTests = new ParallelLoop<>(
                CHUNK_SIZE, testerFactory.get(), testerFactory, new TouchingPairs.ListType(dimensions));
    }

    public void step(L listener, Executor executor, int parallelism) {
        Objects.requireNonNull(listener, "listener");
        if (isStepping) {
            throw new IllegalStateException("step was called from a listener: let the running step end first");
        }
        Objects.requireNonNull(executor, "executor");
        Arguments.requireParallelism(parallelism);
        isStepping = true;
        try {
            findCandidates();
            // Pairs in which nothing has changed stay in the list, and the tests append those that touch now.
            previousContacts.takeChangedPairs(touching, bodies);
            testCandidates(executor, parallelism);
            bodies.clearChanges(removedIds);
            deliverEvents(listener);
        } finally {
            isStepping = false;
        }
    }

    private void findCandidates() {
        bodies.markBuriedBodiesChanged();
        if (bodies.isSeamless()) {
            seamlessPairs.markDependents();
            broadPhase.findCandidates(candidates);
            seamlessPairs.groupByMover(candidates);
        } else {
            broadPhase.findCandidates(candidates);
        }
    }

    private void testCandidates(Executor executor, int parallelism) {
        // Wrapping the executor allocates, so it is done only if the work is going to be shared.
        Executor guarded = pairTests.usesHelpers(candidates.size, parallelism) ? onlyRejecting(executor) : executor;
        pairTests.run(candidates, candidates.size, touching, touching.end(), guarded, parallelism);
    }

    /**
     * Turns whatever an executor throws into a rejection, after which the calling thread does the work. The changed
     * pairs have already left the touching list, so the step cannot be abandoned.
     */
    private static Executor onlyRejecting(Executor executor) {
        return task -> {
            try {
                executor.execute(task);
            } catch (RuntimeException | Error failure) {
                throw new RejectedExecutionException(failure);
            }
        };
    }

    private void deliverEvents(L listener) {
        nextPreviousContact = 0;
        nextTouchingPair = 0;
        try {
            pendingEvents.deliver(listenerSink, listener);
            deliverRemaining(listenerSink, listener);
        } finally {
            // Nothing remains unless the listener threw.
            deliverRemaining(pendingEvents, listener);
            while (removedIds.size > 0) {
                bodies.releaseId(removedIds.pop());
            }
        }
    }

    /** Each event counts as delivered before the listener is called, so that a throw cannot make it repeat. */
    private void deliverRemaining(EventSink<B, L> sink, L listener) {
        while (nextPreviousContact < previousContacts.size()) {
            int index = nextPreviousContact++;
            if (!previousContacts.isConfirmed(index)) {
                long pair = previousContacts.pair(index);
                sink.exit(listener, bodies.body(PairList.idA(pair)), bodies.body(PairList.idB(pair)));
            }
        }
        while (nextTouchingPair < touching.end()) {
            int at = nextTouchingPair;
            nextTouchingPair = touching.next(at);
            long pair = touching.pair(at);
            B a = bodies.body(PairList.idA(pair)), b = bodies.body(PairList.idB(pair));
            if (touching.isEntering(at)) {
                touching.clearEntering(at);
                sink.enter(listener, a, b);
            }
            if (touching.hasManifold(at)) {
                sink.contact(listener, a, b, touching, at);
            }
        }
    }
}
