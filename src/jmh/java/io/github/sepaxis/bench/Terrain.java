package io.github.sepaxis.bench;

import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.HeightField;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.joml.Quaterniond;
import org.joml.Vector3d;

/** A square of rolling hills with two triangles to a unit cell, and seeded queries at random places on it. */
final class Terrain {
    /** 512 x 512 cells, and ten times as many. */
    static final String SMALL = "terrain", LARGE = "terrain-x10";

    /** The smaller one, as a height field. */
    static final String FIELD = "terrain-field";

    static final double CAPSULE_RADIUS = 0.4, CAPSULE_HALF_LENGTH = 0.5, BOX_HALF_SIZE = 0.5;
    private static final double SUNK = 0.02, RAY_LENGTH = 50, SWEEP_LENGTH = 2;

    /** Where a shape is, and for a cast how it moves. An unturned capsule stands upright. */
    record Query(Vector3d position, Quaterniond rotation, Vector3d motion) {}

    final float[] positions;
    final int[] indices;

    /** How many of the rays and of the sweeps hit. Every contact query does. */
    final int rayHits, sweepHits;

    private final int cells;

    Terrain(String workload) {
        boolean isLarge = workload.equals(LARGE);
        cells = isLarge ? 1619 : 512;
        rayHits = isLarge ? 27_138 : 26_485;
        sweepHits = isLarge ? 23_720 : 23_639;
        int side = cells + 1;
        positions = new float[3 * side * side];
        indices = new int[6 * cells * cells];
        for (int z = 0; z < side; z++) {
            for (int x = 0; x < side; x++) {
                int vertex = z * side + x;
                positions[3 * vertex] = x;
                positions[3 * vertex + 1] = (float) height(x, z);
                positions[3 * vertex + 2] = z;
                if (x < cells && z < cells) {
                    int[] cell = {vertex, vertex + side, vertex + 1, vertex + 1, vertex + side, vertex + side + 1};
                    System.arraycopy(cell, 0, indices, 6 * (z * cells + x), 6);
                }
            }
        }
    }

    int triangleCount() {
        return indices.length / 3;
    }

    HeightField toField() {
        float[] heights = new float[positions.length / 3];
        for (int vertex = 0; vertex < heights.length; vertex++) {
            heights[vertex] = positions[3 * vertex + 1];
        }
        return HeightField.of(heights, cells + 1, cells + 1, new Vec3(1, 1, 1));
    }

    /** Rays from 2 to 20 above the ground, slanting down. */
    List<Query> rays() {
        return queries(
                1,
                (ground, random) -> new Query(
                        ground.point.add(0, random.nextDouble(2, 20), 0),
                        new Quaterniond(),
                        slantingDown(random, 0.1, 1).mul(RAY_LENGTH)));
    }

    /** Upright capsules that start just above the ground, and move along it or down to it. */
    List<Query> sweeps() {
        return queries(
                2,
                (ground, random) -> new Query(
                        ground.uprightCapsule(random.nextDouble(0.05, 0.3)),
                        new Quaterniond(),
                        slantingDown(random, 0, 0.5).mul(SWEEP_LENGTH)));
    }

    List<Query> standingCapsules() {
        return queries(
                3, (ground, random) -> new Query(ground.uprightCapsule(-SUNK), new Quaterniond(), new Vector3d()));
    }

    List<Query> lyingCapsules() {
        return queries(4, (ground, random) -> ground.lying(CAPSULE_RADIUS, random));
    }

    List<Query> lyingBoxes() {
        return queries(5, (ground, random) -> ground.lying(BOX_HALF_SIZE, random));
    }

    /** A point of the surface, and the normal of its triangle. */
    private record Ground(Vector3d point, Vector3d normal) {
        Vector3d uprightCapsule(double gap) {
            return new Vector3d(normal).mul(CAPSULE_RADIUS + gap).add(point).add(0, CAPSULE_HALF_LENGTH, 0);
        }

        /** Lays a shape's y axis along the slope, in any direction. */
        Query lying(double halfHeight, SplittableRandom random) {
            Quaterniond rotation = new Quaterniond()
                    .rotationTo(new Vector3d(0, 1, 0), normal)
                    .rotateY(random.nextDouble(2 * Math.PI))
                    .rotateX(Math.PI / 2);
            return new Query(new Vector3d(normal).mul(halfHeight - SUNK).add(point), rotation, new Vector3d());
        }
    }

    private List<Query> queries(long seed, BiFunction<Ground, SplittableRandom, Query> maker) {
        SplittableRandom random = new SplittableRandom(seed);
        return Stream.generate(() ->
                        maker.apply(groundAt(random.nextDouble(4, cells - 4), random.nextDouble(4, cells - 4)), random))
                .limit(PairBenchmark.PAIRS)
                .toList();
    }

    private Ground groundAt(double x, double z) {
        // The corner at the triangle's right angle, and the way from it to the other two.
        int step = x % 1 + z % 1 < 1 ? 1 : -1;
        int cornerX = (int) x + (step > 0 ? 0 : 1), cornerZ = (int) z + (step > 0 ? 0 : 1);
        double y = height(cornerX, cornerZ);
        double slopeX = step * (height(cornerX + step, cornerZ) - y),
                slopeZ = step * (height(cornerX, cornerZ + step) - y);
        return new Ground(
                new Vector3d(x, y + slopeX * (x - cornerX) + slopeZ * (z - cornerZ), z),
                new Vector3d(-slopeX, 1, -slopeZ).normalize());
    }

    private static Vector3d slantingDown(SplittableRandom random, double minSlope, double maxSlope) {
        double heading = random.nextDouble(2 * Math.PI);
        return new Vector3d(StrictMath.cos(heading), -random.nextDouble(minSlope, maxSlope), StrictMath.sin(heading))
                .normalize();
    }

    static double height(double x, double z) {
        return 6 * StrictMath.sin(0.031 * x + 0.017 * z)
                + 2 * StrictMath.sin(0.11 * z - 0.07 * x + 1)
                + 0.5 * StrictMath.sin(0.43 * x + 2)
                + 0.25 * StrictMath.sin(0.5 * x + 0.9 * z);
    }
}
