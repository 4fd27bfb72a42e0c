package io.github.sepaxis.bench;

import org.openjdk.jmh.annotations.Param;

/** A contestant on the convex workloads. Run directly, it needs {@code -opi} with the workload's number of pairs. */
public abstract class ConvexBenchmark extends PairBenchmark {
    @Param({
        ConvexWorkload.EIGHT,
        ConvexWorkload.THIRTY_TWO,
        ConvexWorkload.THREE_HUNDRED_TWENTY,
        ConvexWorkload.CAPSULE_BOX,
        ConvexWorkload.SPHERE_SPHERE,
        ConvexWorkload.SPHERE_CAPSULE,
        ConvexWorkload.CAPSULE_CAPSULE,
        ConvexWorkload.SPHERE_BOX,
        ConvexWorkload.BOX_BOX
    })
    public String workload;

    /** Shape indices: a0, b0, a1, b1 and so on. */
    int[] pairs;

    /** Converts the shapes to the contestant's own types, so that no conversion is timed. */
    abstract void load(PlainConvex[] shapes);

    double tolerance() {
        return Agreement.ITERATIVE;
    }

    @Override
    final Agreement prepare() {
        ConvexWorkload data = ConvexWorkload.named(workload);
        pairs = data.pairs();
        load(data.shapes());
        return new Agreement(data.hits(), tolerance());
    }
}
