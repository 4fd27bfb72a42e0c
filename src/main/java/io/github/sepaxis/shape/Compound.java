package io.github.sepaxis.shape;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.composite.Composite;
import io.github.sepaxis.internal.composite.CompoundStore;
import io.github.sepaxis.internal.composite.SolidCores;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.math.Aabb;
import io.github.sepaxis.math.Pose;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A solid made of convex parts, such as a table or a level built from blocks. The parts may touch, overlap or lie
 * apart. Where they are flush, the compound collides as one surface. Results name a part by its index in the list.
 *
 * <pre>{@code
 * Compound hammer = Compound.of(List.of(handle, head));
 * }</pre>
 *
 * @since 0.2.0
 */
public final class Compound extends Shape {
    private final List<Convex> parts;
    private final CompoundStore<Core> store;
    private final Composite<Core> composite;

    private Compound(List<Convex> parts, CompoundStore<Core> store, Composite<Core> composite, Placement placement) {
        this.parts = parts;
        this.store = store;
        this.composite = composite;
        placement.writeTo(core, store.bounds());
    }

    /** Returns the compound of these parts, each where it is now. The list is copied. An empty one touches nothing. */
    public static Compound of(List<? extends Convex> parts) {
        Arguments.requireCount("parts", Objects.requireNonNull(parts, "parts").size());
        List<Convex> copy = new ArrayList<>(parts);
        List<Core> cores = new ArrayList<>(copy.size());
        for (Convex part : copy) {
            if (part == null) {
                throw new NullPointerException("parts has null for part " + cores.size());
            }
            cores.add(part.core);
        }
        CompoundStore<Core> store = new CompoundStore<>(cores, SolidCores.INSTANCE);
        return new Compound(copy, store, new Composite<>(store), Placement.IDENTITY);
    }

    /** Returns the number of parts. */
    public int partCount() {
        return parts.size();
    }

    /** Returns a part in world space, moved as the compound has been. */
    public Convex part(int index) {
        return Placement.of(this).place(parts.get(Arguments.requireIndex("index", index, parts.size())));
    }

    /** Returns whether the point is inside a part or on its surface, allowing for rounding error. */
    public boolean contains(Vec3 point) {
        Vec3 local = Placement.of(this).toLocal(point);
        BoundsQuery query = new BoundsQuery();
        query.bounds.set(local.x(), local.y(), local.z(), local.x(), local.y(), local.z());
        // A part accepts points this far outside its bounds, which may be turned against the compound's.
        query.bounds.setExpanded(query.bounds, 4 * (core.surfaceSlack() + store.maxRounding()));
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
    public Compound withSeamTolerance(double tolerance) {
        return new Compound(parts, store, composite.withSeamTolerance(tolerance), Placement.of(this));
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
    public Aabb bounds() {
        Placement placement = Placement.of(this);
        if (!placement.isTurned() || parts.isEmpty()) {
            return placement.shifted(store.bounds());
        }
        MutableBounds all = new MutableBounds(), one = new MutableBounds();
        Core placed = new Core();
        for (int index = 0; index < parts.size(); index++) {
            SolidCores.INSTANCE.place(parts.get(index).core, core, placed);
            SolidCores.INSTANCE.measure(placed, index == 0 ? all : one);
            if (index > 0) {
                all.include(one);
            }
        }
        return Placement.IDENTITY.shifted(all);
    }

    @Override
    public Compound translated(Vec3 offset) {
        return Placement.requireInRange(
                new Compound(parts, store, composite, Placement.of(this).translated(offset)));
    }

    @Override
    public Compound transformed(Pose pose) {
        return Placement.requireInRange(
                new Compound(parts, store, composite, Placement.of(this).transformed(pose)));
    }

    /**
     * Gives the library's other packages the parts. It is not part of the API.
     *
     * @hidden
     */
    @Override
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Composite<Core> composite() {
        return composite;
    }

    @Override
    public Compound scaled(double factor) {
        return (Compound) super.scaled(factor);
    }

    @Override
    Compound mapped(Affine map) {
        Placement.Mapped mapped = Placement.of(this).mapped(map);
        Compound image =
                of(parts.stream().map(part -> part.mapped(mapped.ownMap())).collect(Collectors.toList()));
        Composite<Core> tolerant = image.composite.withSeamTolerance(composite.seamTolerance() * map.maxStretch());
        return Placement.requireInRange(new Compound(image.parts, image.store, tolerant, mapped.placement()));
    }

    @Override
    Moments moments() {
        return Moments.sum(
                IntStream.range(0, partCount()).mapToObj(index -> part(index).moments()));
    }

    @Override
    public String toString() {
        return "Compound[" + partCount() + " parts, " + bounds() + "]";
    }
}
