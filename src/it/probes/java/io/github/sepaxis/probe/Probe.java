package io.github.sepaxis.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Seeded work from across the library, whose bits must survive TeaVM and the shrinkers. */
public enum Probe {
    CASTING(100, Probe::casting),
    AXIS_ANGLE(500, SolidProbes::axisAngle),
    MATRICES(300, SolidProbes::matrices),
    BOXES(2000, SolidProbes::boxes),
    HULL_BUILDING(100, SolidProbes::hullBuilding),
    HULL_MERGING(200, SolidProbes::hullMerging),
    CONTACTS(1500, SolidProbes::contacts),
    DISTANCES(600, SolidProbes::distances),
    CASTS(1000, SolidProbes::casts),
    BATCH(60, SolidProbes::batch),
    WORLD(18, SolidProbes::world),
    PLACING(200, LevelProbes::placing),
    LEVEL_PAIRS(200, LevelProbes::pairs),
    TURNING(150, LevelProbes::turning),
    QUERIES(30, LevelProbes::queries),
    MOVER(24, LevelProbes::mover),
    POSES_2D(500, PlanarProbes::poses),
    OUTLINES_2D(150, PlanarProbes::outlines),
    POLYGONS_2D(1500, PlanarProbes::polygons),
    PARALLEL_EDGES_2D(300, PlanarProbes::parallelEdges),
    CONTACTS_2D(1500, PlanarProbes::contacts),
    DISTANCES_2D(600, PlanarProbes::distances),
    CASTS_2D(1000, PlanarProbes::casts),
    WORLD_2D(18, PlanarProbes::world),
    HOLES_2D(100, PlanarLevelProbes::holes),
    PLACING_2D(200, PlanarLevelProbes::placing),
    LEVEL_PAIRS_2D(200, PlanarLevelProbes::pairs),
    TURNING_2D(150, PlanarLevelProbes::turning),
    QUERIES_2D(30, PlanarLevelProbes::queries),
    MOVER_2D(24, PlanarLevelProbes::mover);

    private final int rounds;

    @SuppressWarnings("ImmutableEnumChecker") // References to static methods hold no state.
    private final BiConsumer<Dice, Bits> work;

    Probe(int rounds, BiConsumer<Dice, Bits> work) {
        this.rounds = rounds;
        this.work = work;
    }

    /** The plugin corrects this class too, so this tries conversions that the library only rarely makes. */
    private static void casting(Dice dice, Bits out) {
        for (double value : new double[] {1e10 * dice.signed(), dice.coordinate(), dice.signed() / dice.below(2)}) {
            out.add((int) value).add((long) value).add((int) (float) value).add((long) (float) value);
        }
    }

    /** Returns the bits of the results, one line a round. */
    public List<String> run() {
        List<String> lines = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            Bits bits = new Bits();
            work.accept(new Dice(round), bits);
            lines.add(bits.toString());
        }
        return lines;
    }
}
