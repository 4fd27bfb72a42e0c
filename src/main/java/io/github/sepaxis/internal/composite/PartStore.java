package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import java.util.function.Consumer;

/**
 * The convex parts of a mesh, a chain, a compound, a field or a grid, in the shape's own frame. A store never changes,
 * and all placed copies of a shape share it. In 2D every z is 0.
 *
 * <p>A search gives its visitor <i>keys</i> and <i>pieces</i>, which mean something only to {@link #load}.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public interface PartStore<C> {
    /** Returns the bounds of all parts. The caller must not change them. */
    MutableBounds bounds();

    long partCount();

    /** Returns whether the parts are only a surface, as those of a mesh or a chain are, with no inside. */
    default boolean isSurface() {
        return false;
    }

    /** Returns a hash of the contents, which puts two stores of equal size in an order that is the same everywhere. */
    long fingerprint();

    /** Returns the greatest {@link Part#rounding} of any part. */
    double maxRounding();

    /** Visits the parts whose bounds touch the query's. */
    void visitOverlapping(BoundsQuery query, BoundsQuery.Visitor visitor);

    /** Visits the parts that the query's bounds meet on their motion, roughly in the order that they meet them. */
    void visitAlong(BoundsQuery query, BoundsQuery.Visitor visitor);

    /** Visits the parts whose bounds are within the limit of the query's, roughly the nearest first. */
    void visitNearest(BoundsQuery query, BoundsQuery.Visitor visitor);

    /**
     * Visits bounds that hold every part which differs from an earlier store's, or has a neighbour that does. It
     * returns false instead if the two stores cannot be compared.
     */
    default boolean visitChangesSince(PartStore<C> earlier, Consumer<MutableBounds> visitor) {
        return false;
    }

    /**
     * Places a part in the world, without allocating once {@code out} has been used. It overwrites {@link
     * Part#scratch}, and sets the part's index and rounding. It sets its piece and its flags only where they are not 0
     * or false.
     *
     * @param pose a core whose position and rotation are the shape's
     */
    void load(long key, int piece, C pose, Part<C> out);
}
