package io.github.sepaxis.casts;

import static io.github.sepaxis.testing.Coverage.cover;

import java.util.Optional;

/** The cases that the cast generators must keep producing. The rates are those of the space that has fewer. */
final class CastCoverage {
    private CastCoverage() {}

    /** Covers every outcome, and hits from every algorithm, in every scene and after very long motions. */
    static void coverEveryKind(Enum<?> scene, Sweep sweep, SweepJudge judge, Optional<Impact> hit) {
        boolean isMidPath = hit.filter(Impact::isMidPath).isPresent();
        boolean startedInside = hit.filter(Impact::startedInside).isPresent();
        cover("miss", 25, hit.isEmpty());
        cover("hit in mid-path", 30, isMidPath);
        cover("starts inside", 9, startedInside);
        cover(
                "starts touching",
                0.9,
                !startedInside && hit.filter(h -> h.fraction() == 0).isPresent());
        cover("graze", 1.4, judge.brushesPast());

        boolean isRound = sweep.a().radius() + sweep.b().radius() > 0;
        cover("hit on a box or polygon", 6, isMidPath && !isRound && sweep.b().isSweptExactly());
        cover("hit with a radius", 13, isMidPath && isRound);
        if (sweep.space() == Space.SOLID) {
            cover(
                    "iterated hit without a radius",
                    13,
                    isMidPath && !isRound && !sweep.b().isSweptExactly());
        }
        double size = sweep.a().truth(sweep.b()).accuracy().size();
        cover(
                "hit after a long motion",
                3.5,
                isMidPath && sweep.relativeMotion().length() > 100 * size);
        for (Enum<?> each : sweep.space().scenes()) {
            cover("hit in " + each, 1.3, isMidPath && scene == each);
        }
    }
}
