package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * The broad phase of one world query: finds the bodies that some bounds meet, and hands them to an exact test. It
 * writes nothing that the world owns, so any number of threads can each run their own.
 *
 * @param <B> the public body class
 */
public final class BodySearch<B> {
    /** The exact test of a ray or a sweep. It returns the hit on a body, or null for a miss. */
    public interface Cast<B, H> {
        @Nullable
        H hitOn(B body);
    }

    private record Found<H>(H hit, double fraction, long serial) {}

    private final BodyStore<B, ?> bodies;
    private final MutableBounds start = new MutableBounds();
    private final long mask;
    private final @Nullable B skip;

    /** Searches from these bounds, among the bodies whose category shares a bit with the mask, except {@code skip}. */
    public BodySearch(BodyStore<B, ?> bodies, MutableBounds shapeBounds, long mask, @Nullable B skip) {
        this.bodies = bodies;
        this.mask = mask;
        this.skip = skip;
        BodyBounds.setTight(shapeBounds, 0, start);
    }

    /** Returns the bodies that pass a test, in the order they were added. */
    public List<B> matching(Predicate<B> test) {
        return allHits(0, 0, 0, body -> test.test(body) ? body : null, body -> 0);
    }

    /** Returns every hit along a motion, nearest first. Ties are in the order the bodies were added. */
    public <H> List<H> allHits(
            double motionX, double motionY, double motionZ, Cast<B, H> cast, ToDoubleFunction<H> fractionOf) {
        List<Found<H>> found = search(motionX, motionY, motionZ, cast, fractionOf, false);
        List<H> hits = new ArrayList<>(found.size());
        for (Found<H> each : found) {
            hits.add(each.hit());
        }
        return hits;
    }

    /** Returns the first of {@link #allHits}, without testing the bodies that lie beyond it. */
    public <H> Optional<H> nearestHit(
            double motionX, double motionY, double motionZ, Cast<B, H> cast, ToDoubleFunction<H> fractionOf) {
        List<Found<H>> found = search(motionX, motionY, motionZ, cast, fractionOf, true);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0).hit());
    }

    private <H> List<Found<H>> search(
            double motionX,
            double motionY,
            double motionZ,
            Cast<B, H> cast,
            ToDoubleFunction<H> fractionOf,
            boolean onlyNearest) {
        List<Found<H>> found = new ArrayList<>();
        TreeCast treeCast = new TreeCast(start, motionX, motionY, motionZ, mask, id -> {
            B body = bodies.body(id);
            H hit = body == skip ? null : cast.hitOn(body);
            if (hit == null) {
                return 1;
            }
            double fraction = fractionOf.applyAsDouble(hit);
            found.add(new Found<>(hit, fraction, bodies.serial(id)));
            return onlyNearest ? fraction : 1;
        });
        treeCast.traverse(bodies.staticTree);
        treeCast.traverse(bodies.movingTree);
        found.sort(Comparator.<Found<H>>comparingDouble(Found::fraction).thenComparingLong(Found::serial));
        return found;
    }
}
