package io.github.sepaxis.internal.geometry;

/** What a {@link Core} is without its radius. The narrow phase picks its algorithm by the kinds of a pair. */
public enum CoreKind {
    /** The core of a sphere, or of a capsule of no length. */
    POINT,
    /** The core of a capsule. It runs along the frame's first axis. */
    SEGMENT,
    BOX,
    HULL,
    /** One triangle of a mesh. See {@link Triangle}. */
    TRIANGLE
}
