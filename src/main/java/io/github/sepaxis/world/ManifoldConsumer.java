package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import org.jspecify.annotations.Nullable;

/**
 * Receives {@code contact} events, so that a lambda can stand for {@link ContactListener#contact}.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@FunctionalInterface
@SuppressWarnings("exports")
public interface ManifoldConsumer<T extends @Nullable Object> {
    /** The manifold's normal points from {@code a} to {@code b}, and it is valid only during the call. */
    void accept(Body<T> a, Body<T> b, Manifold manifold);
}
