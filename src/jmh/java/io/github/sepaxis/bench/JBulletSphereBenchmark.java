package io.github.sepaxis.bench;

import com.bulletphysics.collision.broadphase.CollisionAlgorithmConstructionInfo;
import com.bulletphysics.collision.broadphase.DispatcherInfo;
import com.bulletphysics.collision.dispatch.CollisionObject;
import com.bulletphysics.collision.dispatch.ManifoldResult;
import com.bulletphysics.collision.dispatch.SphereSphereCollisionAlgorithm;
import com.bulletphysics.collision.narrowphase.PersistentManifold;
import io.github.sepaxis.bench.JBulletSolver.Placed;
import java.util.Arrays;
import javax.vecmath.Vector3f;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** JBullet's closed form for two spheres, the only pair of these shapes that it does not give to GJK. */
public class JBulletSphereBenchmark extends PairBenchmark {
    @Param(ConvexWorkload.SPHERE_SPHERE)
    public String workload;

    private final SphereSphereCollisionAlgorithm algorithm = new SphereSphereCollisionAlgorithm();
    private final DispatcherInfo info = new DispatcherInfo();
    private final HitCounter result = new HitCounter();
    private CollisionObject[] spheres;
    private int[] pairs;

    /** Skips the upkeep of a persistent manifold, which Sepaxis's side does not pay for either. */
    private static final class HitCounter extends ManifoldResult {
        int hits;

        @Override
        public void addContactPoint(Vector3f normal, Vector3f point, float distance) {
            hits++;
        }

        @Override
        public void refreshContactPoints() {}
    }

    @Override
    Agreement prepare() {
        ConvexWorkload data = ConvexWorkload.named(workload);
        pairs = data.pairs();
        spheres = Arrays.stream(JBulletConvexBenchmark.convertAll(data.shapes()))
                .map(Placed::toCollisionObject)
                .toArray(CollisionObject[]::new);
        algorithm.init(new PersistentManifold(), new CollisionAlgorithmConstructionInfo(), spheres[0], spheres[1]);
        return new Agreement(data.hits(), Agreement.SINGLE_PRECISION);
    }

    @Benchmark
    public int collide() {
        result.hits = 0;
        for (int i = 0; i < pairs.length; i += 2) {
            algorithm.processCollision(spheres[pairs[i]], spheres[pairs[i + 1]], info, result);
        }
        return report(result.hits);
    }
}
