package io.github.sepaxis.levels;

import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways to cut one floor into parts. Its top is the square from -4 to 4 at y = 0, and it is at least 1 thick. */
public enum Cut {
    GRID,
    FINE_GRID,
    T_JUNCTIONS,
    FAN,
    CLOSED_MESH,
    TILES,
    UNEVEN_TILES,
    OVERLAPPING_TILES,
    THIN_LAYERS,
    PRISMS,
    SLANTED_BLOCKS,
    FLAT_HULLS,
    HEIGHT_FIELD,
    VOXELS,
    VOXEL_SLABS;

    static final double HALF_WIDTH = 4;

    static Cut pick(Draw draw) {
        return values()[draw.below(values().length)];
    }

    boolean isMesh() {
        return compareTo(CLOSED_MESH) <= 0;
    }

    boolean isOfBoxes() {
        return compareTo(TILES) >= 0 && compareTo(THIN_LAYERS) <= 0;
    }

    /** Returns the corners of each part: three for a triangle, and for a box its least and its greatest. */
    List<List<Vec3>> parts(Draw draw) {
        return switch (this) {
            case GRID -> grid(lines(2 + draw.below(7), draw), lines(2 + draw.below(7), draw), draw);
            case FINE_GRID -> grid(fineLines(), fineLines(), draw);
            case T_JUNCTIONS, FLAT_HULLS -> bisected(draw);
            case FAN -> fan(draw);
            case CLOSED_MESH -> closed(draw);
            case TILES, HEIGHT_FIELD, VOXELS, VOXEL_SLABS -> tiles(lines(8, null), lines(8, null), 0, -1, 0);
            case UNEVEN_TILES -> unevenTiles(draw);
            case OVERLAPPING_TILES -> tiles(lines(5, draw), lines(4, draw), 0, -1, draw.between(0, 0.4));
            case THIN_LAYERS ->
                Stream.of(
                                tiles(lines(4, draw), lines(4, draw), 0, -0.03, 0),
                                tiles(lines(3, draw), lines(3, draw), -0.03, -1, 0))
                        .flatMap(List::stream)
                        .toList();
            case PRISMS -> extruded(bisected(draw), new Vec3(0, -1, 0));
            case SLANTED_BLOCKS ->
                extruded(
                        grid(lines(4, draw), lines(4, draw), draw),
                        new Vec3(draw.between(-0.8, 0.8), -1, draw.between(-0.8, 0.8)));
        };
    }

    /** Returns the floor as a field or a grid with cells one unit wide, or nothing if it is not cut that way. */
    Optional<Shape> asCells(Draw draw) {
        Vec3 corner = new Vec3(-HALF_WIDTH, 0, -HALF_WIDTH);
        if (this == HEIGHT_FIELD) {
            HeightField field =
                    HeightField.of(new float[9 * 9], 9, 9, new Vec3(1, 1, 1)).translated(corner);
            return Optional.of(draw.coin() ? field : field.withFlippedDiagonals());
        }
        if (this != VOXELS && this != VOXEL_SLABS) {
            return Optional.empty();
        }
        // Block 2 is two wedges that fill their cell, and block 3 is two slabs that do.
        VoxelGrid.Builder grid = VoxelGrid.builder(new Vec3(1, this == VOXELS ? 1 : 0.25, 1))
                .define(2, List.of(Shapes.wedge(), Shapes.wedge().transformed(Shapes.UPSIDE_DOWN)))
                .define(3, List.of(Shapes.box(0, 0, 0, 1, 0.5, 1), Shapes.box(0, 0.5, 0, 1, 1, 1)));
        for (int cell = 0; cell < 8 * 8 * 4; cell++) {
            grid.set(cell % 8 - 4, -1 - cell / 64, cell / 8 % 8 - 4, this == VOXELS ? 1 : 1 + draw.below(3));
        }
        return Optional.of(grid.build());
    }

    /** Returns grid lines, which are evenly spaced if there is no draw. */
    private static double[] lines(int cells, @Nullable Draw draw) {
        double[] lines = new double[cells + 1];
        for (int i = 0; i <= cells; i++) {
            double shift = draw == null || i == 0 || i == cells ? 0 : draw.between(-0.45, 0.45);
            lines[i] = HALF_WIDTH * (2 * (i + shift) / cells - 1);
        }
        return lines;
    }

    /** In the middle, the cells are narrower than a body sinks in. */
    private static double[] fineLines() {
        return DoubleStream.concat(
                        DoubleStream.of(-4, -1, 1, 4),
                        IntStream.rangeClosed(-6, 6).mapToDouble(i -> i / 32.0))
                .sorted()
                .toArray();
    }

    private static List<List<Vec3>> grid(double[] xs, double[] zs, Draw draw) {
        List<List<Vec3>> triangles = new ArrayList<>();
        for (int i = 0; i + 1 < xs.length; i++) {
            for (int j = 0; j + 1 < zs.length; j++) {
                Vec3 a = new Vec3(xs[i], 0, zs[j]), b = new Vec3(xs[i + 1], 0, zs[j]);
                Vec3 c = new Vec3(xs[i + 1], 0, zs[j + 1]), d = new Vec3(xs[i], 0, zs[j + 1]);
                triangles.addAll(draw.coin() ? quad(a, b, c, d) : quad(d, c, b, a));
            }
        }
        return triangles;
    }

    static List<List<Vec3>> quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
        return List.of(List.of(a, b, c), List.of(a, c, d));
    }

    /** Splits triangles without regard to their neighbours, and in either winding. */
    private static List<List<Vec3>> bisected(Draw draw) {
        List<List<Vec3>> triangles = grid(lines(2, draw), lines(2, draw), draw);
        for (int i = 0; i < 25; i++) {
            List<Vec3> whole = triangles.remove(draw.below(triangles.size()));
            int first = draw.below(3);
            Vec3 a = whole.get(first), b = whole.get((first + 1) % 3), c = whole.get((first + 2) % 3);
            Vec3 split = b.lerp(c, draw.between(0.2, 0.8));
            triangles.add(List.of(a, b, split));
            triangles.add(List.of(a, c, split));
        }
        return triangles;
    }

    private static List<List<Vec3>> fan(Draw draw) {
        Vec3 hub = new Vec3(draw.between(-1, 1), 0, draw.between(-1, 1));
        double[] lines = lines(10, draw);
        List<List<Vec3>> triangles = new ArrayList<>();
        for (int i = 0; i + 1 < lines.length; i++) {
            for (double side : new double[] {-HALF_WIDTH, HALF_WIDTH}) {
                triangles.add(List.of(hub, new Vec3(lines[i], 0, side), new Vec3(lines[i + 1], 0, side)));
                triangles.add(List.of(hub, new Vec3(side, 0, lines[i]), new Vec3(side, 0, lines[i + 1])));
            }
        }
        return triangles;
    }

    /** Each tile is a closed box of triangles, as in a level that was put together from modules. */
    private static List<List<Vec3>> closed(Draw draw) {
        List<List<Vec3>> triangles = new ArrayList<>();
        for (List<Vec3> tile : tiles(lines(4, draw), lines(4, draw), 0, -1, 0)) {
            triangles.addAll(boxTriangles(tile.get(0), tile.get(1)));
        }
        return triangles;
    }

    static List<List<Vec3>> boxTriangles(Vec3 min, Vec3 max) {
        IntFunction<Vec3> corner = i -> new Vec3(
                ((i & 1) == 0 ? min : max).x(), ((i & 2) == 0 ? min : max).y(), ((i & 4) == 0 ? min : max).z());
        int[][] faces = {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}};
        return Stream.of(faces)
                .flatMap(f ->
                        quad(corner.apply(f[0]), corner.apply(f[1]), corner.apply(f[2]), corner.apply(f[3])).stream())
                .toList();
    }

    private static List<List<Vec3>> tiles(double[] xs, double[] zs, double top, double bottom, double overlap) {
        List<List<Vec3>> tiles = new ArrayList<>();
        for (int i = 0; i + 1 < xs.length; i++) {
            for (int j = 0; j + 1 < zs.length; j++) {
                tiles.add(List.of(
                        new Vec3(xs[i], bottom, zs[j]), new Vec3(xs[i + 1] + overlap, top, zs[j + 1] + overlap)));
            }
        }
        return tiles;
    }

    /** Rows of bricks, each of its own length and thickness. */
    private static List<List<Vec3>> unevenTiles(Draw draw) {
        List<List<Vec3>> tiles = new ArrayList<>();
        double[] rows = lines(5, draw);
        for (int j = 0; j + 1 < rows.length; j++) {
            double[] xs = lines(2 + draw.below(8), draw);
            for (int i = 0; i + 1 < xs.length; i++) {
                tiles.add(List.of(new Vec3(xs[i], -draw.between(1, 3), rows[j]), new Vec3(xs[i + 1], 0, rows[j + 1])));
            }
        }
        return tiles;
    }

    private static List<List<Vec3>> extruded(List<List<Vec3>> triangles, Vec3 down) {
        return triangles.stream()
                .map(top -> Stream.concat(top.stream(), top.stream().map(down::plus))
                        .toList())
                .toList();
    }
}
