package io.github.sepaxis.world;

import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.world.Bodies;
import io.github.sepaxis.internal.world.Bounds;
import io.github.sepaxis.internal.world.TreeCast;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** One query of either world: bounds that move through the bodies, less those that the mask or the skip rules out. */
final class Queries<B extends AbstractBody<?>> {
    private record Found<R>(R result, double fraction, long serial) {}

    private final Bodies<B> bodies;
    private final Bounds start;
    private final long mask;
    private final @Nullable B skip;
    private double motionX, motionY, motionZ;

    Queries(Bodies<B> bodies, Bounds start, long mask, @Nullable B skip) {
        this.bodies = bodies;
        this.start = start.pad(0);
        this.mask = mask;
        this.skip = skip;
    }

    Queries<B> moving(double x, double y, double z) {
        motionX = x;
        motionY = y;
        motionZ = z;
        return this;
    }

    static <R> Optional<R> first(List<R> results) {
        return results.isEmpty() ? Optional.empty() : Optional.of(results.get(0));
    }

    /** Returns the bodies that pass a test, in the order they were added. */
    List<B> matching(Predicate<B> test) {
        return hits(test, new HitResult(), Function.identity(), false);
    }

    /**
     * Returns a result for each body that a cast hits, nearest first. The cast fills the impact.
     *
     * @param onlyNearest whether all but the first result may be left out
     */
    <R> List<R> hits(Predicate<B> cast, HitResult impact, Function<B, R> result, boolean onlyNearest) {
        List<Found<R>> found = new ArrayList<>();
        bodies.cast(new TreeCast(start, motionX, motionY, motionZ, mask, number -> {
            B body = bodies.get(number);
            if (body == skip || !cast.test(body)) {
                return 1;
            }
            found.add(new Found<>(result.apply(body), impact.fraction, bodies.serial(number)));
            return onlyNearest ? impact.fraction : 1;
        }));
        found.sort(Comparator.<Found<R>>comparingDouble(Found::fraction).thenComparingLong(Found::serial));
        List<R> results = new ArrayList<>(found.size());
        for (Found<R> each : found) {
            results.add(each.result());
        }
        return results;
    }
}
