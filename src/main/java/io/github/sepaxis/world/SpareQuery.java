package io.github.sepaxis.world;

import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lends a query to the methods of a world that take none, so that they need not make their scratch memory in every
 * call. A thread that finds it lent out makes another.
 *
 * @param <Q> the public query class
 */
final class SpareQuery<Q> {
    private final AtomicReference<@Nullable Q> spare = new AtomicReference<>();
    private final Supplier<Q> factory;

    SpareQuery(Supplier<Q> factory) {
        this.factory = factory;
    }

    <R> R lendTo(Function<Q, R> user) {
        Q query = spare.getAndSet(null);
        query = query != null ? query : factory.get();
        R result = user.apply(query);
        spare.set(query);
        return result;
    }
}
