package io.github.sepaxis.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.joml.Vector2d;

/** Scattered convex polygons on ellipses, paired where their bounds overlap. Seeded, as {@link BoxWorkload} is. */
final class PolygonWorkload {
    static final String FOUR = "4-gons";
    static final String EIGHT = "8-gons";
    static final String SIXTY_FOUR = "64-gons";

    /** A tenth as many polygons at the same density, so that they fill as much memory as {@link #SIXTY_FOUR}. */
    static final String SIX_HUNDRED_FORTY = "640-gons";

    private static final long SEED = 1;
    private static final int POLYGONS = 4096;
    private static final double SQUARE_SIDE = 40;

    private final List<PlainPolygon> polygons = new ArrayList<>();
    private final List<Pair> pairs;

    private PolygonWorkload(int vertices, int count) {
        Random random = new Random(SEED);
        double side = SQUARE_SIDE * Math.sqrt((double) count / POLYGONS);
        for (int i = 0; i < count; i++) {
            Vector2d position = new Vector2d(random.nextDouble() - 0.5, random.nextDouble() - 0.5).mul(side);
            polygons.add(PlainPolygon.placed(onEllipse(vertices, random), position, random.nextDouble(2 * Math.PI)));
        }
        pairs = Pair.draw(withOverlappingBounds(polygons), PairBenchmark.PAIRS, random);
    }

    static PolygonWorkload named(String name) {
        return switch (name) {
            case FOUR -> new PolygonWorkload(4, POLYGONS);
            case EIGHT -> new PolygonWorkload(8, POLYGONS);
            case SIXTY_FOUR -> new PolygonWorkload(64, POLYGONS);
            case SIX_HUNDRED_FORTY -> new PolygonWorkload(640, POLYGONS / 10);
            default ->
                throw new IllegalArgumentException("workload is '" + name + "'; choose among "
                        + List.of(FOUR, EIGHT, SIXTY_FOUR, SIX_HUNDRED_FORTY));
        };
    }

    PlainPolygon[] polygons() {
        return polygons.toArray(PlainPolygon[]::new);
    }

    /** Polygon indices: a0, b0, a1, b1 and so on. */
    int[] pairs() {
        return Pair.flatten(pairs);
    }

    int hits() {
        // Pairs repeat, and the plain test is quadratic.
        Map<Pair, Boolean> known = new HashMap<>();
        return (int) pairs.stream()
                .map(pair -> new Pair(Math.min(pair.a(), pair.b()), Math.max(pair.a(), pair.b())))
                .filter(pair -> known.computeIfAbsent(pair, this::overlap))
                .count();
    }

    private boolean overlap(Pair pair) {
        return polygons.get(pair.a()).overlaps(polygons.get(pair.b()));
    }

    /** One vertex somewhere in each equal sector: uneven enough that no two edges are parallel, and none vanishes. */
    static List<Vector2d> onEllipse(int vertices, Random random) {
        double radiusX = random.nextDouble(0.5, 1);
        double radiusY = random.nextDouble(0.5, 1);
        List<Vector2d> outline = new ArrayList<>();
        for (int i = 0; i < vertices; i++) {
            double angle = (i + random.nextDouble(0.8)) * 2 * Math.PI / vertices;
            outline.add(new Vector2d(radiusX * StrictMath.cos(angle), radiusY * StrictMath.sin(angle)));
        }
        return outline;
    }

    private static List<Pair> withOverlappingBounds(List<PlainPolygon> polygons) {
        Vector2d[] min = polygons.stream().map(PlainPolygon::min).toArray(Vector2d[]::new);
        Vector2d[] max = polygons.stream().map(PlainPolygon::max).toArray(Vector2d[]::new);
        List<Pair> pairs = new ArrayList<>();
        for (int i = 0; i < min.length; i++) {
            for (int j = i + 1; j < min.length; j++) {
                if (min[i].x <= max[j].x && min[j].x <= max[i].x && min[i].y <= max[j].y && min[j].y <= max[i].y) {
                    pairs.add(new Pair(i, j));
                }
            }
        }
        return pairs;
    }
}
