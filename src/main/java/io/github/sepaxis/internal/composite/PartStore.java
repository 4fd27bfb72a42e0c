package io.github.sepaxis.internal.composite;

import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * The convex parts of a mesh, a chain or a compound, in the shape's own frame. A store never changes, and all placed
 * copies of a shape share it. In 2D every z is 0.
 *
 * <p>A search gives its visitor <i>keys</i>, which mean something only to {@link #load}.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public interface PartStore<C> {
    /** Returns the bounds of all parts. The caller must not change them. */
    MutableBounds bounds();

    long partCount();

    /** Returns a hash of the contents, which puts two stores of equal size in an order that is the same everywhere. */
    long fingerprint();

    /** Returns whether the parts are triangles or segments, which have two sides and no inside. */
    boolean isSurface();

    /** Returns the greatest {@link Part#rounding} of any part. */
    double maxRounding();

    /** Visits the parts whose bounds touch the query's. */
    void visitOverlapping(BoundsQuery query, BoundsQuery.Visitor visitor);

    /** Visits the parts that the query's bounds meet on their motion, roughly in the order that they meet them. */
    void visitAlong(BoundsQuery query, BoundsQuery.Visitor visitor);

    /** Visits the parts whose bounds are within the limit of the query's, roughly the nearest first. */
    void visitNearest(BoundsQuery query, BoundsQuery.Visitor visitor);

    /**
     * Places a part in the world, without allocating once {@code out} has been used. It overwrites {@link Part#scratch}
     * and sets {@link Part#index} and {@link Part#rounding}.
     *
     * @param pose a core whose position and rotation are the shape's
     */
    void load(long key, C pose, Part<C> out);
}
