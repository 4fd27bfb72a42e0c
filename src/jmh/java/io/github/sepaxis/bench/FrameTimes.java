package io.github.sepaxis.bench;

import java.util.Arrays;
import java.util.OptionalDouble;
import java.util.concurrent.Executor;
import java.util.function.Supplier;

/**
 * Times each frame of a workload by itself, to show pauses. The workload runs several times, and each frame counts with
 * its shortest time. That takes out the machine's hiccups and the garbage collector's pauses, which fall on other
 * frames each time, and leaves those of the library.
 */
final class FrameTimes {
    private static final int RUNS = 5;

    private FrameTimes() {}

    /** Returns the time of the worst frame after the warm-up, with the median frame as its median. */
    static Timer worstFrame(Supplier<Runnable> newWorkload, int warmUpFrames, int frames) {
        return (workload, schedule) -> {
            long[] nanos = new long[frames];
            Arrays.fill(nanos, Long.MAX_VALUE);
            for (int run = 0; run < RUNS; run++) {
                Runnable frame = newWorkload.get();
                for (int i = -warmUpFrames; i < frames; i++) {
                    long start = System.nanoTime();
                    frame.run();
                    if (i >= 0) {
                        nanos[i] = Math.min(nanos[i], System.nanoTime() - start);
                    }
                }
            }
            Arrays.sort(nanos);
            return new Timing(nanos[frames - 1], nanos[frames / 2], OptionalDouble.empty());
        };
    }

    /**
     * Returns the time that a step spends on what only its own thread can do, with the whole step as its median. The
     * executor runs each task at once, and so takes all the work that can be shared. Delivering events counts as well.
     */
    static Timing unsharedPart(String workload, Schedule schedule) {
        BoxWorldBenchmark.Frames boxes = new BoxWorldBenchmark.Frames();
        boxes.makeShapes(workload);
        boxes.fill();
        long[] shared = {0};
        Executor atOnce = task -> {
            long start = System.nanoTime();
            task.run();
            shared[0] += System.nanoTime() - start;
        };
        long whole = 0;
        for (int frame = -schedule.warmUpIterations(); frame < schedule.iterations(); frame++) {
            if (frame == 0) {
                whole = shared[0] = 0;
            }
            boxes.move();
            long start = System.nanoTime();
            boxes.world.step(boxes.counter, atOnce, 2);
            whole += System.nanoTime() - start;
        }
        double bodies = (double) schedule.iterations() * boxes.crowd.count;
        return new Timing((whole - shared[0]) / bodies, whole / bodies, OptionalDouble.empty());
    }
}
