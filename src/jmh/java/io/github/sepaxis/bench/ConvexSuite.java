package io.github.sepaxis.bench;

/** Hulls of three sizes against JBullet. */
final class ConvexSuite extends Suite {

    ConvexSuite() {
        super("convex");
        addRows(ConvexWorkload.EIGHT, 4);
        addRows(ConvexWorkload.THIRTY_TWO, 2);
        addRows(ConvexWorkload.THREE_HUNDRED_TWENTY, 1);
    }

    private void addRows(String workload, double target) {
        Row jbullet = addPeer(workload, "JBullet GJK + EPA", timer(JBulletConvexBenchmark.class, "collide", workload));
        add(workload, "ConvexCollider.collide", timer(ConvexColliderBenchmark.class, "collide", workload))
                .against(jbullet)
                .mustReach(target);
        add(workload, "ConvexCollider.manifold", timer(ConvexColliderBenchmark.class, "manifold", workload))
                .against(jbullet);
    }

    private static Timer timer(Class<? extends ConvexBenchmark> type, String method, String workload) {
        return new JmhTimer(type, method).withPairs(ConvexWorkload.pairCount(workload));
    }
}
