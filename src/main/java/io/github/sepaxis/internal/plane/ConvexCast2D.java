package io.github.sepaxis.internal.plane;

import static java.lang.Math.copySign;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.ConservativeAdvancement;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Rays and sweeps for 2D cores of any kind. Sweeps of polygons take the swept separating axis test, and everything else
 * takes {@link ConservativeAdvancement}.
 */
public final class ConvexCast2D {
    private final Silhouette2D silhouette = new Silhouette2D();
    private final MovingCores2D pair = new MovingCores2D();
    private final PolygonSweep polygons = new PolygonSweep(pair);
    private final ConservativeAdvancement advancement = new ConservativeAdvancement();
    private final Core2D rayStart = Core2D.point(0, 0, 0);

    ConvexCast2D() {}

    /** Returns whether the ray from (x, y) along (dx, dy) hits, and if so sets the time and the normal. */
    public boolean raycast(Core2D shape, double x, double y, double dx, double dy, HitResult out) {
        rayStart.x = x;
        rayStart.y = y;
        return advancement.raycast(pair.of(shape, rayStart, dx, dy), out);
    }

    /**
     * Returns whether B hits A, and if so fills {@code out}.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     */
    public boolean sweep(Core2D a, Core2D b, double dx, double dy, double motionError, HitResult out) {
        if (dx == 0 && dy == 0) {
            return advance(a, b, dx, dy, motionError, out);
        }
        double touching = CastTolerances.touching(a, b), radii = a.radius + b.radius;
        // Shapes whose origins move apart most likely miss. Looking backwards lets the shortcut prove that, because it
        // then finds the edge behind them, whose gap is opening.
        double forwards = copySign(1, (a.x - b.x) * dx + (a.y - b.y) * dy);
        double lookX = forwards * dx, lookY = forwards * dy;
        if (silhouette.of(a, b, lookX, lookY).overlap() + radii <= touching) {
            return false;
        }
        if (radii > 0) {
            return advance(a, b, dx, dy, motionError, out);
        }
        VertexEdgeSweep.Outcome outcome =
                VertexEdgeSweep.sweep(a, b, silhouette, lookX, lookY, forwards < 0, touching, out);
        if (outcome != VertexEdgeSweep.Outcome.UNDECIDED) {
            return outcome == VertexEdgeSweep.Outcome.HIT;
        }
        // Two needle tips can be apart although no edge normal shows a measurable gap.
        return (a.hasNeedleTip && b.hasNeedleTip)
                ? advance(a, b, dx, dy, motionError, out)
                : polygons.sweep(a, b, dx, dy, motionError, out);
    }

    private boolean advance(Core2D a, Core2D b, double dx, double dy, double motionError, HitResult out) {
        if (!advancement.sweep(pair.of(a, b, dx, dy), motionError, /* settleCorners= */ false, out)) {
            return false;
        }
        setPoint(pair.separationAt(out.fraction), out);
        return true;
    }

    /** Sets the point of a hit to the middle of what the shapes share, midway between their outlines. */
    static void setPoint(Separation2D separation, HitResult out) {
        double u = separation.middleU, height = separation.heightOfA - separation.penetration / 2;
        out.setPoint(separation.worldX(u, height), separation.worldY(u, height), 0);
    }
}
