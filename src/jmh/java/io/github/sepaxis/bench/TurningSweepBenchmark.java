package io.github.sepaxis.bench;

import io.github.sepaxis.bench.Dyn4jPolygonBenchmark.Placed;
import io.github.sepaxis.math.Motion2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.query.ShapeCollider2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.dyn4j.collision.continuous.ConservativeAdvancement;
import org.dyn4j.collision.continuous.TimeOfImpact;
import org.dyn4j.geometry.Vector2;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The contestants that sweep two polygons which move, and turn by up to a radian about their origins. */
public abstract class TurningSweepBenchmark extends PairBenchmark {
    static final String WORKLOAD = "turning polygons";

    @Param(WORKLOAD)
    public String workload;

    int[] pairs;

    /** Converts to the contestant's own types. */
    abstract void load(PlainPolygon[] plain, List<Vec2> moves, double[] radians);

    @Override
    final Agreement prepare() {
        PlainPolygon[] polygons = PolygonWorkload.named(PolygonWorkload.EIGHT).polygons();
        CastWorkload data = CastWorkload.sweeping(polygons);
        pairs = data.indices();
        List<Vec2> moves = data.movers().stream()
                .map(mover -> new Vec2(mover.motion().x, mover.motion().y))
                .toList();
        double[] radians = new Random(1).doubles(polygons.length, -1, 1).toArray();
        Ours reference = new Ours();
        reference.pairs = pairs;
        reference.load(polygons, moves, radians);
        load(polygons, moves, radians);
        return new Agreement(reference.countHits(), Agreement.ITERATIVE);
    }

    /** {@link ShapeCollider2D}, into a buffer. */
    public static class Ours extends TurningSweepBenchmark {
        private final MutableHit2D hit = new MutableHit2D();
        private ConvexPolygon[] polygons;
        private Motion2D[] motions;

        @Override
        void load(PlainPolygon[] plain, List<Vec2> moves, double[] radians) {
            polygons = Arrays.stream(plain).map(PlainPolygon::toConvexPolygon).toArray(ConvexPolygon[]::new);
            motions = new Motion2D[plain.length];
            Arrays.setAll(
                    motions,
                    i -> Motion2D.of(moves.get(i), new Vec2(plain[i].position().x, plain[i].position().y), radians[i]));
        }

        @Benchmark
        public int sweep() {
            return report(countHits());
        }

        int countHits() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                int a = pairs[i], b = pairs[i + 1];
                hits += ShapeCollider2D.sweep(polygons[a], motions[a], polygons[b], motions[b], hit) ? 1 : 0;
            }
            return hits;
        }
    }

    /** dyn4j's time of impact. */
    public static class Dyn4j extends TurningSweepBenchmark {
        private final ConservativeAdvancement detector = new ConservativeAdvancement();
        private final TimeOfImpact impact = new TimeOfImpact();
        private Placed[] polygons;
        private Vector2[] motions;
        private double[] turns;

        @Override
        void load(PlainPolygon[] plain, List<Vec2> moves, double[] radians) {
            polygons = Arrays.stream(plain).map(Dyn4jPolygonBenchmark::convert).toArray(Placed[]::new);
            motions = moves.stream().map(v -> new Vector2(v.x(), v.y())).toArray(Vector2[]::new);
            turns = radians;
        }

        @Benchmark
        public int sweep() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                int a = pairs[i], b = pairs[i + 1];
                if (detector.getTimeOfImpact(
                        polygons[a].shape(),
                        polygons[a].transform(),
                        motions[a],
                        turns[a],
                        polygons[b].shape(),
                        polygons[b].transform(),
                        motions[b],
                        turns[b],
                        impact)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }
}
