package io.github.sepaxis.bench;

import java.lang.ref.Reference;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The terrain as a height field, against the same terrain as a mesh, and a world of blocks. */
final class GridSuite extends Suite {
    /** An edit must cost about the same in a world ten times as large. */
    private static final double EDIT_SCALING = 0.8;

    /** One field is too small to stand out from the noise of the heap. */
    private static final int FIELD_COPIES = 32;

    GridSuite() {
        super("grids");
        add(Terrain.FIELD, "build; bytes kept, for each sample", GridSuite::buildField);
        addAgainstMesh("ray", TerrainBenchmark.Rays.class).mustReach(1);
        addAgainstMesh("capsule sweep", TerrainBenchmark.Sweeps.class);
        addAgainstMesh("standing capsule contacts", TerrainBenchmark.StandingCapsules.class)
                .mustReach(1);
        addAgainstMesh("box contacts", TerrainBenchmark.Boxes.class).mustReach(1);

        add(BlockBenchmark.SMALL, "build; bytes kept, for each cell", GridSuite::buildBlocks);
        add(BlockBenchmark.SMALL, "picking a block", LevelSuite.passes(BlockBenchmark.Picks.class));
        add(BlockBenchmark.SMALL, "ray across the sky", LevelSuite.passes(BlockBenchmark.SkyRays.class));
        add(BlockBenchmark.SMALL, "player sweep", LevelSuite.passes(BlockBenchmark.Sweeps.class));
        Row edit = add(BlockBenchmark.SMALL, "edit", LevelSuite.passes(BlockBenchmark.Edits.class));
        add(BlockBenchmark.LARGE, "edit", LevelSuite.passes(BlockBenchmark.Edits.class))
                .against(edit)
                .mustReach(EDIT_SCALING);
    }

    @Override
    String unit() {
        return "call";
    }

    private Row addAgainstMesh(String name, Class<?> type) {
        Row mesh = add(Terrain.SMALL, name, LevelSuite.passes(type));
        return add(Terrain.FIELD, name, LevelSuite.passes(type)).against(mesh);
    }

    private static Timing buildField(String workload, Schedule unused) {
        Terrain terrain = new Terrain(workload);
        return build(
                () -> Stream.generate(terrain::toField).limit(FIELD_COPIES).toList(),
                FIELD_COPIES * terrain.positions.length / 3.0);
    }

    private static Timing buildBlocks(String workload, Schedule unused) {
        int width = BlockBenchmark.widthOf(workload);
        return build(() -> BlockBenchmark.world(width), (double) width * width * BlockBenchmark.HEIGHT);
    }

    private static Timing build(Supplier<?> factory, double units) {
        // The first build loads and compiles the classes.
        Objects.requireNonNull(factory.get());
        long before = Footprint.liveBytes(), start = System.nanoTime();
        Object shape = factory.get();
        double nanos = (System.nanoTime() - start) / units;
        try {
            return new Timing(nanos, nanos, OptionalDouble.of((Footprint.liveBytes() - before) / units));
        } finally {
            Reference.reachabilityFence(shape);
            Reference.reachabilityFence(factory);
        }
    }
}
