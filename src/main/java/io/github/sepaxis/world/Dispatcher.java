package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.internal.world.Events;
import io.github.sepaxis.internal.world.Stepper;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Hands a step's events to the caller's listener. One is reused, since a step must not allocate. */
final class Dispatcher<T extends @Nullable Object> implements Events<Body<T>> {
    private final ContactListener<T> nobody = new ContactListener<T>() {};
    private ContactListener<T> listener = nobody;

    private final Manifold manifold = new Manifold();

    /** Lets go of the listener afterwards, and so of whatever it holds. */
    void step(Stepper<Body<T>> stepper, ContactListener<T> stepListener, Executor executor, int parallelism) {
        stepper.requireIdle();
        listener = stepListener;
        try {
            stepper.step(this, manifold.data(), executor, parallelism);
        } finally {
            listener = nobody;
        }
    }

    @Override
    public void enter(Body<T> a, Body<T> b) {
        listener.enter(a, b);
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
