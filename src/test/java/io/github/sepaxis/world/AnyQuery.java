package io.github.sepaxis.world;

import io.github.sepaxis.testing.Xyz;
import io.github.sepaxis.world.AnyWorld.Found;
import io.github.sepaxis.world.AnyWorld.Patch;
import io.github.sepaxis.world.AnyWorld.Placed;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;

/** Either world's query behind one face, as {@link AnyWorld} is for the worlds. */
interface AnyQuery {
    /** The overloads that ask one question. Rays and points have only the first two. */
    enum Way {
        OBJECTS,
        NUMBERS,
        BODY,
        BODY_AND_NUMBERS
    }

    /** The shape that asks. For the ways that pass a body, it is that body's. */
    record Asker(Way way, Placed shape, int body) {
        static Asker of(Placed shape) {
            return new Asker(Way.OBJECTS, shape, AnyWorld.NOBODY);
        }

        /** Returns the shape as it is turned, but at the origin. */
        Placed turned() {
            return new Placed(
                    shape.form(), shape.place().movedBy(shape.place().position().times(-1)));
        }
    }

    record Struck(Found found, Xyz faceNormal) {}

    record Gap(int body, double distance, Xyz onAsker, Xyz onBody) {}

    record Touched(int body, Patch patch, Xyz faceNormal) {}

    /** The filter may be null. */
    void select(long mask, int skip, boolean includeSensors, IntPredicate filter);

    Optional<Struck> raycast(Way way, Xyz from, Xyz to);

    boolean isBlocked(Way way, Xyz from, Xyz to);

    List<Found> raycastAll(Way way, Xyz from, Xyz to);

    Optional<Struck> sweep(Asker asker, Xyz motion);

    boolean isBlocked(Asker asker, Xyz motion);

    List<Found> sweepAll(Asker asker, Xyz motion);

    void overlapping(Asker asker, IntConsumer visitor);

    default List<Integer> overlapping(Asker asker) {
        List<Integer> found = new ArrayList<>();
        overlapping(asker, found::add);
        return found;
    }

    List<Integer> overlappingBounds(Xyz min, Xyz max);

    List<Integer> containing(Way way, Xyz point);

    Optional<Gap> nearest(Asker asker, double maxDistance);

    Optional<Gap> nearest(Way way, Xyz point, double maxDistance);

    List<Touched> manifolds(Asker asker, double margin);

    Optional<Xyz> pushOut(Asker asker);
}
