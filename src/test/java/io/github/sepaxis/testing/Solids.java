package io.github.sepaxis.testing;

import io.github.sepaxis.testing.ConvexSpec.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Recipes for single shapes around the origin, about one unit across, with y up. */
public final class Solids {
    private Solids() {}

    /** A cube as a hull. */
    public static ConvexSpec cube(double halfSize) {
        return ConvexSpec.box(halfSize, halfSize, halfSize).asHull();
    }

    /** A capsule along x. */
    public static ConvexSpec log(double halfLength, double radius) {
        return ConvexSpec.capsule(Xyz.X.times(-halfLength), Xyz.X.times(halfLength), radius);
    }

    public static ConvexSpec prism(int sides, double radius, double halfHeight) {
        List<Xyz> points = ring(sides, radius, -halfHeight);
        points.addAll(ring(sides, radius, halfHeight));
        return ConvexSpec.hull(points);
    }

    public static ConvexSpec cone(int sides, double radius, double halfHeight) {
        List<Xyz> points = ring(sides, radius, -halfHeight);
        points.add(Xyz.Y.times(halfHeight));
        return ConvexSpec.hull(points);
    }

    public static ConvexSpec ellipsoid(int vertices, Draw draw) {
        return ConvexSpec.hull(Stream.generate(draw::direction).limit(vertices).toList())
                .stretched(draw.between(0.5, 1), draw.between(0.5, 1), draw.between(0.5, 1));
    }

    static ConvexSpec any(Kind kind, Draw draw) {
        if (kind != Kind.HULL || draw.below(3) == 0) {
            return upright(kind, draw);
        }
        return ConvexSpec.hull(
                Stream.generate(() -> draw.within(1)).limit(4 + draw.below(12)).toList());
    }

    /** With a level underside. */
    static ConvexSpec upright(Kind kind, Draw draw) {
        Xyz size = draw.each(0.3, 1);
        ConvexSpec box = ConvexSpec.box(size.x(), size.y(), size.z());
        return switch (kind) {
            case BOX -> box;
            case SPHERE -> ConvexSpec.sphere(radius(draw));
            case CAPSULE -> log(draw.below(8) == 0 ? Math.abs(draw.nudge()) : size.x(), radius(draw));
            case HULL ->
                switch (draw.below(4)) {
                    case 0 -> box.asHull();
                    case 1 -> cone(3 + draw.below(5), size.x(), size.y());
                    default -> prism(3 + draw.below(6), size.x(), size.y());
                };
        };
    }

    /** With its core in the plane y = 0. */
    static ConvexSpec flat(Kind kind, Draw draw) {
        if (kind != Kind.HULL) {
            return upright(kind, draw).stretched(1, 0, 1);
        }
        int corners = draw.coin() ? 3 : 4 + draw.below(9);
        List<Xyz> points = new ArrayList<>();
        for (int i = 0; i < corners; i++) {
            points.add(onCircle((i + draw.between(0, 0.8)) / corners, 1, 0));
        }
        return ConvexSpec.hull(points).stretched(draw.between(0.3, 1), 1, draw.between(0.3, 1));
    }

    /** Up to ten thousand times as long, in x, as it is wide. */
    static ConvexSpec needle(Kind kind, Draw draw) {
        return any(kind, draw).stretched(draw.magnitude(10, 1e4), 1, 1);
    }

    static ConvexSpec manySided(Kind kind, Draw draw) {
        if (kind != Kind.HULL) {
            return upright(kind, draw);
        }
        Xyz size = draw.each(0.3, 1);
        return draw.coin()
                ? prism(16 + draw.below(33), size.x(), size.y())
                : cone(16 + draw.below(65), size.x(), size.y());
    }

    /** Few distinct values, so that ties, flush faces and exact touching are common. */
    static ConvexSpec onAGrid(Kind kind, Draw draw) {
        double radius = 0.5 * draw.below(3);
        return switch (kind) {
            case BOX -> ConvexSpec.box(0.5 * draw.below(3), 0.5 + 0.5 * draw.below(2), 0.5 * draw.below(3));
            case SPHERE -> ConvexSpec.sphere(radius);
            case CAPSULE -> ConvexSpec.capsule(gridPoint(draw), gridPoint(draw), radius);
            case HULL -> {
                List<Xyz> points = new ArrayList<>(List.of(Xyz.ZERO, Xyz.X, Xyz.Z));
                Stream.generate(() -> gridPoint(draw)).limit(draw.below(9)).forEach(points::add);
                yield ConvexSpec.hull(points);
            }
        };
    }

    static Xyz gridPoint(Draw draw) {
        return new Xyz(draw.below(3) - 1, draw.below(3) - 1, draw.below(3) - 1);
    }

    private static double radius(Draw draw) {
        return draw.below(6) == 0 ? Math.abs(draw.nudge()) : draw.between(0.1, 0.8);
    }

    private static List<Xyz> ring(int sides, double radius, double y) {
        List<Xyz> points = new ArrayList<>();
        for (int i = 0; i < sides; i++) {
            points.add(onCircle((double) i / sides, radius, y));
        }
        return points;
    }

    private static Xyz onCircle(double turns, double radius, double y) {
        double angle = 2 * Math.PI * turns;
        return new Xyz(radius * StrictMath.cos(angle), y, radius * StrictMath.sin(angle));
    }
}
