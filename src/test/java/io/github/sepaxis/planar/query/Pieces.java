package io.github.sepaxis.planar.query;

import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Chain;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Compound2D;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import io.github.sepaxis.planar.shape.Shape2D;
import io.github.sepaxis.testing.Draw;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A shape beside the convex pieces that it was made of, which the oracles ask one by one.
 *
 * @param parts the pieces in world space, by their index in the shape
 */
record Pieces(Shape2D shape, List<Convex2D> parts) {
    enum Kind {
        CONVEX,
        CHAIN,
        COMPOUND
    }

    static Pieces of(Convex2D convex) {
        return new Pieces(convex, List.of(convex));
    }

    static Pieces compound(List<Convex2D> parts) {
        return new Pieces(Compound2D.of(parts), parts);
    }

    static Pieces chain(List<Vec2> points, boolean isLoop) {
        List<Convex2D> segments = new ArrayList<>();
        for (int i = 0; i < points.size() - (isLoop ? 0 : 1); i++) {
            segments.add(Capsule2D.of(points.get(i), points.get((i + 1) % points.size()), 0));
        }
        return new Pieces(isLoop ? Chain.loop(points) : Chain.open(points), segments);
    }

    Pieces transformed(Pose2D pose) {
        return new Pieces(
                shape.transformed(pose),
                parts.stream().map(part -> part.transformed(pose)).toList());
    }

    /** Returns a shape a few units across. On a grid, its parts are often flush, and often just touch other shapes. */
    static Pieces any(Kind kind, boolean onGrid, Draw draw) {
        if (kind == Kind.CONVEX) {
            return of(convex(onGrid, draw).translated(point(3, onGrid, draw)));
        }
        int count = 1 + draw.below(draw.coin() ? 4 : 20);
        if (kind == Kind.COMPOUND) {
            return compound(Stream.generate(() -> convex(onGrid, draw).translated(point(3, onGrid, draw)))
                    .limit(count)
                    .toList());
        }
        List<Vec2> points = new ArrayList<>(List.of(point(3, onGrid, draw)));
        while (points.size() <= count) {
            Vec2 next = points.get(points.size() - 1).plus(point(2, onGrid, draw));
            if (!next.equals(points.get(0)) && !next.equals(points.get(points.size() - 1))) {
                points.add(next);
            }
        }
        return chain(points, draw.coin());
    }

    static Vec2 point(int reach, boolean onGrid, Draw draw) {
        return onGrid
                ? new Vec2(draw.below(2 * reach + 1) - reach, draw.below(2 * reach + 1) - reach)
                : new Vec2(draw.between(-reach, reach), draw.between(-reach, reach));
    }

    private static Convex2D convex(boolean onGrid, Draw draw) {
        double radius = onGrid ? 0.5 * (1 + draw.below(2)) : draw.between(0.05, 1);
        return switch (draw.below(5)) {
            case 0 -> Circle.of(Vec2.ZERO, radius);
            case 1 -> Capsule2D.of(Vec2.ZERO, point(1, onGrid, draw), radius / 2);
            case 2 ->
                ConvexPolygon.hullOf(Stream.generate(() -> point(1, onGrid, draw))
                        .limit(3 + draw.below(8))
                        .toList());
            default -> ConvexPolygon.rectangle(Vec2.ZERO, onGrid ? 0 : draw.angle(), new Vec2(radius, 0.5));
        };
    }

    @Override
    public String toString() {
        return shape.getClass().getSimpleName() + parts;
    }
}
