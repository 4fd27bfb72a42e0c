package io.github.sepaxis.bench;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.world.Body;
import io.github.sepaxis.world.CollisionWorld;
import io.github.sepaxis.world.ContactListener;
import io.github.sepaxis.world.MutableBodyHit;
import io.github.sepaxis.world.WorldQuery;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** {@link CollisionWorld} on a {@link BoxCrowd}. */
public abstract class BoxWorldBenchmark extends WorldBenchmark {
    @Param("10000-boxes")
    public String workload;

    final CollisionWorld<String> world = new CollisionWorld<>();
    final List<Body<String>> bodies = new ArrayList<>();
    final ContactListener<String> counter = new ContactListener<>() {
        @Override
        public void contact(Body<String> a, Body<String> b, Manifold manifold) {
            hits++;
        }
    };
    BoxCrowd crowd;

    private List<OrientedBox> shapes;

    @Setup
    public final void setUp() {
        makeShapes(workload);
        fill();
    }

    final void makeShapes(String name) {
        crowd = new BoxCrowd(Crowd.countOf(name));
        shapes = IntStream.range(0, crowd.count).mapToObj(this::shape).toList();
    }

    final void fill() {
        for (int i = 0; i < crowd.count; i++) {
            bodies.add(world.add(shapes.get(i), "box"));
            place(i);
        }
        world.step(counter);
    }

    final void move() {
        move(crowd.count);
    }

    final void move(int movingCount) {
        hits = 0;
        crowd.advance(movingCount);
        for (int i = 0; i < movingCount; i++) {
            place(i);
        }
    }

    final void place(int i) {
        bodies.get(i)
                .setPose(
                        crowd.position(i, 0),
                        crowd.position(i, 1),
                        crowd.position(i, 2),
                        crowd.rotation(i, 0),
                        crowd.rotation(i, 1),
                        crowd.rotation(i, 2),
                        crowd.rotation(i, 3));
    }

    private OrientedBox shape(int i) {
        Vector3d half = crowd.halfSize(i);
        return OrientedBox.of(Vec3.ZERO, Mat3.IDENTITY, new Vec3(half.x, half.y, half.z));
    }

    /** Moves every body, and steps. */
    public static class Frames extends BoxWorldBenchmark {
        private final ExecutorService executor = Executors.newFixedThreadPool(2);

        @Benchmark
        public int frame() {
            move();
            world.step(counter);
            return hits;
        }

        /** One body in twenty moves. */
        @Benchmark
        public int quietFrame() {
            move(crowd.count / 20);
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
    public static class Rays extends BoxWorldBenchmark {
        final Vec3[] from = new Vec3[RAYS];
        final Vec3[] to = new Vec3[RAYS];

        @Setup
        public void aim() {
            Random random = new Random(2);
            double side = new BoxCrowd(Crowd.countOf(workload)).side;
            for (int i = 0; i < RAYS; i++) {
                from[i] = new Vec3(random.nextDouble(side), random.nextDouble(side), random.nextDouble(side));
                Vec3 direction = new Vec3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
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
            List<Convex> placed =
                    bodies.stream().map(body -> (Convex) body.placedShape()).toList();
            MutableHit hit = new MutableHit();
            long expected = IntStream.range(0, RAYS)
                    .filter(i -> placed.stream().anyMatch(shape -> ConvexCollider.raycast(from[i], to[i], shape, hit)))
                    .count();
            return new Agreement((int) expected, Agreement.EXACT);
        }
    }

    /** Casts the same rays without garbage. */
    public static class QueryRays extends Rays {
        private final WorldQuery<String> query = world.newQuery();
        private final MutableBodyHit<String> hit = new MutableBodyHit<>();

        @Benchmark
        public int query() {
            hits = 0;
            for (int i = 0; i < RAYS; i++) {
                hits += query.raycast(from[i], to[i], hit) ? 1 : 0;
            }
            return hits;
        }
    }

    /** Moves each body in turn and casts a ray at it, as movers do, and never steps. */
    public static class Alternating extends BoxWorldBenchmark {
        private static final Vec3 UP = new Vec3(0, 3, 0);

        @Benchmark
        public int moveAndCast() {
            hits = 0;
            crowd.advance();
            for (int i = 0; i < crowd.count; i++) {
                place(i);
                Vec3 to = new Vec3(crowd.position(i, 0), crowd.position(i, 1), crowd.position(i, 2));
                hits += world.raycast(to.plus(UP), to).isPresent() ? 1 : 0;
            }
            return hits;
        }

        /** Each ray ends inside the body that has just moved, so it must hit something. */
        @Override
        Agreement expected() {
            return new Agreement(crowd.count, Agreement.EXACT);
        }
    }
}
