package io.github.sepaxis.internal.build.hull;

import static io.github.sepaxis.testing.Coverage.coverBothWays;
import static io.github.sepaxis.testing.Coverage.coverEach;

import io.github.sepaxis.testing.Draw;
import io.github.sepaxis.testing.Turn;
import io.github.sepaxis.testing.Xyz;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Point clouds as meshes have them, about one unit in radius. */
final class Clouds {
    private Clouds() {}

    /** Points, and how many vertices and faces their hull has. */
    record Solid(List<Xyz> points, int vertices, int faces) {}

    private enum Kind {
        GRID,
        PRISM,
        FRUSTUM,
        CONE,
        GLOBE
    }

    /** For a property, which must then meet every kind of solid. */
    static Solid coveredSolid(Draw draw) {
        return anySolid(draw, kind -> coverEach("solid", EnumSet.allOf(Kind.class), 20, kind));
    }

    /** For a property, which must then meet both thick clouds and almost flat ones. */
    static List<Xyz> coveredAwkward(Draw draw) {
        List<Xyz> points = awkward(draw);
        coverBothWays("almost flat", 25, points.stream().allMatch(point -> Math.abs(point.z()) < 1e-4));
        return points;
    }

    private static Solid anySolid(Draw draw, Consumer<Kind> onKind) {
        int sides = 3 + draw.below(30);
        Kind kind = Kind.values()[draw.below(Kind.values().length)];
        onKind.accept(kind);
        return switch (kind) {
            case GRID -> new Solid(grid(2 + draw.below(4), 2 + draw.below(4), 2 + draw.below(4)), 8, 6);
            case PRISM -> prism(draw, sides, 1);
            case FRUSTUM -> prism(draw, sides, draw.between(0.3, 0.9));
            case CONE -> new Solid(prism(draw, sides, 0).points(), sides + 1, sides + 1);
            case GLOBE -> globe(3 + draw.below(10), 2 + draw.below(6));
        };
    }

    static List<Xyz> grid(int nx, int ny, int nz) {
        return IntStream.range(0, nx * ny * nz)
                .mapToObj(i -> new Xyz(i % nx - 1.5, i / nx % ny - 1.5, i / nx / ny % nz - 1.5).times(0.5))
                .toList();
    }

    static List<Xyz> ring(int sides, double radius, double z) {
        return IntStream.range(0, sides)
                .mapToDouble(i -> 2 * Math.PI * i / sides)
                .mapToObj(angle -> new Xyz(radius * StrictMath.cos(angle), radius * StrictMath.sin(angle), z))
                .toList();
    }

    /** A prism, frustum or cone, with points on its edges, on its faces and inside. */
    static Solid prism(Draw draw, int sides, double topRadius) {
        List<Xyz> bottom = ring(sides, 1, -0.5), top = ring(sides, topRadius, 0.5);
        List<Xyz> points = both(bottom, top);
        for (int i = 0; i < sides; i++) {
            Xyz onRim = between(draw, bottom.get(i), bottom.get((i + 1) % sides));
            points.add(onRim);
            points.add(between(draw, bottom.get(i), top.get(i)));
            points.add(between(draw, onRim, top.get(i)));
            points.add(between(draw, onRim, new Xyz(0, 0, -0.5)));
            points.add(between(draw, onRim, Xyz.ZERO));
        }
        return new Solid(points, 2 * sides, sides + 2);
    }

    /** Four quadrilaterals meet at most vertices, and each pole is there once for every meridian. */
    static Solid globe(int meridians, int bands) {
        List<Xyz> points = new ArrayList<>();
        for (int i = 0; i <= bands; i++) {
            double angle = Math.PI * i / bands;
            points.addAll(ring(meridians, StrictMath.sin(angle), StrictMath.cos(angle)));
        }
        return new Solid(points, meridians * (bands - 1) + 2, meridians * bands);
    }

    static List<Xyz> sphere(Draw draw, int count) {
        return Stream.generate(draw::direction).limit(count).toList();
    }

    /** Squashed, and roughened by amounts on either side of every tolerance. */
    static List<Xyz> awkward(Draw draw) {
        List<Xyz> base = draw.below(4) == 0
                ? sphere(draw, 4 + draw.below(60))
                : anySolid(draw, kind -> {}).points();
        double noise = draw.coin() ? draw.magnitude(1e-8, 1e-4) : draw.magnitude(1e-17, 1e-8);
        double height = draw.coin() ? 1 : draw.magnitude(1e-9, 1), width = draw.coin() ? 1 : draw.magnitude(1e-3, 1);
        return (draw.coin() ? base : both(base, base))
                .stream()
                        .map(p -> new Xyz(p.x(), p.y() * width, p.z() * height).plus(draw.within(noise)))
                        .toList();
    }

    /** Turned, moved and shuffled. */
    static List<Xyz> placed(Draw draw, List<Xyz> points, double distance) {
        Turn turn = draw.below(5) == 0 ? draw.exactTurn() : draw.turn();
        Xyz offset = draw.direction().times(distance);
        List<Xyz> placed = new ArrayList<>();
        for (Xyz point : points) {
            placed.add(turn.apply(point).plus(offset));
            Collections.swap(placed, placed.size() - 1, draw.below(placed.size()));
        }
        return placed;
    }

    static List<Xyz> asFloats(List<Xyz> points) {
        return points.stream()
                .map(p -> new Xyz((float) p.x(), (float) p.y(), (float) p.z()))
                .toList();
    }

    static List<Xyz> both(List<Xyz> first, List<Xyz> second) {
        List<Xyz> all = new ArrayList<>(first);
        all.addAll(second);
        return all;
    }

    static double[] flatten(List<Xyz> points) {
        return IntStream.range(0, 3 * points.size())
                .mapToDouble(i -> points.get(i / 3).get(i % 3))
                .toArray();
    }

    static List<Xyz> points(double... xyz) {
        return IntStream.range(0, xyz.length / 3)
                .mapToObj(i -> new Xyz(xyz[3 * i], xyz[3 * i + 1], xyz[3 * i + 2]))
                .toList();
    }

    private static Xyz between(Draw draw, Xyz from, Xyz to) {
        return from.plus(to.minus(from).times(draw.between(0.05, 0.95)));
    }
}
