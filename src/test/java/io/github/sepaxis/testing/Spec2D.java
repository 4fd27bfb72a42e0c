package io.github.sepaxis.testing;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.shape.Capsule2D;
import io.github.sepaxis.planar.shape.Circle;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The numbers that describe a 2D shape, and the poses that place it. Prints in the format of the case files. */
public record Spec2D(Kind kind, List<Xy> points, double radius, List<Move> poses) {
    /** A polygon is the hull of its points. */
    public enum Kind {
        POLYGON,
        CIRCLE,
        CAPSULE
    }

    public static Spec2D of(CaseShape shape) {
        double[] n = shape.numbers();
        return shape.tag().equals("circle") ? circle(n[0], n[1], n[2]) : polygon(n);
    }

    public static Spec2D polygon(double... coordinates) {
        return polygon(Xy.listOf(coordinates));
    }

    public static Spec2D polygon(List<Xy> points) {
        return new Spec2D(Kind.POLYGON, points, 0, List.of());
    }

    public static Spec2D rectangle(double minX, double minY, double maxX, double maxY) {
        return polygon(minX, minY, maxX, minY, maxX, maxY, minX, maxY);
    }

    public static Spec2D circle(double x, double y, double radius) {
        return new Spec2D(Kind.CIRCLE, Xy.listOf(x, y), radius, List.of());
    }

    public static Spec2D capsule(double x1, double y1, double x2, double y2, double radius) {
        return new Spec2D(Kind.CAPSULE, Xy.listOf(x1, y1, x2, y2), radius, List.of());
    }

    /** Moved by the library, on top of the poses so far. */
    public Spec2D posed(Move move) {
        return new Spec2D(
                kind,
                points,
                radius,
                Stream.concat(poses.stream(), Stream.of(move)).toList());
    }

    /** Moved before the library sees it, which rounds each point by itself. */
    public Spec2D baked(Move move) {
        return new Spec2D(kind, points.stream().map(posed(move)::place).toList(), radius, List.of());
    }

    Spec2D rounded(double added) {
        return new Spec2D(kind, points, radius + added, poses);
    }

    /** Scaled about the origin. */
    public Spec2D scaled(double factor) {
        return new Spec2D(
                kind,
                points.stream().map(p -> p.times(factor)).toList(),
                radius * factor,
                poses.stream()
                        .map(move -> new Move(move.radians(), move.shift().times(factor)))
                        .toList());
    }

    public Xy place(Xy point) {
        Xy placed = point;
        for (Move move : poses) {
            placed = move.apply(placed);
        }
        return placed;
    }

    /** The longest vector that goes into placing the shape, which is what sets the rounding. */
    public double distanceFromOrigin() {
        return Stream.of(
                        points.stream(),
                        points.stream().map(this::place),
                        poses.stream().map(Move::shift))
                .flatMap(vectors -> vectors)
                .mapToDouble(Xy::length)
                .max()
                .orElseThrow();
    }

    public Convex2D toShape() {
        List<Vec2> vectors = points.stream().map(Xy::toVec2).toList();
        Convex2D shape = switch (kind) {
            case POLYGON -> ConvexPolygon.hullOf(vectors).rounded(radius);
            case CIRCLE -> Circle.of(vectors.get(0), radius);
            case CAPSULE -> Capsule2D.of(vectors.get(0), vectors.get(1), radius);
        };
        for (Move move : poses) {
            shape = move.radians() == 0 ? shape.translated(move.shift().toVec2()) : shape.transformed(move.toPose());
        }
        return shape;
    }

    public ConvexPolygon toPolygon() {
        return (ConvexPolygon) toShape();
    }

    @Override
    public String toString() {
        return kind.name().toLowerCase(Locale.ROOT)
                + points.stream().map(p -> " " + p).collect(Collectors.joining())
                + (kind == Kind.POLYGON && radius == 0 ? "" : " " + radius)
                + (poses.isEmpty() ? "" : " " + poses);
    }
}
