package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.convex.ConvexCollider;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.world.NarrowPhase;
import io.github.sepaxis.shape.OrientedBox;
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
        if (a.placed instanceof OrientedBox && b.placed instanceof OrientedBox) {
            return ConvexCollider.intersects(a.placed, b.placed);
        }
        // The collider's own test, but with scratch that is kept.
        Core coreA = a.placed.core(), coreB = b.placed.core();
        int swap = Core.swapBit(coreA, coreB);
        return manifold.data().distance.isWithinRadii(Core.first(coreA, coreB, swap), Core.first(coreB, coreA, swap));
    }

    @Override
    public ManifoldResult manifold(Body<T> a, Body<T> b) {
        ConvexCollider.manifold(a.placed, b.placed, margin, manifold);
        return manifold.data().points;
    }

    @Override
    public double preload(Body<T> body) {
        double[] frame = body.placed.core().frame;
        return frame[0] + frame[Frame.LENGTH / 2] + frame[Frame.LENGTH - 1];
    }
}
