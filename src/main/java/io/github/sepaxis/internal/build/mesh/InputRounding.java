package io.github.sepaxis.internal.build.mesh;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.Tolerances;

/** How exact the parts of a shape were given, and whether a triangle is more than a line. */
public final class InputRounding {
    /** About two float ulps, relative to a coordinate: what storing it and one transform before that leave behind. */
    private static final double FLOAT = 0x1p-22;

    /** The same for doubles, which have digits to spare for a longer history. */
    public static final double DOUBLE = 4e-15;

    /** Rounding counts for no more than this fraction of a part's size, so that small, distant detail survives. */
    private static final double MAX_FRACTION = 0.01;

    /** A triangle whose altitude is above this fraction of its longest side has an area, however rounded it may be. */
    private static final double MAX_SLIVER = 1e-5;

    /** An altitude of four double ulps, relative to a coordinate, is noise however short the triangle is. */
    private static final double MIN_ALTITUDE = 0x1p-50;

    private InputRounding() {}

    /** Returns the rounding of a part that was given in floats, from its largest coordinate and its length. */
    public static double ofFloats(double largestCoordinate, double length) {
        return max(DOUBLE * largestCoordinate, min(FLOAT * largestCoordinate, MAX_FRACTION * length));
    }

    /** Returns the rounding of the triangle whose corners start at these places in the array. */
    public static double ofTriangle(Positions positions, int a, int b, int c) {
        return ofTriangle(
                positions.isFloat,
                positions.get(a),
                positions.get(a + 1),
                positions.get(a + 2),
                positions.get(b),
                positions.get(b + 1),
                positions.get(b + 2),
                positions.get(c),
                positions.get(c + 1),
                positions.get(c + 2));
    }

    /**
     * Does the same from the corners. It runs for every triangle that a query loads, so it seldom takes a square root.
     */
    public static double ofTriangle(
            boolean isFloat,
            double ax,
            double ay,
            double az,
            double bx,
            double by,
            double bz,
            double cx,
            double cy,
            double cz) {
        double largest = max(largest(ax, ay, az), max(largest(bx, by, bz), largest(cx, cy, cz)));
        if (!isFloat) {
            return DOUBLE * largest;
        }
        // Squares of floats neither overflow nor underflow a double.
        double ab = squared(bx - ax, by - ay, bz - az);
        if (ab * (MAX_FRACTION * MAX_FRACTION) >= (FLOAT * largest) * (FLOAT * largest)) {
            return FLOAT * largest;
        }
        return ofFloats(
                largest, sqrt(max(ab, max(squared(cx - bx, cy - by, cz - bz), squared(cx - ax, cy - ay, cz - az)))));
    }

    /** Returns whether the triangle is wide enough to have a normal that is more than noise, however it is turned. */
    static boolean hasArea(Positions positions, int a, int b, int c) {
        double largest = largestCoordinate(positions, a, b, c), scale = Tolerances.unitScale(largest);
        double bx = side(positions, a, b, scale), cx = side(positions, a, c, scale);
        double by = side(positions, a + 1, b + 1, scale), cy = side(positions, a + 1, c + 1, scale);
        double bz = side(positions, a + 2, b + 2, scale), cz = side(positions, a + 2, c + 2, scale);
        double x = by * cz - bz * cy, y = bz * cx - bx * cz, z = bx * cy - by * cx;
        double longest = longestSide(positions, a, b, c, scale);
        double rounding = (positions.isFloat ? FLOAT : DOUBLE) * (largest * scale);
        double noise = max(MIN_ALTITUDE * (largest * scale), max(DOUBLE * longest, Double.MIN_NORMAL * scale));
        return sqrt(x * x + y * y + z * z) > longest * max(noise, min(rounding, MAX_SLIVER * longest));
    }

    private static double largestCoordinate(Positions positions, int a, int b, int c) {
        return max(
                largestCoordinate(positions, a), max(largestCoordinate(positions, b), largestCoordinate(positions, c)));
    }

    private static double largestCoordinate(Positions positions, int at) {
        return largest(positions.get(at), positions.get(at + 1), positions.get(at + 2));
    }

    private static double squared(double x, double y, double z) {
        return x * x + y * y + z * z;
    }

    private static double largest(double x, double y, double z) {
        return max(abs(x), max(abs(y), abs(z)));
    }

    private static double longestSide(Positions positions, int a, int b, int c, double scale) {
        double ab = squaredSide(positions, a, b, scale), bc = squaredSide(positions, b, c, scale);
        return sqrt(max(max(ab, bc), squaredSide(positions, c, a, scale)));
    }

    private static double squaredSide(Positions positions, int from, int to, double scale) {
        double x = side(positions, from, to, scale);
        double y = side(positions, from + 1, to + 1, scale);
        double z = side(positions, from + 2, to + 2, scale);
        return x * x + y * y + z * z;
    }

    private static double side(Positions positions, int from, int to, double scale) {
        return (positions.get(to) - positions.get(from)) * scale;
    }
}
