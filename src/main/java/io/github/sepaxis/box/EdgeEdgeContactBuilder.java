package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.axisX;
import static io.github.sepaxis.internal.geometry.Frame.axisY;
import static io.github.sepaxis.internal.geometry.Frame.axisZ;
import static io.github.sepaxis.internal.geometry.Frame.dotAxis;
import static io.github.sepaxis.internal.geometry.Frame.halfSize;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;

/**
 * Builds the contact of two boxes on an edge axis, 6 to 14 as {@link SatBoxBox} numbers them.
 *
 * <p>An edge of A crosses an edge of B, like two beams laid over each other. The normal is perpendicular to both
 * edges, and the point is midway between their closest points.
 */
public final class EdgeEdgeContactBuilder {
    /**
     * The gap, as a fraction of the size, up to which an axis still gives a contact. The search and this builder round
     * differently, so if this were smaller, the builder could reject the axis that the search found.
     */
    private static final double TOLERATED_GAP = 1e-12;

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

    /** Does the same as {@link #build(OrientedBox, OrientedBox, int)}, but fills {@code out}. */
    public static void build(OrientedBox a, OrientedBox b, int axisIndex, MutableContact out) {
        Objects.requireNonNull(a, "a");
        Objects.requireNonNull(b, "b");
        Objects.requireNonNull(out, "out");
        if (BoxAxes.isFaceAxis(axisIndex) || axisIndex >= BoxAxes.COUNT) {
            throw AxisErrors.wrongKind(axisIndex, "an edge axis, 6 to 14");
        }
        boolean swapped = PairOrder.isSwapped(a.core(), b.core());
        double[] frameA = a.core().frame, frameB = b.core().frame;
        double[] first = swapped ? frameB : frameA, second = swapped ? frameA : frameB;
        int axis = BoxAxes.swappedIf(swapped, axisIndex);
        if (!build(first, second, axis, out.workspace(), out.data())) {
            throw areParallel(first, second, axis) ? AxisErrors.vanishing(axisIndex) : AxisErrors.separating(axisIndex);
        }
        out.data().mirrorIf(swapped);
    }

    /*
     * Takes the boxes in canonical order. Returns false, and leaves out alone, if the axis vanishes or separates them.
     *
     * The work is done in A's frame: w runs along A's edge, and u and v are A's two other axes. Seen along w, A's edge
     * is a point in the u-v plane, and B's edge is a line. B's two other axes are p and q.
     */
    static boolean build(double[] a, double[] b, int axisIndex, Workspace work, ContactResult out) {
        int axisW = BoxAxes.edgeOfA(axisIndex), axisU = Frame.nextAxis(axisW), axisV = Frame.previousAxis(axisW);
        int edgeAxisB = BoxAxes.edgeOfB(axisIndex),
                axisP = Frame.nextAxis(edgeAxisB),
                axisQ = Frame.previousAxis(edgeAxisB);

        // Step 1: the normal. It is the cross product of the two edges, normalised and flipped to point towards B. In
        // A's frame that product is simply (-edgeV, edgeU). In world coordinates it would take subtractions, which lose
        // their digits when the edges are nearly parallel.
        double edgeW = dotAxis(a, axisW, b, edgeAxisB),
                edgeU = dotAxis(a, axisU, b, edgeAxisB),
                edgeV = dotAxis(a, axisV, b, edgeAxisB);
        double sineSquared = edgeU * edgeU + edgeV * edgeV;
        if (sineSquared < Tolerances.VANISHING_AXIS) {
            return false;
        }
        double inverseSine = 1 / Math.sqrt(sineSquared);
        double unitU = edgeU * inverseSine, unitV = edgeV * inverseSine;
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        double side = Branchless.signOf(dotAxis(a, axisV, dx, dy, dz) * unitU - dotAxis(a, axisU, dx, dy, dz) * unitV);
        double normalU = -side * unitV, normalV = side * unitU;
        double nx = normalU * axisX(a, axisU) + normalV * axisX(a, axisV);
        double ny = normalU * axisY(a, axisU) + normalV * axisY(a, axisV);
        double nz = normalU * axisZ(a, axisU) + normalV * axisZ(a, axisV);

        // Step 2: the supporting edges. Each box has four edges in the chosen direction. A's is the one farthest along
        // the normal, and B's the one farthest against it. The midpoints of these two edges are measured from A's
        // centre.
        double middleAU = copySign(halfSize(a, axisU), normalU), middleAV = copySign(halfSize(a, axisV), normalV);
        double stepP = copySign(halfSize(b, axisP), dotAxis(b, axisP, nx, ny, nz));
        double stepQ = copySign(halfSize(b, axisQ), dotAxis(b, axisQ, nx, ny, nz));
        double middleBX = dx - stepP * axisX(b, axisP) - stepQ * axisX(b, axisQ);
        double middleBY = dy - stepP * axisY(b, axisP) - stepQ * axisY(b, axisQ);
        double middleBZ = dz - stepP * axisZ(b, axisP) - stepQ * axisZ(b, axisQ);

        // Step 3: the penetration. The vector gap runs from the midpoint of A's edge to that of B's. When the boxes
        // overlap, it points against the normal, and its length along the normal is the penetration.
        double gapW = dotAxis(a, axisW, middleBX, middleBY, middleBZ);
        double gapU = dotAxis(a, axisU, middleBX, middleBY, middleBZ) - middleAU;
        double gapV = dotAxis(a, axisV, middleBX, middleBY, middleBZ) - middleAV;
        double penetration = -(gapU * normalU + gapV * normalV);
        if (penetration < -(TOLERATED_GAP * a[SIZE] + Double.MIN_NORMAL)) {
            return false;
        }
        out.setNormal(nx, ny, nz);
        out.penetration = Math.max(0, penetration);

        // Step 4: the closest points of the two lines. A point of B's line is gap + alongB * edge. Its distance from
        // A's line is the length of its u-v part, which is least where that part is perpendicular to the edge's:
        //     alongB = -(gapU * edgeU + gapV * edgeV) / (edgeU * edgeU + edgeV * edgeV)
        // The closest point of A's line has the same w.
        double alongB = -(gapU * unitU + gapV * unitV) * inverseSine;
        double alongA = gapW + alongB * edgeW;
        double halfLengthA = halfSize(a, axisW), halfLengthB = halfSize(b, edgeAxisB);
        double slack = Tolerances.POINT_SLACK * a[SIZE];
        boolean edgesCross = abs(alongA) <= halfLengthA + slack && abs(alongB) <= halfLengthB + slack;
        if (!edgesCross) {
            // The lines cross beyond the end of an edge, so clamp to A's edge, project onto B's, and project back.
            alongB = clamp(
                    clamp(alongA, halfLengthA) * edgeW - (gapW * edgeW + gapU * edgeU + gapV * edgeV), halfLengthB);
            alongA = clamp(gapW + alongB * edgeW, halfLengthA);
        }

        // Step 5: the point, midway between the closest points and back in world coordinates.
        double pointW = 0.5 * (alongA + (gapW + alongB * edgeW));
        double pointU = middleAU + 0.5 * (gapU + alongB * edgeU);
        double pointV = middleAV + 0.5 * (gapV + alongB * edgeV);
        out.setPoint(
                a[CENTER] + (pointW * axisX(a, axisW) + pointU * axisX(a, axisU) + pointV * axisX(a, axisV)),
                a[CENTER + 1] + (pointW * axisY(a, axisW) + pointU * axisY(a, axisU) + pointV * axisY(a, axisV)),
                a[CENTER + 2] + (pointW * axisZ(a, axisW) + pointU * axisZ(a, axisU) + pointV * axisZ(a, axisV)));
        if (!edgesCross) {
            // Between nearly parallel faces several edge axes tie, and rounding may pick two edges that just miss each
            // other. Clipping the faces finds where they really meet.
            work.boxes().patch.findMiddle(a, b, nx, ny, nz, out.penetration, out);
        }
        return true;
    }

    private static boolean areParallel(double[] a, double[] b, int axisIndex) {
        int axisW = BoxAxes.edgeOfA(axisIndex), edgeAxisB = BoxAxes.edgeOfB(axisIndex);
        double edgeU = dotAxis(a, Frame.nextAxis(axisW), b, edgeAxisB),
                edgeV = dotAxis(a, Frame.previousAxis(axisW), b, edgeAxisB);
        return edgeU * edgeU + edgeV * edgeV < Tolerances.VANISHING_AXIS;
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
