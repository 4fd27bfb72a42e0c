package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.result.ManifoldResult;
import java.util.Objects;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * A world's step: finds the pairs that changed, tests them, and only then delivers the events. So nothing that a
 * listener does can reach this step's events, and one that throws leaves merely some events to postpone.
 */
public final class Stepper<B> {
    private final Bodies<B> bodies;
    private final BroadPhase broadPhase;
    private final PairTester<B> tester;
    private final IntList removed = new IntList();
    private final Postponed<B> postponed = new Postponed<>();

    // The first doubtful pair and the first record whose events have not begun.
    private int nextDoubtful, nextRecord;
    private boolean isStepping;

    public Stepper(Bodies<B> bodies, Supplier<NarrowPhase<B>> narrowPhases, int dimensions) {
        this.bodies = bodies;
        broadPhase = new BroadPhase(bodies, dimensions);
        tester = new PairTester<>(bodies, narrowPhases, dimensions);
    }

    /** Each contact's points are put into {@code manifold} just before its event. */
    public void step(Events<B> events, ManifoldResult manifold, Executor executor, int parallelism) {
        Objects.requireNonNull(executor, "executor");
        Arguments.requireParallelism(parallelism);
        isStepping = true;
        try {
            broadPhase.findCandidates();
            tester.test(broadPhase.candidates, executor, parallelism);
            bodies.clearChanges(removed);
            deliver(events, manifold);
        } finally {
            isStepping = false;
        }
    }

    public void requireIdle() {
        if (isStepping) {
            throw new IllegalStateException("step was called from a listener: let the running step end first");
        }
    }

    private void deliver(Events<B> events, ManifoldResult manifold) {
        nextDoubtful = 0;
        nextRecord = 0;
        try {
            postponed.deliverTo(events);
            deliverRest(events, manifold);
        } finally {
            // After a throw, the pairs that are left keep their enter and exit events for the next step.
            deliverRest(postponed, manifold);
            while (removed.size > 0) {
                bodies.release(removed.pop());
            }
        }
    }

    /** Each pair is ticked off before its listener calls, so that a throw neither loses nor repeats it. */
    private void deliverRest(Events<B> events, ManifoldResult manifold) {
        PairList doubtful = tester.doubtful.list;
        while (nextDoubtful < doubtful.size) {
            long pair = doubtful.pairs[nextDoubtful++];
            if ((pair & DoubtfulPairs.CONFIRMED) == 0) {
                events.exit(bodies.get(PairList.a(pair)), bodies.get(PairList.b(pair)));
            }
        }
        Records touching = tester.touching;
        while (nextRecord < touching.size) {
            int at = nextRecord;
            long head = touching.words[at];
            nextRecord += touching.length(head);
            B a = bodies.get(PairList.a(head)), b = bodies.get(PairList.b(head));
            if ((head & Records.ENTERING) != 0) {
                touching.words[at] = head & ~Records.ENTERING;
                events.enter(a, b);
            }
            if (Records.pointCount(head) > 0) {
                touching.unpack(at, manifold);
                events.contact(a, b);
            }
        }
    }
}
