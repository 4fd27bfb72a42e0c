package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static io.github.sepaxis.internal.solid.PointBox.clamp;
import static io.github.sepaxis.internal.solid.PointBox.scaledLength;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The separation of a segment and a box, worked out in the box's frame. The segment is {@code c + t * e}, where c is
 * its centre, e its unit direction, and t runs from {@code -halfLength} to {@code halfLength}.
 *
 * <p>While the two are clearly apart, the normal joins their closest points. Otherwise it comes from the separating
 * axis test, on the box's three face normals and the segment crossed with each of the box's three edges.
 */
final class SegmentBox {
    /**
     * The gap, as a fraction of the pair's size, above which the gap's direction is accurate enough to be the normal.
     * That direction is off by rounding divided by the gap, so with a smaller one the penetration would be off by
     * nearly the 1e-11 allowed. A larger one only costs time.
     */
    private static final double CLEAR_GAP = 1e-3;

    /** By how much of the size an axis must beat the best one so far. Less than this is rounding. */
    private static final double CLEAR_GAIN = 2e-15;

    private SegmentBox() {}

    /**
     * Returns whether the shapes are within the margin of each other, and if so fills {@code out}. The segment's centre
     * is (cx, cy, cz) in the box's frame.
     */
    static boolean separate(
            double[] box,
            double[] segment,
            double cx,
            double cy,
            double cz,
            double radii,
            double margin,
            boolean boxIsB,
            Separation out) {
        double ex = dot(box, AXIS_0, segment, AXIS_0),
                ey = dot(box, AXIS_1, segment, AXIS_0),
                ez = dot(box, AXIS_2, segment, AXIS_0);
        double halfX = box[HALF_SIZE], halfY = box[HALF_SIZE + 1], halfZ = box[HALF_SIZE + 2];
        double halfLength = segment[HALF_SIZE], size = halfX + halfY + halfZ + halfLength;
        double limit = radii + margin;

        // Step 1: most pairs that miss are too far apart on one of the box's face normals already.
        double surelyTooFar = limit + Tolerances.NO_GAP * (size + limit);
        if (abs(cx) - halfX - halfLength * abs(ex) > surelyTooFar
                || abs(cy) - halfY - halfLength * abs(ey) > surelyTooFar
                || abs(cz) - halfZ - halfLength * abs(ez) > surelyTooFar) {
            return false;
        }

        // Step 2: the gap between the closest points.
        double t = closestParameter(box, halfLength, cx, cy, cz, ex, ey, ez);
        double gapX = excess(cx + t * ex, halfX), gapY = excess(cy + t * ey, halfY), gapZ = excess(cz + t * ez, halfZ);
        double scale = Tolerances.unitScale(abs(gapX) + abs(gapY) + abs(gapZ));
        double length = scaledLength(gapX, gapY, gapZ, scale), distance = length / scale;

        // Step 3: the normal. Until the end, out holds it in the box's frame, with the overlap of the cores alone.
        if (distance > CLEAR_GAP * size) {
            out.set(gapX * scale / length, gapY * scale / length, gapZ * scale / length, -distance);
        } else {
            searchAxes(box, halfLength, cx, cy, cz, ex, ey, ez, gapX * scale, gapY * scale, gapZ * scale, t, out);
            distance = -out.penetration;
        }
        if (distance > limit) {
            return false;
        }
        double nx = out.normalX, ny = out.normalY, nz = out.normalZ;

        // Step 4: the witness points. A segment that is pushed out along the normal touches the box at them.
        double push = Math.max(0, -distance);
        double px = cx + push * nx, py = cy + push * ny, pz = cz + push * nz;
        if (push > 0) {
            t = closestParameter(box, halfLength, px, py, pz, ex, ey, ez);
        }
        double onBoxX = clamp(px + t * ex, halfX),
                onBoxY = clamp(py + t * ey, halfY),
                onBoxZ = clamp(pz + t * ez, halfZ);

        // Step 5: if the segment lies flat, both can slide along it. Take the middle of how far they can.
        double forwards = Math.min(
                Math.min(halfLength - t, room(onBoxX, halfX, ex, nx)),
                Math.min(room(onBoxY, halfY, ey, ny), room(onBoxZ, halfZ, ez, nz)));
        double backwards = Math.min(
                Math.min(halfLength + t, room(onBoxX, halfX, -ex, nx)),
                Math.min(room(onBoxY, halfY, -ey, ny), room(onBoxZ, halfZ, -ez, nz)));
        double slide = (forwards - backwards) / 2;

        out.setInFrame(box, Branchless.minusOneIf(boxIsB), nx, ny, nz, radii - distance);
        if (boxIsB) {
            out.setWitnessInFrame(segment, t + slide, 0, 0);
        } else {
            out.setWitnessInFrame(box, onBoxX + slide * ex, onBoxY + slide * ey, onBoxZ + slide * ez);
        }
        return true;
    }

    /*
     * Returns the t of a point of the segment that is nearest to the box.
     *
     * The squared distance is the sum of each coordinate's squared excess over its slab. Half of its derivative, the
     * slope, is the sum of excess * e. The slope never falls, and it is linear between the at most six values of t at
     * which the line enters or leaves a slab. So it is enough to find the two of them between which the slope changes
     * sign, and to interpolate. Unlike the usual formula for two lines, this has no trouble with parallel ones.
     */
    private static double closestParameter(
            double[] box, double halfLength, double cx, double cy, double cz, double ex, double ey, double ez) {
        double halfX = box[HALF_SIZE], halfY = box[HALF_SIZE + 1], halfZ = box[HALF_SIZE + 2];
        double low = -halfLength, high = halfLength;
        double slopeAtLow = slope(cx, ex, halfX, low) + slope(cy, ey, halfY, low) + slope(cz, ez, halfZ, low);
        if (slopeAtLow >= 0) {
            return low;
        }
        double slopeAtHigh = slope(cx, ex, halfX, high) + slope(cy, ey, halfY, high) + slope(cz, ez, halfZ, high);
        if (slopeAtHigh <= 0) {
            return high;
        }
        for (int plane = 0; plane < 6; plane++) {
            int axis = plane / 2;
            double planeOffset = plane % 2 == 0 ? -box[HALF_SIZE + axis] : box[HALF_SIZE + axis];
            double t =
                    axis == 0 ? (planeOffset - cx) / ex : axis == 1 ? (planeOffset - cy) / ey : (planeOffset - cz) / ez;
            // A line that is parallel to the plane gives infinity or NaN, which fails this test.
            if (t > low && t < high) {
                // The plane's own axis adds exactly 0. Computing that would add rounding, which can outweigh the other
                // axes' terms.
                double slopeAtT = (axis == 0 ? 0 : slope(cx, ex, halfX, t))
                        + (axis == 1 ? 0 : slope(cy, ey, halfY, t))
                        + (axis == 2 ? 0 : slope(cz, ez, halfZ, t));
                if (slopeAtT < 0) {
                    low = t;
                    slopeAtLow = slopeAtT;
                } else {
                    high = t;
                    slopeAtHigh = slopeAtT;
                }
            }
        }
        return low + (high - low) * (slopeAtLow / (slopeAtLow - slopeAtHigh));
    }

    private static double slope(double center, double direction, double halfSize, double t) {
        return excess(center + t * direction, halfSize) * direction;
    }

    /** Returns how far a coordinate lies outside a slab, with its sign. */
    private static double excess(double coordinate, double halfSize) {
        return coordinate - clamp(coordinate, halfSize);
    }

    /*
     * Sets the axis of least overlap, which for shapes that are apart is the one of the widest gap. The six axes of the
     * theorem miss a gap that starts at a corner or ends at the segment's tip, so the direction (gx, gy, gz) of the gap
     * at t is tried too. Its overlap is measured like the others, so a direction that is mostly rounding simply loses.
     */
    private static void searchAxes(
            double[] box,
            double halfLength,
            double cx,
            double cy,
            double cz,
            double ex,
            double ey,
            double ez,
            double gx,
            double gy,
            double gz,
            double t,
            Separation best) {
        best.set(0, 0, 0, Double.POSITIVE_INFINITY);
        tryAxis(1, 0, 0, box, halfLength, cx, cy, cz, ex, ey, ez, best);
        tryAxis(0, 1, 0, box, halfLength, cx, cy, cz, ex, ey, ez, best);
        tryAxis(0, 0, 1, box, halfLength, cx, cy, cz, ex, ey, ez, best);
        tryAxis(0, -ez, ey, box, halfLength, cx, cy, cz, ex, ey, ez, best);
        tryAxis(ez, 0, -ex, box, halfLength, cx, cy, cz, ex, ey, ez, best);
        tryAxis(-ey, ex, 0, box, halfLength, cx, cy, cz, ex, ey, ez, best);

        // The true gap is perpendicular to the segment, except at a tip, where it may lean towards the segment's
        // middle.
        double along = gx * ex + gy * ey + gz * ez;
        double error = (abs(t) == halfLength && along * t <= 0) ? 0 : along;
        tryAxis(gx - error * ex, gy - error * ey, gz - error * ez, box, halfLength, cx, cy, cz, ex, ey, ez, best);
    }

    private static void tryAxis(
            double x,
            double y,
            double z,
            double[] box,
            double halfLength,
            double cx,
            double cy,
            double cz,
            double ex,
            double ey,
            double ez,
            Separation best) {
        double lengthSquared = x * x + y * y + z * z;
        if (lengthSquared < Tolerances.VANISHING_AXIS) {
            return;
        }
        double length = Math.sqrt(lengthSquared);
        double nx = x / length, ny = y / length, nz = z / length;
        double offset = nx * cx + ny * cy + nz * cz;
        double radii = BoxProjection.radius(box, nx, ny, nz) + halfLength * abs(nx * ex + ny * ey + nz * ez);
        double overlap = radii - abs(offset);
        if (overlap < best.penetration - CLEAR_GAIN * radii) {
            double side = Branchless.signOf(offset);
            best.set(side * nx, side * ny, side * nz, overlap);
        }
    }

    /** Returns how far a witness point can slide in a direction, as far as one of the box's axes is concerned. */
    private static double room(double coordinate, double halfSize, double direction, double normal) {
        if (abs(direction) <= Tolerances.PARALLEL_SINE) {
            return Double.POSITIVE_INFINITY;
        }
        // If the normal has a component along this axis too, sliding leaves the deepest feature at once.
        return abs(normal) > Tolerances.PARALLEL_SINE ? 0 : (copySign(halfSize, direction) - coordinate) / direction;
    }
}
