package io.github.sepaxis.bench;

import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.BenchmarkParams;

/**
 * A contestant whose benchmark methods each pass once over a workload and {@link #report} their hits.
 *
 * <p>The count is checked after every iteration, from the first of the warm-up on. So a wrong answer stops the run
 * before anything is timed, and the code that is checked is the compiled code that is timed.
 *
 * <p>A subclass declares a JMH parameter named {@code workload}. The iteration counts here serve when JMH is run
 * directly; {@link Benchmarks} follows its {@link Schedule}.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(PairBenchmark.PAIRS)
@Warmup(iterations = 4, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 5, time = 400, timeUnit = TimeUnit.MILLISECONDS)
// Naming the JVM's arguments also keeps a fork from inheriting the vector module.
@Fork(
        value = 1,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+UseG1GC"})
public abstract class PairBenchmark {
    static final int PAIRS = 32_768;

    private Agreement agreement;
    private int lastHits;

    /** Builds the workload in the contestant's own types, and says what a pass over it must find. */
    abstract Agreement prepare();

    final int report(int hits) {
        lastHits = hits;
        return hits;
    }

    @Setup
    public final void setUp() {
        agreement = prepare();
        // A game's shapes have survived a collection. Without one, those of a contestant that makes no garbage would
        // stay strewn among the garbage of the setup.
        ManagementFactory.getMemoryMXBean().gc();
    }

    @TearDown(Level.Iteration)
    public final void checkAgreement(BenchmarkParams params) {
        agreement.check(params.getBenchmark(), lastHits);
    }
}
