package io.github.sepaxis.world;

import io.github.sepaxis.planar.contact.Manifold2D;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Receives the events of a step, on the thread that called it. In each pair, {@code a} is the body that was added
 * earlier.
 *
 * <p>A listener may add, change and remove bodies. That affects events only from the next step on, so later events of
 * this step may refer to a removed body. If the listener throws, that event counts as delivered, and the next step
 * begins with the {@code enter} and {@code exit} events that were left.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public interface ContactListener2D<T extends @Nullable Object> {
    /** Called once when two bodies begin to touch, however many of their parts do. */
    default void enter(Body2D<T> a, Body2D<T> b) {}

    /**
     * Called in every step in which two bodies touch, unless one is a sensor. A shape of many parts gives a call for
     * each plane on which they touch. In a seamless world, a pair that has only ghost contacts gives none. The
     * manifold's normal points from {@code a} to {@code b}, and it is valid only during the call.
     */
    default void contact(Body2D<T> a, Body2D<T> b, Manifold2D manifold) {}

    /** Called once when two bodies have parted, or one has been removed or filtered out. */
    default void exit(Body2D<T> a, Body2D<T> b) {}

    /**
     * Returns a listener that passes each kind of event to a function.
     *
     * @since 0.2.0
     */
    static <T extends @Nullable Object> ContactListener2D<T> of(
            BiConsumer<Body2D<T>, Body2D<T>> onEnter,
            ManifoldConsumer2D<T> onContact,
            BiConsumer<Body2D<T>, Body2D<T>> onExit) {
        Objects.requireNonNull(onEnter, "onEnter");
        Objects.requireNonNull(onContact, "onContact");
        Objects.requireNonNull(onExit, "onExit");
        return new ContactListener2D<>() {
            @Override
            public void enter(Body2D<T> a, Body2D<T> b) {
                onEnter.accept(a, b);
            }

            @Override
            public void contact(Body2D<T> a, Body2D<T> b, Manifold2D manifold) {
                onContact.accept(a, b, manifold);
            }

            @Override
            public void exit(Body2D<T> a, Body2D<T> b) {
                onExit.accept(a, b);
            }
        };
    }

    /**
     * Returns a listener that heeds only {@code enter} events.
     *
     * @since 0.2.0
     */
    static <T extends @Nullable Object> ContactListener2D<T> onEnter(BiConsumer<Body2D<T>, Body2D<T>> onEnter) {
        return of(onEnter, (a, b, manifold) -> {}, (a, b) -> {});
    }

    /**
     * Returns a listener that heeds only {@code contact} events.
     *
     * @since 0.2.0
     */
    static <T extends @Nullable Object> ContactListener2D<T> onContact(ManifoldConsumer2D<T> onContact) {
        return of((a, b) -> {}, onContact, (a, b) -> {});
    }

    /**
     * Returns a listener that heeds only {@code exit} events.
     *
     * @since 0.2.0
     */
    static <T extends @Nullable Object> ContactListener2D<T> onExit(BiConsumer<Body2D<T>, Body2D<T>> onExit) {
        return of((a, b) -> {}, (a, b, manifold) -> {}, onExit);
    }
}
