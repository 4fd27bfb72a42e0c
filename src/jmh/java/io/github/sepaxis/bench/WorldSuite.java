package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.List;

/** Whole frames in which every body moves and turns, against JBullet and dyn4j; and rays and memory. */
final class WorldSuite extends Suite {
    private static final String FRAME = "setPose + step";

    /** Ten times the bodies may cost fifteen times as much. */
    private static final double SCALING = 10.0 / 15;

    WorldSuite() {
        super("worlds");
        Row jbullet = addPeer("10000-boxes", "JBullet CollisionWorld", frames(JBulletWorldBenchmark.class, "frame", 1));
        addFrames("boxes", BoxWorldBenchmark.Frames.class, jbullet, 15);
        add("100000-boxes", FRAME + ", two threads", frames(BoxWorldBenchmark.Frames.class, "frameOnTwoThreads", 1))
                .against(row("100000-boxes", FRAME));
        add("1000000-boxes", FRAME, once(frames(BoxWorldBenchmark.Frames.class, "frame", 2)))
                .against(row("10000-boxes", FRAME));
        addRaysAndMemory("boxes", BoxWorldBenchmark.Rays.class, Footprint::ofBoxes);

        Row dyn4j = addPeer("10000-polygons", "dyn4j detect", frames(Dyn4jWorldBenchmark.class, "frame", 1));
        addFrames("polygons", PolygonWorldBenchmark.Frames.class, dyn4j, 8);
        addRaysAndMemory("polygons", PolygonWorldBenchmark.Rays.class, Footprint::ofPolygons);
    }

    @Override
    String unit() {
        return "body or ray";
    }

    private void addFrames(String kind, Class<?> ours, Row peer, double target) {
        Row small = add("10000-" + kind, FRAME, frames(ours, "frame", 1));
        small.against(peer).mustReach(target);
        add("100000-" + kind, FRAME, frames(ours, "frame", 1)).against(small).mustReach(SCALING);
    }

    private void addRaysAndMemory(String kind, Class<?> rays, Timer footprint) {
        Timer raycast = new JmhTimer(rays, "raycast").withPairs(WorldBenchmark.RAYS);
        add("10000-" + kind, "raycast", once((workload, schedule) -> raycast.time(workload, schedule.dividedBy(2))));
        add("100000-" + kind, "add + first step, cold; bytes kept", once(footprint));
    }

    /** Every leaf is outgrown at once in the first ten frames or so, and the warm-up must outlast that. */
    private static Timer frames(Class<?> type, String method, int divisor) {
        return (workload, schedule) -> new JmhTimer(type, method)
                .withPairs(Crowd.countOf(workload))
                .time(workload, schedule.dividedBy(divisor));
    }

    /** A row that has no target and is slow to set up takes part in the first round only. */
    private static Timer once(Timer timer) {
        List<Timing> first = new ArrayList<>();
        return (workload, schedule) -> {
            if (first.isEmpty()) {
                first.add(timer.time(workload, schedule));
            }
            return first.get(0);
        };
    }
}
