package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.PagedObjects;
import io.github.sepaxis.internal.geometry.Core2D;

/**
 * The {@link Placements} of 2D. Each body has a core of its own: its pose is only five of its numbers, so a table of
 * poses would not spare a test from fetching the rest.
 */
public final class PlanePlacements implements Placements<Core2D> {
    private final PagedObjects<Core2D> cores = new PagedObjects<>();

    @Override
    public void reserve(int idCount) {
        cores.reserve(idCount);
    }

    @Override
    public Core2D core(int id, Core2D scratch) {
        return cores.get(id);
    }

    @Override
    public void release(int id) {
        cores.set(id, null);
    }

    /** The core is not copied: the body overwrites it whenever it moves. */
    public void setCore(int id, Core2D core) {
        cores.set(id, core);
    }

    Core2D core(int id) {
        return cores.get(id);
    }
}
