package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static io.github.sepaxis.internal.geometry.Tolerances.PARALLEL_SINE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.shape.OrientedBox;

/**
 * Builds the contact on a face axis, 0 to 5 as {@link SatBoxBox} numbers them.
 *
 * <p>The point is the other box's deepest vertex. Where an edge or a face lies flat on the face, no one vertex is
 * deepest, and the point is the middle of the shared patch, midway between the surfaces.
 */
public final class FaceVertexContactBuilder {
    private FaceVertexContactBuilder() {}

    /**
     * Returns the contact on this axis.
     *
     * @throws IllegalArgumentException if the axis is not 0 to 5, or separates the boxes
     */
    public static Contact build(OrientedBox a, OrientedBox b, int axisIndex) {
        MutableContact contact = new MutableContact();
        build(a, b, axisIndex, contact);
        return contact.toContact();
    }

    /** As {@link #build(OrientedBox, OrientedBox, int)}, but fills {@code out}. */
    public static void build(OrientedBox a, OrientedBox b, int axisIndex, MutableContact out) {
        if (axisIndex < 0 || axisIndex >= BoxAxes.FIRST_EDGE) {
            throw AxisRefusals.foreign(axisIndex, "a face axis, 0 to 5");
        }
        int ofB = BoxAxes.isFaceOfB(axisIndex);
        double[] frameA = a.core().frame;
        double[] frameB = b.core().frame;
        double[] reference = ofB == 0 ? frameA : frameB;
        double[] incident = ofB == 0 ? frameB : frameA;
        if (!build(reference, incident, axisIndex - BoxAxes.FIRST_FACE_OF_B * ofB, 1 - 2 * ofB, out.data())) {
            throw AxisRefusals.separating(axisIndex);
        }
    }

    /** The reference box owns the face; {@code towardsB} is 1 if that box is A and -1 if it is B. */
    private static boolean build(double[] reference, double[] incident, int axis, double towardsB, ContactResult out) {
        double dx = incident[CENTER] - reference[CENTER];
        double dy = incident[CENTER + 1] - reference[CENTER + 1];
        double dz = incident[CENTER + 2] - reference[CENTER + 2];
        int at = Frame.axis(axis);
        double offset = dot(reference, at, dx, dy, dz);
        double side = copySign(1, offset + 0.0);
        double nx = side * reference[at], ny = side * reference[at + 1], nz = side * reference[at + 2];

        double h0 = incident[HALF_SIZE], h1 = incident[HALF_SIZE + 1], h2 = incident[HALF_SIZE + 2];
        double c0 = dot(incident, AXIS_0, nx, ny, nz);
        double c1 = dot(incident, AXIS_1, nx, ny, nz);
        double c2 = dot(incident, AXIS_2, nx, ny, nz);
        double penetration = SatBoxBox.overlapOnFaceAxis(reference[HALF_SIZE + axis], offset, h0, c0, h1, c1, h2, c2);
        if (penetration < 0) {
            return false;
        }
        out.penetration = penetration;
        out.setNormal(towardsB * nx, towardsB * ny, towardsB * nz);

        // The deepest vertex is against the normal on every axis. Along an axis
        // that lies flat, take the middle instead.
        boolean flat0 = abs(c0) <= PARALLEL_SINE, flat1 = abs(c1) <= PARALLEL_SINE, flat2 = abs(c2) <= PARALLEL_SINE;
        double s0 = flat0 ? 0 : copySign(h0, c0), s1 = flat1 ? 0 : copySign(h1, c1), s2 = flat2 ? 0 : copySign(h2, c2);
        double x = dx - Frame.toWorld(incident, 0, s0, s1, s2);
        double y = dy - Frame.toWorld(incident, 1, s0, s1, s2);
        double z = dz - Frame.toWorld(incident, 2, s0, s1, s2);

        int axisU = Frame.next(axis);
        int axisV = Frame.next(axisU);
        double overhangU = abs(dot(reference, Frame.axis(axisU), x, y, z)) - reference[HALF_SIZE + axisU];
        double overhangV = abs(dot(reference, Frame.axis(axisV), x, y, z)) - reference[HALF_SIZE + axisV];
        if (flat0 || flat1 || flat2) {
            overhangU += flatReach(incident, s0, s1, s2, reference, axisU);
            overhangV += flatReach(incident, s0, s1, s2, reference, axisV);
            x += 0.5 * penetration * nx;
            y += 0.5 * penetration * ny;
            z += 0.5 * penetration * nz;
        }
        out.setPoint(reference[CENTER] + x, reference[CENTER + 1] + y, reference[CENTER + 2] + z);

        double slack = Tolerances.POINT_SLACK * reference[SIZE];
        if (overhangU > slack || overhangV > slack) {
            out.movePointToPatch(reference, incident, nx, ny, nz);
        }
        return true;
    }

    /** How far the flat edge or face whose middle is at (s0, s1, s2) reaches from there along a reference axis. */
    private static double flatReach(double[] incident, double s0, double s1, double s2, double[] reference, int axis) {
        int at = Frame.axis(axis);
        return (incident[HALF_SIZE] - abs(s0)) * abs(dot(incident, AXIS_0, reference, at))
                + (incident[HALF_SIZE + 1] - abs(s1)) * abs(dot(incident, AXIS_1, reference, at))
                + (incident[HALF_SIZE + 2] - abs(s2)) * abs(dot(incident, AXIS_2, reference, at));
    }
}
