package io.github.sepaxis.internal.composite;

/**
 * One convex piece of a shape, placed in the world. A convex shape is a single part. Queries reuse these objects.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class Part<C> {
    /** This object's own core, for a {@link PartStore} to overwrite. */
    public final C scratch;

    /** The part's geometry: either {@link #scratch}, or the core of a convex shape, which must not be changed. */
    public C core;

    /** The caller's own number for the triangle, segment or part. It is 0 for a convex shape. */
    public long index;

    /** Tells apart the parts of one cell, which have the same index. */
    public int piece;

    /** In a world, the id of the part's body, and its place in the order of adding. Otherwise both are 0. */
    public int body;

    public long bodyOrder;

    /** How far the rounding of the input may have moved the part against a neighbour that was meant to be flush. */
    public double rounding;

    /** The seam tolerance: the widest gap and the highest ledge that do not count. It is at least the rounding. */
    public double tolerance;

    /** Whether it is a triangle or a segment, which has two sides and no inside. */
    public boolean isSurface;

    public boolean isOneSided;

    /** Whether it is part of a height field, which pushes a shape out through its top and never its bottom. */
    public boolean isGround;

    public Part(C scratch) {
        this.scratch = scratch;
        core = scratch;
    }

    public boolean isSameAs(Part<C> other) {
        return index == other.index && piece == other.piece && body == other.body;
    }
}
