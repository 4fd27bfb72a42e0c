package io.github.sepaxis.world;

import org.jspecify.annotations.Nullable;

/**
 * Says which parts of a body a {@link WorldQuery} may find, such as all but the leaves of a tree.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@FunctionalInterface
@SuppressWarnings("exports")
public interface PartFilter<T extends @Nullable Object> {
    /** The part is a triangle, a part or a cell, as a hit names it. It is 0 for a convex body. */
    boolean test(Body<T> body, long part);
}
