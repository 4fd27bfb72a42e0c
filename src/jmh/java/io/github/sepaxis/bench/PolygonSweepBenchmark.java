package io.github.sepaxis.bench;

import io.github.sepaxis.bench.Dyn4jPolygonBenchmark.Placed;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.Arrays;
import java.util.List;
import org.dyn4j.collision.continuous.ConservativeAdvancement;
import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.geometry.Vector2;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The contestants that sweep two moving polygons. */
public abstract class PolygonSweepBenchmark extends PairBenchmark {
    @Param({PolygonWorkload.FOUR, PolygonWorkload.EIGHT})
    public String workload;

    int[] pairs;

    /** Converts to the contestant's own types, and returns the share by which its count of hits may be off. */
    abstract double load(PlainPolygon[] plain, List<Vector3d> moves);

    @Override
    final Agreement prepare() {
        PlainPolygon[] polygons = PolygonWorkload.named(workload).polygons();
        CastWorkload data = CastWorkload.sweeping(polygons);
        pairs = data.indices();
        return new Agreement(
                CastWorkload.HITS,
                load(polygons, data.movers().stream().map(PlainMover::motion).toList()));
    }

    /** {@link ConvexCollider2D}, into a buffer. */
    public static class Ours extends PolygonSweepBenchmark {
        private final MutableHit2D hit = new MutableHit2D();
        private ConvexPolygon[] polygons;
        private Vec2[] motions;

        @Override
        double load(PlainPolygon[] plain, List<Vector3d> moves) {
            polygons = Arrays.stream(plain).map(PlainPolygon::toConvexPolygon).toArray(ConvexPolygon[]::new);
            motions = moves.stream().map(v -> new Vec2(v.x, v.y)).toArray(Vec2[]::new);
            return Agreement.EXACT;
        }

        @Benchmark
        public int sweep() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                int a = pairs[i];
                int b = pairs[i + 1];
                if (ConvexCollider2D.sweep(polygons[a], motions[a], polygons[b], motions[b], hit)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /** dyn4j's time of impact, with no rotation. */
    public static class Dyn4j extends PolygonSweepBenchmark {
        private final ConservativeAdvancement detector = new ConservativeAdvancement();
        private final TimeOfImpact impact = new TimeOfImpact();
        private Placed[] polygons;
        private Vector2[] motions;

        @Override
        double load(PlainPolygon[] plain, List<Vector3d> moves) {
            polygons = Arrays.stream(plain).map(Dyn4jPolygonBenchmark::convert).toArray(Placed[]::new);
            motions = moves.stream().map(v -> new Vector2(v.x, v.y)).toArray(Vector2[]::new);
            return Agreement.ITERATIVE;
        }

        @Benchmark
        public int sweep() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                Placed a = polygons[pairs[i]];
                Placed b = polygons[pairs[i + 1]];
                if (detector.getTimeOfImpact(
                        a.shape(),
                        a.transform(),
                        motions[pairs[i]],
                        0,
                        b.shape(),
                        b.transform(),
                        motions[pairs[i + 1]],
                        0,
                        impact)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }
}
