package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** Boxes and the pairs of them to test. Seeded, so that every process builds the same ones. */
final class BoxWorkload {
    /** Scattered boxes, paired where their bounds overlap, as a broad phase hands them over. About 40% hit. */
    static final String CANDIDATES = "candidates";

    /** The same boxes, paired where they overlap. */
    static final String HITS = "hits";

    /** Crates lying face down on floors and on each other. */
    static final String RESTING = "resting";

    /** {@link #CANDIDATES} with ten times the boxes and pairs, at the same density. */
    static final String LARGE = "candidates-x10";

    static final int LARGE_SCALE = 10;

    private static final long SEED = 1;
    private static final int BOXES = 4096;
    private static final double CUBE_SIDE = 18;

    // A floor and its stacks make 64 boxes, and 64 floors make BOXES.
    private static final int FLOORS_A_SIDE = 8;
    private static final int STACKS_A_FLOOR = 21;
    private static final int CRATES_A_STACK = 3;
    private static final double FLOOR_HALF_SIDE = 10;

    private final List<PlainBox> boxes;
    private final List<Pair> pairs;

    private BoxWorkload(List<PlainBox> boxes, List<Pair> pairs) {
        this.boxes = boxes;
        this.pairs = pairs;
    }

    static BoxWorkload named(String name) {
        Random random = new Random(SEED);
        return switch (name) {
            case CANDIDATES -> candidates(1, random);
            case LARGE -> candidates(LARGE_SCALE, random);
            case HITS -> overlapping(random);
            case RESTING -> resting(random);
            default ->
                throw new IllegalArgumentException(
                        "workload is '" + name + "'; choose among " + List.of(CANDIDATES, HITS, RESTING, LARGE));
        };
    }

    PlainBox[] boxes() {
        return boxes.toArray(PlainBox[]::new);
    }

    /** Box indices: a0, b0, a1, b1 and so on. */
    int[] pairs() {
        return Pair.flatten(pairs);
    }

    int hits() {
        return (int) pairs.stream().filter(pair -> overlap(boxes, pair)).count();
    }

    private static BoxWorkload candidates(int scale, Random random) {
        List<PlainBox> boxes = scatter(scale, random);
        return new BoxWorkload(boxes, Pair.draw(withOverlappingBounds(boxes), scale * PairBenchmark.PAIRS, random));
    }

    private static BoxWorkload overlapping(Random random) {
        List<PlainBox> boxes = scatter(1, random);
        List<Pair> pool = withOverlappingBounds(boxes).stream()
                .filter(pair -> overlap(boxes, pair))
                .toList();
        return new BoxWorkload(boxes, Pair.draw(pool, PairBenchmark.PAIRS, random));
    }

    private static BoxWorkload resting(Random random) {
        List<PlainBox> boxes = new ArrayList<>();
        List<Pair> pool = new ArrayList<>();
        for (int tile = 0; tile < FLOORS_A_SIDE * FLOORS_A_SIDE; tile++) {
            int floor = boxes.size();
            int row = tile / FLOORS_A_SIDE;
            Vector3d center = new Vector3d(tile % FLOORS_A_SIDE, 0, row).mul(2 * FLOOR_HALF_SIDE);
            boxes.add(new PlainBox(center, new Quaterniond(), new Vector3d(FLOOR_HALF_SIDE, 0.5, FLOOR_HALF_SIDE)));
            for (int crate = 0; crate < STACKS_A_FLOOR * CRATES_A_STACK; crate++) {
                int support = crate % CRATES_A_STACK == 0 ? floor : boxes.size() - 1;
                pool.add(new Pair(support, boxes.size()));
                boxes.add(crateOn(boxes.get(support), random));
            }
        }
        return new BoxWorkload(boxes, Pair.draw(pool, PairBenchmark.PAIRS, random));
    }

    /** A crate whose centre is over its support, so that it would stay there, sunk in as a solver leaves it. */
    private static PlainBox crateOn(PlainBox support, Random random) {
        Vector3d halfSize = uniform(0.25, 1, random);
        double sunk = random.nextDouble(0.001, 0.01);
        Vector3d offset = uniform(-0.8, 0.8, random).mul(support.halfSize());
        offset.y = support.halfSize().y + halfSize.y - sunk;
        Vector3d center = support.rotation().transform(offset).add(support.center());
        double halfYaw = random.nextDouble(Math.PI);
        return new PlainBox(center, new Quaterniond(0, StrictMath.sin(halfYaw), 0, StrictMath.cos(halfYaw)), halfSize);
    }

    private static List<PlainBox> scatter(int scale, Random random) {
        double halfSide = CUBE_SIDE * StrictMath.cbrt(scale) / 2;
        List<PlainBox> boxes = new ArrayList<>();
        for (int i = 0; i < scale * BOXES; i++) {
            // Four normal deviates, normalized, are uniform over all rotations.
            Quaterniond rotation = new Quaterniond(
                    random.nextGaussian(), random.nextGaussian(), random.nextGaussian(), random.nextGaussian());
            boxes.add(
                    new PlainBox(uniform(-halfSide, halfSide, random), rotation.normalize(), uniform(0.25, 1, random)));
        }
        return boxes;
    }

    /** Sweeps along x, since trying every pair of the large workload would take longer than timing it. */
    private static List<Pair> withOverlappingBounds(List<PlainBox> boxes) {
        Bounds[] sorted = IntStream.range(0, boxes.size())
                .mapToObj(i -> Bounds.of(i, boxes.get(i)))
                .sorted(Comparator.comparingDouble(Bounds::minX))
                .toArray(Bounds[]::new);
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < sorted.length; i++) {
            for (int j = i + 1; j < sorted.length && sorted[j].minX() <= sorted[i].maxX(); j++) {
                if (sorted[i].overlapsInYAndZ(sorted[j])) {
                    pairs.add(new Pair(sorted[i].box(), sorted[j].box()));
                }
            }
        }
        return pairs;
    }

    private static boolean overlap(List<PlainBox> boxes, Pair pair) {
        return boxes.get(pair.a()).overlaps(boxes.get(pair.b()));
    }

    private static Vector3d uniform(double min, double max, Random random) {
        return new Vector3d(random.nextDouble(min, max), random.nextDouble(min, max), random.nextDouble(min, max));
    }

    private record Bounds(int box, double minX, double maxX, double y, double halfY, double z, double halfZ) {
        static Bounds of(int index, PlainBox box) {
            Vector3d center = box.center();
            Vector3d half = box.boundsHalfSize();
            return new Bounds(index, center.x - half.x, center.x + half.x, center.y, half.y, center.z, half.z);
        }

        boolean overlapsInYAndZ(Bounds other) {
            return Math.abs(y - other.y) <= halfY + other.halfY && Math.abs(z - other.z) <= halfZ + other.halfZ;
        }
    }
}
