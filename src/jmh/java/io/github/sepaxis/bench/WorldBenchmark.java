package io.github.sepaxis.bench;

import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * A contestant that holds a whole {@link Crowd}. Each frame has other contacts, so unlike in a {@link PairBenchmark} it
 * is the last call's count that is checked, once the timing is over.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Fork(
        value = 1,
        jvmArgs = {"-Xms1g", "-Xmx4g", "-XX:+UseG1GC"})
public abstract class WorldBenchmark {
    static final int RAYS = 1024;
    static final double RAY_LENGTH = 10;

    /** What the latest call found. */
    int hits;

    private boolean isCompacted;

    /** What the latest call should have found. */
    abstract Agreement expected();

    /** After the subclass's setup, for the reason given in {@link PairBenchmark#setUp}. */
    @Setup(Level.Iteration)
    public final void compactOnce() {
        if (!isCompacted) {
            ManagementFactory.getMemoryMXBean().gc();
            isCompacted = true;
        }
    }

    @TearDown
    public final void checkAgreement(BenchmarkParams params) {
        expected().check(params.getBenchmark(), hits);
    }
}
