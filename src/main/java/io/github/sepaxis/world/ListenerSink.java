package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.internal.world.EventSink;
import io.github.sepaxis.internal.world.TouchingPairs;
import org.jspecify.annotations.Nullable;

/** Calls a {@link ContactListener} with a step's events. Every contact is shown to it in the same manifold object. */
final class ListenerSink<T extends @Nullable Object> implements EventSink<Body<T>, ContactListener<T>> {
    private final Manifold manifold = new Manifold();

    @Override
    public void enter(ContactListener<T> listener, Body<T> a, Body<T> b) {
        listener.enter(a, b);
    }

    @Override
    public void contact(ContactListener<T> listener, Body<T> a, Body<T> b, TouchingPairs touching, int at) {
        touching.readManifold(at, manifold.data());
        listener.contact(a, b, manifold);
    }

    @Override
    public void exit(ContactListener<T> listener, Body<T> a, Body<T> b) {
        listener.exit(a, b);
    }
}
