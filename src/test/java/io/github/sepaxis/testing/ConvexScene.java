package io.github.sepaxis.testing;

import io.github.sepaxis.testing.ConvexSpec.Kind;
import java.util.Arrays;

/** Recipes for pairs of any two kinds of shape, each aimed at a place where collision code tends to break. */
public enum ConvexScene {
    RANDOM,
    ALIGNED,
    ON_A_GRID,
    RESTING,
    STACKED,
    NEARLY_PARALLEL,
    CROSSING,
    TIP_TO_TIP,
    CONTAINED,
    FLAT,
    COPLANAR,
    NEEDLES,
    UNEVEN,
    TINY,
    HUGE,
    FAR_AWAY,
    MANY_SIDED,
    MANY_VERTICES;

    /** Hulls have the most ways to go wrong. */
    private static final Kind[] KINDS = {Kind.BOX, Kind.SPHERE, Kind.CAPSULE, Kind.HULL, Kind.HULL};

    /** Any scene whose hulls are small enough for the oracle to be quick. */
    public static ConvexPair any(Draw draw) {
        return pick(draw).draw(draw);
    }

    public static ConvexPair atHumanScale(Draw draw) {
        return pickAtHumanScale(draw).draw(draw);
    }

    public static ConvexScene pick(Draw draw) {
        return before(MANY_SIDED, draw);
    }

    static ConvexScene pickAtHumanScale(Draw draw) {
        return before(TINY, draw);
    }

    public static ConvexPair withLargeHulls(Draw draw) {
        return (draw.below(4) == 0 ? MANY_VERTICES : MANY_SIDED).draw(Kind.HULL, kind(draw), draw);
    }

    public ConvexPair draw(Draw draw) {
        return draw(kind(draw), kind(draw), draw).sometimesRounded(draw);
    }

    /** Half of the pairs are turned as a whole, which leaves what was parallel only parallel up to rounding. */
    public ConvexPair draw(Kind a, Kind b, Draw draw) {
        if (this == TINY || this == HUGE || this == FAR_AWAY) {
            return resized(pickAtHumanScale(draw).draw(a, b, draw), draw);
        }
        ConvexPair pair = arrange(a, b, draw);
        ConvexPair turned = draw.coin() ? pair.turned(draw.turn()) : pair;
        ConvexPair built = new ConvexPair(maybeBaked(turned.a(), draw), maybeBaked(turned.b(), draw));
        return draw.coin() ? built : built.swapped();
    }

    private ConvexPair arrange(Kind a, Kind b, Draw draw) {
        return switch (this) {
            case ALIGNED ->
                scattered(Solids.upright(a, draw), Solids.upright(b, draw).turned(draw.exactTurn()), draw);
            case ON_A_GRID ->
                new ConvexPair(
                        Solids.onAGrid(a, draw),
                        Solids.onAGrid(b, draw).moved(Solids.gridPoint(draw).times(draw.coin() ? 1 : 0.5)));
            case RESTING -> resting(Solids.upright(a, draw), Solids.upright(b, draw), draw);
            case STACKED -> stacked(Solids.upright(a, draw), draw);
            case NEARLY_PARALLEL -> nearlyParallel(Solids.upright(a, draw), Solids.upright(b, draw), draw);
            case CROSSING -> crossing(Solids.upright(a, draw), Solids.upright(b, draw), draw);
            case TIP_TO_TIP -> tipToTip(Solids.any(a, draw), Solids.any(b, draw).turned(draw.turn()), draw);
            case CONTAINED -> contained(Solids.any(a, draw), Solids.any(b, draw), draw);
            case FLAT -> tumbled(Solids.flat(a, draw), draw.coin() ? Solids.flat(b, draw) : Solids.any(b, draw), draw);
            case COPLANAR -> coplanar(Solids.flat(a, draw), Solids.flat(b, draw), draw);
            case NEEDLES -> needles(Solids.needle(a, draw), Solids.needle(b, draw), draw);
            case UNEVEN -> tumbled(Solids.any(a, draw), Solids.any(b, draw).scaled(draw.magnitude(1e-6, 1e6)), draw);
            case MANY_SIDED -> anyHow(Solids.manySided(a, draw), Solids.manySided(b, draw), draw);
            case MANY_VERTICES -> anyHow(large(a, draw), large(b, draw), draw);
            default -> tumbled(Solids.any(a, draw), Solids.any(b, draw), draw);
        };
    }

    private ConvexPair resized(ConvexPair pair, Draw draw) {
        if (this == FAR_AWAY) {
            return pair.moved(draw.within(draw.magnitude(1e3, 1e13)));
        }
        double distanceFromOrigin = this == TINY ? draw.magnitude(1e-200, 1e-3) : draw.magnitude(1e3, 0.999e30);
        return pair.distanceFromOrigin() < 1e-20 ? pair : pair.scaled(distanceFromOrigin / pair.distanceFromOrigin());
    }

    private static ConvexScene before(ConvexScene end, Draw draw) {
        return values()[draw.below(Arrays.asList(values()).indexOf(end))];
    }

    private static Kind kind(Draw draw) {
        return KINDS[draw.below(KINDS.length)];
    }

    private static ConvexSpec maybeBaked(ConvexSpec shape, Draw draw) {
        return draw.below(4) == 0 ? shape.baked() : shape;
    }

    private static ConvexSpec large(Kind kind, Draw draw) {
        return kind == Kind.HULL ? Solids.ellipsoid(100 + draw.below(40), draw) : Solids.upright(kind, draw);
    }

    private static ConvexPair anyHow(ConvexSpec a, ConvexSpec b, Draw draw) {
        return switch (draw.below(6)) {
            case 0 -> resting(a, b, draw);
            case 1 -> stacked(a, draw);
            case 2 -> nearlyParallel(a, b, draw);
            case 3 -> contained(a, b, draw);
            default -> tumbled(a, b, draw);
        };
    }

    private static ConvexPair resting(ConvexSpec support, ConvexSpec load, Draw draw) {
        double width = draw.coin() ? 1 : draw.magnitude(1, 1e3);
        ConvexSpec floor = support.turned(Xyz.X, Math.PI).stretched(width, 1, width);
        ConvexSpec tilted = jittered(load.turned(Xyz.X, draw.below(4) == 0 ? draw.angle() : 0), draw)
                .turned(Xyz.Y, draw.coin() ? draw.angle() : 0);
        return onTop(floor, tilted.moved(draw.within(0.6 * width)), draw);
    }

    private static ConvexPair stacked(ConvexSpec shape, Draw draw) {
        return onTop(shape, jittered(shape, draw).moved(draw.nudge(), 0, draw.nudge()), draw);
    }

    private static ConvexPair onTop(ConvexSpec lower, ConvexSpec upper, Draw draw) {
        double lift = lower.extentAlong(Xyz.Y) + upper.extentAlong(Xyz.Y.times(-1));
        return new ConvexPair(lower, upper.moved(0, lift - depth(draw), 0));
    }

    private static ConvexSpec jittered(ConvexSpec shape, Draw draw) {
        return shape.turned(Xyz.Y, draw.nudge()).turned(Xyz.X, draw.nudge()).turned(Xyz.Z, draw.nudge());
    }

    private static ConvexPair nearlyParallel(ConvexSpec a, ConvexSpec b, Draw draw) {
        ConvexSpec rolled = draw.coin() ? b : b.turned(draw.coin() ? Xyz.X : Xyz.Y, draw.angle());
        return scattered(a, rolled.turned(draw.direction(), draw.magnitude(1e-16, 1e-2)), draw);
    }

    /** The long axes meet, or all but meet, at any angle down to none. */
    private static ConvexPair crossing(ConvexSpec a, ConvexSpec b, Draw draw) {
        ConvexSpec across = b.stretched(3, 1, 1).turned(Xyz.Y, draw.coin() ? draw.angle() : draw.nudge());
        return new ConvexPair(a.stretched(3, 1, 1), across.moved(draw.between(-1, 1), draw.nudge(), draw.nudge()));
    }

    /** A vertex of each core meets the other, or the surfaces around them do. */
    private static ConvexPair tipToTip(ConvexSpec a, ConvexSpec b, Draw draw) {
        Xyz normal = draw.direction();
        double gap = (draw.coin() ? a.radius() + b.radius() : 0) - depth(draw);
        Xyz together = a.supportPointOfCore(normal).minus(b.supportPointOfCore(normal.times(-1)));
        return new ConvexPair(a, b.moved(together.plus(normal.times(gap))));
    }

    private static ConvexPair contained(ConvexSpec outer, ConvexSpec other, Draw draw) {
        ConvexSpec inner = draw.below(4) == 0 ? outer : other.scaled(draw.magnitude(1e-3, 1));
        return new ConvexPair(
                outer,
                inner.turned(draw.coin() ? Turn.NONE : draw.turn())
                        .moved(draw.within(draw.coin() ? 0.3 : draw.nudge())));
    }

    private static ConvexPair coplanar(ConvexSpec a, ConvexSpec b, Draw draw) {
        ConvexSpec spun = b.turned(Xyz.Y, draw.angle()).turned(Xyz.X, draw.coin() ? 0 : draw.nudge());
        return new ConvexPair(a, spun.moved(draw.within(1.2).with(1, draw.coin() ? 0 : draw.nudge())));
    }

    private static ConvexPair needles(ConvexSpec a, ConvexSpec b, Draw draw) {
        return scattered(a, b.turned(Xyz.X, draw.angle()).turned(draw.direction(), draw.magnitude(1e-6, 3)), draw);
    }

    private static ConvexPair tumbled(ConvexSpec a, ConvexSpec b, Draw draw) {
        return scattered(a, b.turned(draw.turn()), draw);
    }

    /** Half of the time, slides B along the best axis until it is barely inside or barely apart. */
    private static ConvexPair scattered(ConvexSpec a, ConvexSpec b, Draw draw) {
        ConvexPair pair = new ConvexPair(a, b.moved(draw.within(1)));
        if (draw.coin()) {
            return pair;
        }
        ConvexOracle.Axis least = pair.oracle().leastAxis();
        return new ConvexPair(a, pair.b().moved(least.normal().times(least.overlap() - depth(draw))));
    }

    private static double depth(Draw draw) {
        return draw.below(8) == 0 ? 0 : draw.magnitude(1e-15, 0.1) * (draw.below(3) == 0 ? -1 : 1);
    }
}
