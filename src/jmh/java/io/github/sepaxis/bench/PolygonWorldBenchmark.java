package io.github.sepaxis.bench;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.world.Body2D;
import io.github.sepaxis.world.CollisionWorld2D;
import io.github.sepaxis.world.ContactListener2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** {@link CollisionWorld2D} on a {@link PolygonCrowd}. */
public abstract class PolygonWorldBenchmark extends WorldBenchmark {
    @Param("10000-polygons")
    public String workload;

    final CollisionWorld2D<String> world = new CollisionWorld2D<>();
    final List<Body2D<String>> bodies = new ArrayList<>();
    final ContactListener2D<String> counter = new ContactListener2D<>() {
        @Override
        public void contact(Body2D<String> a, Body2D<String> b, Manifold2D manifold) {
            hits++;
        }
    };
    PolygonCrowd crowd;

    private List<ConvexPolygon> shapes;

    @Setup
    public final void setUp() {
        makeShapes(workload);
        fill();
    }

    final void makeShapes(String name) {
        crowd = new PolygonCrowd(Crowd.countOf(name));
        shapes = IntStream.range(0, crowd.count).mapToObj(this::shape).toList();
    }

    final void fill() {
        for (int i = 0; i < crowd.count; i++) {
            bodies.add(world.add(shapes.get(i), "polygon"));
            place(i);
        }
        world.step(counter);
    }

    final void move() {
        hits = 0;
        crowd.advance();
        for (int i = 0; i < crowd.count; i++) {
            place(i);
        }
    }

    private void place(int i) {
        bodies.get(i).setPose(crowd.position(i, 0), crowd.position(i, 1), crowd.angle(i));
    }

    private ConvexPolygon shape(int i) {
        return ConvexPolygon.of(
                crowd.outline(i).stream().map(v -> new Vec2(v.x, v.y)).toList());
    }

    /** Moves every body, and steps. */
    public static class Frames extends PolygonWorldBenchmark {
        private final ExecutorService executor = Executors.newFixedThreadPool(2);

        @Benchmark
        public int frame() {
            move();
            world.step(counter);
            return hits;
        }

        @Benchmark
        public int frameOnTwoThreads() {
            move();
            world.step(counter, executor, 2);
            return hits;
        }

        @TearDown
        public void stopThreads() {
            executor.shutdown();
        }

        @Override
        Agreement expected() {
            return new Agreement(crowd.contacts(), Agreement.EXACT);
        }
    }

    /** Finds the nearest hit of rays that start anywhere in the crowd. */
    public static class Rays extends PolygonWorldBenchmark {
        private final Vec2[] from = new Vec2[RAYS];
        private final Vec2[] to = new Vec2[RAYS];

        @Setup
        public void aim() {
            Random random = new Random(2);
            double side = new PolygonCrowd(Crowd.countOf(workload)).side;
            for (int i = 0; i < RAYS; i++) {
                from[i] = new Vec2(random.nextDouble(side), random.nextDouble(side));
                Vec2 direction = new Vec2(random.nextGaussian(), random.nextGaussian());
                to[i] = from[i].plus(direction.normalized().times(RAY_LENGTH));
            }
        }

        @Benchmark
        public int raycast() {
            hits = 0;
            for (int i = 0; i < RAYS; i++) {
                hits += world.raycast(from[i], to[i]).isPresent() ? 1 : 0;
            }
            return hits;
        }

        @Override
        Agreement expected() {
            List<Convex2D> placed =
                    bodies.stream().map(body -> (Convex2D) body.placedShape()).toList();
            MutableHit2D hit = new MutableHit2D();
            long expected = IntStream.range(0, RAYS)
                    .filter(i ->
                            placed.stream().anyMatch(shape -> ConvexCollider2D.raycast(from[i], to[i], shape, hit)))
                    .count();
            return new Agreement((int) expected, Agreement.EXACT);
        }
    }
}
