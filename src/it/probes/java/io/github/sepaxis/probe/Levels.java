package io.github.sepaxis.probe;

import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.planar.shape.TileGrid;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.TriangleMesh;
import io.github.sepaxis.shape.VoxelGrid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Uneven ground of every kind, eight cells wide, whose top is near the origin. */
final class Levels {
    private static final int CELLS = 8, SAMPLES = CELLS + 1;

    private Levels() {}

    static Shape solid(Dice dice) {
        Shape unscaled = switch (dice.below(4)) {
            case 0 -> mesh(dice);
            case 1 -> terrain(dice);
            case 2 -> blocks(dice);
            default -> slabs(dice);
        };
        return unscaled.translated(new Vec3(-CELLS / 2.0, 0, -CELLS / 2.0)).scaled(dice.scale);
    }

    static Shape2D flat(Dice dice) {
        Shape2D unscaled = switch (dice.below(3)) {
            case 0 -> chain(dice);
            case 1 -> tiles(dice);
            default -> flatSlabs(dice);
        };
        return unscaled.translated(new Vec2(-CELLS / 2.0, 0)).scaled(dice.scale);
    }

    private static float[] heights(Dice dice, int count) {
        double[] heights = new double[count];
        Arrays.setAll(heights, i -> dice.signed() / 4);
        return Dice.floats(heights);
    }

    private static TriangleMesh mesh(Dice dice) {
        float[] heights = heights(dice, SAMPLES * SAMPLES), positions = new float[3 * heights.length];
        for (int i = 0; i < heights.length; i++) {
            int row = i / SAMPLES;
            positions[3 * i] = i % SAMPLES;
            positions[3 * i + 1] = heights[i];
            positions[3 * i + 2] = row;
        }
        int[] corners = {0, SAMPLES, 1, 1, SAMPLES, SAMPLES + 1}, indices = new int[6 * CELLS * CELLS];
        Arrays.setAll(indices, i -> i / 6 + i / 6 / CELLS + corners[i % 6]);
        TriangleMesh mesh = TriangleMesh.of(positions, indices);
        return dice.below(2) == 0 ? mesh : mesh.oneSided();
    }

    private static HeightField terrain(Dice dice) {
        boolean[] holes = new boolean[CELLS * CELLS];
        holes[dice.below(holes.length)] = true;
        return HeightField.of(heights(dice, SAMPLES * SAMPLES), SAMPLES, SAMPLES, new Vec3(1, 1, 1))
                .withHoles(holes);
    }

    private static VoxelGrid blocks(Dice dice) {
        OrientedBox slab = OrientedBox.of(new Vec3(0.5, 0.4, 0.5), Mat3.IDENTITY, new Vec3(0.5, 0.4, 0.5));
        VoxelGrid.Builder grid = VoxelGrid.builder(new Vec3(1, 1, 1)).define(2, List.of(slab));
        for (int i = 0; i < CELLS * CELLS; i++) {
            grid.set(i % CELLS, -1, i / CELLS, 1 + dice.below(2));
        }
        return grid.build().with(dice.below(CELLS), 0, dice.below(CELLS), 1);
    }

    private static Compound slabs(Dice dice) {
        List<Convex> slabs = new ArrayList<>();
        for (int i = 0; i < CELLS; i++) {
            Vec3 center = new Vec3(i + 0.5, dice.below(2) * 0.2 - 1, CELLS / 2.0);
            slabs.add(OrientedBox.of(center, Mat3.IDENTITY, new Vec3(0.5, 1, CELLS / 2.0)));
        }
        return Compound.of(slabs);
    }

    private static Chain chain(Dice dice) {
        double[] points = new double[2 * SAMPLES];
        Arrays.setAll(points, i -> i % 2 == 0 ? i / 2.0 : dice.signed() / 4);
        return Chain.open(Dice.floats(points));
    }

    private static TileGrid tiles(Dice dice) {
        TileGrid.Builder grid =
                TileGrid.builder(new Vec2(1, 1)).define(2, List.of(ConvexPolygon.of(0.0, 0, 1, 0, 1, 1, 0, 0.7)));
        for (int i = 0; i < CELLS; i++) {
            grid.set(i, -1, 1 + dice.below(2));
        }
        return grid.build().with(dice.below(CELLS), 0, 1);
    }

    private static Compound2D flatSlabs(Dice dice) {
        List<Convex2D> slabs = new ArrayList<>();
        for (int i = 0; i < CELLS; i++) {
            slabs.add(ConvexPolygon.rectangle(new Vec2(i + 0.5, dice.below(2) * 0.2 - 1), new Vec2(0.5, 1)));
        }
        return Compound2D.of(slabs);
    }
}
