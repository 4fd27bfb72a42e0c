package io.github.sepaxis.bench;

/** Whole frames of worlds, their rays and their memory, against release 0.1.0, JBullet, dyn4j and Jolt. */
final class WorldSuite extends Suite {
    private static final String FRAME = "setPose + step";

    WorldSuite() {
        super("worlds");
        Row jbullet = addPeer("10000-boxes", "JBullet CollisionWorld", frames(JBulletWorldBenchmark.class, "frame"));
        addFrames("boxes", BoxWorldBenchmark.Frames.class, jbullet);
        add("100000-boxes", FRAME + ", two threads", frames(BoxWorldBenchmark.Frames.class, "frameOnTwoThreads"))
                .against(row("100000-boxes", FRAME));
        addWithMedian("100000-boxes", "what threads cannot share of a step", "the whole step", FrameTimes::unsharedPart)
                .mustReach(5);
        againstRelease(add("100000-boxes", FRAME + ", 5% move", frames(BoxWorldBenchmark.Frames.class, "quietFrame")))
                .mustReach(2);
        add("1000000-boxes", FRAME, once(briefly(frames(BoxWorldBenchmark.Frames.class, "frame"))))
                .against(row("10000-boxes", FRAME));
        againstRelease(add(
                        "10000-boxes",
                        "setPose + raycast, no step",
                        frames(BoxWorldBenchmark.Alternating.class, "moveAndCast")))
                .mustReach(1.5);
        addQueryRays();
        addRaysAndMemory("boxes", BoxWorldBenchmark.Rays.class, Footprint::ofBoxes);

        Row dyn4j = addPeer("10000-polygons", "dyn4j detect", frames(Dyn4jWorldBenchmark.class, "frame"));
        addFrames("polygons", PolygonWorldBenchmark.Frames.class, dyn4j);
        addRaysAndMemory("polygons", PolygonWorldBenchmark.Rays.class, Footprint::ofPolygons);
        againstRelease(add(
                        "bullets",
                        FRAME,
                        new JmhTimer(BulletsBenchmark.class, "frame").withPairs(BulletsBenchmark.BULLETS)))
                .mustReach(5);
    }

    @Override
    String unit() {
        return "body or ray";
    }

    private void addFrames(String kind, Class<?> ours, Row peer) {
        againstRelease(add("10000-" + kind, FRAME, frames(ours, "frame")).against(peer))
                .mustReach(2);
        againstRelease(add("100000-" + kind, FRAME, frames(ours, "frame"))).mustReach(2);
    }

    private void addQueryRays() {
        Row jolt = addPeer("10000-boxes", "Jolt (SSE2, floats, through JNI): ray", (workload, schedule) -> {
            JoltLevels.requireAvailable();
            return rays(JoltWorldBenchmark.class, "query").time(workload, schedule);
        });
        add("10000-boxes", "WorldQuery.raycast", rays(BoxWorldBenchmark.QueryRays.class, "query"))
                .against(jolt)
                .mustReach(1.25);
    }

    private void addRaysAndMemory(String kind, Class<?> rays, Timer footprint) {
        againstRelease(add("10000-" + kind, "raycast", rays(rays, "raycast")));
        add("100000-" + kind, "add + first step, cold; bytes kept", once(footprint));
    }

    private static Timer frames(Class<?> type, String method) {
        return (workload, schedule) ->
                new JmhTimer(type, method).withPairs(Crowd.countOf(workload)).time(workload, schedule);
    }

    private static Timer rays(Class<?> type, String method) {
        return briefly(new JmhTimer(type, method).withPairs(WorldBenchmark.RAYS));
    }

    private static Timer briefly(Timer timer) {
        return (workload, schedule) -> timer.time(workload, schedule.dividedBy(2));
    }
}
