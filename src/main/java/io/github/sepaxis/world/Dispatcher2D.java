package io.github.sepaxis.world;

import io.github.sepaxis.internal.world.Events;
import io.github.sepaxis.internal.world.Stepper;
import io.github.sepaxis.planar.contact.Manifold2D;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/** Hands a step's events to the caller's listener. One is reused, since a step must not allocate. */
final class Dispatcher2D<T extends @Nullable Object> implements Events<Body2D<T>> {
    private final ContactListener2D<T> nobody = new ContactListener2D<T>() {};
    private ContactListener2D<T> listener = nobody;

    private final Manifold2D manifold = new Manifold2D();

    /** Lets go of the listener afterwards, and so of whatever it holds. */
    void step(Stepper<Body2D<T>> stepper, ContactListener2D<T> stepListener, Executor executor, int parallelism) {
        stepper.requireIdle();
        listener = stepListener;
        try {
            stepper.step(this, manifold.data(), executor, parallelism);
        } finally {
            listener = nobody;
        }
    }

    @Override
    public void enter(Body2D<T> a, Body2D<T> b) {
        listener.enter(a, b);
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
