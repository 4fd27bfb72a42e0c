package io.github.sepaxis.levels;

import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Compound;
import io.github.sepaxis.shape.Convex;
import io.github.sepaxis.shape.ConvexHull;
import io.github.sepaxis.shape.Shape;
import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** A shape of any kind, together with its parts as convex shapes of their own, which are the oracle for its queries. */
record Clutter(Shape shape, List<Convex> parts) {
    enum Kind {
        CONVEX,
        COMPOUND,
        SOUP,
        BUMPY_GRID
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
        };
        return local.transformed(Pose.of(draw.within(1.2).toVec3(), draw.turn().toMat3()));
    }

    Clutter transformed(Pose pose) {
        return new Clutter(
                shape.transformed(pose),
                parts.stream().map(part -> part.transformed(pose)).toList());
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
