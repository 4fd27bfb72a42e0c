package io.github.sepaxis.world;

import io.github.sepaxis.internal.world.ContactTable;
import io.github.sepaxis.internal.world.EventSink;
import io.github.sepaxis.planar.contact.Manifold2D;
import org.jspecify.annotations.Nullable;

/** Calls a {@link ContactListener2D} with a step's events. Every contact is shown to it in the same manifold object. */
final class ListenerSink2D<T extends @Nullable Object> implements EventSink<Body2D<T>, ContactListener2D<T>> {
    private final Manifold2D manifold = new Manifold2D();

    @Override
    public void enter(ContactListener2D<T> listener, Body2D<T> a, Body2D<T> b) {
        listener.enter(a, b);
    }

    @Override
    public void contact(ContactListener2D<T> listener, Body2D<T> a, Body2D<T> b, ContactTable table, int index) {
        table.readManifold(index, manifold.data());
        listener.contact(a, b, manifold);
    }

    @Override
    public void exit(ContactListener2D<T> listener, Body2D<T> a, Body2D<T> b) {
        listener.exit(a, b);
    }

    @Override
    public long prefetch(Body2D<T> body) {
        return body.id;
    }
}
