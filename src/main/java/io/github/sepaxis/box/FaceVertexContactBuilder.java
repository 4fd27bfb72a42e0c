package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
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
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.solid.FlatContact;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;

/**
 * Builds the contact of two boxes on a face axis, 0 to 5 as {@link SatBoxBox} numbers them.
 *
 * <p>The box that owns the face is the <i>reference</i> box, and the other is the <i>incident</i> box. The normal is
 * the face's, and the point is the incident box's deepest vertex. When an edge or a face lies flat on the reference
 * face, no single vertex is deepest. The point is then the middle of what the two share, midway between the surfaces.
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

    /** Does the same as {@link #build(OrientedBox, OrientedBox, int)}, but fills {@code out}. */
    public static void build(OrientedBox a, OrientedBox b, int axisIndex, MutableContact out) {
        Objects.requireNonNull(a, "a");
        Objects.requireNonNull(b, "b");
        Objects.requireNonNull(out, "out");
        if (axisIndex < 0 || !BoxAxes.isFaceAxis(axisIndex)) {
            throw AxisErrors.wrongKind(axisIndex, "a face axis, 0 to 5");
        }
        if (!build(a.core().frame, b.core().frame, axisIndex, out.workspace(), out.data())) {
            throw AxisErrors.separating(axisIndex);
        }
    }

    /** Returns false, and leaves {@code out} alone, if the axis separates the boxes. */
    static boolean build(double[] a, double[] b, int axisIndex, Workspace work, ContactResult out) {
        boolean faceOfB = BoxAxes.isFaceOfB(axisIndex);
        double[] reference = faceOfB ? b : a, incident = faceOfB ? a : b;
        int faceAxis = BoxAxes.axisOfFace(axisIndex);

        // Step 1: the normal. Of the two faces on this axis, take the one that looks at the incident box.
        double dx = incident[CENTER] - reference[CENTER];
        double dy = incident[CENTER + 1] - reference[CENTER + 1];
        double dz = incident[CENTER + 2] - reference[CENTER + 2];
        int at = Frame.axis(faceAxis);
        double offset = dot(reference, at, dx, dy, dz);
        double side = Branchless.signOf(offset);
        double nx = side * reference[at], ny = side * reference[at + 1], nz = side * reference[at + 2];

        // Step 2: the penetration, which is the overlap of the two shadows on the normal.
        double half0 = incident[HALF_SIZE], half1 = incident[HALF_SIZE + 1], half2 = incident[HALF_SIZE + 2];
        double cos0 = dot(incident, AXIS_0, nx, ny, nz);
        double cos1 = dot(incident, AXIS_1, nx, ny, nz);
        double cos2 = dot(incident, AXIS_2, nx, ny, nz);
        double incidentRadius = BoxProjection.radius(half0, cos0, half1, cos1, half2, cos2);
        double penetration = SatBoxBox.overlap(reference[HALF_SIZE + faceAxis], incidentRadius, offset);
        if (penetration < 0) {
            return false;
        }
        double towardsB = Branchless.minusOneIf(faceOfB);
        out.setNormal(towardsB * nx, towardsB * ny, towardsB * nz);
        out.penetration = penetration;

        // Step 3: the deepest vertex. A vertex is the centre plus or minus a half size along each axis, and the deepest
        // takes every step against the normal. Along an axis that lies flat on the face, both ends are equally deep.
        // Taking no step along it gives the middle of the deepest edge or face instead.
        boolean flat0 = liesFlat(cos0), flat1 = liesFlat(cos1), flat2 = liesFlat(cos2);
        double step0 = flat0 ? 0 : copySign(half0, cos0);
        double step1 = flat1 ? 0 : copySign(half1, cos1);
        double step2 = flat2 ? 0 : copySign(half2, cos2);
        double x = dx - Frame.toWorld(incident, 0, step0, step1, step2);
        double y = dy - Frame.toWorld(incident, 1, step0, step1, step2);
        double z = dz - Frame.toWorld(incident, 2, step0, step1, step2);

        // Step 4: how far that vertex, edge or face overhangs the reference face, along the face's axes u and v.
        int axisU = Frame.nextAxis(faceAxis), axisV = Frame.previousAxis(faceAxis);
        double u = dot(reference, Frame.axis(axisU), x, y, z), v = dot(reference, Frame.axis(axisV), x, y, z);
        double overhangU = abs(u) - reference[HALF_SIZE + axisU], overhangV = abs(v) - reference[HALF_SIZE + axisV];
        boolean isFlat = flat0 || flat1 || flat2;
        if (isFlat) {
            double span0 = flat0 ? half0 : 0, span1 = flat1 ? half1 : 0, span2 = flat2 ? half2 : 0;
            overhangU += featureRadius(incident, span0, span1, span2, reference, axisU);
            overhangV += featureRadius(incident, span0, span1, span2, reference, axisV);
            x += 0.5 * penetration * nx;
            y += 0.5 * penetration * ny;
            z += 0.5 * penetration * nz;
        }

        // Step 5: the point. If the vertex, edge or face overhangs, only a part of it touches the reference face, and
        // the point moves to the middle of that part.
        out.setPoint(reference[CENTER] + x, reference[CENTER + 1] + y, reference[CENTER + 2] + z);
        double slack = Tolerances.POINT_SLACK * reference[SIZE];
        boolean overhangs = overhangU > slack || overhangV > slack;
        if (overhangs && !(isFlat && FlatContact.moveOntoFace(reference, faceAxis, incident, u, v, out))) {
            // Two rare cases remain: the shared part is a sliver, or another axis ties with this one and the deepest
            // vertex lies beside the face. Clipping one face to the other handles both.
            work.boxes().patch.findMiddle(reference, incident, nx, ny, nz, penetration, out);
        }
        return true;
    }

    /** Returns whether an axis with this cosine to the face's normal is parallel to the face. */
    private static boolean liesFlat(double cosine) {
        return abs(cosine) <= Tolerances.PARALLEL_SINE;
    }

    /** Returns the radius, on an axis of the reference box, of the incident edge or face with these half sizes. */
    private static double featureRadius(
            double[] incident, double half0, double half1, double half2, double[] reference, int axis) {
        int at = Frame.axis(axis);
        double cos0 = dot(incident, AXIS_0, reference, at);
        double cos1 = dot(incident, AXIS_1, reference, at);
        double cos2 = dot(incident, AXIS_2, reference, at);
        return BoxProjection.radius(half0, cos0, half1, cos1, half2, cos2);
    }
}
