package io.github.sepaxis.bench;

import io.github.sepaxis.bench.PlainConvex.Model;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/**
 * Rays among scattered spheres or capsules. Each ray starts outside its shape, their bounds overlap, and half of the
 * pairs hit. Seeded.
 *
 * @param pairs a ray's index and a shape's
 */
record RoundRayWorkload(List<Ray> rays, List<PlainConvex> shapes, List<Pair> pairs) {
    static final String SPHERES = "ray-sphere";
    static final String CAPSULES = "ray-capsule";
    static final int HITS = PairBenchmark.PAIRS / 2;

    private static final long SEED = 1;
    private static final double RAY_LENGTH = 6;

    record Ray(Vector3d from, Vector3d to) {
        Vector3d[] bounds() {
            return new Vector3d[] {new Vector3d(from).min(to), new Vector3d(from).max(to)};
        }

        /** Whether the ray comes within the shape's radius of its axis. A sphere's axis is a single point. */
        boolean touches(PlainConvex shape) {
            Model model = shape.model();
            Vector3d start = shape.place(model.points().get(0));
            Vector3d end = shape.place(model.lastPoint());
            double distanceSquared = Intersectiond.findClosestPointsLineSegments(
                    from.x,
                    from.y,
                    from.z,
                    to.x,
                    to.y,
                    to.z,
                    start.x,
                    start.y,
                    start.z,
                    end.x,
                    end.y,
                    end.z,
                    new Vector3d(),
                    new Vector3d());
            return distanceSquared <= model.radius() * model.radius();
        }

        boolean startsInside(PlainConvex shape) {
            return new Ray(from, from).touches(shape);
        }
    }

    static RoundRayWorkload named(String name) {
        Random random = new Random(SEED);
        IntFunction<Model> recipe = switch (name) {
            case SPHERES -> i -> ConvexWorkload.sphere(random);
            case CAPSULES -> i -> ConvexWorkload.capsule(random);
            default ->
                throw new IllegalArgumentException(
                        "workload is '" + name + "'; choose among " + List.of(SPHERES, CAPSULES));
        };
        List<PlainConvex> shapes = ConvexWorkload.scatter(recipe, random);
        List<Ray> rays = new ArrayList<>();
        for (PlainConvex shape : shapes) {
            Vector3d from = shape.position();
            rays.add(new Ray(
                    from, ConvexWorkload.direction(random).mul(RAY_LENGTH).add(from)));
        }
        return new RoundRayWorkload(rays, shapes, drawPairs(rays, shapes, random));
    }

    private static List<Pair> drawPairs(List<Ray> rays, List<PlainConvex> shapes, Random random) {
        List<Pair> candidates = withOverlappingBounds(rays, shapes);
        Collections.shuffle(candidates, random);
        List<Pair> hits = new ArrayList<>();
        List<Pair> misses = new ArrayList<>();
        for (int i = 0; i < candidates.size() && Math.min(hits.size(), misses.size()) < HITS; i++) {
            Pair pair = candidates.get(i);
            Ray ray = rays.get(pair.a());
            PlainConvex shape = shapes.get(pair.b());
            if (!ray.touches(shape)) {
                misses.add(pair);
            } else if (!ray.startsInside(shape)) {
                hits.add(pair);
            }
        }
        List<Pair> drawn = new ArrayList<>();
        for (int i = 0; i < HITS; i++) {
            drawn.add(hits.get(i % hits.size()));
            drawn.add(misses.get(i % misses.size()));
        }
        Collections.shuffle(drawn, random);
        return drawn;
    }

    private static List<Pair> withOverlappingBounds(List<Ray> rays, List<PlainConvex> shapes) {
        Vector3d[][] bounds = shapes.stream().map(PlainConvex::bounds).toArray(Vector3d[][]::new);
        List<Pair> pairs = new ArrayList<>();
        for (int ray = 0; ray < rays.size(); ray++) {
            Vector3d[] rayBounds = rays.get(ray).bounds();
            for (int shape = 0; shape < bounds.length; shape++) {
                if (ConvexWorkload.boundsOverlap(rayBounds, bounds[shape])) {
                    pairs.add(new Pair(ray, shape));
                }
            }
        }
        return pairs;
    }
}
