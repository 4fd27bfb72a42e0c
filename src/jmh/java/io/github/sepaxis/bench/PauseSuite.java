package io.github.sepaxis.bench;

import java.util.function.Supplier;

/** The worst frame of each workload of the worlds, against its median frame. */
final class PauseSuite extends Suite {
    /** The worst frame may take ten times as long as the median one. */
    private static final double TARGET = 0.1;

    private static final int WARM_UP_FRAMES = 20;

    PauseSuite() {
        super("pauses");
        add("streaming", () -> new Streaming()::frame, 0, Streaming.FRAMES);
        add("bullets", PauseSuite::bullets, WARM_UP_FRAMES, 600);
        add("10000-boxes", () -> boxes("10000-boxes")::frame, WARM_UP_FRAMES, 150);
        add("100000-boxes", () -> boxes("100000-boxes")::frame, WARM_UP_FRAMES / 4, 40);
        add("100000-boxes, 5% move", () -> boxes("100000-boxes")::quietFrame, WARM_UP_FRAMES, 150);
        add("10000-polygons", PauseSuite::polygons, WARM_UP_FRAMES, 150);
    }

    @Override
    String unit() {
        return "frame";
    }

    private void add(String workload, Supplier<Runnable> newWorkload, int warmUpFrames, int frames) {
        addWithMedian(workload, "worst frame", "median frame", FrameTimes.worstFrame(newWorkload, warmUpFrames, frames))
                .mustReach(TARGET);
    }

    private static BoxWorldBenchmark.Frames boxes(String workload) {
        BoxWorldBenchmark.Frames boxes = new BoxWorldBenchmark.Frames();
        boxes.makeShapes(workload);
        boxes.fill();
        return boxes;
    }

    private static Runnable polygons() {
        PolygonWorldBenchmark.Frames polygons = new PolygonWorldBenchmark.Frames();
        polygons.makeShapes("10000-polygons");
        polygons.fill();
        return polygons::frame;
    }

    private static Runnable bullets() {
        BulletsBenchmark bullets = new BulletsBenchmark();
        bullets.setUp();
        return bullets::frame;
    }
}
