package io.github.sepaxis.bench;

import com.badlogic.gdx.math.Intersector;
import com.badlogic.gdx.math.Vector3;
import com.badlogic.gdx.math.collision.OrientedBoundingBox;
import com.badlogic.gdx.math.collision.Ray;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** The contestants that cast a ray against an oriented box. */
public abstract class RayBenchmark extends PairBenchmark {
    @Param(CastWorkload.RAYS)
    public String workload;

    /** A ray's index, then a box's, and so on. */
    int[] pairs;

    /** Converts to the contestant's own types, and returns the share by which its count of hits may be off. */
    abstract double load(List<PlainMover> points, PlainBox[] plain);

    @Override
    final Agreement prepare() {
        PlainBox[] boxes = BoxWorkload.named(BoxWorkload.CANDIDATES).boxes();
        CastWorkload data = CastWorkload.raysAt(boxes);
        pairs = data.indices();
        return new Agreement(CastWorkload.HITS, load(data.movers(), boxes));
    }

    /** {@link ConvexCollider}, into a buffer. */
    public static class Ours extends RayBenchmark {
        private final MutableHit hit = new MutableHit();
        private Segment[] rays;
        private OrientedBox[] boxes;

        private record Segment(Vec3 from, Vec3 to) {
            static Segment of(PlainMover point) {
                Vector3d from = point.corners().get(0);
                Vector3d to = new Vector3d(from).add(point.motion());
                return new Segment(new Vec3(from.x, from.y, from.z), new Vec3(to.x, to.y, to.z));
            }
        }

        @Override
        double load(List<PlainMover> points, PlainBox[] plain) {
            rays = points.stream().map(Segment::of).toArray(Segment[]::new);
            boxes = Arrays.stream(plain).map(PlainBox::toOrientedBox).toArray(OrientedBox[]::new);
            return Agreement.EXACT;
        }

        @Benchmark
        public int raycast() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                Segment ray = rays[pairs[i]];
                if (ConvexCollider.raycast(ray.from, ray.to, boxes[pairs[i + 1]], hit)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }

    /** libGDX's test, which gives the point but no normal. */
    public static class Gdx extends RayBenchmark {
        private final Vector3 point = new Vector3();
        private Ray[] rays;
        private OrientedBoundingBox[] boxes;

        @Override
        double load(List<PlainMover> points, PlainBox[] plain) {
            rays = points.stream()
                    .map(ray ->
                            new Ray(GdxBoxBenchmark.vector(ray.corners().get(0)), GdxBoxBenchmark.vector(ray.motion())))
                    .toArray(Ray[]::new);
            boxes = Arrays.stream(plain).map(GdxBoxBenchmark::convert).toArray(OrientedBoundingBox[]::new);
            return Agreement.SINGLE_PRECISION;
        }

        @Benchmark
        public int raycast() {
            int hits = 0;
            for (int i = 0; i < pairs.length; i += 2) {
                if (Intersector.intersectRayOrientedBounds(rays[pairs[i]], boxes[pairs[i + 1]], point)) {
                    hits++;
                }
            }
            return report(hits);
        }
    }
}
