package io.github.sepaxis.bench;

import org.openjdk.jmh.annotations.Param;

/** A contestant on the box workloads. */
public abstract class BoxBenchmark extends PairBenchmark {
    @Param({BoxWorkload.CANDIDATES, BoxWorkload.HITS, BoxWorkload.RESTING})
    public String workload;

    /** Box indices: a0, b0, a1, b1 and so on. */
    int[] pairs;

    /** Converts the boxes to the contestant's own types, so that no conversion is timed. */
    abstract void load(PlainBox[] boxes);

    double tolerance() {
        return Agreement.EXACT;
    }

    @Override
    final Agreement prepare() {
        BoxWorkload data = BoxWorkload.named(workload);
        pairs = data.pairs();
        load(data.boxes());
        return new Agreement(data.hits(), tolerance());
    }
}
