package io.github.sepaxis.world;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Event;
import io.github.sepaxis.world.AnyWorld.EventKind;
import io.github.sepaxis.world.AnyWorld.Listener;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.WorldModel.Pair;
import io.github.sepaxis.world.WorldModel.Situation;
import io.github.sepaxis.world.WorldModel.Touch;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;

/** Holds the events of a model's steps against the pairs that touched when each step began. */
final class EventLedger {
    /** What a listener throws on purpose. */
    static final class Interruption extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    final WorldModel model;

    private final Set<Pair> entered = new HashSet<>();

    /** The manifolds of the running step that have not come yet. */
    private final Map<Pair, List<Patch>> awaited = new HashMap<>();

    /** What touched in each step whose events are not all out yet, oldest first. The last is the running step. */
    private final Deque<Set<Pair>> debts = new ArrayDeque<>();

    /** Whether the step whose events are coming out is past its exits. */
    private boolean exitsAreOver;

    private record Moment(WorldModel.Moment model, Set<Pair> entered, List<Set<Pair>> debts, boolean exitsAreOver) {}

    private final List<Moment> moments = new ArrayList<>();

    /** The last pair that had an event among this step's exits, or among its other events. */
    private Pair lastPair;

    EventLedger(WorldModel model) {
        this.model = model;
    }

    /** Takes a snapshot, now and then into an earlier one. */
    void save(Draw draw) {
        Moment reused = moments.size() > draw.below(6) ? moments.remove(draw.below(moments.size())) : null;
        WorldModel.Moment saved = model.save(reused == null ? null : reused.model());
        moments.add(new Moment(saved, Set.copyOf(entered), List.copyOf(debts), exitsAreOver));
    }

    /** Restores any of the snapshots, which may be of another course of events. */
    void restore(Draw draw) {
        if (moments.isEmpty()) {
            return;
        }
        Moment moment = moments.get(draw.below(moments.size()));
        model.restore(moment.model());
        entered.clear();
        entered.addAll(moment.entered());
        debts.clear();
        debts.addAll(moment.debts());
        exitsAreOver = moment.exitsAreOver();
        model.situations.add(Situation.WORLD_IS_RESTORED);
    }

    /** Steps, and lets {@code reaction} see each event once it has been booked. */
    void step(Listener reaction) {
        step(AnyWorld::step, reaction);
    }

    void step(BiConsumer<AnyWorld, Listener> stepping, Listener reaction) {
        Map<Pair, Touch> touching = model.touching();
        awaited.clear();
        lastPair = null;
        touching.forEach((pair, touch) -> awaited.put(pair, new ArrayList<>(touch.patches())));
        debts.add(touching.keySet());
        try {
            stepping.accept(model.world, event -> {
                book(event);
                reaction.on(event);
            });
        } catch (Interruption e) {
            model.situations.add(Situation.LISTENER_THROWS);
            return;
        }
        Set<Pair> due = debts.getLast();
        debts.clear();
        exitsAreOver = false;
        assertThat(entered).as("pairs that entered and did not exit").isEqualTo(due);
        assertThat(awaited)
                .as("manifolds that never came")
                .allSatisfy((pair, patches) -> assertThat(patches).isEmpty());
    }

    private void book(Event event) {
        while (debts.size() > 1 && entered.equals(debts.getFirst())) {
            debts.removeFirst();
            lastPair = null;
            exitsAreOver = false;
        }
        Set<Pair> due = debts.getFirst();
        boolean paying = debts.size() > 1;
        Pair pair = new Pair(event.a(), event.b());
        model.situations.add(
                switch (event.type()) {
                    case ENTER -> Situation.ENTER_EVENT;
                    case CONTACT -> Situation.CONTACT_EVENT;
                    case EXIT -> Situation.EXIT_EVENT;
                });
        if (paying) {
            model.situations.add(Situation.EVENT_OF_AN_EARLIER_STEP);
        }
        assertThat(due.contains(pair)).as("touching at %s", event).isEqualTo(event.type() != EventKind.EXIT);
        if (event.type() == EventKind.EXIT) {
            assertThat(exitsAreOver)
                    .as("%s comes after other events of its step", event)
                    .isFalse();
        } else if (!exitsAreOver) {
            exitsAreOver = true;
            lastPair = null;
        }
        if (lastPair != null) {
            assertThat(List.of(lastPair, pair))
                    .isSortedAccordingTo(Comparator.comparing(Pair::a).thenComparing(Pair::b));
        }
        lastPair = pair;
        switch (event.type()) {
            case ENTER -> assertThat(entered.add(pair)).as("%s is news", event).isTrue();
            case EXIT ->
                assertThat(entered.remove(pair)).as("%s is news", event).isTrue();
            case CONTACT -> {
                assertThat(paying).as("%s comes while events are owed", event).isFalse();
                assertThat(entered.contains(pair))
                        .as("%s follows its enter", event)
                        .isTrue();
                List<Patch> patches = awaited.get(pair);
                Optional<Patch> match = patches.stream()
                        .filter(patch -> isSame(event.patch(), patch))
                        .findFirst();
                assertThat(match)
                        .as("%s with %s among %s", event, event.patch(), patches)
                        .isPresent();
                patches.remove(match.get());
            }
        }
    }

    /**
     * The order of the points, and whether two that all but coincide are merged, can hang on a placement's last bits.
     */
    private static boolean isSame(Patch actual, Patch expected) {
        double error = actual.normal().minus(expected.normal()).length()
                + strayOf(actual, expected)
                + strayOf(expected, actual);
        return error < WorldModel.SLACK && Set.copyOf(actual.parts()).equals(Set.copyOf(expected.parts()));
    }

    /** How far the points of {@code patch} are from their nearest in {@code other}, in place and depth. */
    private static double strayOf(Patch patch, Patch other) {
        double stray = 0;
        for (int i = 0; i < patch.points().size(); i++) {
            Xyz point = patch.points().get(i);
            double penetration = patch.penetrations().get(i);
            stray += IntStream.range(0, other.points().size())
                    .mapToDouble(j -> other.points().get(j).minus(point).length()
                            + Math.abs(other.penetrations().get(j) - penetration))
                    .min()
                    .orElseThrow();
        }
        return stray;
    }
}
