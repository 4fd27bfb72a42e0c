package io.github.sepaxis.playground;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.math.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Two shapes that the user moves. Polygons lie in the plane z = 0, so that one page can draw both kinds. */
interface Pair {
    int dimensions();

    Vec3 center(Side side);

    /** Returns where the knob that turns the shape is, relative to its centre. */
    Vec3 handle(Side side);

    List<Vec3> corners(Side side);

    /** Returns each face's corners, counter-clockwise from outside. */
    List<List<Vec3>> faces(Side side);

    void move(Side side, Vec3 by);

    /** Turns about the shape's centre and a unit axis. */
    void turn(Side side, Vec3 axis, double radians);

    /** Returns the axes in the library's order, without the zero axes of parallel edges. */
    List<Axis> axes();

    /** Returns the library's choice of axis, which is negative if the shapes are apart. */
    int winnerIndex();

    default Optional<Axis> axis(int index) {
        return axes().stream().filter(axis -> axis.index() == index).findFirst();
    }

    default Optional<Axis> winner() {
        return axis(winnerIndex());
    }

    /** Returns the axis that best shows the shapes to be apart, if they are. */
    default Axis widestGap() {
        return Collections.min(axes(), Comparator.comparingDouble(Axis::overlap));
    }

    /** Returns the face or the edges that an axis comes from, and with a face the other shape's leading vertex. */
    Features features(Axis source);

    Optional<Contact> contact();
}
