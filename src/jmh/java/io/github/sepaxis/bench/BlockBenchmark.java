package io.github.sepaxis.bench;

import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.query.ShapeCollider;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.SplittableRandom;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * Rays, sweeps and edits on a world of blocks: the hills of {@link Terrain}, of grass, dirt and stone with ores in it.
 */
public abstract class BlockBenchmark extends PairBenchmark {
    /** 256 x 64 x 256 cells, and ten times as many. */
    static final String SMALL = "blocks", LARGE = "blocks-x10";

    static final int HEIGHT = 64;

    private static final int GRASS = 1, DIRT = 2, STONE = 3, ORES = 8;

    @Param({SMALL, LARGE})
    public String workload;

    VoxelGrid grid;

    /** For each query, a point on the ground, and a level direction. */
    final Vec3[] spots = new Vec3[PAIRS], headings = new Vec3[PAIRS];

    final MutableHit hit = new MutableHit();

    static int widthOf(String workload) {
        return workload.equals(LARGE) ? 810 : 256;
    }

    static VoxelGrid world(int width) {
        SplittableRandom random = new SplittableRandom(1);
        VoxelGrid.Builder builder = VoxelGrid.builder(new Vec3(1, 1, 1));
        for (int z = 0; z < width; z++) {
            for (int x = 0; x < width; x++) {
                int top = top(x, z);
                for (int y = 0; y < top; y++) {
                    int rock = random.nextInt(20) == 0 ? STONE + 1 + random.nextInt(ORES) : STONE;
                    builder.set(x, y, z, y == top - 1 ? GRASS : y > top - 5 ? DIRT : rock);
                }
            }
        }
        return builder.build();
    }

    private static int top(int x, int z) {
        return HEIGHT - 10 + (int) Math.floor(Terrain.height(x, z));
    }

    /** Makes the queries, and returns how many must hit. */
    abstract int load();

    @Override
    final Agreement prepare() {
        int width = widthOf(workload);
        grid = world(width);
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < PAIRS; i++) {
            double x = random.nextDouble(8, width - 8), z = random.nextDouble(8, width - 8);
            double heading = random.nextDouble(2 * Math.PI);
            spots[i] = new Vec3(x, top((int) x, (int) z), z);
            headings[i] = new Vec3(StrictMath.cos(heading), 0, StrictMath.sin(heading));
        }
        return new Agreement(load(), Agreement.EXACT);
    }

    /** Rays whose ends a subclass chooses. */
    public abstract static class Rays extends BlockBenchmark {
        final Vec3[] starts = new Vec3[PAIRS], ends = new Vec3[PAIRS];

        @Benchmark
        public int query() {
            int hits = 0;
            for (int i = 0; i < PAIRS; i++) {
                hits += ShapeCollider.raycast(starts[i], ends[i], grid, hit) ? 1 : 0;
            }
            return report(hits);
        }
    }

    /** From a player's eyes, through the ground two steps ahead. */
    public static class Picks extends Rays {
        @Override
        int load() {
            for (int i = 0; i < PAIRS; i++) {
                starts[i] = spots[i].plus(new Vec3(0, 1.6, 0));
                ends[i] = spots[i].plus(headings[i].times(5)).minus(new Vec3(0, 5, 0));
            }
            return PAIRS;
        }
    }

    /** A thousand cells long, rising from above a player's head more steeply than any hill. */
    public static class SkyRays extends Rays {
        @Override
        int load() {
            for (int i = 0; i < PAIRS; i++) {
                starts[i] = spots[i].plus(new Vec3(0, 4, 0));
                ends[i] = starts[i].plus(headings[i].times(800)).plus(new Vec3(0, 600, 0));
            }
            return 0;
        }
    }

    /** A box of 0.6 x 1.8 x 0.6 that comes down from a jump. */
    public static class Sweeps extends BlockBenchmark {
        private final Shape[] players = new Shape[PAIRS];
        private final Vec3[] motions = new Vec3[PAIRS];

        @Override
        int load() {
            for (int i = 0; i < PAIRS; i++) {
                players[i] = OrientedBox.of(spots[i].plus(new Vec3(0, 2, 0)), Mat3.IDENTITY, new Vec3(0.3, 0.9, 0.3));
                motions[i] = headings[i].times(0.25).minus(new Vec3(0, 1.5, 0));
            }
            return PAIRS;
        }

        @Benchmark
        public int query() {
            int hits = 0;
            for (int i = 0; i < PAIRS; i++) {
                hits += ShapeCollider.sweep(players[i], motions[i], grid, Vec3.ZERO, hit) ? 1 : 0;
            }
            return report(hits);
        }
    }

    /** Breaking the block underfoot. */
    public static class Edits extends BlockBenchmark {
        @Override
        int load() {
            return PAIRS;
        }

        @Benchmark
        public int query() {
            int broken = 0;
            for (Vec3 spot : spots) {
                int x = (int) spot.x(), y = (int) spot.y() - 1, z = (int) spot.z();
                broken += grid.with(x, y, z, 0).get(x, y, z) == 0 ? 1 : 0;
            }
            return report(broken);
        }
    }
}
