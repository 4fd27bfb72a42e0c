package io.github.sepaxis.internal.world;

import java.util.ArrayList;
import java.util.List;

/**
 * A queue of {@code enter} and {@code exit} events: those that a step could not deliver because its listener threw.
 *
 * @param <B> the public body class
 */
final class PendingEvents<B> {
    private final List<B> bodies = new ArrayList<>();
    private final List<Boolean> isEnter = new ArrayList<>();
    private int next;

    void copyFrom(PendingEvents<B> source) {
        clear();
        for (int i = source.next; i < source.isEnter.size(); i++) {
            add(source.isEnter.get(i), source.bodies.get(2 * i), source.bodies.get(2 * i + 1));
        }
    }

    /** Each event counts as delivered before the listener is called, so that a throw cannot make it repeat. */
    <L> void deliver(EventSink<B, L> sink, L listener) {
        while (next < isEnter.size()) {
            int i = next++;
            if (isEnter.get(i)) {
                sink.enter(listener, bodies.get(2 * i), bodies.get(2 * i + 1));
            } else {
                sink.exit(listener, bodies.get(2 * i), bodies.get(2 * i + 1));
            }
        }
        clear();
    }

    void add(boolean enters, B a, B b) {
        bodies.add(a);
        bodies.add(b);
        isEnter.add(enters);
    }

    private void clear() {
        bodies.clear();
        isEnter.clear();
        next = 0;
    }
}
