package io.github.sepaxis.world;

import io.github.sepaxis.internal.clip.ManifoldPoints;
import io.github.sepaxis.internal.world.Events;
import io.github.sepaxis.planar.contact.Manifold2D;
import org.jspecify.annotations.Nullable;

/** Hands a step's events to the caller's listener. One is reused, since a step must not allocate. */
final class Dispatcher2D<T extends @Nullable Object> implements Events<Body2D<T>> {
    ContactListener2D<T> listener = new ContactListener2D<T>() {};

    private final Manifold2D manifold = new Manifold2D();

    @Override
    public void enter(Body2D<T> a, Body2D<T> b) {
        listener.enter(a, b);
    }

    @Override
    public ManifoldPoints manifold() {
        return manifold.data().points;
    }

    @Override
    public void contact(Body2D<T> a, Body2D<T> b) {
        listener.contact(a, b, manifold);
    }

    @Override
    public void exit(Body2D<T> a, Body2D<T> b) {
        listener.exit(a, b);
    }
}
