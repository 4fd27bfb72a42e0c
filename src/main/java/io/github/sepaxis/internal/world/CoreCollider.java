package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.Workspace;

/** The 3D {@link NarrowPhase} with a workspace for one thread of a step. */
public final class CoreCollider implements PairCollider {
    private final SolidPlacements placements;
    private final BoxPairFilter boxPairs;
    private final Workspace work = new Workspace();
    private final Core a = new Core(), b = new Core();

    public CoreCollider(SolidPlacements placements) {
        this.placements = placements;
        boxPairs = new BoxPairFilter(placements);
    }

    @Override
    public int prefilter(long[] pairs, int count, double margin, int[] axes) {
        return boxPairs.filter(pairs, count, margin, axes);
    }

    @Override
    public boolean intersects(int idA, int idB) {
        return NarrowPhase.intersects(placements.core(idA, a), placements.core(idB, b), work);
    }

    @Override
    public boolean manifold(int idA, int idB, int axis, double margin, ManifoldResult out) {
        Core coreA = placements.core(idA, a), coreB = placements.core(idB, b);
        if (axis == UNDECIDED) {
            return NarrowPhase.manifold(coreA, coreB, margin, work, out);
        }
        NarrowPhase.manifoldOfBoxesOnAxis(coreA, coreB, axis, margin, work, out);
        return true;
    }

    @Override
    public double prefetch(int id) {
        double[] page = placements.page(id);
        int at = SolidPlacements.start(id);
        return page[at] + page[at + Frame.ARRAY_LENGTH / 2] + page[at + Frame.ARRAY_LENGTH - 1];
    }
}
