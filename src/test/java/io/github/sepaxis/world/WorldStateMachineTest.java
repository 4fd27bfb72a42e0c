package io.github.sepaxis.world;

import static io.github.sepaxis.testing.Coverage.cover;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Generators;
import io.github.sepaxis.testing.Slow;
import io.github.sepaxis.world.WorldModel.Change;
import io.github.sepaxis.world.WorldModel.Situation;
import java.util.function.BiConsumer;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.state.Action;
import net.jqwik.api.state.ActionChain;
import net.jqwik.api.state.ActionChainArbitrary;
import net.jqwik.api.state.Transformer;
import net.jqwik.api.statistics.StatisticsReport;

/**
 * Whatever is done to a world, between steps or by a listener, its events and queries are those of testing every pair.
 */
@StatisticsReport(onFailureOnly = true)
@Slow
class WorldStateMachineTest {

    @Property(tries = 60)
    void theSolidWorldAgreesWithTestingEveryPair(@ForAll("solid") ActionChain<EventLedger> chain) {
        runToTheEnd(chain);
    }

    @Property(tries = 60)
    void theFlatWorldAgreesWithTestingEveryPair(@ForAll("flat") ActionChain<EventLedger> chain) {
        runToTheEnd(chain);
    }

    @Provide
    Arbitrary<ActionChain<EventLedger>> solid() {
        return Arbitraries.of(0.0, 0.3).flatMap(margin -> histories(Space.SOLID, margin));
    }

    @Provide
    Arbitrary<ActionChain<EventLedger>> flat() {
        return Arbitraries.of(0.0, 0.3).flatMap(margin -> histories(Space.FLAT, margin));
    }

    private static void runToTheEnd(ActionChain<EventLedger> chain) {
        EventLedger ledger = chain.run();
        ledger.step(event -> {});

        for (Situation situation : Situation.values()) {
            cover(situation.name(), 60, ledger.model.situations.contains(situation));
        }
        for (Change change : Change.values()) {
            cover(change.name(), 90, ledger.model.changes.contains(change));
        }
    }

    private static Arbitrary<ActionChain<EventLedger>> histories(Space space, double margin) {
        ActionChainArbitrary<EventLedger> chains = ActionChain.startWith(
                        () -> new EventLedger(new WorldModel(space, margin)))
                .withAction(4, action("step", (ledger, draw) -> ledger.step(event -> {})))
                .withAction(2, action("step and meddle", (ledger, draw) -> ledger.step(event -> meddle(ledger, draw))))
                .withAction(2, action("step and throw", (ledger, draw) -> ledger.step(event -> mayThrow(draw))))
                .withAction(
                        1,
                        action(
                                "step, meddle and throw",
                                (ledger, draw) -> ledger.step(event -> {
                                    meddle(ledger, draw);
                                    mayThrow(draw);
                                })))
                .withAction(3, action("query", (ledger, draw) -> ledger.model.checkQueries(draw)))
                .withAction(3, action("snapshot", EventLedger::save))
                .withAction(2, action("restore", EventLedger::restore));
        for (Change change : Change.values()) {
            chains = chains.withAction(
                    change == Change.ADD ? 6 : 2,
                    action(change.name(), (ledger, draw) -> ledger.model.apply(change, draw)));
        }
        return chains.withMaxTransformations(160);
    }

    private static void meddle(EventLedger ledger, Draw draw) {
        if (draw.below(6) == 0) {
            Change[] changes = Change.values();
            ledger.model.apply(changes[draw.below(changes.length)], draw);
            if (draw.below(3) == 0) {
                ledger.model.checkQueries(draw);
            }
            if (draw.below(4) == 0) {
                ledger.save(draw);
            }
        }
    }

    private static void mayThrow(Draw draw) {
        if (draw.below(4) == 0) {
            throw new EventLedger.Interruption();
        }
    }

    /** Each run draws afresh from the seed, so that a chain can be replayed while it shrinks. */
    private static Action.Independent<EventLedger> action(String name, BiConsumer<EventLedger, Draw> effect) {
        return () -> Generators.drawn(draw -> draw.below(Integer.MAX_VALUE))
                .map(seed -> Transformer.mutate(name + " " + seed, ledger -> effect.accept(ledger, new Draw(seed))));
    }
}
