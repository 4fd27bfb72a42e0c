package io.github.sepaxis.casts;

import java.util.Optional;
import net.jqwik.api.statistics.Statistics;

/**
 * Fails a property whose generator has stopped producing the cases that it is about. Each minimum is a percentage of
 * the tries, and at most about half of what the generators give, so that no seed falls below it by chance.
 */
final class CastCoverage {
    private CastCoverage() {}

    /** Counts one try, and requires that the condition holds in at least this percentage of all of them. */
    static void require(String label, boolean holds, double leastPercent) {
        Statistics.label(label)
                .collect(holds)
                .coverage(coverage -> coverage.check(true).percentage(percent -> percent >= leastPercent));
    }

    /** Requires every outcome, and hits from every algorithm, in every scene and after very long motions. */
    static void requireEveryKind(Enum<?> scene, Sweep sweep, SweepJudge judge, Optional<Impact> hit) {
        boolean isMidPath = hit.filter(Impact::isMidPath).isPresent();
        boolean startedInside = hit.filter(Impact::startedInside).isPresent();
        require("miss", hit.isEmpty(), 10);
        require("hit in mid-path", isMidPath, 10);
        require("starts inside", startedInside, 5);
        require(
                "starts touching",
                !startedInside && hit.filter(h -> h.fraction() == 0).isPresent(),
                0.2);
        require("graze", judge.brushesPast(), 0.4);

        boolean isRound = sweep.a().radius() + sweep.b().radius() > 0;
        require("hit on a box or polygon", isMidPath && !isRound && sweep.b().isSweptExactly(), 1);
        require("hit with a radius", isMidPath && isRound, 3);
        if (sweep.space() == Space.SOLID) {
            require(
                    "iterated hit without a radius",
                    isMidPath && !isRound && !sweep.b().isSweptExactly(),
                    1);
        }
        double size = sweep.a().truth(sweep.b()).accuracy().size();
        require("hit after a long motion", isMidPath && sweep.relativeMotion().length() > 100 * size, 0.5);
        for (Enum<?> each : sweep.space().scenes()) {
            require("hit in " + each, isMidPath && scene == each, 0.4);
        }
    }
}
