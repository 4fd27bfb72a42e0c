package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.world.NarrowPhase;
import org.jspecify.annotations.Nullable;

/** The narrow phase of a world: the public collider, on the bodies' placed shapes. */
final class ShapePairs<T extends @Nullable Object> implements NarrowPhase<Body<T>> {
    private final Manifold manifold = new Manifold();
    private final double margin;

    ShapePairs(double margin) {
        this.margin = margin;
    }

    @Override
    public boolean intersects(Body<T> a, Body<T> b) {
        return io.github.sepaxis.internal.narrow.NarrowPhase.intersects(
                a.placed.core(), b.placed.core(), manifold.workspace());
    }

    @Override
    public ManifoldResult manifold(Body<T> a, Body<T> b) {
        ConvexCollider.manifold(a.placed, b.placed, margin, manifold);
        return manifold.data();
    }

    @Override
    public double preload(Body<T> body) {
        double[] frame = body.placed.core().frame;
        return frame[0] + frame[Frame.ARRAY_LENGTH / 2] + frame[Frame.ARRAY_LENGTH - 1];
    }
}
