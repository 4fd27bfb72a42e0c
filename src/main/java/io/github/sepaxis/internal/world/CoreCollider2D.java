package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.narrow.NarrowPhase2D;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ManifoldResult;

/** The {@link NarrowPhase2D} with a workspace for one thread of a step. */
public final class CoreCollider2D implements PairCollider {
    private final PlanePlacements placements;
    private final Workspace2D work = new Workspace2D();

    public CoreCollider2D(PlanePlacements placements) {
        this.placements = placements;
    }

    @Override
    public boolean intersects(int idA, int idB) {
        return NarrowPhase2D.intersects(placements.core(idA), placements.core(idB));
    }

    @Override
    public boolean manifold(int idA, int idB, int axis, double margin, ManifoldResult out) {
        return NarrowPhase2D.manifold(placements.core(idA), placements.core(idB), margin, work, out);
    }

    @Override
    public double prefetch(int id) {
        Core2D core = placements.core(id);
        double[] polygon = core.polygon;
        int last = polygon.length - 1;
        // A cache line holds eight doubles, and these reads cover eight vertices. A loop would end unpredictably.
        return core.sin
                + (polygon[0] + polygon[8] + polygon[Math.min(16, last)] + polygon[Math.min(24, last)])
                + (polygon[Math.min(32, last)] + polygon[Math.min(40, last)] + polygon[last]);
    }
}
