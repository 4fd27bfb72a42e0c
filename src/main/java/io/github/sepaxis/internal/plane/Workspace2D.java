package io.github.sepaxis.internal.plane;

import org.jspecify.annotations.Nullable;

/**
 * All the scratch memory of 2D queries, for one thread at a time. Nothing in it carries over from one query to the
 * next.
 *
 * <p>Each member is made on first use, because the queries that return an {@code Optional} make a workspace for every
 * call, and most need little or none of it.
 */
public final class Workspace2D {
    private @Nullable Separation2D separation;
    private @Nullable ConvexManifoldBuilder2D manifoldBuilder;
    private @Nullable ConvexCast2D convexCast;

    /** The scratch of queries on shapes of many parts. Its class belongs to a higher layer, which makes it. */
    public @Nullable Object levelScratch;

    public Separation2D separation() {
        if (separation == null) {
            separation = new Separation2D();
        }
        return separation;
    }

    public ConvexManifoldBuilder2D manifoldBuilder() {
        if (manifoldBuilder == null) {
            manifoldBuilder = new ConvexManifoldBuilder2D();
        }
        return manifoldBuilder;
    }

    public ConvexCast2D convexCast() {
        if (convexCast == null) {
            convexCast = new ConvexCast2D();
        }
        return convexCast;
    }
}
