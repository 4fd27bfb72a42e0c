package io.github.sepaxis.bench;

import io.github.sepaxis.bench.Terrain.Query;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.Capsule;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.TriangleMesh;
import java.util.List;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Rays, contacts and sweeps on a {@link TriangleMesh} or a {@link HeightField}, into buffers. */
public abstract class TerrainBenchmark extends PairBenchmark {
    @Param({Terrain.SMALL, Terrain.LARGE, Terrain.FIELD})
    public String workload;

    Shape ground;

    /** Converts the queries, and returns how many must hit. */
    abstract int load(Terrain terrain);

    @Override
    final Agreement prepare() {
        Terrain terrain = new Terrain(workload);
        ground = workload.equals(Terrain.FIELD)
                ? terrain.toField()
                : TriangleMesh.of(terrain.positions, terrain.indices);
        return new Agreement(load(terrain), Agreement.EXACT);
    }

    /** The nearest hit of a ray. */
    public static class Rays extends TerrainBenchmark {
        private final MutableHit hit = new MutableHit();
        private Vec3[] ends;

        @Override
        int load(Terrain terrain) {
            ends = terrain.rays().stream()
                    .flatMap(ray -> Stream.of(position(ray), position(ray).plus(motion(ray))))
                    .toArray(Vec3[]::new);
            return terrain.rayHits;
        }

        @Benchmark
        public int query() {
            int hits = 0;
            for (int i = 0; i < ends.length; i += 2) {
                if (ShapeCollider.raycast(ends[i], ends[i + 1], ground, hit)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /** The first hit of a moving capsule. */
    public static class Sweeps extends TerrainBenchmark {
        private final MutableHit hit = new MutableHit();
        private Convex[] shapes;
        private Vec3[] motions;

        @Override
        int load(Terrain terrain) {
            List<Query> sweeps = terrain.sweeps();
            shapes = sweeps.stream().map(TerrainBenchmark::capsule).toArray(Convex[]::new);
            motions = sweeps.stream().map(TerrainBenchmark::motion).toArray(Vec3[]::new);
            return terrain.sweepHits;
        }

        @Benchmark
        public int query() {
            int hits = 0;
            for (int i = 0; i < shapes.length; i++) {
                if (ShapeCollider.sweep(shapes[i], motions[i], ground, Vec3.ZERO, hit)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /** The merged manifolds of a shape that rests on the ground. */
    public abstract static class Contacts extends TerrainBenchmark {
        private final ManifoldList manifolds = new ManifoldList();
        private Convex[] shapes;

        abstract Stream<Convex> shapes(Terrain terrain);

        @Override
        final int load(Terrain terrain) {
            shapes = shapes(terrain).toArray(Convex[]::new);
            return shapes.length;
        }

        @Benchmark
        public int query() {
            int hits = 0;
            for (Convex shape : shapes) {
                if (ShapeCollider.manifolds(shape, ground, 0, manifolds)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /** Capsules that stand upright. */
    public static class StandingCapsules extends Contacts {
        @Override
        Stream<Convex> shapes(Terrain terrain) {
            return terrain.standingCapsules().stream().map(TerrainBenchmark::capsule);
        }
    }

    /** Capsules that lie on the slope. */
    public static class LyingCapsules extends Contacts {
        @Override
        Stream<Convex> shapes(Terrain terrain) {
            return terrain.lyingCapsules().stream().map(TerrainBenchmark::capsule);
        }
    }

    /** Boxes that lie on the slope. */
    public static class Boxes extends Contacts {
        @Override
        Stream<Convex> shapes(Terrain terrain) {
            Vec3 halfSize = new Vec3(1, 1, 1).times(Terrain.BOX_HALF_SIZE);
            return terrain.lyingBoxes().stream().map(box -> OrientedBox.of(position(box), rotation(box), halfSize));
        }
    }

    private static Convex capsule(Query query) {
        Vec3 center = position(query), half = rotation(query).column1().times(Terrain.CAPSULE_HALF_LENGTH);
        return Capsule.of(center.minus(half), center.plus(half), Terrain.CAPSULE_RADIUS);
    }

    private static Vec3 position(Query query) {
        return ConvexColliderBenchmark.vector(query.position());
    }

    private static Vec3 motion(Query query) {
        return ConvexColliderBenchmark.vector(query.motion());
    }

    private static Mat3 rotation(Query query) {
        Quaterniond q = query.rotation();
        return Mat3.fromQuaternion(q.x, q.y, q.z, q.w);
    }
}
