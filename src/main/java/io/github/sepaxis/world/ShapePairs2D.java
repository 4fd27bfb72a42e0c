package io.github.sepaxis.world;

import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.world.NarrowPhase;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.convex.ConvexCollider2D;
import org.jspecify.annotations.Nullable;

/** The narrow phase of a world: the public collider, on the bodies' placed shapes. */
final class ShapePairs2D<T extends @Nullable Object> implements NarrowPhase<Body2D<T>> {
    private final Manifold2D manifold = new Manifold2D();
    private final double margin;

    ShapePairs2D(double margin) {
        this.margin = margin;
    }

    @Override
    public boolean intersects(Body2D<T> a, Body2D<T> b) {
        return ConvexCollider2D.intersects(a.placed, b.placed);
    }

    @Override
    public ManifoldResult manifold(Body2D<T> a, Body2D<T> b) {
        ConvexCollider2D.manifold(a.placed, b.placed, margin, manifold);
        return manifold.data();
    }

    @Override
    public double preload(Body2D<T> body) {
        double[] polygon = body.placed.core().polygon;
        int last = polygon.length - 1;
        // A loop over the lines would end unpredictably. These cover eight vertices.
        return body.placed.core().sin
                + (polygon[0] + polygon[8] + polygon[Math.min(16, last)] + polygon[Math.min(24, last)])
                + (polygon[Math.min(32, last)] + polygon[Math.min(40, last)] + polygon[last]);
    }
}
