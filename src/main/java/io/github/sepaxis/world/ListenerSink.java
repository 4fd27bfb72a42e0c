package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.internal.world.ContactTable;
import io.github.sepaxis.internal.world.EventSink;
import org.jspecify.annotations.Nullable;

/** Calls a {@link ContactListener} with a step's events. Every contact is shown to it in the same manifold object. */
final class ListenerSink<T extends @Nullable Object> implements EventSink<Body<T>, ContactListener<T>> {
    private final Manifold manifold = new Manifold();

    @Override
    public void enter(ContactListener<T> listener, Body<T> a, Body<T> b) {
        listener.enter(a, b);
    }

    @Override
    public void contact(ContactListener<T> listener, Body<T> a, Body<T> b, ContactTable table, int index) {
        table.readManifold(index, manifold.data());
        listener.contact(a, b, manifold);
    }

    @Override
    public void exit(ContactListener<T> listener, Body<T> a, Body<T> b) {
        listener.exit(a, b);
    }

    @Override
    public long prefetch(Body<T> body) {
        return body.id;
    }
}
