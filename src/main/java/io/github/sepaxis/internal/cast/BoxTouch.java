package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;

/** The point of two boxes that touch in just one, which needs no clipping. */
final class BoxTouch {
    /** The squared sine below which rounding would move the crossing of two edges by more than a point may be off. */
    private static final double CLEAR_CROSSING = 1e-3;

    private BoxTouch() {}

    /**
     * Returns false if something lies flat, or the features do not clearly meet.
     *
     * @param n the normal from A to B, which lies on the axis
     * @param d the way from A's centre to B's when they touch
     * @param out gets the point, from A's centre
     */
    static boolean find(double[] a, double[] b, int axis, MutableVec3 n, MutableVec3 d, MutableVec3 out) {
        if (axis >= BoxAxes.FIRST_EDGE) {
            int edgeA = (axis - BoxAxes.FIRST_EDGE) / 3;
            return findCrossing(a, edgeA, b, axis - BoxAxes.FIRST_EDGE - 3 * edgeA, n, d, out);
        }
        int ofB = BoxAxes.isFaceOfB(axis) ? 1 : 0;
        double[] reference = ofB == 0 ? a : b, incident = ofB == 0 ? b : a;
        double towardsReference = 2 * ofB - 1;
        double n0 = dot(incident, AXIS_0, n.x, n.y, n.z), n1 = dot(incident, AXIS_1, n.x, n.y, n.z);
        double n2 = dot(incident, AXIS_2, n.x, n.y, n.z);
        out.set(
                        copySign(incident[HALF_SIZE], n0),
                        copySign(incident[HALF_SIZE + 1], n1),
                        copySign(incident[HALF_SIZE + 2], n2))
                .scale(towardsReference)
                .toWorld(incident);
        double x = out.x - towardsReference * d.x, y = out.y - towardsReference * d.y;
        double z = out.z - towardsReference * d.z;
        out.set(x + ofB * d.x, y + ofB * d.y, z + ofB * d.z);
        int u = Frame.nextAxis(axis - BoxAxes.FIRST_FACE_OF_B * ofB), w = Frame.nextAxis(u);
        return abs(n0 * n1 * n2) > Tolerances.PARALLEL_SINE
                && abs(dot(reference, Frame.axis(u), x, y, z)) <= reference[HALF_SIZE + u]
                && abs(dot(reference, Frame.axis(w), x, y, z)) <= reference[HALF_SIZE + w];
    }

    private static boolean findCrossing(
            double[] a, int edgeA, double[] b, int edgeB, MutableVec3 n, MutableVec3 d, MutableVec3 out) {
        double tiltOfB = findMiddleOfEdge(b, edgeB, n, out);
        double bx = d.x - out.x, by = d.y - out.y, bz = d.z - out.z;
        double tiltOfA = findMiddleOfEdge(a, edgeA, n, out);
        int e = Frame.axis(edgeA), f = Frame.axis(edgeB);
        double gx = bx - out.x, gy = by - out.y, gz = bz - out.z;
        double cos = dot(a, e, b, f), sineSquared = 1 - cos * cos, gapAlongB = dot(b, f, gx, gy, gz);
        double alongA = (dot(a, e, gx, gy, gz) - cos * gapAlongB) / sineSquared;
        out.set(out.x + alongA * a[e], out.y + alongA * a[e + 1], out.z + alongA * a[e + 2]);
        return abs(tiltOfA * tiltOfB) > Tolerances.PARALLEL_SINE
                && sineSquared > CLEAR_CROSSING
                && abs(alongA) <= a[HALF_SIZE + edgeA]
                && abs(alongA * cos - gapAlongB) <= b[HALF_SIZE + edgeB];
    }

    /** Takes the edge farthest along the normal. Returns a number that vanishes if a face beside it lies flat. */
    private static double findMiddleOfEdge(double[] box, int edge, MutableVec3 n, MutableVec3 out) {
        int axisU = Frame.nextAxis(edge), axisW = Frame.nextAxis(axisU), u = Frame.axis(axisU), w = Frame.axis(axisW);
        double nu = dot(box, u, n.x, n.y, n.z), nw = dot(box, w, n.x, n.y, n.z);
        double hu = copySign(box[HALF_SIZE + axisU], nu), hw = copySign(box[HALF_SIZE + axisW], nw);
        out.set(hu * box[u] + hw * box[w], hu * box[u + 1] + hw * box[w + 1], hu * box[u + 2] + hw * box[w + 2]);
        return nu * nw;
    }
}
