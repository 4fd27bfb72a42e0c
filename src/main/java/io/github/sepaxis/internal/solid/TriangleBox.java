package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.Triangle;

/**
 * The separating axis test for a triangle and a box. Its 13 axes are the triangle's normal, the box's three axes, and
 * the cross product of each of those three with each edge. A tie goes to the earlier of these groups.
 *
 * <p>A segment or a point is a box too, with half sizes of zero.
 */
final class TriangleBox {
    /**
     * How far from the box, as a fraction of the size, a witness point may be. If smaller, an axis that won a tie has
     * no witness. If larger, it uses up the error allowed to a distance.
     */
    private static final double WITNESS_SLACK = 2 * Tolerances.AXIS_PREFERENCE;

    // These are in the box's frame, and in scaled units. Corners A and B are repeated after C, so no index wraps round.
    private final double[] corners = new double[15], half = new double[3], axis = new double[3];
    private double scale;

    private final MutableVec3 scratch = new MutableVec3();

    /**
     * Finds the axis with the widest gap, or the least overlap, for a box whose centre is at (x, y, z) from the
     * triangle's corner A. Returns false as soon as a gap is wider than the limit.
     *
     * @param size the larger of the two cores' sizes
     */
    boolean search(
            Triangle triangle, double[] box, double x, double y, double z, double size, double limit, TriangleGap out) {
        double height = triangle.alongNormal(x, y, z);
        double faceGap = abs(height)
                - BoxProjection.radiusOnWorldAxis(box, triangle.normalX, triangle.normalY, triangle.normalZ);
        if (faceGap > limit) {
            return false;
        }
        scale = Tolerances.unitScale(size + abs(x) + abs(y) + abs(z));
        double scaledLimit = limit * scale, bias = Tolerances.AXIS_PREFERENCE * size * scale;
        out.setFace(triangle, copySign(1, height), faceGap);
        double gapToBeat = faceGap * scale + bias;

        for (int i = 0; i < 3; i++) {
            int at = Frame.axis(i);
            double a = -Frame.dot(box, at, x, y, z) * scale;
            double b = a + Frame.dot(box, at, triangle.bx, triangle.by, triangle.bz) * scale;
            double c = a + Frame.dot(box, at, triangle.cx, triangle.cy, triangle.cz) * scale;
            double above = min(a, min(b, c)), below = -max(a, max(b, c));
            half[i] = box[HALF_SIZE + i] * scale;
            double gap = max(above, below) - half[i];
            if (gap > scaledLimit) {
                return false;
            }
            corners[i] = a;
            corners[3 + i] = b;
            corners[6 + i] = c;
            corners[9 + i] = a;
            corners[12 + i] = b;
            if (gap > gapToBeat) {
                gapToBeat = gap;
                accept(i, above > below ? -1 : 1, 0, gap, out);
            }
        }
        if (!searchEdges(out.isOnFace ? gapToBeat : gapToBeat + bias, scaledLimit, out)) {
            return false;
        }
        if (!out.isOnFace) {
            out.normal.set(axis, 0).toWorld(box);
        }
        return true;
    }

    private boolean searchEdges(double firstGapToBeat, double limit, TriangleGap out) {
        // Squares that keep their sign can be compared without the length of each axis.
        double gapToBeat = min(firstGapToBeat, limit), squareToBeat = gapToBeat * abs(gapToBeat);
        for (int u = 0; u < 3; u++) {
            int v = Frame.nextAxis(u);
            for (int at = 0; at < 9; at += 3) {
                double startU = corners[at + u], startV = corners[at + v];
                double axisU = startV - corners[at + 3 + v], axisV = corners[at + 3 + u] - startU;
                double ofEdge = axisU * startU + axisV * startV;
                double ofOpposite = axisU * corners[at + 6 + u] + axisV * corners[at + 6 + v];
                double twiceMiddle = ofEdge + ofOpposite;
                double gap = (abs(twiceMiddle) - abs(ofEdge - ofOpposite)) / 2
                        - (half[u] * abs(axisU) + half[v] * abs(axisV));
                double squaredLength = axisU * axisU + axisV * axisV;
                if (gap * abs(gap) > squareToBeat * squaredLength && squaredLength > Tolerances.VANISHING_AXIS) {
                    double length = sqrt(squaredLength), unitGap = gap / length;
                    if (unitGap > limit) {
                        return false;
                    }
                    if (unitGap > firstGapToBeat) {
                        squareToBeat = unitGap * abs(unitGap);
                        double towardsBox = -copySign(length, twiceMiddle);
                        accept(u, axisU / towardsBox, axisV / towardsBox, unitGap, out);
                    }
                }
            }
        }
        return true;
    }

    /** Takes the axis with these parts along the box's axis u and along the next one. */
    private void accept(int u, double alongU, double alongV, double gap, TriangleGap out) {
        int v = Frame.nextAxis(u);
        axis[u] = alongU;
        axis[v] = alongV;
        axis[Frame.nextAxis(v)] = 0;
        out.gap = gap / scale;
        out.isOnFace = false;
    }

    /**
     * After a successful {@link #search}, looks for a point where the two would touch if the gap were closed along the
     * normal. Between cores that are apart there is one only if that gap is their distance.
     */
    boolean findWitness(Triangle triangle, double[] box, double x, double y, double z, double size, TriangleGap out) {
        if (out.isOnFace && findBelowCorner(triangle, box, x, y, z, size, out)) {
            return true;
        }
        // Any other contact reaches the triangle's outline.
        scratch.set(out.normal).toLocal(box).scale(out.gap * scale).store(axis, 0);
        double slack = WITNESS_SLACK * size * scale;
        for (int at = 0; at < 9; at += 3) {
            double along = middleInBox(at, slack);
            if (along >= 0) {
                out.witness.set(triangle.corners, at).scale(1 - along);
                out.witness.addScaled(scratch.set(triangle.corners, at + 3), along);
                return true;
            }
        }
        return false;
    }

    private boolean findBelowCorner(
            Triangle triangle, double[] box, double x, double y, double z, double size, TriangleGap out) {
        double toward0 = copySign(box[HALF_SIZE], out.normal.dot(box, AXIS_0));
        double toward1 = copySign(box[HALF_SIZE + 1], out.normal.dot(box, AXIS_1));
        double toward2 = copySign(box[HALF_SIZE + 2], out.normal.dot(box, AXIS_2));
        double cornerX = x - Frame.toWorld(box, 0, toward0, toward1, toward2);
        double cornerY = y - Frame.toWorld(box, 1, toward0, toward1, toward2);
        double cornerZ = z - Frame.toWorld(box, 2, toward0, toward1, toward2);
        double inset = Triangle.SIDE_ROUNDING * (size + abs(x) + abs(y) + abs(z));
        if (!triangle.isOverFace(cornerX, cornerY, cornerZ, inset)) {
            return false;
        }
        out.setWitnessBelow(triangle, cornerX, cornerY, cornerZ);
        return true;
    }

    /**
     * Clips an edge, moved by {@link #axis}, to the box. Returns the middle of what is left as a fraction of the edge,
     * or -1 if nothing is.
     */
    private double middleInBox(int at, double slack) {
        double from = 0, to = 1;
        for (int i = 0; i < 3; i++) {
            double start = corners[at + i] + axis[i], step = corners[at + 3 + i] - corners[at + i];
            double limit = half[i] + slack, ahead = step < 0 ? start : -start, length = abs(step);
            if (ahead + limit < from * length || ahead - limit > to * length) {
                return -1;
            }
            if (ahead - limit > from * length) {
                from = (ahead - limit) / length;
            }
            if (ahead + limit < to * length) {
                to = (ahead + limit) / length;
            }
        }
        return (from + to) / 2;
    }
}
