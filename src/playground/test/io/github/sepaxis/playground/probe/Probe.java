package io.github.sepaxis.playground.probe;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** Seeded work from across the library, which both javac and TeaVM compile. */
public enum Probe {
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
    POSES_2D(500, PlanarProbes::poses),
    OUTLINES_2D(150, PlanarProbes::outlines),
    POLYGONS_2D(1500, PlanarProbes::polygons),
    PARALLEL_EDGES_2D(300, PlanarProbes::parallelEdges),
    CONTACTS_2D(1500, PlanarProbes::contacts),
    DISTANCES_2D(600, PlanarProbes::distances),
    CASTS_2D(1000, PlanarProbes::casts),
    WORLD_2D(18, PlanarProbes::world);

    private final int rounds;

    @SuppressWarnings("ImmutableEnumChecker") // References to static methods hold no state.
    private final BiConsumer<Dice, Bits> work;

    Probe(int rounds, BiConsumer<Dice, Bits> work) {
        this.rounds = rounds;
        this.work = work;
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
