package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.shape.OrientedBox;

/**
 * Builds the contact on an edge axis, 6 to 14 as {@link SatBoxBox} numbers them.
 *
 * <p>The point is the midpoint of the two edges' closest points.
 */
public final class EdgeEdgeContactBuilder {
    private EdgeEdgeContactBuilder() {}

    /**
     * Returns the contact on this axis.
     *
     * @throws IllegalArgumentException if the axis is not 6 to 14, vanishes because its edges are parallel, or
     *     separates the boxes
     */
    public static Contact build(OrientedBox a, OrientedBox b, int axisIndex) {
        MutableContact contact = new MutableContact();
        build(a, b, axisIndex, contact);
        return contact.toContact();
    }

    /** As {@link #build(OrientedBox, OrientedBox, int)}, but fills {@code out}. */
    public static void build(OrientedBox a, OrientedBox b, int axisIndex, MutableContact out) {
        if (axisIndex < BoxAxes.FIRST_EDGE || axisIndex >= BoxAxes.COUNT) {
            throw AxisRefusals.foreign(axisIndex, "an edge axis, 6 to 14");
        }
        double[] frameA = a.core().frame;
        double[] frameB = b.core().frame;
        int swap = Core.swapBit(a.core(), b.core());
        build(swap == 0 ? frameA : frameB, swap == 0 ? frameB : frameA, swap, axisIndex, out.data());
    }

    /*
     * Works in the frame of a, the first box in canonical order: w along its edge, u and v along its other axes. The
     * edge of b runs along (ew, eu, ev), so the axis is (0, -ev, eu), the very numbers that the search ranked. A cross
     * product in world space would point elsewhere when the edges are nearly parallel.
     */
    static void build(double[] a, double[] b, int swap, int axisIndex, ContactResult out) {
        int edges = BoxAxes.swappedIf(swap, axisIndex) - BoxAxes.FIRST_EDGE;
        int axisW = edges / 3, axisU = Frame.next(axisW), axisV = Frame.next(axisU);
        int edgeB = edges - 3 * axisW, axisP = Frame.next(edgeB), axisQ = Frame.next(axisP);
        int w = Frame.axis(axisW), u = Frame.axis(axisU), v = Frame.axis(axisV);
        int e = Frame.axis(edgeB), p = Frame.axis(axisP), q = Frame.axis(axisQ);

        double ew = dot(a, w, b, e), eu = dot(a, u, b, e), ev = dot(a, v, b, e);
        double lengthSquared = eu * eu + ev * ev;
        if (lengthSquared < Tolerances.VANISHING_AXIS) {
            throw AxisRefusals.vanishing(axisIndex);
        }
        double inverseLength = 1 / Math.sqrt(lengthSquared);
        double unitU = eu * inverseLength, unitV = ev * inverseLength;
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        double side = copySign(1, dot(a, v, dx, dy, dz) * unitU - dot(a, u, dx, dy, dz) * unitV + 0.0);
        double nu = -side * unitV, nv = side * unitU;
        double nx = nu * a[u] + nv * a[v], ny = nu * a[u + 1] + nv * a[v + 1], nz = nu * a[u + 2] + nv * a[v + 2];

        // The edge of a is the one farthest along the normal, and that of b the one farthest against it.
        double au = copySign(a[HALF_SIZE + axisU], nu), av = copySign(a[HALF_SIZE + axisV], nv);
        double bp = copySign(b[HALF_SIZE + axisP], dot(b, p, nx, ny, nz));
        double bq = copySign(b[HALF_SIZE + axisQ], dot(b, q, nx, ny, nz));
        double mx = dx - bp * b[p] - bq * b[q];
        double my = dy - bp * b[p + 1] - bq * b[q + 1];
        double mz = dz - bp * b[p + 2] - bq * b[q + 2];
        // From the middle of one edge to the middle of the other.
        double gw = dot(a, w, mx, my, mz), gu = dot(a, u, mx, my, mz) - au, gv = dot(a, v, mx, my, mz) - av;
        double penetration = -(gu * nu + gv * nv);
        if (penetration < -(Tolerances.AXIS_PREFERENCE * a[SIZE] + Double.MIN_NORMAL)) {
            throw AxisRefusals.separating(axisIndex);
        }
        double towardsB = 1 - 2 * swap;
        out.penetration = 0.5 * (penetration + abs(penetration));
        out.setNormal(towardsB * nx, towardsB * ny, towardsB * nz);

        double halfA = a[HALF_SIZE + axisW], halfB = b[HALF_SIZE + edgeB];
        double alongB = -(gu * unitU + gv * unitV) * inverseLength;
        double alongA = gw + alongB * ew;
        double slack = Tolerances.POINT_SLACK * a[SIZE];
        boolean crossing = abs(alongA) <= halfA + slack && abs(alongB) <= halfB + slack;
        if (!crossing) {
            alongB = clamp(clamp(alongA, halfA) * ew - (gw * ew + gu * eu + gv * ev), halfB);
            alongA = clamp(gw + alongB * ew, halfA);
        }
        double pw = 0.5 * (alongA + (gw + alongB * ew));
        double pu = au + 0.5 * (gu + alongB * eu);
        double pv = av + 0.5 * (gv + alongB * ev);
        out.setPoint(
                a[CENTER] + (pw * a[w] + pu * a[u] + pv * a[v]),
                a[CENTER + 1] + (pw * a[w + 1] + pu * a[u + 1] + pv * a[v + 1]),
                a[CENTER + 2] + (pw * a[w + 2] + pu * a[u + 2] + pv * a[v + 2]));
        if (!crossing) {
            // Between nearly parallel faces several edge axes tie, and rounding may
            // pick edges that just miss each other.
            out.movePointToPatch(a, b, nx, ny, nz);
        }
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
