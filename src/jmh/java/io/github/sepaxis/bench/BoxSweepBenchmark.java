package io.github.sepaxis.bench;

import com.bulletphysics.collision.narrowphase.ConvexCast.CastResult;
import com.bulletphysics.collision.narrowphase.GjkConvexCast;
import com.bulletphysics.collision.narrowphase.VoronoiSimplexSolver;
import com.bulletphysics.linearmath.Transform;
import io.github.sepaxis.bench.JBulletSolver.Placed;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The contestants that sweep two moving boxes. */
public abstract class BoxSweepBenchmark extends PairBenchmark {
    @Param(CastWorkload.BOXES)
    public String workload;

    int[] pairs;

    /** Converts to the contestant's own types, and returns the share by which its count of hits may be off. */
    abstract double load(PlainBox[] plain, List<Vector3d> moves);

    @Override
    final Agreement prepare() {
        PlainBox[] boxes = BoxWorkload.named(BoxWorkload.CANDIDATES).boxes();
        CastWorkload data = CastWorkload.sweeping(boxes);
        pairs = data.indices();
        return new Agreement(
                CastWorkload.HITS,
                load(boxes, data.movers().stream().map(PlainMover::motion).toList()));
    }

    /** {@link ConvexCollider}, into a buffer. */
    public static class Ours extends BoxSweepBenchmark {
        private final MutableHit hit = new MutableHit();
        private OrientedBox[] boxes;
        private Vec3[] motions;

        @Override
        double load(PlainBox[] plain, List<Vector3d> moves) {
            boxes = Arrays.stream(plain).map(PlainBox::toOrientedBox).toArray(OrientedBox[]::new);
            motions = moves.stream().map(v -> new Vec3(v.x, v.y, v.z)).toArray(Vec3[]::new);
            return Agreement.EXACT;
        }

        @Benchmark
        public int sweep() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                int a = pairs[i];
                int b = pairs[i + 1];
                if (ConvexCollider.sweep(boxes[a], motions[a], boxes[b], motions[b], hit)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /**
     * The cast behind JBullet's {@code convexSweepTest}. It is bound to its shapes, so each pair makes one, as there.
     */
    public static class JBullet extends BoxSweepBenchmark {
        /** The default, 0.04, rounds off the edges so much that over 5% of the hits are lost. */
        private static final float MARGIN = 0.01f;

        private final VoronoiSimplexSolver simplex = new VoronoiSimplexSolver();
        private final CastResult result = new CastResult();
        private Placed[] starts;
        private Transform[] ends;

        @Override
        double load(PlainBox[] plain, List<Vector3d> moves) {
            starts = Arrays.stream(plain).map(JBulletBoxBenchmark::convert).toArray(Placed[]::new);
            ends = new Transform[starts.length];
            for (int i = 0; i < ends.length; i++) {
                starts[i].shape().setMargin(MARGIN);
                ends[i] = new Transform(starts[i].transform());
                ends[i].origin.add(JBulletSolver.vector(moves.get(i)));
            }
            return Agreement.WITH_MARGIN;
        }

        @Benchmark
        public int sweep() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                Placed a = starts[pairs[i]];
                Placed b = starts[pairs[i + 1]];
                result.fraction = 1;
                if (new GjkConvexCast(a.shape(), b.shape(), simplex)
                        .calcTimeOfImpact(a.transform(), ends[pairs[i]], b.transform(), ends[pairs[i + 1]], result)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }
}
