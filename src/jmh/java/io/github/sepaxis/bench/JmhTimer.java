package io.github.sepaxis.bench;

import java.util.OptionalDouble;
import java.util.regex.Pattern;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;
import org.openjdk.jmh.util.Statistics;

/**
 * Times one JMH method in a JVM of its own.
 *
 * @param pairs how many pairs, bodies or rays one call of the method handles
 * @param copies how many threads run it at once, each on its own data; the cost is then that of a pair of any of them
 */
record JmhTimer(Class<?> type, String method, int pairs, int copies) implements Timer {

    JmhTimer(Class<?> type, String method) {
        this(type, method, PairBenchmark.PAIRS, 1);
    }

    JmhTimer withPairs(int count) {
        return new JmhTimer(type, method, count, copies);
    }

    JmhTimer withCopies(int count) {
        return new JmhTimer(type, method, pairs, count);
    }

    @Override
    public Timing time(String workload, Schedule schedule) {
        String benchmark = type.getCanonicalName() + "." + method;
        TimeValue iterationTime = TimeValue.milliseconds(schedule.iterationMillis());
        Options options = new OptionsBuilder()
                .include(Pattern.quote(benchmark) + "$")
                .param("workload", workload)
                .operationsPerInvocation(pairs)
                .threads(copies)
                .warmupIterations(schedule.warmUpIterations())
                .warmupTime(iterationTime)
                .measurementIterations(schedule.iterations())
                .measurementTime(iterationTime)
                .addProfiler(GCProfiler.class)
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT)
                .build();
        try {
            return timingOf(new Runner(options).runSingle());
        } catch (RunnerException e) {
            throw new IllegalStateException(benchmark + " failed on " + workload, e);
        }
    }

    private Timing timingOf(RunResult result) {
        Statistics nanos = result.getPrimaryResult().getStatistics();
        Result<?> bytes = result.getSecondaryResults().get("gc.alloc.rate.norm");
        return new Timing(
                nanos.getMin() / copies,
                nanos.getPercentile(50) / copies,
                bytes == null
                        ? OptionalDouble.empty()
                        : OptionalDouble.of(bytes.getStatistics().getPercentile(50)));
    }
}
