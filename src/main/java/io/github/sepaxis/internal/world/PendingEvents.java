package io.github.sepaxis.internal.world;

import java.util.ArrayDeque;

/** Keeps the events that a step could not deliver because its listener threw, until the next step. */
final class PendingEvents<B, L> implements EventSink<B, L> {
    private record Event<B>(boolean isEnter, B a, B b) {}

    private final ArrayDeque<Event<B>> queue = new ArrayDeque<>();

    @Override
    public void enter(L listener, B a, B b) {
        queue.add(new Event<>(true, a, b));
    }

    @Override
    public void contact(L listener, B a, B b, TouchingPairs touching, int at) {
        // Dropped: if the pair still touches, the next step reports it with a newer manifold.
    }

    @Override
    public void exit(L listener, B a, B b) {
        queue.add(new Event<>(false, a, b));
    }

    void deliver(EventSink<B, L> sink, L listener) {
        while (!queue.isEmpty()) {
            Event<B> event = queue.removeFirst();
            if (event.isEnter()) {
                sink.enter(listener, event.a(), event.b());
            } else {
                sink.exit(listener, event.a(), event.b());
            }
        }
    }
}
