package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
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
        int axisW = BoxAxes.edgeOfA(axisIndex), axisU = Frame.nextAxis(axisW), axisV = Frame.nextAxis(axisU);
        int edgeAxisB = BoxAxes.edgeOfB(axisIndex), axisP = Frame.nextAxis(edgeAxisB), axisQ = Frame.nextAxis(axisP);
        int atW = Frame.axis(axisW), atU = Frame.axis(axisU), atV = Frame.axis(axisV);
        int atEdgeB = Frame.axis(edgeAxisB), atP = Frame.axis(axisP), atQ = Frame.axis(axisQ);

        // Step 1: the normal. It is the cross product of the two edges, normalised and flipped to point towards B. In
        // A's frame that product is simply (-edgeV, edgeU). In world coordinates it would take subtractions, which lose
        // their digits when the edges are nearly parallel.
        double edgeW = dot(a, atW, b, atEdgeB), edgeU = dot(a, atU, b, atEdgeB), edgeV = dot(a, atV, b, atEdgeB);
        double sineSquared = edgeU * edgeU + edgeV * edgeV;
        if (sineSquared < Tolerances.VANISHING_AXIS) {
            return false;
        }
        double inverseSine = 1 / Math.sqrt(sineSquared);
        double unitU = edgeU * inverseSine, unitV = edgeV * inverseSine;
        double dx = b[CENTER] - a[CENTER], dy = b[CENTER + 1] - a[CENTER + 1], dz = b[CENTER + 2] - a[CENTER + 2];
        double side = Branchless.signOf(dot(a, atV, dx, dy, dz) * unitU - dot(a, atU, dx, dy, dz) * unitV);
        double normalU = -side * unitV, normalV = side * unitU;
        double nx = normalU * a[atU] + normalV * a[atV];
        double ny = normalU * a[atU + 1] + normalV * a[atV + 1];
        double nz = normalU * a[atU + 2] + normalV * a[atV + 2];

        // Step 2: the supporting edges. Each box has four edges in the chosen direction. A's is the one farthest along
        // the normal, and B's the one farthest against it. The midpoints of these two edges are measured from A's
        // centre.
        double middleAU = copySign(a[HALF_SIZE + axisU], normalU), middleAV = copySign(a[HALF_SIZE + axisV], normalV);
        double stepP = copySign(b[HALF_SIZE + axisP], dot(b, atP, nx, ny, nz));
        double stepQ = copySign(b[HALF_SIZE + axisQ], dot(b, atQ, nx, ny, nz));
        double middleBX = dx - stepP * b[atP] - stepQ * b[atQ];
        double middleBY = dy - stepP * b[atP + 1] - stepQ * b[atQ + 1];
        double middleBZ = dz - stepP * b[atP + 2] - stepQ * b[atQ + 2];

        // Step 3: the penetration. The vector gap runs from the midpoint of A's edge to that of B's. When the boxes
        // overlap, it points against the normal, and its length along the normal is the penetration.
        double gapW = dot(a, atW, middleBX, middleBY, middleBZ);
        double gapU = dot(a, atU, middleBX, middleBY, middleBZ) - middleAU;
        double gapV = dot(a, atV, middleBX, middleBY, middleBZ) - middleAV;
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
        double halfLengthA = a[HALF_SIZE + axisW], halfLengthB = b[HALF_SIZE + edgeAxisB];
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
                a[CENTER] + (pointW * a[atW] + pointU * a[atU] + pointV * a[atV]),
                a[CENTER + 1] + (pointW * a[atW + 1] + pointU * a[atU + 1] + pointV * a[atV + 1]),
                a[CENTER + 2] + (pointW * a[atW + 2] + pointU * a[atU + 2] + pointV * a[atV + 2]));
        if (!edgesCross) {
            // Between nearly parallel faces several edge axes tie, and rounding may pick two edges that just miss each
            // other. Clipping the faces finds where they really meet.
            work.boxes().patch.findMiddle(a, b, nx, ny, nz, out.penetration, out);
        }
        return true;
    }

    private static boolean areParallel(double[] a, double[] b, int axisIndex) {
        int axisU = Frame.nextAxis(BoxAxes.edgeOfA(axisIndex)), atEdgeB = Frame.axis(BoxAxes.edgeOfB(axisIndex));
        double edgeU = dot(a, Frame.axis(axisU), b, atEdgeB),
                edgeV = dot(a, Frame.axis(Frame.nextAxis(axisU)), b, atEdgeB);
        return edgeU * edgeU + edgeV * edgeV < Tolerances.VANISHING_AXIS;
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
