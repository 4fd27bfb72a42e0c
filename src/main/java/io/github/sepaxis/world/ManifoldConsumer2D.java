package io.github.sepaxis.world;

import io.github.sepaxis.planar.contact.Manifold2D;
import org.jspecify.annotations.Nullable;

/**
 * Receives {@code contact} events, so that a lambda can stand for {@link ContactListener2D#contact}.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@FunctionalInterface
@SuppressWarnings("exports")
public interface ManifoldConsumer2D<T extends @Nullable Object> {
    /** The manifold's normal points from {@code a} to {@code b}, and it is valid only during the call. */
    void accept(Body2D<T> a, Body2D<T> b, Manifold2D manifold);
}
