package io.github.sepaxis.portability;

import com.sun.management.ThreadMXBean;
import io.github.sepaxis.batch.BoxBatch;
import io.github.sepaxis.testing.ResultHash;
import java.lang.management.ManagementFactory;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Runs every workload in a forked JVM and prints {@code key=value} lines.
 *
 * <p>A garbage-free workload repeats until a round allocates nothing. Vectors are objects until C2 has compiled the
 * code that uses them, so that round also proves that the compiled SIMD kernel was the one that ran.
 */
public final class Probe {
    private static final int MOST_ROUNDS = 3000;
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private Probe() {}

    /** The one argument is the least number of rounds. */
    public static void main(String[] arguments) {
        int leastRounds = Integer.parseInt(arguments[0]);
        System.out.println("vectorized=" + BoxBatch.isVectorized());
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
        } while (rounds < leastRounds || (workload.garbageFree() && bytes > 0 && rounds < mostRounds(leastRounds)));
        System.out.println(workload.name() + ".hashes=" + String.join(",", hashes));
        System.out.println(workload.name() + ".bytes=" + bytes);
        System.out.println(workload.name() + ".rounds=" + rounds);
    }

    /** Scalar code waits for no compiler, only for its buffers to grow. */
    private static int mostRounds(int leastRounds) {
        return BoxBatch.isVectorized() ? MOST_ROUNDS : leastRounds + 5;
    }
}
