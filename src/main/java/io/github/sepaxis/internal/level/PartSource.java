package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * Something that a query takes parts from: one placed shape, or the bodies of a world. All of its parts form one
 * surface, so that they bury each other's faces.
 *
 * <p>A search finds every part that comes within the part's own seam tolerance of the bounds, and may find more.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public interface PartSource<C> {
    /** What a search does with each part. It may call {@link #gather}, and must not keep the part. */
    interface Visitor<C> {
        /** Returns the limit for the rest of the search, as a {@link BoundsQuery.Visitor} does. */
        double visit(Part<C> part);
    }

    /** Returns whether it can have more than one part. */
    boolean hasSeams();

    /** Returns about how many parts there are. */
    long partCount();

    /** Writes bounds that contain every part. */
    void bounds(MutableBounds out);

    /** Returns whether a part belongs to a sensor, which seals no crack against another body. */
    default boolean isSensor(Part<C> part) {
        return false;
    }

    /** Appends the parts that some bounds touch. */
    void gather(MutableBounds bounds, BoundsKind kind, Pool<Part<C>> out);

    /**
     * Visits the parts that moving bounds meet up to a fraction of their motion, and returns the visitor's lowest
     * limit.
     */
    double visitAlong(MutableBounds bounds, BoundsKind kind, MutableVec3 motion, double limit, Visitor<C> visitor);
}
