package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.Workspace;

/** The 3D {@link NarrowPhase} with a workspace for one thread of a step. */
public final class CoreCollider implements PairCollider<Core> {
    private final Workspace work = new Workspace();
    private final BoxPairScreen boxPairs = new BoxPairScreen();

    @Override
    public void screen(BodyStore<?, Core> bodies, long[] pairs, int first, int count, int[] axes) {
        boxPairs.screen(bodies, pairs, first, count, axes);
    }

    @Override
    public boolean manifoldOnAxis(Core a, Core b, int axis, double margin, ManifoldResult out) {
        NarrowPhase.manifoldOfBoxesOnAxis(a, b, axis, margin, work, out);
        return true;
    }

    @Override
    public boolean intersects(Core a, Core b) {
        return NarrowPhase.intersects(a, b, work);
    }

    @Override
    public boolean manifold(Core a, Core b, double margin, ManifoldResult out) {
        return NarrowPhase.manifold(a, b, margin, work, out);
    }

    @Override
    public double prefetch(Core core) {
        return core.prefetch();
    }
}
