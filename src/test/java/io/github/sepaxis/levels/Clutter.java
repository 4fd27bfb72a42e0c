package io.github.sepaxis.levels;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.sepaxis.internal.grid.Cells;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.HeightField;
import io.github.sepaxis.shape.OrientedBox;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.shape.VoxelGrid;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A shape of any kind, together with its parts as convex shapes of their own, which are the oracle for its queries. */
record Clutter(Shape shape, List<Convex> parts, List<Long> names) {
    enum Kind {
        CONVEX,
        COMPOUND,
        SOUP,
        BUMPY_GRID,
        HEIGHT_FIELD,
        VOXELS
    }

    /** The parts are named by their place in the list. */
    Clutter(Shape shape, List<Convex> parts) {
        this(shape, parts, LongStream.range(0, parts.size()).boxed().toList());
    }

    static Kind kind(Draw draw) {
        return Kind.values()[draw.below(Kind.values().length)];
    }

    static Clutter of(Kind kind, Draw draw) {
        Clutter local = switch (kind) {
            case CONVEX -> {
                Convex convex = convex(draw);
                yield new Clutter(convex, List.of(convex));
            }
            case COMPOUND -> {
                List<Convex> parts = Stream.generate(
                                () -> convex(draw).translated(draw.within(1.5).toVec3()))
                        .limit(1 + draw.below(12))
                        .toList();
                yield new Clutter(Compound.of(parts), parts);
            }
            case SOUP ->
                ofTriangles(Stream.generate(() -> triangle(draw))
                        .limit(1 + draw.below(20))
                        .toList());
            case BUMPY_GRID -> ofTriangles(bumpyGrid(draw));
            case HEIGHT_FIELD -> heightField(draw);
            case VOXELS -> voxels(draw);
        };
        return local.transformed(Pose.of(draw.within(1.2).toVec3(), draw.turn().toMat3()));
    }

    Clutter transformed(Pose pose) {
        return new Clutter(
                shape.transformed(pose),
                parts.stream().map(part -> part.transformed(pose)).toList(),
                names);
    }

    /** Returns the parts that a result means by a name. A cell has several. */
    Clutter named(long name) {
        List<Convex> found = IntStream.range(0, parts.size())
                .filter(i -> names.get(i) == name)
                .mapToObj(parts::get)
                .toList();
        assertThat(found).as("the parts named %s", name).isNotEmpty();
        return new Clutter(Compound.of(found), found);
    }

    /** Each triangle stands on a prism. */
    private static Clutter heightField(Draw draw) {
        int columns = 2 + draw.below(6), rows = 2 + draw.below(6);
        Vec3 scale = new Vec3(draw.between(0.4, 0.9), draw.magnitude(0.01, 1), draw.between(0.4, 0.9));
        float[] heights = new float[columns * rows];
        boolean[] holes = new boolean[(columns - 1) * (rows - 1)];
        double lowest = 1, holeChance = draw.coin() ? 0 : 0.15, thickness = draw.between(0.05, 1.5);
        for (int i = 0; i < heights.length; i++) {
            heights[i] = (float) draw.between(-1, 1);
            lowest = Math.min(lowest, heights[i]);
        }
        boolean isFlipped = draw.coin();
        List<Convex> prisms = new ArrayList<>();
        List<Long> names = new ArrayList<>();
        for (int cell = 0; cell < holes.length; cell++) {
            holes[cell] = cell > 0 && draw.between(0, 1) < holeChance;
            int a = cell + cell / (columns - 1), b = a + 1, c = a + columns, d = c + 1;
            int[][] triangles = isFlipped ? new int[][] {{a, b, d}, {a, c, d}} : new int[][] {{a, b, c}, {b, c, d}};
            for (int i = 0; i < 2 && !holes[cell]; i++) {
                List<Vec3> corners = new ArrayList<>();
                for (int sample : triangles[i]) {
                    int row = sample / columns;
                    double x = (sample % columns) * scale.x(), z = row * scale.z();
                    corners.add(new Vec3(x, heights[sample] * scale.y(), z));
                    corners.add(new Vec3(x, lowest * scale.y() - thickness, z));
                }
                prisms.add(ConvexHull.of(corners));
                names.add((long) cell);
            }
        }
        HeightField field = HeightField.of(heights, columns, rows, scale)
                .withThickness(thickness)
                .withHoles(holes);
        return new Clutter(isFlipped ? field.withFlippedDiagonals() : field, prisms, names)
                .transformed(Pose.of(new Vec3(-columns * scale.x() / 2, 0, -rows * scale.z() / 2), Mat3.IDENTITY));
    }

    /** The cells lie around the origin, where eight chunks meet. Block 2 is a slope, and block 3 a stair. */
    private static Clutter voxels(Draw draw) {
        Vec3 size = draw.each(0.3, 0.8).toVec3();
        List<List<Convex>> blocks = List.of(
                List.of(Shapes.box(0, 0, 0, 1, 1, 1)),
                List.of(Shapes.wedge()),
                List.of(Shapes.box(0, 0, 0, 1, 0.5, 1), Shapes.box(0.5, 0.5, 0, 1, 1, 1)));
        VoxelGrid.Builder grid =
                VoxelGrid.builder(size).define(2, blocks.get(1)).define(3, blocks.get(2));
        List<Convex> parts = new ArrayList<>();
        List<Long> names = new ArrayList<>();
        double fullness = draw.between(0.05, 0.6);
        for (int cell = 0; cell < 64; cell++) {
            if (cell == 42 || draw.between(0, 1) < fullness) {
                int x = (cell & 3) - 2, y = ((cell >> 2) & 3) - 2, z = (cell >> 4) - 2, block = 1 + draw.below(3);
                grid.set(x, y, z, block);
                for (Convex part : blocks.get(block - 1)) {
                    parts.add(ConvexHull.of(cornersOf(part).stream()
                            .map(v -> new Vec3((x + v.x()) * size.x(), (y + v.y()) * size.y(), (z + v.z()) * size.z()))
                            .toList()));
                    names.add(Cells.key(x, y, z));
                }
            }
        }
        return new Clutter(grid.build(), parts, names);
    }

    private static List<Vec3> cornersOf(Convex part) {
        return part instanceof OrientedBox box
                ? IntStream.range(0, 8).mapToObj(box::corner).toList()
                : ((ConvexHull) part).vertices();
    }

    private static Convex convex(Draw draw) {
        return (Convex) Visitor.pickConvex(draw).standing(draw);
    }

    private static List<Vec3> triangle(Draw draw) {
        Xyz center = draw.within(1.5);
        return Stream.generate(() -> center.plus(draw.within(0.9)).toVec3())
                .limit(3)
                .toList();
    }

    private static List<List<Vec3>> bumpyGrid(Draw draw) {
        double bumps = draw.magnitude(0.01, 0.8);
        Vec3[][] points = new Vec3[4][4];
        for (int i = 0; i < 16; i++) {
            points[i / 4][i % 4] = new Vec3(i % 4 - 1.5, draw.between(-bumps, bumps), (i >> 2) - 1.5);
        }
        List<List<Vec3>> triangles = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            for (int j = 0; j < 3; j++) {
                triangles.addAll(Cut.quad(points[i][j], points[i + 1][j], points[i + 1][j + 1], points[i][j + 1]));
            }
        }
        return triangles;
    }

    private static Clutter ofTriangles(List<List<Vec3>> triangles) {
        return new Clutter(
                Shapes.mesh(triangles, false),
                triangles.stream().<Convex>map(ConvexHull::of).toList());
    }

    /** Returns the least that a function gives for any pair of a part of this shape and a part of another. */
    double least(Clutter other, BiFunction<Convex, Convex, Double> measure) {
        return parts.stream()
                .flatMap(a -> other.parts.stream().map(b -> measure.apply(a, b)))
                .min(Double::compare)
                .orElseThrow();
    }
}
