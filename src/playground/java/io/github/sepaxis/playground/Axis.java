package io.github.sepaxis.playground;

import io.github.sepaxis.math.Vec3;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Both shapes' shadows on one axis. The library reports only the winner, so the page projects the corners itself.
 *
 * @param index the library's number for the axis
 * @param direction a unit vector, the shorter of B's two ways out along this axis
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

    /** Takes a unit vector along the axis, in either sense. */
    static Axis of(int index, String name, Vec3 line, Pair pair) {
        Axis forwards = along(index, name, line, pair), backwards = along(index, name, line.negated(), pair);
        return backwards.overlap() < forwards.overlap() ? backwards : forwards;
    }

    private static Axis along(int index, String name, Vec3 direction, Pair pair) {
        Shadow a = Shadow.of(pair.corners(Side.A), direction), b = Shadow.of(pair.corners(Side.B), direction);
        return new Axis(index, name, direction, a, b);
    }

    /** Returns the corner of a shape that reaches farthest towards the other. */
    Vec3 leadingCorner(Side side) {
        return side == Side.A ? a.last() : b.first();
    }

    /** How far B must move along the axis to clear A. Negative across a gap. */
    double overlap() {
        return a.max() - b.min();
    }

    boolean separates() {
        return overlap() < 0;
    }
}
