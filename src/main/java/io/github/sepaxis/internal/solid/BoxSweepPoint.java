package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Finds where two boxes touch at the end of a {@link BoxSweep}. Usually a vertex meets a face or two edges cross, which
 * is a single point with a formula. Only boxes that meet flat need their faces clipped.
 *
 * <p>The contact builders of the {@code box} package also find a deepest vertex and a crossing of edges. But they take
 * a copy of B's frame at the time of impact, work out the normal again, and reject boxes with a gap between them, which
 * is how a sweep may leave them. The formulas here take the sweep's own normal and B's offset, so the usual hit needs
 * no scratch memory and cannot be rejected.
 */
public final class BoxSweepPoint {
    /**
     * The product of the sines at which the nearby edges rise from the contact plane, below which one of them may lie
     * flat. If smaller, boxes that meet flat get a corner in place of their middle. A larger value only clips more
     * often.
     */
    private static final double CLEAR_TILT = 1e-9;

    /**
     * The squared sine above which two edges cross clearly. The crossing's rounding error is divided by it, so a
     * smaller value would make the point inaccurate. A larger value only clips more often.
     */
    private static final double CLEAR_CROSSING = 1e-3;

    /**
     * The gap, as a fraction of the size, across which clipped faces still count as touching. It must be above the
     * touching tolerance, or boxes that stop that far apart share no point and take the general algorithm. It must stay
     * below the 1e-8 by which a point may be off.
     */
    private static final double CLIPPING_GAP = 1e-10;

    private BoxSweepPoint() {}

    /** Sets the point of a hit whose time and normal {@link BoxSweep} has found on this axis. */
    public static void find(
            Core a, Core b, double dx, double dy, double dz, int axisIndex, Workspace work, HitResult hit) {
        double[] boxA = a.frame, boxB = b.frame;
        // From A's centre to B's, at the time of impact.
        double offsetX = boxB[CENTER] - boxA[CENTER] + hit.fraction * dx;
        double offsetY = boxB[CENTER + 1] - boxA[CENTER + 1] + hit.fraction * dy;
        double offsetZ = boxB[CENTER + 2] - boxA[CENTER + 2] + hit.fraction * dz;
        boolean isSinglePoint = BoxAxes.isFaceAxis(axisIndex)
                ? findVertexOnFace(boxA, boxB, axisIndex, offsetX, offsetY, offsetZ, hit)
                : findCrossingOfEdges(boxA, boxB, axisIndex, offsetX, offsetY, offsetZ, hit);
        if (!isSinglePoint && !findByClipping(boxA, boxB, dx, dy, dz, work.boxes(), hit)) {
            work.convexCast().findPoint(a, b, dx, dy, dz, hit);
        }
    }

    /** Succeeds if the incident box has one vertex nearest to the reference face, and that vertex lies on the face. */
    private static boolean findVertexOnFace(
            double[] a, double[] b, int axisIndex, double offsetX, double offsetY, double offsetZ, HitResult hit) {
        boolean isFaceOfB = BoxAxes.isFaceOfB(axisIndex);
        double[] reference = isFaceOfB ? b : a, incident = isFaceOfB ? a : b;
        double towardsReference = -Branchless.minusOneIf(isFaceOfB);

        // The incident box's support point towards the reference box, first in its own frame.
        double tilt0 = alongNormal(incident, AXIS_0, hit), tilt1 = alongNormal(incident, AXIS_1, hit);
        double tilt2 = alongNormal(incident, AXIS_2, hit);
        double local0 = copySign(incident[HALF_SIZE], tilt0) * towardsReference;
        double local1 = copySign(incident[HALF_SIZE + 1], tilt1) * towardsReference;
        double local2 = copySign(incident[HALF_SIZE + 2], tilt2) * towardsReference;
        // The same vertex, from the reference box's centre.
        double x = Frame.toWorld(incident, 0, local0, local1, local2) - towardsReference * offsetX;
        double y = Frame.toWorld(incident, 1, local0, local1, local2) - towardsReference * offsetY;
        double z = Frame.toWorld(incident, 2, local0, local1, local2) - towardsReference * offsetZ;

        int u = Frame.nextAxis(BoxAxes.axisOfFace(axisIndex)), v = Frame.nextAxis(u);
        boolean found = abs(tilt0 * tilt1 * tilt2) > CLEAR_TILT
                && abs(dot(reference, Frame.axis(u), x, y, z)) <= reference[HALF_SIZE + u]
                && abs(dot(reference, Frame.axis(v), x, y, z)) <= reference[HALF_SIZE + v];
        if (found) {
            // The reference box's centre is A's plus none or all of the offset.
            double toReference = 0.5 * (1 + towardsReference);
            setPointFromCenter(a, x + toReference * offsetX, y + toReference * offsetY, z + toReference * offsetZ, hit);
        }
        return found;
    }

    /** Succeeds if each box has one edge nearest to the other, and the two cross clearly within their lengths. */
    private static boolean findCrossingOfEdges(
            double[] a, double[] b, int axisIndex, double offsetX, double offsetY, double offsetZ, HitResult hit) {
        int edgeA = BoxAxes.edgeOfA(axisIndex), edgeB = BoxAxes.edgeOfB(axisIndex);
        int uA = Frame.nextAxis(edgeA), vA = Frame.nextAxis(uA), uB = Frame.nextAxis(edgeB), vB = Frame.nextAxis(uB);
        double tiltUA = alongNormal(a, Frame.axis(uA), hit), tiltVA = alongNormal(a, Frame.axis(vA), hit);
        double tiltUB = alongNormal(b, Frame.axis(uB), hit), tiltVB = alongNormal(b, Frame.axis(vB), hit);

        // The middle of A's supporting edge, and the vector from there to the middle of B's.
        double x = middleOfEdge(a, 0, uA, tiltUA, vA, tiltVA);
        double y = middleOfEdge(a, 1, uA, tiltUA, vA, tiltVA);
        double z = middleOfEdge(a, 2, uA, tiltUA, vA, tiltVA);
        double betweenX = offsetX - middleOfEdge(b, 0, uB, tiltUB, vB, tiltVB) - x;
        double betweenY = offsetY - middleOfEdge(b, 1, uB, tiltUB, vB, tiltVB) - y;
        double betweenZ = offsetZ - middleOfEdge(b, 2, uB, tiltUB, vB, tiltVB) - z;

        // The closest points of the two lines: the vector that joins them is at right angles to both edges.
        int axisA = Frame.axis(edgeA), axisB = Frame.axis(edgeB);
        double cosine = dot(a, axisA, b, axisB), sineSquared = 1 - cosine * cosine;
        double betweenAlongB = dot(b, axisB, betweenX, betweenY, betweenZ);
        double alongA = (dot(a, axisA, betweenX, betweenY, betweenZ) - cosine * betweenAlongB) / sineSquared;
        double alongB = alongA * cosine - betweenAlongB;

        boolean found = abs(tiltUA * tiltVA * (tiltUB * tiltVB)) > CLEAR_TILT
                && sineSquared > CLEAR_CROSSING
                && abs(alongA) <= a[HALF_SIZE + edgeA]
                && abs(alongB) <= b[HALF_SIZE + edgeB];
        if (found) {
            setPointFromCenter(a, x + alongA * a[axisA], y + alongA * a[axisA + 1], z + alongA * a[axisA + 2], hit);
        }
        return found;
    }

    private static boolean findByClipping(
            double[] a, double[] b, double dx, double dy, double dz, Workspace.BoxScratch scratch, HitResult hit) {
        double[] movedB = scratch.frame;
        System.arraycopy(b, 0, movedB, 0, Frame.ARRAY_LENGTH);
        double fraction = hit.fraction;
        Frame.setVector(
                movedB,
                CENTER,
                b[CENTER] + fraction * dx,
                b[CENTER + 1] + fraction * dy,
                b[CENTER + 2] + fraction * dz);
        ContactResult middle = scratch.contact;
        boolean found = scratch.patch.findMiddle(
                a, movedB, hit.normalX, hit.normalY, hit.normalZ, -CLIPPING_GAP * a[SIZE], middle);
        if (found) {
            hit.setPoint(middle.pointX, middle.pointY, middle.pointZ);
        }
        return found;
    }

    /** Returns one world coordinate, from the box's centre, of the middle of its supporting edge along the normal. */
    private static double middleOfEdge(double[] box, int coordinate, int u, double tiltU, int v, double tiltV) {
        return copySign(box[HALF_SIZE + u], tiltU) * box[Frame.axis(u) + coordinate]
                + copySign(box[HALF_SIZE + v], tiltV) * box[Frame.axis(v) + coordinate];
    }

    private static double alongNormal(double[] box, int axis, HitResult hit) {
        return dot(box, axis, hit.normalX, hit.normalY, hit.normalZ);
    }

    private static void setPointFromCenter(double[] box, double x, double y, double z, HitResult hit) {
        hit.setPoint(box[CENTER] + x, box[CENTER + 1] + y, box[CENTER + 2] + z);
    }
}
