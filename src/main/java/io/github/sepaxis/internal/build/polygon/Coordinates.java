package io.github.sepaxis.internal.build.polygon;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.math.Vec2;
import java.util.List;
import java.util.Objects;

/** Validates a caller's 2D points, copies them into a flat array x0, y0, x1, y1 and so on, and measures such arrays. */
public final class Coordinates {
    private Coordinates() {}

    public static double[] of(String name, List<Vec2> points) {
        double[] xy = new double
                [2
                        * Arguments.requireCount(
                                name, Objects.requireNonNull(points, name).size())];
        int at = 0;
        for (Vec2 point : points) {
            if (point == null) {
                throw new NullPointerException(name + " has null for vertex " + at / 2);
            }
            xy[at++] = point.x();
            xy[at++] = point.y();
        }
        return checked(name, xy);
    }

    public static double[] of(String name, double[] xy) {
        Arguments.requireCount(name, Objects.requireNonNull(xy, name).length / 2);
        return checked(name, xy.clone());
    }

    public static double[] of(String name, float[] xy) {
        Arguments.requireCount(name, Objects.requireNonNull(xy, name).length / 2);
        double[] widened = new double[xy.length];
        for (int i = 0; i < xy.length; i++) {
            widened[i] = xy[i];
        }
        return checked(name, widened);
    }

    /** Returns the smallest x if {@code axis} is 0, and the smallest y if it is 1. */
    public static double min(double[] xy, int axis) {
        double min = xy[axis];
        for (int i = axis; i < xy.length; i += 2) {
            min = Math.min(min, xy[i]);
        }
        return min;
    }

    /** Returns the largest x if {@code axis} is 0, and the largest y if it is 1. */
    public static double max(double[] xy, int axis) {
        double max = xy[axis];
        for (int i = axis; i < xy.length; i += 2) {
            max = Math.max(max, xy[i]);
        }
        return max;
    }

    /** Returns the diagonal of the points' bounds. */
    public static double diagonal(double[] xy) {
        return new Vec2(max(xy, 0) - min(xy, 0), max(xy, 1) - min(xy, 1)).length();
    }

    /**
     * Returns a copy scaled by a power of two, and so exactly, to a diagonal near 1. Products of its differences do not
     * underflow.
     */
    public static double[] nearUnitSize(double[] xy) {
        double diagonal = diagonal(xy);
        // The factor is capped, so that a tiny outline far from the origin does not overflow.
        double scale = diagonal == 0 ? 1 : Math.min(Tolerances.unitScale(diagonal), 0x1p900);
        double[] scaled = xy.clone();
        for (int i = 0; i < scaled.length; i++) {
            scaled[i] *= scale;
        }
        return scaled;
    }

    private static double[] checked(String name, double[] xy) {
        if (xy.length == 0) {
            throw Arguments.invalid(name, "empty", "give at least one vertex");
        }
        if (xy.length % 2 != 0) {
            throw Arguments.invalid(
                    name + ".length",
                    xy.length,
                    "an odd length leaves an x without its y; give x0, y0, x1, y1 and so on");
        }
        for (int i = 0; i < xy.length; i += 2) {
            if (!(Arguments.isInRange(xy[i]) && Arguments.isInRange(xy[i + 1]))) {
                throw Arguments.outOfRange("vertex " + i / 2 + " of " + name, new Vec2(xy[i], xy[i + 1]));
            }
            xy[i] += 0.0;
            xy[i + 1] += 0.0;
        }
        return xy;
    }
}
