package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Both shapes' shadows on one axis. The library reports only the winner, so the page projects the corners itself.
 *
 * @param index the library's number for the axis
 * @param direction a unit vector, the way B would leave
 */
record Axis(int index, String name, Vec3 direction, Shadow a, Shadow b) {
    /** The two corners that bound a shadow, and where they fall on the axis. */
    record Shadow(Vec3 first, Vec3 last, double min, double max) {
        static Shadow of(List<Vec3> corners, Vec3 direction) {
            Comparator<Vec3> along = Comparator.comparingDouble(direction::dot);
            Vec3 first = Collections.min(corners, along), last = Collections.max(corners, along);
            return new Shadow(first, last, first.dot(direction), last.dot(direction));
        }
    }

    static Axis of(int index, String name, Vec3 direction, Pair pair) {
        Shadow a = Shadow.of(pair.corners(Side.A), direction), b = Shadow.of(pair.corners(Side.B), direction);
        return new Axis(index, name, direction, a, b);
    }

    /** How far B must move along the axis to clear A. Negative across a gap. */
    double overlap() {
        return a.max() - b.min();
    }

    boolean separates() {
        return overlap() < 0;
    }
}
