package io.github.sepaxis.internal.world;

import java.util.ArrayDeque;

/** The events that a listener's throw left undelivered. */
final class Postponed<B> implements Events<B> {
    private record Event<B>(boolean isEnter, B a, B b) {}

    private final ArrayDeque<Event<B>> queue = new ArrayDeque<>();

    @Override
    public void enter(B a, B b) {
        queue.add(new Event<>(true, a, b));
    }

    @Override
    public void contact(B a, B b) {
        // The next step has a newer manifold of its own.
    }

    @Override
    public void exit(B a, B b) {
        queue.add(new Event<>(false, a, b));
    }

    void deliverTo(Events<B> events) {
        while (!queue.isEmpty()) {
            Event<B> event = queue.removeFirst();
            if (event.isEnter()) {
                events.enter(event.a(), event.b());
            } else {
                events.exit(event.a(), event.b());
            }
        }
    }
}
