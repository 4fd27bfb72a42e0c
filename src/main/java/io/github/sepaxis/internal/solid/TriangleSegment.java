package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;
import static java.lang.Math.max;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.Triangle;

/**
 * The closest points of a triangle and a segment or a point, which are the cores of capsules and spheres.
 *
 * <p>If the segment's lower end is over the face, that end is the closest point. Otherwise the closest point is on one
 * of the edges that the segment reaches beyond, unless the segment passes through the face.
 */
final class TriangleSegment {
    /** What {@link #measure} found. */
    enum Outcome {
        /** The cores are apart by more than the limit. */
        FAR,
        /** The cores are within the limit, and the gap is filled in. */
        NEAR,
        /** The cores cross, or are so close that rounding spoils the direction between their closest points. */
        NO_NORMAL
    }

    private final MutableVec3 scratch = new MutableVec3();

    // The nearest pair of points so far: the square of their distance, and the way from the triangle's to the
    // segment's.
    private double leastSquared;
    private final MutableVec3 offset = new MutableVec3();

    /** The segment's middle and half of its length, in scaled units. */
    private final MutableVec3 middle = new MutableVec3(), half = new MutableVec3();

    /**
     * Measures the gap to a segment whose middle is at (x, y, z) from the triangle's corner A.
     *
     * @param size the larger of the two cores' sizes
     */
    Outcome measure(
            Triangle triangle,
            double[] segment,
            double x,
            double y,
            double z,
            double size,
            double limit,
            TriangleGap out) {
        double halfLength = segment[HALF_SIZE];
        double halfX = halfLength * segment[AXIS_0], halfY = halfLength * segment[AXIS_0 + 1];
        double halfZ = halfLength * segment[AXIS_0 + 2];
        double height = triangle.alongNormal(x, y, z), rise = triangle.alongNormal(halfX, halfY, halfZ);
        double faceGap = abs(height) - abs(rise);
        if (faceGap > limit) {
            return Outcome.FAR;
        }

        // Along the segment from -1 to 1, this is its lower end, or else where it crosses the plane.
        double side = copySign(1, height), lowest = faceGap >= 0 ? -side * copySign(1, rise) : -height / rise;
        double extent = size + abs(x) + abs(y) + abs(z), inset = Triangle.SIDE_ROUNDING * extent;
        int edgesReached = 0;
        boolean isOverFace = true;
        double[] sides = triangle.sides();
        for (int edge = 0; edge < 3; edge++) {
            double outside = Frame.dot(sides, 4 * edge, x, y, z) - sides[4 * edge + 3];
            double slope = Frame.dot(sides, 4 * edge, halfX, halfY, halfZ);
            if (outside - abs(slope) > limit) {
                return Outcome.FAR;
            }
            edgesReached |= outside + abs(slope) >= -inset ? 1 << edge : 0;
            isOverFace &= outside + lowest * slope < -inset;
        }
        if (isOverFace) {
            out.setFace(triangle, side, faceGap);
            out.setWitnessBelow(triangle, x + lowest * halfX, y + lowest * halfY, z + lowest * halfZ);
            return faceGap >= 0 ? Outcome.NEAR : Outcome.NO_NORMAL;
        }

        double scale = Tolerances.unitScale(extent);
        middle.set(x * scale, y * scale, z * scale);
        half.set(halfX * scale, halfY * scale, halfZ * scale);
        leastSquared = Double.POSITIVE_INFINITY;
        for (int edge = 0; edge < 3; edge++) {
            if ((edgesReached & (1 << edge)) != 0) {
                tryEdge(triangle.corners, 3 * edge, scale, out);
            }
        }
        double distance = sqrt(leastSquared) / scale;
        if (distance > limit) {
            return Outcome.FAR;
        }
        if (faceGap >= distance - Tolerances.AXIS_PREFERENCE * size && isAlongNormal(triangle, size * scale)) {
            out.setFace(triangle, side, faceGap);
            return Outcome.NEAR;
        }
        if (distance <= Tolerances.NO_GAP * extent) {
            return Outcome.NO_NORMAL;
        }
        out.normal.set(offset).normalize();
        out.gap = distance;
        out.isOnFace = false;

        // The normal is right if the cores are as far apart along it as their closest points are.
        MutableVec3 normal = out.normal;
        double gapAlongNormal = (normal.dot(middle) - abs(normal.dot(half))) / scale
                - max(0, max(normal.dot(triangle.corners, 3), normal.dot(triangle.corners, 6)));
        double tolerance = Tolerances.AXIS_PREFERENCE * size + Triangle.SIDE_ROUNDING * distance;
        return gapAlongNormal >= distance - tolerance ? Outcome.NEAR : Outcome.NO_NORMAL;
    }

    /** Keeps the closest points of the segment and one edge, if they are the nearest pair so far. */
    private void tryEdge(double[] corners, int at, double scale, TriangleGap out) {
        double edgeX = corners[at + 3] - corners[at], edgeY = corners[at + 4] - corners[at + 1];
        double edgeZ = corners[at + 5] - corners[at + 2];
        double ex = edgeX * scale, ey = edgeY * scale, ez = edgeZ * scale;
        double x = middle.x - corners[at] * scale, y = middle.y - corners[at + 1] * scale;
        double z = middle.z - corners[at + 2] * scale;
        double hx = half.x, hy = half.y, hz = half.z, halfSquared = hx * hx + hy * hy + hz * hz;
        if (halfSquared > 0) {
            // Start where the edge comes nearest to the segment's line. Cross products keep more digits of that than
            // dot products do when the two are nearly parallel.
            double nx = ey * hz - ez * hy, ny = ez * hx - ex * hz, nz = ex * hy - ey * hx;
            double guess = clampedRatio(
                    (y * hz - z * hy) * nx + (z * hx - x * hz) * ny + (x * hy - y * hx) * nz,
                    nx * nx + ny * ny + nz * nz,
                    0);
            double alongSegment = clampedRatio(
                    (guess * ex - x) * hx + (guess * ey - y) * hy + (guess * ez - z) * hz, halfSquared, -1);
            x += alongSegment * hx;
            y += alongSegment * hy;
            z += alongSegment * hz;
        }
        double alongEdge = clampedRatio(x * ex + y * ey + z * ez, ex * ex + ey * ey + ez * ez, 0);
        x -= alongEdge * ex;
        y -= alongEdge * ey;
        z -= alongEdge * ez;
        double squared = x * x + y * y + z * z;
        if (squared < leastSquared) {
            leastSquared = squared;
            offset.set(x, y, z);
            out.witness.set(
                    corners[at] + alongEdge * edgeX,
                    corners[at + 1] + alongEdge * edgeY,
                    corners[at + 2] + alongEdge * edgeZ);
        }
    }

    /** Returns the ratio, kept between the least value and 1. The denominator may be zero, but not negative. */
    private static double clampedRatio(double numerator, double denominator, double least) {
        if (numerator >= denominator) {
            return 1;
        }
        return numerator <= least * denominator ? least : numerator / denominator;
    }

    /** Returns whether the segment's closest point is straight above the triangle's, as near as a point must be. */
    private boolean isAlongNormal(Triangle triangle, double scaledSize) {
        scratch.set(triangle.normalX, triangle.normalY, triangle.normalZ).cross(offset);
        double slack = Tolerances.POINT_SLACK * scaledSize;
        return scratch.dot(scratch) <= slack * slack;
    }
}
