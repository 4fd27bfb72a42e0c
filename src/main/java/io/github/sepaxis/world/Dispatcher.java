package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.internal.clip.ManifoldPoints;
import io.github.sepaxis.internal.world.Events;
import org.jspecify.annotations.Nullable;

/** Hands a step's events to the caller's listener. One is reused, since a step must not allocate. */
final class Dispatcher<T extends @Nullable Object> implements Events<Body<T>> {
    ContactListener<T> listener = new ContactListener<T>() {};

    private final Manifold manifold = new Manifold();

    @Override
    public void enter(Body<T> a, Body<T> b) {
        listener.enter(a, b);
    }

    @Override
    public ManifoldPoints manifold() {
        return manifold.data().points;
    }

    @Override
    public void contact(Body<T> a, Body<T> b) {
        listener.contact(a, b, manifold);
    }

    @Override
    public void exit(Body<T> a, Body<T> b) {
        listener.exit(a, b);
    }
}
