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

    private static final long SEED = 1;
    private static final int MODELS = 48;
    private static final int SHAPES = 4096;
    private static final double CUBE_SIDE = 18;

    private final List<PlainConvex> shapes = new ArrayList<>();
    private final List<Pair> pairs;

    private ConvexWorkload(IntFunction<Model> recipe, int pairCount, Random random) {
        List<Model> models = IntStream.range(0, MODELS).mapToObj(recipe).toList();
        for (int i = 0; i < SHAPES; i++) {
            Quaterniond rotation = new Quaterniond(
                    random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            Vector3d position = uniform(-CUBE_SIDE / 2, CUBE_SIDE / 2, random);
            shapes.add(new PlainConvex(models.get(i % MODELS), position, rotation.normalize()));
        }
        pairs = Pair.draw(withOverlappingBounds(), pairCount, random);
    }

    static ConvexWorkload named(String name) {
        Random random = new Random(SEED);
        IntFunction<Model> recipe = switch (name) {
            case EIGHT -> i -> onEllipsoid(8, random);
            case THIRTY_TWO -> i -> onEllipsoid(32, random);
            case THREE_HUNDRED_TWENTY -> i -> onEllipsoid(320, random);
            case CAPSULE_BOX -> i -> i % 2 == 0 ? capsule(random) : box(random);
            default ->
                throw new IllegalArgumentException("workload is '" + name + "'; choose among "
                        + List.of(EIGHT, THIRTY_TWO, THREE_HUNDRED_TWENTY, CAPSULE_BOX));
        };
        return new ConvexWorkload(recipe, pairCount(name), random);
    }

    /** Few enough for the slowest contestant to pass over them more than once in an iteration. */
    static int pairCount(String name) {
        return switch (name) {
            case THIRTY_TWO -> 2048;
            case THREE_HUNDRED_TWENTY -> 512;
            default -> 4096;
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

    private static Model capsule(Random random) {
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
                if (isBelow(bounds[i][0], bounds[j][1]) && isBelow(bounds[j][0], bounds[i][1]) && isWanted(i, j)) {
                    pool.add(new Pair(i, j));
                }
            }
        }
        return pool;
    }

    /** Two hulls, or a capsule and a box. */
    private boolean isWanted(int a, int b) {
        Kind kind = shapes.get(a).model().kind();
        return kind == Kind.HULL || kind != shapes.get(b).model().kind();
    }

    private static boolean isBelow(Vector3d low, Vector3d high) {
        return low.x <= high.x && low.y <= high.y && low.z <= high.z;
    }

    private static Vector3d uniform(double min, double max, Random random) {
        return new Vector3d(random.nextDouble(min, max), random.nextDouble(min, max), random.nextDouble(min, max));
    }
}
