package io.github.sepaxis.internal.composite;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.StaticTree;
import java.util.List;

/**
 * The convex parts of a compound, in 2D or 3D.
 *
 * @param <C> the class of the cores
 */
public final class CompoundStore<C> extends TreeStore<C> {
    private final Cores<C> cores;

    /** The parts and their numbers, in the caller's order. */
    private final List<C> parts;

    private final MutableBounds[] bounds;
    private final double[] roundings;

    private final double maxRounding;
    private final long fingerprint;

    /** The list and its cores must never change. */
    public CompoundStore(List<C> parts, Cores<C> cores) {
        this(parts, cores, measureAll(parts, cores));
    }

    private CompoundStore(List<C> parts, Cores<C> cores, MutableBounds[] bounds) {
        super(StaticTree.of(bounds.length, (part, out) -> out.copyFrom(bounds[part])));
        this.cores = cores;
        this.parts = parts;
        this.bounds = bounds;
        roundings = new double[bounds.length];
        double greatest = 0;
        long hash = 0;
        for (int part = 0; part < roundings.length; part++) {
            roundings[part] = cores.rounding(parts.get(part));
            greatest = max(greatest, roundings[part]);
            hash = cores.mixInto(hash, parts.get(part));
        }
        maxRounding = greatest;
        fingerprint = hash;
    }

    private static <C> MutableBounds[] measureAll(List<C> parts, Cores<C> cores) {
        if (parts.size() > StaticTree.MAX_ITEMS) {
            throw Arguments.invalid("the number of parts", parts.size(), "use at most " + StaticTree.MAX_ITEMS);
        }
        MutableBounds[] bounds = new MutableBounds[parts.size()];
        for (int part = 0; part < bounds.length; part++) {
            bounds[part] = new MutableBounds();
            cores.measure(parts.get(part), bounds[part]);
        }
        return bounds;
    }

    @Override
    public long fingerprint() {
        return fingerprint;
    }

    @Override
    public double maxRounding() {
        return maxRounding;
    }

    @Override
    public void measure(int slot, MutableBounds out) {
        out.copyFrom(bounds[index(slot)]);
    }

    @Override
    public void load(long key, int piece, C pose, Part<C> out) {
        int index = index(key);
        cores.place(parts.get(index), pose, out.scratch);
        out.index = index;
        out.rounding = roundings[index];
    }
}
