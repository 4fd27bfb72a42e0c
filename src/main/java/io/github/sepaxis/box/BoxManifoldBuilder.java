package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.BoxFeatureIds;
import io.github.sepaxis.internal.solid.Gjk;
import io.github.sepaxis.internal.solid.Separation;
import io.github.sepaxis.internal.solid.Workspace;

/**
 * Builds the manifold of two boxes in canonical order. It finds a normal, and clips the two faces that look at each
 * other along it.
 *
 * <p>The clipping works along any normal, so an edge axis that narrowly beats a face still gives the whole patch. Other
 * engines favour faces by a few percent to keep resting boxes steady, at the price of a wrong penetration.
 */
final class BoxManifoldBuilder {
    /**
     * How much, as a fraction of its size, a box is grown to close a gap that GJK cannot measure. It must be well above
     * {@link Tolerances#NO_GAP}, and along a diagonal still below the gap that the edge builder tolerates.
     */
    private static final double GROWTH_TO_TOUCH = 2e-13;

    private BoxManifoldBuilder() {}

    /** Builds the manifold of boxes that touch, on their axis of least penetration. */
    static void buildOnAxis(double[] a, double[] b, int axis, double margin, Workspace work, ManifoldResult out) {
        if (!BoxAxes.isFaceAxis(axis)) {
            buildOnEdgeAxis(a, b, axis, margin, work, out);
        } else if (!buildOnFaceAxis(a, b, axis, margin, true, work, out)) {
            // Only boxes so small that their numbers are subnormal get here. Any point of them is as good as another.
            out.start(1, 0, 0);
            out.add(b[CENTER], b[CENTER + 1], b[CENTER + 2], 0, 0, 0);
        }
    }

    /** Returns false if the faces meet nowhere as deep as the axis's overlap, so that it is not the contact normal. */
    private static boolean buildOnFaceAxis(
            double[] a,
            double[] b,
            int axis,
            double margin,
            boolean isContactNormal,
            Workspace work,
            ManifoldResult out) {
        boolean faceOfB = BoxAxes.isFaceOfB(axis);
        double[] reference = faceOfB ? b : a, incident = faceOfB ? a : b;
        Separation separation = work.separation();
        separateOnFaceAxis(reference, incident, BoxAxes.axisOfFace(axis), separation);
        if (!work.boxes().patch.findCorners(reference, incident, separation, margin, isContactNormal, out)) {
            return false;
        }
        out.mirrorIf(faceOfB);
        return true;
    }

    /** Sets the normal of the reference box's face that looks at the incident box, and the overlap on it. */
    private static void separateOnFaceAxis(double[] reference, double[] incident, int faceAxis, Separation out) {
        int at = Frame.axis(faceAxis);
        double dx = incident[CENTER] - reference[CENTER];
        double dy = incident[CENTER + 1] - reference[CENTER + 1];
        double dz = incident[CENTER + 2] - reference[CENTER + 2];
        double offset = dot(reference, at, dx, dy, dz), side = Branchless.signOf(offset);
        double x = reference[at], y = reference[at + 1], z = reference[at + 2];
        double incidentRadius = BoxProjection.radiusOnWorldAxis(incident, x, y, z);
        out.set(
                side * x,
                side * y,
                side * z,
                SatBoxBox.overlap(reference[HALF_SIZE + faceAxis], incidentRadius, offset));
    }

    /** Edges that clearly cross touch in one point. If something lies nearly flat, the faces are clipped for more. */
    private static void buildOnEdgeAxis(
            double[] a, double[] b, int axis, double margin, Workspace work, ManifoldResult out) {
        ContactResult contact = work.boxes().contact;
        if (!EdgeEdgeContactBuilder.build(a, b, axis, work, contact)) {
            return;
        }
        double nx = contact.normalX, ny = contact.normalY, nz = contact.normalZ;
        int edgeA = BoxAxes.edgeOfA(axis), edgeB = BoxAxes.edgeOfB(axis);
        double cosA0 = dot(a, AXIS_0, nx, ny, nz),
                cosA1 = dot(a, AXIS_1, nx, ny, nz),
                cosA2 = dot(a, AXIS_2, nx, ny, nz);
        double cosB0 = dot(b, AXIS_0, nx, ny, nz),
                cosB1 = dot(b, AXIS_1, nx, ny, nz),
                cosB2 = dot(b, AXIS_2, nx, ny, nz);
        if (!isOblique(cosA0, cosA1, cosA2)
                || !isOblique(cosB0, cosB1, cosB2)
                || abs(dot(a, Frame.axis(edgeA), b, Frame.axis(edgeB))) > Tolerances.NEARLY_FLAT_COSINE) {
            Separation separation = work.separation();
            separation.set(nx, ny, nz, contact.penetration);
            if (work.boxes().patch.findCorners(a, b, separation, margin, true, out)) {
                return;
            }
        }
        int featureA = BoxFeatureIds.supportingEdge(edgeA, cosA0, cosA1, cosA2);
        int featureB = BoxFeatureIds.supportingEdge(edgeB, -cosB0, -cosB1, -cosB2);
        out.start(nx, ny, nz);
        out.add(contact.pointX, contact.pointY, contact.pointZ, contact.penetration, featureA, featureB);
    }

    /**
     * Builds the manifold of boxes that are apart, if they are within the margin. Their distance is the widest gap on a
     * face normal, unless edges or corners are nearest to each other. Only then is GJK needed.
     */
    static void buildAcrossGap(Core a, Core b, double margin, Workspace work, ManifoldResult out) {
        Separation separation = work.separation();
        int widestAxis = 0;
        double widestGap = Double.NEGATIVE_INFINITY;
        for (int axis = 0; axis < BoxAxes.FIRST_EDGE; axis++) {
            boolean faceOfB = BoxAxes.isFaceOfB(axis);
            separateOnFaceAxis(
                    faceOfB ? b.frame : a.frame, faceOfB ? a.frame : b.frame, BoxAxes.axisOfFace(axis), separation);
            double gap = -separation.penetration;
            if (gap > margin) {
                return;
            }
            if (gap > widestGap) {
                widestGap = gap;
                widestAxis = axis;
            }
        }
        if (widestGap > 0 && buildOnFaceAxis(a.frame, b.frame, widestAxis, margin, false, work, out)) {
            return;
        }
        Gjk.Outcome outcome = work.gjk().measure(a, b, margin, separation);
        if (outcome == Gjk.Outcome.NEAR) {
            buildBetweenClosestPoints(a, b, separation, margin, work, out);
        } else if (outcome == Gjk.Outcome.TOUCHING) {
            buildAsIfTouching(a.frame, b.frame, margin, work, out);
        }
    }

    private static void buildBetweenClosestPoints(
            Core a, Core b, Separation gap, double margin, Workspace work, ManifoldResult out) {
        if (!work.boxes().patch.findCorners(a.frame, b.frame, gap, margin, true, out)) {
            // The gap is so much wider than the boxes that rounding makes their faces miss each other.
            out.start(gap.normalX, gap.normalY, gap.normalZ);
            double toMidway = gap.toMidway(a);
            out.add(gap.pointX(a, toMidway), gap.pointY(a, toMidway), gap.pointZ(a, toMidway), gap.penetration, 0, 0);
        }
    }

    /** A gap of rounding size has no direction of its own, so the axis comes from a box that is grown to close it. */
    private static void buildAsIfTouching(double[] a, double[] b, double margin, Workspace work, ManifoldResult out) {
        double[] grown = work.boxes().frame;
        System.arraycopy(a, 0, grown, 0, Frame.ARRAY_LENGTH);
        for (int i = 0; i < 3; i++) {
            grown[HALF_SIZE + i] += GROWTH_TO_TOUCH * a[SIZE];
        }
        int axis = SatBoxBox.findLeastOverlap(grown, b);
        if (axis != SatBoxBox.SEPARATED) {
            buildOnAxis(a, b, axis, margin, work, out);
        }
    }

    /** Returns whether a direction with these cosines to a box's axes is well away from all its face normals. */
    private static boolean isOblique(double cos0, double cos1, double cos2) {
        double limit = Tolerances.NEARLY_FLAT_COSINE;
        return Branchless.areAllNegative(abs(cos0) - limit, abs(cos1) - limit, abs(cos2) - limit);
    }
}
