package io.github.sepaxis.bench;

import io.github.sepaxis.bench.PlainConvex.Kind;
import io.github.sepaxis.bench.PlainConvex.Model;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A few dozen models, each placed many times as in a game, and paired where their bounds overlap. Seeded. */
final class ConvexWorkload {
    static final String EIGHT = "8-hulls";
    static final String THIRTY_TWO = "32-hulls";
    static final String THREE_HUNDRED_TWENTY = "320-hulls";
    static final String CAPSULE_BOX = "capsule-box";
    static final String SPHERE_SPHERE = "sphere-sphere";
    static final String SPHERE_CAPSULE = "sphere-capsule";
    static final String CAPSULE_CAPSULE = "capsule-capsule";
    static final String SPHERE_BOX = "sphere-box";
    static final String BOX_BOX = "box-box";

    private static final long SEED = 1;
    private static final int MODELS = 48;
    private static final int SHAPES = 4096;
    private static final double CUBE_SIDE = 18;

    private final List<PlainConvex> shapes;
    private final boolean hasTwoKinds;
    private final List<Pair> pairs;

    private ConvexWorkload(IntFunction<Model> recipe, int pairCount, Random random) {
        shapes = scatter(recipe, random);
        hasTwoKinds = kindOf(0) != kindOf(1);
        pairs = Pair.draw(withOverlappingBounds(), pairCount, random);
    }

    /** Places the models that the recipe makes at random, taking them in turn. */
    static List<PlainConvex> scatter(IntFunction<Model> recipe, Random random) {
        List<PlainConvex> shapes = new ArrayList<>();
        List<Model> models = IntStream.range(0, MODELS).mapToObj(recipe).toList();
        for (int i = 0; i < SHAPES; i++) {
            Quaterniond rotation = new Quaterniond(
                    random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            Vector3d position = uniform(-CUBE_SIDE / 2, CUBE_SIDE / 2, random);
            shapes.add(new PlainConvex(models.get(i % MODELS), position, rotation.normalize()));
        }
        return shapes;
    }

    static ConvexWorkload named(String name) {
        Random random = new Random(SEED);
        IntFunction<Model> recipe = switch (name) {
            case EIGHT -> i -> onEllipsoid(8, random);
            case THIRTY_TWO -> i -> onEllipsoid(32, random);
            case THREE_HUNDRED_TWENTY -> i -> onEllipsoid(320, random);
            case CAPSULE_BOX -> i -> i % 2 == 0 ? capsule(random) : box(random);
            case SPHERE_SPHERE -> i -> sphere(random);
            case SPHERE_CAPSULE -> i -> i % 2 == 0 ? sphere(random) : capsule(random);
            case CAPSULE_CAPSULE -> i -> capsule(random);
            case SPHERE_BOX -> i -> i % 2 == 0 ? sphere(random) : box(random);
            case BOX_BOX -> i -> box(random);
            default ->
                throw new IllegalArgumentException("workload is '" + name + "'; choose among "
                        + List.of(
                                EIGHT,
                                THIRTY_TWO,
                                THREE_HUNDRED_TWENTY,
                                CAPSULE_BOX,
                                SPHERE_SPHERE,
                                SPHERE_CAPSULE,
                                CAPSULE_CAPSULE,
                                SPHERE_BOX,
                                BOX_BOX));
        };
        return new ConvexWorkload(recipe, pairCount(name), random);
    }

    /**
     * Hull pairs are few enough for the slowest contestant to pass over them more than once in an iteration. The others
     * are so cheap that branches weigh heavily, so there are too many of them for the branch predictor to learn.
     */
    static int pairCount(String name) {
        return switch (name) {
            case EIGHT -> 4096;
            case THIRTY_TWO -> 2048;
            case THREE_HUNDRED_TWENTY -> 512;
            default -> PairBenchmark.PAIRS;
        };
    }

    PlainConvex[] shapes() {
        return shapes.toArray(PlainConvex[]::new);
    }

    /** Shape indices: a0, b0, a1, b1 and so on. */
    int[] pairs() {
        return Pair.flatten(pairs);
    }

    int hits() {
        return (int) pairs.stream()
                .filter(pair -> shapes.get(pair.a()).overlaps(shapes.get(pair.b())))
                .count();
    }

    private static Model onEllipsoid(int vertices, Random random) {
        Vector3d radii = uniform(0.5, 1, random);
        List<Vector3d> points = new ArrayList<>();
        for (int i = 0; i < vertices; i++) {
            points.add(direction(random).mul(radii));
        }
        return new Model(Kind.HULL, points, 0);
    }

    static Vector3d direction(Random random) {
        return new Vector3d(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).normalize();
    }

    /** About as bulky as the boxes, so that as many bounds overlap. */
    static Model sphere(Random random) {
        return new Model(Kind.SPHERE, List.of(new Vector3d()), random.nextDouble(0.5, 1));
    }

    static Model capsule(Random random) {
        double halfLength = random.nextDouble(0.25, 1);
        List<Vector3d> ends = List.of(new Vector3d(0, -halfLength, 0), new Vector3d(0, halfLength, 0));
        return new Model(Kind.CAPSULE, ends, random.nextDouble(0.25, 0.5));
    }

    private static Model box(Random random) {
        Vector3d halfSize = uniform(0.25, 1, random);
        List<Vector3d> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(new Vector3d(sign(i & 1), sign(i & 2), sign(i & 4)).mul(halfSize));
        }
        return new Model(Kind.BOX, corners, 0);
    }

    private static double sign(int bit) {
        return bit == 0 ? -1 : 1;
    }

    private List<Pair> withOverlappingBounds() {
        Vector3d[][] bounds = shapes.stream().map(PlainConvex::bounds).toArray(Vector3d[][]::new);
        List<Pair> pool = new ArrayList<>();
        for (int i = 0; i < bounds.length; i++) {
            for (int j = i + 1; j < bounds.length; j++) {
                if (boundsOverlap(bounds[i], bounds[j]) && isWanted(i, j)) {
                    pool.add(new Pair(i, j));
                }
            }
        }
        return pool;
    }

    /** A workload of two kinds pairs only one kind with the other. */
    private boolean isWanted(int a, int b) {
        return !hasTwoKinds || kindOf(a) != kindOf(b);
    }

    private Kind kindOf(int shape) {
        return shapes.get(shape).model().kind();
    }

    /** Takes each as {@link PlainConvex#bounds} gives it. */
    static boolean boundsOverlap(Vector3d[] a, Vector3d[] b) {
        return isBelow(a[0], b[1]) && isBelow(b[0], a[1]);
    }

    private static boolean isBelow(Vector3d low, Vector3d high) {
        return low.x <= high.x && low.y <= high.y && low.z <= high.z;
    }

    private static Vector3d uniform(double min, double max, Random random) {
        return new Vector3d(random.nextDouble(min, max), random.nextDouble(min, max), random.nextDouble(min, max));
    }
}
