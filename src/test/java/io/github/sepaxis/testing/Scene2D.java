package io.github.sepaxis.testing;

import static io.github.sepaxis.testing.Spec2D.capsule;
import static io.github.sepaxis.testing.Spec2D.circle;
import static io.github.sepaxis.testing.Spec2D.polygon;
import static io.github.sepaxis.testing.Spec2D.rectangle;

import io.github.sepaxis.testing.Spec2D.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Recipes for pairs of 2D shapes of any kinds, each aimed at a place where collision code tends to break. */
public enum Scene2D {
    RANDOM,
    ON_A_GRID,
    RESTING,
    STACKED,
    NEARLY_PARALLEL,
    NEARLY_COLLINEAR,
    SLIVERS,
    FLAT,
    CONCENTRIC,
    UNEVEN,
    REPOSED,
    TINY,
    HUGE,
    FAR_AWAY;

    private static final Scene2D[] ALL = values();
    private static final Scene2D[] AT_HUMAN_SCALE = {
        RANDOM,
        ON_A_GRID,
        RESTING,
        STACKED,
        NEARLY_PARALLEL,
        NEARLY_COLLINEAR,
        SLIVERS,
        FLAT,
        CONCENTRIC,
        UNEVEN,
        REPOSED
    };

    /** Polygons have the most ways to go wrong. */
    private static final Kind[] KINDS = {Kind.POLYGON, Kind.POLYGON, Kind.CIRCLE, Kind.CAPSULE};

    public static Pair2D any(Draw draw) {
        return pick(draw).draw(draw, kind(draw), kind(draw));
    }

    public static Pair2D polygons(Draw draw) {
        return pick(draw).draw(draw, Kind.POLYGON, Kind.POLYGON);
    }

    public static Pair2D atHumanScale(Draw draw) {
        return atHumanScale(draw, kind(draw), kind(draw));
    }

    static Scene2D pick(Draw draw) {
        return ALL[draw.below(ALL.length)];
    }

    static Scene2D pickAtHumanScale(Draw draw) {
        return AT_HUMAN_SCALE[draw.below(AT_HUMAN_SCALE.length)];
    }

    public static Kind kind(Draw draw) {
        return KINDS[draw.below(KINDS.length)];
    }

    /** Half of the pairs are turned as a whole, which leaves what was parallel only parallel up to rounding. */
    public Pair2D draw(Draw draw, Kind a, Kind b) {
        Pair2D pair = switch (this) {
            case RANDOM -> maybeShallow(draw, scattered(draw, a), scattered(draw, b));
            case ON_A_GRID -> new Pair2D(onAGrid(draw, a), onAGrid(draw, b));
            case RESTING -> resting(draw, a, b);
            case STACKED -> stacked(draw, a, b);
            case NEARLY_PARALLEL ->
                maybeShallow(
                        draw,
                        slab(a, draw.magnitude(0.1, 1e3), 0.5),
                        place(
                                draw,
                                slab(b, draw.magnitude(0.1, 1e3), 0.3),
                                new Move(draw.nudge(), Xy.within(1, draw))));
            case NEARLY_COLLINEAR ->
                maybeShallow(
                        draw,
                        bulging(draw, a),
                        place(
                                draw,
                                bulging(draw, b),
                                new Move(Math.PI + draw.nudge(), new Xy(draw.between(-1, 1), 0.1))));
            case SLIVERS ->
                new Pair2D(
                        sliver(draw, a),
                        place(
                                draw,
                                sliver(draw, b),
                                new Move(
                                        Math.PI + draw.nudge(),
                                        new Xy(draw.coin() ? draw.nudge() : draw.between(-1, 1), draw.nudge()))));
            case FLAT -> maybeShallow(draw, flat(draw, a), draw.coin() ? flat(draw, b) : scattered(draw, b));
            case CONCENTRIC -> concentric(draw, a, b);
            case UNEVEN -> maybeShallow(draw, scattered(draw, a).scaled(draw.magnitude(1e-12, 1)), scattered(draw, b));
            case REPOSED -> maybeShallow(draw, reposed(draw, a), reposed(draw, b));
            case TINY -> atHumanScale(draw, a, b).scaled(draw.coin() ? 1e-200 : draw.magnitude(1e-200, 1e-3));
            case HUGE -> atHumanScale(draw, a, b).scaled(draw.magnitude(1e3, 1e26));
            case FAR_AWAY ->
                place(draw, atHumanScale(draw, a, b), new Move(0, Xy.within(draw.magnitude(1e3, 1e13), draw)));
        };
        Pair2D ordered = draw.coin() ? pair : pair.swapped();
        return draw.coin() ? place(draw, ordered, Move.turn(draw.angle())) : ordered;
    }

    /** A shape of about unit size near the origin. */
    public static Spec2D scattered(Draw draw, Kind kind) {
        return place(draw, centered(draw, kind), Move.random(draw));
    }

    private static Pair2D atHumanScale(Draw draw, Kind a, Kind b) {
        return pickAtHumanScale(draw).draw(draw, a, b);
    }

    private static Spec2D centered(Draw draw, Kind kind) {
        double width = draw.between(0.2, 1.5);
        double height = draw.between(0.2, 1);
        if (kind != Kind.POLYGON) {
            return slab(kind, width, height);
        }
        int count = 3 + draw.below(draw.below(8) == 0 ? 40 : 6);
        double unevenness = draw.below(3) == 0 ? 0 : 1;
        List<Xy> points = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Xy onCircle = Xy.X.turned((i + draw.between(0, unevenness)) * 2 * Math.PI / count);
            points.add(new Xy(width * onCircle.x(), height * onCircle.y()));
        }
        return polygon(points);
    }

    /** As near to this rectangle around the origin as the kind allows. */
    private static Spec2D slab(Kind kind, double halfWidth, double halfHeight) {
        return switch (kind) {
            case POLYGON -> rectangle(-halfWidth, -halfHeight, halfWidth, halfHeight);
            case CIRCLE -> circle(0, 0, halfHeight);
            case CAPSULE -> capsule(-halfWidth, 0, halfWidth, 0, halfHeight);
        };
    }

    /** Few distinct values, so that ties, flush edges and exact touching are common. */
    private static Spec2D onAGrid(Draw draw, Kind kind) {
        int count = switch (kind) {
            case POLYGON -> 1 + draw.below(6);
            case CIRCLE -> 1;
            case CAPSULE -> 2;
        };
        List<Xy> points = Stream.generate(() -> new Xy(draw.below(5), draw.below(5)).times(0.5))
                .limit(count)
                .toList();
        return new Spec2D(kind, points, kind == Kind.POLYGON ? 0 : 0.5 * draw.below(3), List.of());
    }

    private static Pair2D resting(Draw draw, Kind a, Kind b) {
        double width = draw.magnitude(0.3, 1e3);
        double x = draw.coin() ? draw.between(-width, width) : width + draw.between(-0.5, 0.5);
        Move onTop = new Move(draw.nudge(), new Xy(x, 1 - Math.abs(draw.nudge())));
        return new Pair2D(slab(a, width, 0.5), place(draw, slab(b, 0.5, 0.5), onTop));
    }

    private static Pair2D stacked(Draw draw, Kind a, Kind b) {
        double width = draw.coin() ? 0.5 : draw.between(0.2, 1.5);
        Move onTop = new Move(draw.nudge(), new Xy(draw.nudge(), 1 - draw.magnitude(1e-16, 0.1)));
        return new Pair2D(slab(a, width, 0.5), place(draw, slab(b, width, 0.5), onTop));
    }

    /** Its top lies along the x axis, with vertices that barely stand out of it or barely differ. */
    private static Spec2D bulging(Draw draw, Kind kind) {
        if (kind != Kind.POLYGON) {
            return slab(kind, Math.abs(draw.nudge()), 0.5).baked(Move.by(0, -0.5));
        }
        List<Xy> points = new ArrayList<>(Xy.listOf(-1, 0, 0, -1, 1, 0));
        double bulge = draw.magnitude(1e-17, 1e-4);
        double x = 1;
        for (int i = draw.below(12); i >= 0; i--) {
            x = draw.below(4) == 0 ? x + draw.nudge() : draw.between(-1, 1);
            points.add(new Xy(x, bulge * (1 - x * x)));
        }
        return polygon(points);
    }

    /** Its tip is at the origin, and points along x. */
    private static Spec2D sliver(Draw draw, Kind kind) {
        double width = draw.magnitude(1e-18, 1e-2);
        double length = draw.between(0.5, 2);
        return switch (kind) {
            case POLYGON -> polygon(0, 0, -length, width, -length * draw.between(0.5, 1), -width);
            case CIRCLE -> circle(-width, 0, width);
            case CAPSULE -> capsule(-length, 0, -width, 0, width);
        };
    }

    /** Segments and points, often on one line. */
    private static Spec2D flat(Draw draw, Kind kind) {
        Spec2D shape = slab(kind, draw.below(3) == 0 ? 0 : draw.between(0.2, 1.5), 0);
        return place(draw, shape, draw.coin() ? Move.random(draw) : Move.by(draw.between(-2, 2), 0));
    }

    private static Pair2D concentric(Draw draw, Kind a, Kind b) {
        Spec2D first = centered(draw, a);
        Spec2D second = a == b && draw.coin() ? first : centered(draw, b);
        double radians = draw.coin() ? draw.nudge() : draw.below(4) * Math.PI / 2;
        return new Pair2D(first, place(draw, second, new Move(radians, new Xy(draw.nudge(), draw.nudge()))));
    }

    private static Spec2D reposed(Draw draw, Kind kind) {
        Spec2D shape = scattered(draw, kind);
        for (int i = draw.below(20); i >= 0; i--) {
            shape = shape.posed(new Move(draw.angle(), Xy.within(0.2, draw)));
        }
        return shape;
    }

    /** Half of the time, moves B until the two barely overlap or barely miss. */
    private static Pair2D maybeShallow(Draw draw, Spec2D a, Spec2D b) {
        Pair2D pair = new Pair2D(a, b);
        if (draw.coin()) {
            return pair;
        }
        Oracle2D oracle = pair.oracle();
        Xy normal = oracle.normal();
        return new Pair2D(a, place(draw, b, new Move(0, normal.times(oracle.overlapOn(normal) + draw.nudge()))));
    }

    private static Spec2D place(Draw draw, Spec2D shape, Move move) {
        return draw.coin() ? shape.posed(move) : shape.baked(move);
    }

    private static Pair2D place(Draw draw, Pair2D pair, Move move) {
        return draw.coin() ? pair.posed(move) : pair.baked(move);
    }
}
