package io.github.sepaxis.bench;

import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.OptionalDouble;

/** The heap that a world keeps for a body and its contacts, beyond the shape, and the time to add it and step once. */
final class Footprint {
    /** Enough for the tree to have been rebuilt, and for the lists to reach their sizes. */
    private static final int FRAMES = 40;

    /** The serial collector leaves some dead objects in place, except in every fourth full collection. */
    private static final int COLLECTIONS = 4;

    private Footprint() {}

    static Timing ofBoxes(String workload, Schedule unused) {
        BoxWorldBenchmark.Frames world = new BoxWorldBenchmark.Frames();
        world.makeShapes(workload);
        return measure(workload, world::fill, world::frame);
    }

    static Timing ofPolygons(String workload, Schedule unused) {
        PolygonWorldBenchmark.Frames world = new PolygonWorldBenchmark.Frames();
        world.makeShapes(workload);
        return measure(workload, world::fill, world::frame);
    }

    private static Timing measure(String workload, Runnable fill, Runnable frame) {
        double bodies = Crowd.countOf(workload);
        long before = liveBytes();
        long start = System.nanoTime();
        fill.run();
        double nanos = (System.nanoTime() - start) / bodies;
        for (int i = 0; i < FRAMES; i++) {
            frame.run();
        }
        try {
            return new Timing(nanos, nanos, OptionalDouble.of((liveBytes() - before) / bodies));
        } finally {
            Reference.reachabilityFence(frame);
        }
    }

    static long liveBytes() {
        long least = Long.MAX_VALUE;
        for (int i = 0; i < COLLECTIONS; i++) {
            ManagementFactory.getMemoryMXBean().gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
