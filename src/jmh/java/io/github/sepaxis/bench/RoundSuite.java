package io.github.sepaxis.bench;

import static io.github.sepaxis.bench.ConvexWorkload.BOX_BOX;
import static io.github.sepaxis.bench.ConvexWorkload.CAPSULE_BOX;
import static io.github.sepaxis.bench.ConvexWorkload.CAPSULE_CAPSULE;
import static io.github.sepaxis.bench.ConvexWorkload.SPHERE_BOX;
import static io.github.sepaxis.bench.ConvexWorkload.SPHERE_CAPSULE;
import static io.github.sepaxis.bench.ConvexWorkload.SPHERE_SPHERE;

import java.util.List;

/** Spheres and capsules against each other, boxes and rays: timed beside JBullet, and beside a pair of boxes. */
final class RoundSuite extends Suite {
    private static final String COLLIDE = "ConvexCollider.collide";
    private static final String MANIFOLD = "ConvexCollider.manifold";

    RoundSuite() {
        super("round");
        // The boxes are scattered and paired as the round shapes are, and go through the same calls.
        Row boxContact = add(BOX_BOX, COLLIDE, ours("collide"));
        Row boxManifold = add(BOX_BOX, MANIFOLD, ours("manifold"));

        addPairs(SPHERE_SPHERE, "JBullet SphereSphereCollisionAlgorithm", JBulletSphereBenchmark.class);
        for (String workload : List.of(SPHERE_CAPSULE, CAPSULE_CAPSULE, SPHERE_BOX, CAPSULE_BOX)) {
            addPairs(workload, "JBullet GJK + EPA", JBulletConvexBenchmark.class);
        }
        addRays(RoundRayWorkload.SPHERES);
        addRays(RoundRayWorkload.CAPSULES);

        row(CAPSULE_BOX, COLLIDE).mustReach(8);
        row(SPHERE_SPHERE, COLLIDE).against(boxContact).mustReach(3);
        row(SPHERE_SPHERE, MANIFOLD).against(boxManifold).mustReach(3);
    }

    private void addPairs(String workload, String peerName, Class<? extends PairBenchmark> peer) {
        Row jbullet = addPeer(workload, peerName, new JmhTimer(peer, "collide"));
        add(workload, COLLIDE, ours("collide")).against(jbullet);
        add(workload, MANIFOLD, ours("manifold")).against(jbullet);
    }

    private void addRays(String workload) {
        Row jbullet =
                addPeer(workload, "JBullet rayTestSingle", new JmhTimer(RoundRayBenchmark.JBullet.class, "raycast"));
        add(workload, "ConvexCollider.raycast", new JmhTimer(RoundRayBenchmark.Ours.class, "raycast"))
                .against(jbullet);
    }

    private static Timer ours(String method) {
        return new JmhTimer(ConvexColliderBenchmark.class, method);
    }
}
