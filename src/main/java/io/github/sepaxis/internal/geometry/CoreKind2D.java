package io.github.sepaxis.internal.geometry;

/** What a {@link Core2D} is before its radius is added. The narrow phase picks an algorithm by the kinds of a pair. */
public enum CoreKind2D {
    /** The centre of a circle. */
    POINT,

    /** The axis of a capsule, even if it has no length. */
    SEGMENT,

    /** A convex polygon, even if it has no area. */
    POLYGON,

    /** A convex polygon with an area, and with a radius above 0. */
    ROUNDED_POLYGON
}
