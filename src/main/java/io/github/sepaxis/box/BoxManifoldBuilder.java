package io.github.sepaxis.box;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;

import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldData;
import io.github.sepaxis.internal.solid.BoxFeatures;
import io.github.sepaxis.internal.solid.Gjk;

/**
 * Builds the manifold of two boxes: finds a normal, and clips the two faces that look at each other along it.
 *
 * <p>The clipping works along any normal, so an edge axis that narrowly beats a face still yields the whole patch, and
 * no face needs to be favoured for steadiness. Boxes come in canonical order, and {@code swap} is 1 if the first is the
 * caller's B.
 */
final class BoxManifoldBuilder {
    private BoxManifoldBuilder() {}

    static void build(Core first, Core second, int swap, double margin, ManifoldData out) {
        out.points.clear();
        int axis = SatBoxBox.search(first.frame, second.frame, true);
        if (axis != SatBoxBox.SEPARATED) {
            onAxis(first.frame, second.frame, swap, axis, margin, out);
        } else if (margin > 0) {
            acrossGap(first, second, swap, margin, out);
        }
    }

    private static void onAxis(double[] a, double[] b, int swap, int axis, double margin, ManifoldData out) {
        if (axis >= BoxAxes.FIRST_EDGE) {
            onEdgeAxis(a, b, swap, axis, margin, out);
        } else if (!onFaceAxis(a, b, swap, axis, true, margin, out)) {
            // Only boxes so small that their numbers are subnormal get here, and any
            // point of them is as good as another.
            out.points.start(1, 0, 0, swap);
            out.points.add(b[CENTER], b[CENTER + 1], b[CENTER + 2], 0, 0, 0);
        }
    }

    /** Returns false if the faces do not meet as deep as the axis's overlap, so that it is not the least. */
    private static boolean onFaceAxis(
            double[] a, double[] b, int swap, int axis, boolean isLeast, double margin, ManifoldData out) {
        int ofB = BoxAxes.isFaceOfB(axis);
        double overlap =
                out.boxPatch.aimAlongFace(ofB == 0 ? a : b, ofB == 0 ? b : a, axis - BoxAxes.FIRST_FACE_OF_B * ofB);
        return out.boxPatch.findCorners(overlap, margin, isLeast, swap ^ ofB, out.points);
    }

    private static void onEdgeAxis(double[] a, double[] b, int swap, int axis, double margin, ManifoldData out) {
        ContactResult contact = out.contact;
        EdgeEdgeContactBuilder.build(a, b, 0, axis, contact);
        double nx = contact.normalX, ny = contact.normalY, nz = contact.normalZ;
        int edgeA = (axis - BoxAxes.FIRST_EDGE) / 3, edgeB = axis - BoxAxes.FIRST_EDGE - 3 * edgeA;
        boolean nearlyFlat = Math.abs(dot(a, Frame.axis(edgeA), b, Frame.axis(edgeB))) > Tolerances.NEARLY_FLAT_COSINE
                || isNearFaceNormal(a, nx, ny, nz)
                || isNearFaceNormal(b, nx, ny, nz);
        if (nearlyFlat) {
            out.boxPatch.aim(a, b, nx, ny, nz);
            if (out.boxPatch.findCorners(contact.penetration, margin, true, swap, out.points)) {
                return;
            }
        }
        int featureA = BoxFeatures.edge(a, edgeA, nx, ny, nz);
        int featureB = BoxFeatures.edge(b, edgeB, -nx, -ny, -nz);
        out.points.start(nx, ny, nz, swap);
        out.points.add(contact.pointX, contact.pointY, contact.pointZ, contact.penetration, featureA, featureB);
    }

    /** The boxes are apart. The widest gap between faces is their distance unless edges or corners are nearest. */
    private static void acrossGap(Core a, Core b, int swap, double margin, ManifoldData out) {
        int widest = 0;
        double widestGap = Double.NEGATIVE_INFINITY;
        for (int axis = 0; axis < BoxAxes.FIRST_EDGE; axis++) {
            double gap = axis < BoxAxes.FIRST_FACE_OF_B
                    ? gapOnFaceAxis(a.frame, b.frame, axis)
                    : gapOnFaceAxis(b.frame, a.frame, axis - BoxAxes.FIRST_FACE_OF_B);
            if (gap > margin) {
                return;
            }
            if (gap > widestGap) {
                widestGap = gap;
                widest = axis;
            }
        }
        if (widestGap > 0 && onFaceAxis(a.frame, b.frame, swap, widest, false, margin, out)) {
            return;
        }
        switch (out.distance.measure(a, b, margin)) {
            case NEAR -> betweenClosestPoints(a, b, swap, margin, out);
            case TOUCHING -> asIfTouching(a.frame, b.frame, swap, margin, out);
            case FAR -> out.points.clear();
        }
    }

    private static void betweenClosestPoints(Core a, Core b, int swap, double margin, ManifoldData out) {
        Gjk gap = out.distance;
        out.boxPatch.aim(a.frame, b.frame, gap.normalX, gap.normalY, gap.normalZ);
        if (!out.boxPatch.findCorners(-gap.distance, margin, true, swap, out.points)) {
            // The gap is so much wider than the boxes that rounding makes their faces miss each other.
            double half = gap.distance / 2;
            out.points.start(gap.normalX, gap.normalY, gap.normalZ, swap);
            out.points.add(
                    gap.pointOfA(a, 0, half * gap.normalX),
                    gap.pointOfA(a, 1, half * gap.normalY),
                    gap.pointOfA(a, 2, half * gap.normalZ),
                    -gap.distance,
                    0,
                    0);
        }
    }

    /** A gap of rounding size has no direction of its own, so the axis comes from a box grown to close it. */
    private static void asIfTouching(double[] a, double[] b, int swap, double margin, ManifoldData out) {
        double[] grown = out.spareFrame;
        System.arraycopy(a, 0, grown, 0, Frame.LENGTH);
        for (int i = 0; i < 3; i++) {
            grown[HALF_SIZE + i] += Tolerances.GAP_CLOSING * a[SIZE];
        }
        int axis = SatBoxBox.search(grown, b, true);
        if (axis != SatBoxBox.SEPARATED) {
            onAxis(a, b, swap, axis, margin, out);
        }
    }

    private static double gapOnFaceAxis(double[] own, double[] other, int axis) {
        int at = Frame.axis(axis);
        double offset = dot(
                own,
                at,
                other[CENTER] - own[CENTER],
                other[CENTER + 1] - own[CENTER + 1],
                other[CENTER + 2] - own[CENTER + 2]);
        return -SatBoxBox.overlapOnFaceAxis(
                own[HALF_SIZE + axis],
                offset,
                other[HALF_SIZE],
                dot(own, at, other, AXIS_0),
                other[HALF_SIZE + 1],
                dot(own, at, other, AXIS_1),
                other[HALF_SIZE + 2],
                dot(own, at, other, AXIS_2));
    }

    private static boolean isNearFaceNormal(double[] box, double x, double y, double z) {
        return Math.abs(dot(box, AXIS_0, x, y, z)) > Tolerances.NEARLY_FLAT_COSINE
                || Math.abs(dot(box, AXIS_1, x, y, z)) > Tolerances.NEARLY_FLAT_COSINE
                || Math.abs(dot(box, AXIS_2, x, y, z)) > Tolerances.NEARLY_FLAT_COSINE;
    }
}
