package io.github.sepaxis.bench;

/** Building a terrain's mesh and querying it, against Jolt, and again with ten times the triangles. */
final class LevelSuite extends Suite {
    /** Ten times the triangles may cost thirteen times as much to build, and twice as much to query. */
    private static final double BUILD_SCALING = 10.0 / 13, QUERY_SCALING = 0.5;

    LevelSuite() {
        super("levels");
        Row jolt = addPeer(Terrain.SMALL, "Jolt: build; bytes kept", MeshBuilding::ofJolt);
        addBothSizes("build; bytes kept", MeshBuilding::ofSepaxis, jolt, 1.25, BUILD_SCALING);
        addQuery("ray", TerrainBenchmark.Rays.class, JoltTerrainBenchmark.Rays.class, 1.25);
        addQuery("capsule sweep", TerrainBenchmark.Sweeps.class, JoltTerrainBenchmark.Sweeps.class, 1.25);
        addQuery(
                "standing capsule contacts",
                TerrainBenchmark.StandingCapsules.class,
                JoltTerrainBenchmark.StandingCapsules.class,
                1.5);
        addQuery(
                "lying capsule contacts",
                TerrainBenchmark.LyingCapsules.class,
                JoltTerrainBenchmark.LyingCapsules.class,
                1.5);
        addQuery("box contacts", TerrainBenchmark.Boxes.class, JoltTerrainBenchmark.Boxes.class, 1.5);
        add(Terrain.SMALL, "character move", passes(MoverBenchmark.Ours.class))
                .against(addJolt("character move", JoltMoverBenchmark.class))
                .mustReach(1.25);
    }

    @Override
    String unit() {
        return "triangle or query";
    }

    private void addQuery(String name, Class<?> ours, Class<?> jolts, double target) {
        addBothSizes(name, passes(ours), addJolt(name, jolts), target, QUERY_SCALING);
    }

    private Row addJolt(String name, Class<?> jolts) {
        return addPeer(Terrain.SMALL, "Jolt (SSE2, floats, through JNI): " + name, (workload, schedule) -> {
            JoltLevels.requireAvailable();
            return passes(jolts).time(workload, schedule);
        });
    }

    private void addBothSizes(String name, Timer timer, Row jolt, double target, double scaling) {
        Row small = add(Terrain.SMALL, name, timer);
        small.against(jolt).mustReach(target);
        add(Terrain.LARGE, name, timer).against(small).mustReach(scaling);
    }

    /** One pass over the queries takes longer than an iteration should. */
    static Timer passes(Class<?> type) {
        return (workload, schedule) -> new JmhTimer(type, "query").time(workload, schedule.dividedBy(2));
    }
}
