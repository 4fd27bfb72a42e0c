package io.github.sepaxis.portability;

import com.sun.management.ThreadMXBean;
import io.github.sepaxis.batch.VectorKernels;
import io.github.sepaxis.testing.ResultHash;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Runs every workload in a forked JVM and prints {@code key=value} lines.
 *
 * <p>A garbage-free workload repeats a few more times if it allocated, so that its buffers can finish growing.
 */
public final class Probe {
    private static final int MOST_EXTRA_ROUNDS = 5;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Probe() {}

    /** The one argument is the least number of rounds. */
    public static void main(String[] arguments) {
        int leastRounds = Integer.parseInt(arguments[0]);
        System.out.println("vectorized=" + VectorKernels.awaitWarmUp());
        for (Workload workload : Workload.all()) {
            measure(workload, leastRounds);
        }
    }

    private static void measure(Workload workload, int leastRounds) {
        ResultHash hash = new ResultHash();
        Set<String> hashes = new LinkedHashSet<>();
        long bytes;
        int rounds = 0;
        do {
            hash.reset();
            long before = THREADS.getCurrentThreadAllocatedBytes();
            workload.run().accept(hash);
            bytes = THREADS.getCurrentThreadAllocatedBytes() - before;
            hashes.add(Long.toHexString(hash.value()));
            rounds++;
        } while (rounds < leastRounds
                || (workload.garbageFree() && bytes > 0 && rounds < leastRounds + MOST_EXTRA_ROUNDS));
        System.out.println(workload.name() + ".hashes=" + String.join(",", hashes));
        System.out.println(workload.name() + ".bytes=" + bytes);
        System.out.println(workload.name() + ".rounds=" + rounds);
    }
}
