package io.github.sepaxis.internal.tree;

/** What the bounds of a search say about the shape that they were measured from. */
public enum BoundsKind {
    /** They are a padded point, so that a test of a ray against each item pays. */
    POINT,

    /** Their centre is a point of the shape, as it is for a box, a sphere or a capsule. */
    CENTERED,

    /** They only contain the shape. */
    LOOSE
}
