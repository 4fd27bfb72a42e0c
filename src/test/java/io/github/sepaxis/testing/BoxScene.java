package io.github.sepaxis.testing;

import java.util.function.Function;

/** Recipes for pairs of boxes, each aimed at a place where collision code tends to break. */
public enum BoxScene {
    RANDOM,
    ALIGNED,
    ON_A_GRID,
    RESTING,
    ON_AN_EDGE,
    STACKED,
    NEARLY_PARALLEL,
    LONG_BEAMS,
    FLAT,
    CONCENTRIC,
    UNEVEN,
    TINY,
    HUGE,
    FAR_AWAY;

    private static final BoxScene[] ALL = values();
    private static final BoxScene[] AT_HUMAN_SCALE = {
        RANDOM, ALIGNED, ON_A_GRID, RESTING, ON_AN_EDGE, STACKED, NEARLY_PARALLEL, LONG_BEAMS, FLAT, CONCENTRIC, UNEVEN
    };

    public static BoxPair any(Draw draw) {
        return pick(draw).draw(draw);
    }

    public static BoxPair atHumanScale(Draw draw) {
        return pickAtHumanScale(draw).draw(draw);
    }

    static BoxScene pick(Draw draw) {
        return ALL[draw.below(ALL.length)];
    }

    static BoxScene pickAtHumanScale(Draw draw) {
        return AT_HUMAN_SCALE[draw.below(AT_HUMAN_SCALE.length)];
    }

    /** Half of the pairs are turned as a whole, which leaves what was parallel only parallel up to rounding. */
    public BoxPair draw(Draw draw) {
        BoxPair pair = switch (this) {
            case RANDOM -> maybeShallow(draw, box(draw, draw.turn()), box(draw, draw.turn()));
            case ALIGNED -> maybeShallow(draw, box(draw, draw.exactTurn()), box(draw, draw.exactTurn()));
            case ON_A_GRID -> new BoxPair(gridBox(draw), gridBox(draw));
            case RESTING -> resting(draw, draw.nudge());
            case ON_AN_EDGE -> resting(draw, draw.between(0.1, 1.4));
            case STACKED -> stacked(draw);
            case NEARLY_PARALLEL -> nearlyParallel(draw);
            case LONG_BEAMS -> longBeams(draw);
            case FLAT -> flat(draw);
            case CONCENTRIC -> concentric(draw);
            case UNEVEN -> maybeShallow(draw, unevenBox(draw), unevenBox(draw));
            case TINY -> atHumanScale(draw).scaled(draw.magnitude(1e-200, 1e-3));
            case HUGE -> huge(draw);
            case FAR_AWAY -> atHumanScale(draw).moved(draw.within(draw.magnitude(1e3, 1e13)));
        };
        BoxPair ordered = draw.coin() ? pair : pair.swapped();
        return this != HUGE && draw.coin() ? ordered.turned(draw.turn()) : ordered;
    }

    private static BoxSpec box(Draw draw, Turn turn) {
        return new BoxSpec(draw.within(1.2), turn, draw.each(0.2, 1.5));
    }

    /** Few distinct values, so that ties, flush faces and exact touching are common. */
    private static BoxSpec gridBox(Draw draw) {
        Xyz center = new Xyz(draw.below(4), draw.below(4), draw.below(4)).times(0.5);
        Xyz halfSize = new Xyz(draw.below(4), 1 + draw.below(3), draw.below(4)).times(0.5);
        Turn eighths = Turn.about(Xyz.ZERO.with(draw.below(3), 1), draw.below(8) * Math.PI / 4);
        return new BoxSpec(center, draw.coin() ? draw.exactTurn() : eighths, halfSize);
    }

    private static BoxSpec unevenBox(Draw draw) {
        Xyz halfSize = new Xyz(draw.magnitude(1e-9, 1e3), draw.magnitude(1e-9, 1e3), draw.magnitude(1e-9, 1e3));
        return new BoxSpec(draw.within(0.5 * draw.magnitude(1e-9, 1)), draw.turn(), halfSize);
    }

    private static BoxPair resting(Draw draw, double roll) {
        double width = draw.magnitude(0.3, 1e3);
        BoxSpec floor = BoxSpec.box(width, 0.5, width).moved(0, -0.5, 0);
        BoxSpec crate = new BoxSpec(Xyz.ZERO, draw.exactTurn(), draw.each(0.3, 0.7))
                .turned(Xyz.X, roll)
                .turned(Xyz.Z, draw.nudge())
                .turned(Xyz.Y, draw.coin() ? draw.angle() : draw.nudge());
        double height = OracleBox.of(crate).extentAlong(Xyz.Y) - Math.abs(draw.nudge());
        double x = draw.coin() ? draw.between(-width, width) : width + draw.between(-0.5, 0.5);
        return new BoxPair(floor, crate.moved(x, height, draw.between(-width, width)));
    }

    private static BoxPair stacked(Draw draw) {
        BoxSpec lower = new BoxSpec(Xyz.ZERO, Turn.NONE, draw.coin() ? draw.each(0.2, 1.5) : new Xyz(0.5, 0.5, 0.5));
        BoxSpec upper =
                lower.turned(Xyz.Y, draw.nudge()).turned(Xyz.X, draw.nudge()).turned(Xyz.Z, draw.nudge());
        double height = 2 * lower.halfSize().y() - draw.magnitude(1e-16, 0.1);
        return new BoxPair(lower, upper.moved(draw.nudge(), height, draw.nudge()));
    }

    private static BoxPair nearlyParallel(Draw draw) {
        Turn aboutOneAxis = draw.coin() ? Turn.NONE : Turn.about(Xyz.X, draw.angle());
        Turn slight = Turn.about(draw.direction(), draw.magnitude(1e-16, 1e-2));
        return maybeShallow(draw, box(draw, draw.exactTurn()), box(draw, aboutOneAxis.then(slight)));
    }

    /** Rolled beams that cross at so small an angle that a very short cross product decides. */
    private static BoxPair longBeams(Draw draw) {
        double length = draw.magnitude(1e2, 1e8);
        Xyz across = Turn.about(Xyz.X, draw.angle()).apply(Xyz.Y);
        BoxSpec beam = BoxSpec.box(length / 2, 0.5, 0.5);
        BoxSpec crossing = beam.turned(Xyz.X, draw.angle())
                .turned(across, draw.magnitude(0.1, 20) / length)
                .moved(across.times(draw.between(0.6, 1.6)))
                .moved(draw.between(-0.05, 0.05) * length, 0, 0);
        return maybeShallow(draw, beam, crossing);
    }

    /** Plates, segments and points, in general position or in one plane. */
    private static BoxPair flat(Draw draw) {
        if (draw.coin()) {
            return maybeShallow(draw, flattened(draw, box(draw, draw.turn())), flattened(draw, box(draw, draw.turn())));
        }
        Function<Turn, BoxSpec> plate = turn -> flattened(
                draw,
                new BoxSpec(draw.within(1).with(1, 0), turn, draw.each(0.2, 1.5).with(1, 0)));
        return new BoxPair(plate.apply(Turn.NONE), plate.apply(Turn.about(Xyz.Y, draw.angle())));
    }

    private static BoxSpec flattened(Draw draw, BoxSpec box) {
        Xyz halfSize = box.halfSize();
        for (int i = 0; i < 3; i++) {
            if (draw.below(3) == 0) {
                halfSize = halfSize.with(i, draw.coin() ? 0 : draw.magnitude(1e-16, 1e-6));
            }
        }
        return new BoxSpec(box.center(), box.turn(), halfSize);
    }

    private static BoxPair concentric(Draw draw) {
        BoxSpec a = box(draw, draw.turn());
        return new BoxPair(
                a,
                new BoxSpec(
                        a.center(),
                        draw.coin() ? a.turn() : draw.turn(),
                        draw.coin() ? a.halfSize() : draw.each(0.05, 3)));
    }

    private static BoxPair huge(Draw draw) {
        BoxPair pair = atHumanScale(draw);
        double largest = draw.below(4) == 0 ? 0.999e30 : draw.magnitude(1e3, 0.999e30);
        return pair.scaled(largest / pair.largestMagnitude());
    }

    /** Half of the time, slides B along the true normal until it is barely inside or barely apart. */
    private static BoxPair maybeShallow(Draw draw, BoxSpec a, BoxSpec b) {
        BoxPair pair = new BoxPair(a, b);
        if (draw.coin()) {
            return pair;
        }
        BoxOracle.Axis least = pair.oracle().axes().get(0);
        double depth = draw.magnitude(1e-14, 0.1) * (draw.below(3) == 0 ? -1 : 1);
        return new BoxPair(a, b.moved(least.normal().times(least.overlap() - depth)));
    }
}
