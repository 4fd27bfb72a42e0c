package io.github.sepaxis.batch;

import static io.github.sepaxis.testing.BoxSpec.box;

import com.sun.management.ThreadMXBean;
import io.github.sepaxis.testing.BoxPair;
import io.github.sepaxis.testing.Draw;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Stream;

/** Collides a batch in a forked JVM from its start, and prints {@code key=value} lines. */
public final class KernelProbe {
    private static final int PAIRS = 600, EARLY_CALLS = 50;

    /** Loading a class allocates a little. The kernel, before it is compiled, would allocate megabytes in each call. */
    private static final long FEW_BYTES = 100_000;

    private KernelProbe() {}

    public static void main(String[] arguments) {
        Draw draw = new Draw(1);
        BatchFixture fixture = new BatchFixture(Stream.generate(() -> new BoxPair(
                        box(1, 0.5, 0.75).turned(draw.turn()),
                        box(0.3, 1, 0.6).turned(draw.turn()).moved(draw.within(1.5))))
                .limit(PAIRS)
                .toList());
        List<BatchFixture.Hit> expected = fixture.singleCalls(PAIRS);
        ContactList contacts = new ContactList();
        fixture.batch.collide(fixture.pairs, PAIRS, contacts);

        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int call = 0; call < EARLY_CALLS; call++) {
            fixture.batch.collide(fixture.pairs, PAIRS, contacts);
        }
        System.out.println("earlyGarbage=" + (threads.getCurrentThreadAllocatedBytes() - before > FEW_BYTES));
        System.out.println("vectorized=" + BoxBatch.isVectorized());
        System.out.println("kernelReady=" + VectorKernels.awaitWarmUp());
        fixture.batch.collide(fixture.pairs, PAIRS, contacts);
        System.out.println("sameAsSingleCalls=" + BatchFixture.hitsIn(contacts).equals(expected));
    }
}
