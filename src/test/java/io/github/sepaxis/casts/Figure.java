package io.github.sepaxis.casts;

import io.github.sepaxis.testing.Accuracy;
import io.github.sepaxis.testing.Xyz;
import java.util.List;
import java.util.Optional;

/**
 * A shape in either space, with the library's queries and an oracle's answers. Both of a pair are in the same space.
 */
interface Figure {
    /** What the oracle says of two shapes that stand still. */
    interface Truth {
        Accuracy accuracy();

        /** The penetration, or minus the distance. */
        double depth();

        double overlapAlong(Xyz fromAToB);

        double distanceToFartherSurface(Xyz point);
    }

    Figure moved(Xyz by);

    /** Turned about the z axis. */
    Figure turned(double radians);

    /** Points whose hull is the shape without its radius. */
    List<Xyz> corners();

    double radius();

    /** Whether it is a box or a polygon, two of which are swept without iteration. */
    boolean isSweptExactly();

    Optional<Impact> sweep(Xyz motion, Figure other, Xyz otherMotion);

    Optional<Impact> raycast(Xyz from, Xyz to);

    /** The penetration, or minus the distance, by the library's static tests. */
    double staticDepth(Figure other);

    Truth truth(Figure other);
}
