package io.github.sepaxis.bench;

import static io.github.sepaxis.bench.BoxWorkload.CANDIDATES;
import static io.github.sepaxis.bench.BoxWorkload.RESTING;

import java.util.List;

/** Box manifolds against native ODE's four-point contacts. ODE has no margin, so that row has no target. */
final class ManifoldSuite extends Suite {
    ManifoldSuite() {
        super("manifolds");
        Timer touching = new JmhTimer(BoxManifoldBenchmark.class, "manifold");
        Timer withMargin = new JmhTimer(BoxManifoldBenchmark.WithMargin.class, "manifold");
        for (String workload : List.of(CANDIDATES, RESTING)) {
            Row ode = addPeer(workload, "ODE dBoxBox, 4 contacts", new OdeTimer(4));
            add(workload, "BoxCollider.manifold", touching).against(ode).mustReach(1.2);
            add(workload, "BoxCollider.manifold, margin " + BoxManifoldBenchmark.WithMargin.MARGIN, withMargin)
                    .against(ode);
        }
    }
}
