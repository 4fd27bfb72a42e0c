package io.github.sepaxis.bench;

import org.openjdk.jmh.annotations.Param;

/** A contestant on the polygon workloads. */
public abstract class PolygonBenchmark extends PairBenchmark {
    @Param({PolygonWorkload.FOUR, PolygonWorkload.EIGHT})
    public String workload;

    /** Polygon indices: a0, b0, a1, b1 and so on. */
    int[] pairs;

    /** Converts the polygons to the contestant's own types, so that no conversion is timed. */
    abstract void load(PlainPolygon[] polygons);

    double tolerance() {
        return Agreement.EXACT;
    }

    @Override
    final Agreement prepare() {
        PolygonWorkload data = PolygonWorkload.named(workload);
        pairs = data.pairs();
        load(data.polygons());
        return new Agreement(data.hits(), tolerance());
    }
}
