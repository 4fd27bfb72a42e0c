package io.github.sepaxis.bench;

import com.github.stephengold.joltjni.AllHitCollideShapeCollector;
import com.github.stephengold.joltjni.BoxShape;
import com.github.stephengold.joltjni.CapsuleShape;
import com.github.stephengold.joltjni.ClosestHitCastShapeCollector;
import com.github.stephengold.joltjni.CollideShapeSettings;
import com.github.stephengold.joltjni.Quat;
import com.github.stephengold.joltjni.RMat44;
import com.github.stephengold.joltjni.RRayCast;
import com.github.stephengold.joltjni.RShapeCast;
import com.github.stephengold.joltjni.RVec3;
import com.github.stephengold.joltjni.RayCastResult;
import com.github.stephengold.joltjni.ShapeCastSettings;
import com.github.stephengold.joltjni.ShapeFilter;
import com.github.stephengold.joltjni.TransformedShape;
import com.github.stephengold.joltjni.Vec3;
import com.github.stephengold.joltjni.readonly.ConstShape;
import io.github.sepaxis.bench.Terrain.Query;
import java.util.List;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * The queries of {@link TerrainBenchmark} in Jolt, through JNI and with its default settings. All input is in native
 * memory beforehand. This binding cannot reset a collector, so contacts and sweeps make and free one for each query.
 */
public abstract class JoltTerrainBenchmark extends PairBenchmark {
    @Param(Terrain.SMALL)
    public String workload;

    final Vec3 unitScale = new Vec3(1, 1, 1);
    final RVec3 origin = new RVec3();
    TransformedShape mesh;
    ShapeFilter filter;

    abstract Agreement load(Terrain terrain);

    @Override
    final Agreement prepare() {
        Terrain terrain = new Terrain(workload);
        mesh = JoltLevels.placedMesh(terrain);
        filter = new ShapeFilter();
        return load(terrain);
    }

    /** The nearest hit of a ray, without its normal, which would take another call. */
    public static class Rays extends JoltTerrainBenchmark {
        private RRayCast[] rays;
        private final RayCastResult[] results = new RayCastResult[PAIRS];

        @Override
        Agreement load(Terrain terrain) {
            rays = terrain.rays().stream()
                    .map(ray -> new RRayCast(position(ray), motion(ray)))
                    .toArray(RRayCast[]::new);
            return new Agreement(terrain.rayHits, Agreement.SINGLE_PRECISION);
        }

        /** A result cannot be reset either, but is small enough to be made beforehand. */
        @Setup(Level.Invocation)
        public void renewResults() {
            for (int i = 0; i < results.length; i++) {
                if (results[i] != null) {
                    results[i].close();
                }
                results[i] = new RayCastResult();
            }
        }

        @Benchmark
        public int query() {
            int hits = 0;
            for (int i = 0; i < rays.length; i++) {
                if (mesh.castRay(rays[i], results[i])) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /** The first hit of a moving capsule. */
    public static class Sweeps extends JoltTerrainBenchmark {
        private RShapeCast[] casts;
        private ShapeCastSettings settings;

        @Override
        Agreement load(Terrain terrain) {
            ConstShape capsule = capsule();
            casts = terrain.sweeps().stream()
                    .map(sweep -> new RShapeCast(capsule, unitScale, transform(sweep), motion(sweep)))
                    .toArray(RShapeCast[]::new);
            settings = new ShapeCastSettings();
            return new Agreement(terrain.sweepHits, Agreement.ITERATIVE);
        }

        @Benchmark
        public int query() {
            int hits = 0;
            for (RShapeCast cast : casts) {
                try (ClosestHitCastShapeCollector collector = new ClosestHitCastShapeCollector()) {
                    mesh.castShape(cast, settings, origin, collector, filter);
                    if (collector.hadHit()) {
                        hits++;
                    }
                }
            }
            return report(hits);
        }
    }

    /** One contact point for each triangle that a shape touches. Jolt neither clips nor merges them in this call. */
    public abstract static class Contacts extends JoltTerrainBenchmark {
        private ConstShape shape;
        private RMat44[] transforms;
        private CollideShapeSettings settings;

        final Agreement load(ConstShape resting, List<Query> queries) {
            shape = resting;
            transforms = queries.stream().map(JoltTerrainBenchmark::transform).toArray(RMat44[]::new);
            settings = new CollideShapeSettings();
            return new Agreement(transforms.length, Agreement.SINGLE_PRECISION);
        }

        @Benchmark
        public int query() {
            int hits = 0;
            for (RMat44 transform : transforms) {
                try (AllHitCollideShapeCollector collector = new AllHitCollideShapeCollector()) {
                    mesh.collideShape(shape, unitScale, transform, settings, origin, collector, filter);
                    if (!collector.getHits().isEmpty()) {
                        hits++;
                    }
                }
            }
            return report(hits);
        }
    }

    /** Capsules that stand upright. */
    public static class StandingCapsules extends Contacts {
        @Override
        Agreement load(Terrain terrain) {
            return load(capsule(), terrain.standingCapsules());
        }
    }

    /** Capsules that lie on the slope. */
    public static class LyingCapsules extends Contacts {
        @Override
        Agreement load(Terrain terrain) {
            return load(capsule(), terrain.lyingCapsules());
        }
    }

    /** Boxes that lie on the slope. */
    public static class Boxes extends Contacts {
        @Override
        Agreement load(Terrain terrain) {
            return load(new BoxShape((float) Terrain.BOX_HALF_SIZE), terrain.lyingBoxes());
        }
    }

    private static ConstShape capsule() {
        return new CapsuleShape((float) Terrain.CAPSULE_HALF_LENGTH, (float) Terrain.CAPSULE_RADIUS);
    }

    private static RMat44 transform(Query query) {
        Quaterniond q = query.rotation();
        return RMat44.sRotationTranslation(
                new Quat((float) q.x, (float) q.y, (float) q.z, (float) q.w), position(query));
    }

    private static RVec3 position(Query query) {
        return new RVec3(query.position().x, query.position().y, query.position().z);
    }

    private static Vec3 motion(Query query) {
        Vector3d motion = query.motion();
        return new Vec3((float) motion.x, (float) motion.y, (float) motion.z);
    }
}
