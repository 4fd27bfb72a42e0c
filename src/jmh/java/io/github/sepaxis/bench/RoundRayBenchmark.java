package io.github.sepaxis.bench;

import com.bulletphysics.collision.dispatch.CollisionObject;
import com.bulletphysics.collision.dispatch.CollisionWorld;
import com.bulletphysics.collision.dispatch.CollisionWorld.ClosestRayResultCallback;
import com.bulletphysics.linearmath.Transform;
import io.github.sepaxis.bench.JBulletSolver.Placed;
import io.github.sepaxis.bench.RoundRayWorkload.Ray;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import java.util.List;
import javax.vecmath.Vector3f;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The contestants that cast a ray against a sphere or a capsule. */
public abstract class RoundRayBenchmark extends PairBenchmark {
    @Param({RoundRayWorkload.SPHERES, RoundRayWorkload.CAPSULES})
    public String workload;

    /** A ray's index, then a shape's, and so on. */
    int[] pairs;

    /** Converts to the contestant's own types, and returns the fraction by which its count of hits may be off. */
    abstract double load(List<Ray> plainRays, PlainConvex[] plainShapes);

    @Override
    final Agreement prepare() {
        RoundRayWorkload data = RoundRayWorkload.named(workload);
        pairs = Pair.flatten(data.pairs());
        return new Agreement(
                RoundRayWorkload.HITS, load(data.rays(), data.shapes().toArray(PlainConvex[]::new)));
    }

    /** {@link ConvexCollider}, into a buffer. */
    public static class Ours extends RoundRayBenchmark {
        private final MutableHit hit = new MutableHit();
        private Segment[] rays;
        private Convex[] shapes;

        private record Segment(Vec3 from, Vec3 to) {}

        @Override
        double load(List<Ray> plainRays, PlainConvex[] plainShapes) {
            rays = plainRays.stream()
                    .map(ray -> new Segment(
                            ConvexColliderBenchmark.vector(ray.from()), ConvexColliderBenchmark.vector(ray.to())))
                    .toArray(Segment[]::new);
            shapes = ConvexColliderBenchmark.convertAll(plainShapes);
            return Agreement.EXACT;
        }

        @Benchmark
        public int raycast() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                Segment ray = rays[pairs[i]];
                if (ConvexCollider.raycast(ray.from, ray.to, shapes[pairs[i + 1]], hit)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /** JBullet's ray test for one convex shape, an iterative search that takes a near miss for a hit. */
    public static class JBullet extends RoundRayBenchmark {
        private final ClosestRayResultCallback result = new ClosestRayResultCallback(new Vector3f(), new Vector3f());
        private Ends[] rays;
        private Placed[] shapes;
        private CollisionObject object;

        private record Ends(Transform from, Transform to) {}

        @Override
        double load(List<Ray> plainRays, PlainConvex[] plainShapes) {
            rays = plainRays.stream()
                    .map(ray -> new Ends(translation(ray.from()), translation(ray.to())))
                    .toArray(Ends[]::new);
            shapes = JBulletConvexBenchmark.convertAll(plainShapes);
            // JBullet only hands this object back with a hit, so one serves for all shapes.
            object = shapes[0].toCollisionObject();
            return Agreement.WITH_MARGIN;
        }

        @Benchmark
        public int raycast() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                Ends ray = rays[pairs[i]];
                Placed target = shapes[pairs[i + 1]];
                result.rayFromWorld.set(ray.from.origin);
                result.rayToWorld.set(ray.to.origin);
                result.closestHitFraction = 1;
                result.collisionObject = null;
                CollisionWorld.rayTestSingle(ray.from, ray.to, object, target.shape(), target.transform(), result);
                if (result.hasHit()) {
                    hits++;
                }
            }
            return report(hits);
        }

        private static Transform translation(Vector3d position) {
            Transform transform = new Transform();
            transform.setIdentity();
            transform.origin.set(JBulletSolver.vector(position));
            return transform;
        }
    }
}
