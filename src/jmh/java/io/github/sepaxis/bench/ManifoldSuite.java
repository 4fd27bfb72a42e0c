package io.github.sepaxis.bench;

import static io.github.sepaxis.bench.BoxWorkload.CANDIDATES;
import static io.github.sepaxis.bench.BoxWorkload.RESTING;

import io.github.sepaxis.bench.BoxBatchBenchmark.VectorOff;
import io.github.sepaxis.bench.BoxBatchBenchmark.VectorOn;
import java.util.List;

/** Box manifolds against native ODE's four-point contacts. ODE has no margin, so that row has no target. */
final class ManifoldSuite extends Suite {
    ManifoldSuite() {
        super("manifolds");
        Timer touching = new JmhTimer(BoxManifoldBenchmark.class, "manifold");
        Timer withMargin = new JmhTimer(BoxManifoldBenchmark.WithMargin.class, "manifold");
        for (String workload : List.of(CANDIDATES, RESTING)) {
            Row ode = addPeer(workload, "ODE dBoxBox, 4 contacts", new OdeTimer(4));
            add(workload, "BoxCollider.manifold", touching).against(ode).mustReach(1.25);
            Row plain = add(workload, "BoxBatch.manifolds, vector off", new JmhTimer(VectorOff.class, "manifolds"));
            Row vector = add(
                    workload,
                    "BoxBatch.manifolds, vector on",
                    BoxSuite.ifVectorized(new JmhTimer(VectorOn.class, "manifolds")));
            plain.against(ode);
            vector.against(ode);
            if (workload.equals(CANDIDATES)) {
                plain.mustReach(1.5);
                vector.mustReach(2);
                add(workload, "BoxBatch.manifolds, two threads", new JmhTimer(VectorOff.class, "manifoldsOnTwoThreads"))
                        .against(plain);
            }
            add(workload, "BoxCollider.manifold, margin " + BoxManifoldBenchmark.WithMargin.MARGIN, withMargin)
                    .against(ode);
        }
    }
}
