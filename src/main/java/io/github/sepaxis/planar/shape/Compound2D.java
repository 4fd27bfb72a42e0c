package io.github.sepaxis.planar.shape;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.CompoundStore;
import io.github.sepaxis.internal.composite.PlaneCores;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A solid made of convex parts, such as a concave enemy or a level built from tiles. The parts may touch, overlap or
 * lie apart. Where they are flush, the compound collides as one outline. Results name a part by its index in the list.
 *
 * <pre>{@code
 * Compound2D ell = Compound2D.of(Outlines.decompose(0, 0, 2, 0, 2, 1, 1, 1, 1, 2, 0, 2));
 * }</pre>
 *
 * @since 0.2.0
 */
public final class Compound2D extends Shape2D {
    private final List<Convex2D> parts;
    private final CompoundStore<Core2D> store;
    private final Composite<Core2D> composite;

    private Compound2D(List<Convex2D> parts, CompoundStore<Core2D> store, Composite<Core2D> composite, Core2D pose) {
        super(pose);
        this.parts = parts;
        this.store = store;
        this.composite = composite;
    }

    /** Returns the compound of these parts, each where it is now. The list is copied. An empty one touches nothing. */
    public static Compound2D of(List<? extends Convex2D> parts) {
        Arguments.requireCount("parts", Objects.requireNonNull(parts, "parts").size());
        List<Convex2D> copy = new ArrayList<>(parts);
        List<Core2D> cores = new ArrayList<>(copy.size());
        for (Convex2D part : copy) {
            if (part == null) {
                throw new NullPointerException("parts has null for part " + cores.size());
            }
            cores.add(part.core);
        }
        CompoundStore<Core2D> store = new CompoundStore<>(cores, PlaneCores.INSTANCE);
        return new Compound2D(copy, store, new Composite<>(store), Placement2D.atOrigin(store.bounds()));
    }

    /** Returns the number of parts. */
    public int partCount() {
        return parts.size();
    }

    /** Returns a part in world space, moved as the compound has been. */
    public Convex2D part(int index) {
        return Placement2D.place(parts.get(Arguments.requireIndex("index", index, parts.size())), core);
    }

    /** Returns whether the point is inside a part or, up to rounding, on its outline. */
    public boolean contains(Vec2 point) {
        BoundsQuery query = new BoundsQuery();
        query.bounds.setExpanded(Placement2D.around(point, core), 4 * store.maxRounding());
        store.visitOverlapping(
                query, key -> part(store.index(key)).contains(point) ? BoundsQuery.STOP : BoundsQuery.GO_ON);
        return query.limit == BoundsQuery.STOP;
    }

    /**
     * Returns a copy on which gaps and ledges between parts count as flush up to this distance. The tolerance never
     * falls below the rounding of the input, which is the default.
     *
     * @throws IllegalArgumentException if the tolerance is negative, not finite or above 1e30
     */
    public Compound2D withSeamTolerance(double tolerance) {
        return new Compound2D(parts, store, composite.withSeamTolerance(tolerance), core);
    }

    /**
     * Returns the greatest seam tolerance of any part. Rounding grows with the coordinates, so by default parts nearer
     * to the compound's origin have a smaller one.
     */
    public double seamTolerance() {
        return max(composite.seamTolerance(), store.maxRounding());
    }

    /**
     * {@inheritDoc} For a compound that has been turned, this looks at every part. The bounds of an empty compound are
     * a point.
     */
    @Override
    public Aabb2D bounds() {
        if (core.turns == 0 || parts.isEmpty()) {
            return Placement2D.toAabb(store.bounds(), core.x, core.y);
        }
        MutableBounds all = new MutableBounds(), one = new MutableBounds();
        Core2D placed = new Core2D(core);
        for (int index = 0; index < parts.size(); index++) {
            PlaneCores.INSTANCE.place(parts.get(index).core, core, placed);
            PlaneCores.INSTANCE.measure(placed, index == 0 ? all : one);
            if (index > 0) {
                all.include(one);
            }
        }
        return Placement2D.toAabb(all, 0, 0);
    }

    @Override
    public Compound2D translated(Vec2 offset) {
        return Placement2D.requireInRange(new Compound2D(parts, store, composite, movedCore(offset)));
    }

    @Override
    public Compound2D transformed(Pose2D pose) {
        return Placement2D.requireInRange(new Compound2D(parts, store, composite, movedCore(pose)));
    }

    /**
     * Gives the library's other packages the parts. It is not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Composite<Core2D> composite() {
        return composite;
    }

    @Override
    public Compound2D scaled(double factor) {
        return (Compound2D) super.scaled(factor);
    }

    @Override
    Compound2D mapped(Affine map) {
        Affine own = map.after(core.rotationMatrix());
        return of(parts.stream().map(part -> part.mapped(own)).collect(Collectors.toList()))
                .withSeamTolerance(composite.seamTolerance() * map.maxStretch())
                .translated(map.apply(new Vec2(core.x, core.y)));
    }

    @Override
    Moments moments() {
        return Moments.sum(
                IntStream.range(0, partCount()).mapToObj(index -> part(index).moments()));
    }

    @Override
    public String toString() {
        return "Compound2D[" + partCount() + " parts, " + bounds() + "]";
    }
}
