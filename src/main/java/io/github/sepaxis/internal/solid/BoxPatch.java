package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * The contact patch of two boxes: the incident box's face, clipped to the reference box's, as seen along a normal.
 *
 * <p>The normal runs from the reference box to the incident one, and need not be a face normal. Each point of the
 * incident face is projected along it onto the reference face, where it has the coordinates (u, v). The distance that
 * it moved is its depth. Lengths are in units of the pair's size.
 *
 * <p>{@link ConvexPatch} does this for any two polytopes, and shares the clipping with this class. Boxes have their own
 * because two rectangles need no search and no loops, which makes the manifold of a resting box 2.5 times as fast.
 */
public final class BoxPatch implements Patch.Clipper {
    private final Patch patch = new Patch();

    private double scale, inverseScale;
    private double normalX, normalY, normalZ;

    // The reference face: its centre in the world, the two axes that span it, and its half sizes.
    private double originX, originY, originZ;
    private double uX, uY, uZ;
    private double vX, vY, vZ;
    private double halfU, halfV;

    // The projected incident face: its centre, its two axes p and q, and its half sizes along them.
    private double centerU, centerV;
    private double pU, pV;
    private double qU, qV;
    private double halfP, halfQ;

    // Each face's feature id, and the index of the first axis that spans it.
    private int referenceFace, axisU;
    private int incidentFace, axisP;

    /**
     * Sets the point of {@code out} to the middle of the deepest part of the patch. Returns false, and leaves the point
     * alone, if no part is as deep as the penetration, which means that this is not the contact normal.
     */
    public boolean findMiddle(
            double[] reference,
            double[] incident,
            double nx,
            double ny,
            double nz,
            double penetration,
            ContactResult out) {
        projectFaces(reference, incident, nx, ny, nz);
        double depth = penetration * scale;
        if (!patch.clipWithRetry(this, depth - Tolerances.EQUAL_DEPTH, depth - Tolerances.DEPTH_SLACK)) {
            return false;
        }
        patch.collapseToMiddle();
        out.setPoint(midwayX(0), midwayY(0), midwayZ(0));
        return true;
    }

    /**
     * Fills {@code out} with up to four corners of the patch, leaving out those farther apart than the margin. Returns
     * false, and leaves {@code out} alone, if no corner is as deep as the penetration.
     *
     * <p>Do not split this method. HotSpot inlines a hot method of up to 325 bytes, and this one is a little longer.
     * Inlined at every call, it uses up the caller's inlining budget, and a manifold with a margin takes 10% longer.
     *
     * @param isContactNormal whether the normal is known to be right, so that the faces must meet along it
     */
    public boolean findCorners(
            double[] reference,
            double[] incident,
            Separation separation,
            double margin,
            boolean isContactNormal,
            ManifoldResult out) {
        projectFaces(reference, incident, separation.normalX, separation.normalY, separation.normalZ);
        double penetration = separation.penetration;
        double leastDepth = -margin * scale - Tolerances.DEPTH_SLACK;
        double requiredDepth = penetration * scale - Tolerances.DEPTH_SLACK;
        if (!(isContactNormal
                ? patch.clipWithRetry(this, leastDepth, requiredDepth)
                : patch.clipOnce(this, 0, leastDepth, requiredDepth))) {
            return false;
        }
        if (patch.size() > ManifoldResult.MAX_SIZE) {
            double viewU = centerU / 2 + PatchReduction.viewpointOffset(uX, uY, uZ);
            double viewV = centerV / 2 + PatchReduction.viewpointOffset(vX, vY, vZ);
            PatchReduction.keepLargestFour(patch, viewU, viewV);
        }
        double snap = Tolerances.VERTEX_SNAP * Math.min(Math.min(halfU, halfV), Math.min(halfP, halfQ));
        out.start(normalX, normalY, normalZ);
        for (int i = 0; i < patch.size(); i++) {
            addCorner(i, penetration, margin, snap, out);
        }
        if (snap == 0 || out.hasDuplicateIds()) {
            // The patch is so small that several corners snapped to one vertex. Give each its own features instead.
            patch.takeFirstIdFrom(0);
            patch.mergeCloserThan(Tolerances.SAME_CORNER);
            out.start(normalX, normalY, normalZ);
            for (int i = 0; i < patch.size(); i++) {
                addCorner(i, penetration, margin, 0, out);
            }
            out.makeIdsDistinct();
        }
        return true;
    }

    /** Picks the two faces that look at each other along the normal, and projects one onto the other. */
    private void projectFaces(double[] reference, double[] incident, double nx, double ny, double nz) {
        normalX = nx;
        normalY = ny;
        normalZ = nz;
        scale = Tolerances.unitScale(Math.max(reference[SIZE], incident[SIZE]));
        inverseScale = 1 / scale;

        // The reference face, whose own normal is w.
        int axisW = BoxProjection.mostAlignedAxis(reference, nx, ny, nz);
        axisU = Frame.nextAxis(axisW);
        int axisV = Frame.nextAxis(axisU);
        int atW = Frame.axis(axisW), atU = Frame.axis(axisU), atV = Frame.axis(axisV);
        double wx = reference[atW], wy = reference[atW + 1], wz = reference[atW + 2];
        double normalW = wx * nx + wy * ny + wz * nz;
        double toReferenceFace = copySign(reference[HALF_SIZE + axisW], normalW);
        referenceFace = BoxFeatureIds.face(axisW, normalW);
        originX = reference[CENTER] + toReferenceFace * wx;
        originY = reference[CENTER + 1] + toReferenceFace * wy;
        originZ = reference[CENTER + 2] + toReferenceFace * wz;
        uX = reference[atU];
        uY = reference[atU + 1];
        uZ = reference[atU + 2];
        vX = reference[atV];
        vY = reference[atV + 1];
        vZ = reference[atV + 2];
        halfU = reference[HALF_SIZE + axisU] * scale;
        halfV = reference[HALF_SIZE + axisV] * scale;

        // Projecting along the normal shears u and v by w. A dot product with s gives the projected u, and with t the
        // v.
        double shearU = (uX * nx + uY * ny + uZ * nz) / normalW, shearV = (vX * nx + vY * ny + vZ * nz) / normalW;
        double sx = uX - shearU * wx, sy = uY - shearU * wy, sz = uZ - shearU * wz;
        double tx = vX - shearV * wx, ty = vY - shearV * wy, tz = vZ - shearV * wz;

        // The incident face, whose own normal is m.
        int axisM = BoxProjection.mostAlignedAxis(incident, nx, ny, nz);
        axisP = Frame.nextAxis(axisM);
        int axisQ = Frame.nextAxis(axisP);
        int atM = Frame.axis(axisM), atP = Frame.axis(axisP), atQ = Frame.axis(axisQ);
        double mx = incident[atM], my = incident[atM + 1], mz = incident[atM + 2];
        double normalM = mx * nx + my * ny + mz * nz;
        double fromIncidentFace = copySign(incident[HALF_SIZE + axisM], normalM);
        incidentFace = BoxFeatureIds.face(axisM, -normalM);

        // The centres are subtracted first, because far from the world's origin the faces' own positions are coarse.
        double dx = (incident[CENTER] - reference[CENTER] - toReferenceFace * wx - fromIncidentFace * mx) * scale;
        double dy =
                (incident[CENTER + 1] - reference[CENTER + 1] - toReferenceFace * wy - fromIncidentFace * my) * scale;
        double dz =
                (incident[CENTER + 2] - reference[CENTER + 2] - toReferenceFace * wz - fromIncidentFace * mz) * scale;
        centerU = dx * sx + dy * sy + dz * sz;
        centerV = dx * tx + dy * ty + dz * tz;
        halfP = incident[HALF_SIZE + axisP] * scale;
        halfQ = incident[HALF_SIZE + axisQ] * scale;
        pU = dot(incident, atP, sx, sy, sz);
        pV = dot(incident, atP, tx, ty, tz);
        qU = dot(incident, atQ, sx, sy, sz);
        qV = dot(incident, atQ, tx, ty, tz);

        // The depth at (u, v) is the distance along the normal from the incident face's plane to that point.
        double inverseNormalM = 1 / normalM;
        patch.setDepth(
                -(dx * mx + dy * my + dz * mz) * inverseNormalM,
                (uX * mx + uY * my + uZ * mz) * inverseNormalM,
                (vX * mx + vY * my + vZ * mz) * inverseNormalM);
    }

    @Override
    public void clipInto(Patch target, double slack) {
        double pu = halfP * pU, pv = halfP * pV, qu = halfQ * qU, qv = halfQ * qV;
        target.setParallelogram(centerU, centerV, pu, pv, qu, qv);
        clipToSlab(target, 1, 0, centerU, abs(pu) + abs(qu), halfU + slack);
        clipToSlab(target, 0, 1, centerV, abs(pv) + abs(qv), halfV + slack);
    }

    /** Clips only against the sides of the slab that the incident face's shadow sticks out of. */
    private static void clipToSlab(
            Patch target, double normalU, double normalV, double center, double radius, double halfWidth) {
        if (radius + abs(center) > halfWidth) {
            double side = copySign(1, center);
            target.clip(side * normalU, side * normalV, halfWidth);
            if (radius - abs(center) > halfWidth) {
                target.clip(-side * normalU, -side * normalV, halfWidth);
            }
        }
    }

    /*
     * A corner's features follow from where it is, not from how the clipping made it, so they do not depend on which
     * box is the reference. A corner that is within the snap distance of a vertex counts as that vertex.
     */
    private void addCorner(int i, double penetration, double margin, double snap, ManifoldResult out) {
        double near = snap + Patch.MAX_CLIP_ERROR;
        double inverseArea = 1 / (pU * qV - pV * qU);
        double u = patch.idU(i), v = patch.idV(i);
        double p = ((u - centerU) * qV - (v - centerV) * qU) * inverseArea;
        double q = ((v - centerV) * pU - (u - centerU) * pV) * inverseArea;
        double insideU = halfU - abs(u), insideV = halfV - abs(v);
        double insideP = halfP - abs(p), insideQ = halfQ - abs(q);
        boolean atReferenceVertex = insideU < near && insideV < near;
        boolean atIncidentVertex = insideP < near && insideQ < near;
        int referenceFeature = referenceFace
                | BoxFeatureIds.neighbours(axisU, u, v, insideU, insideV, atReferenceVertex, atIncidentVertex);
        int incidentFeature = incidentFace
                | BoxFeatureIds.neighbours(axisP, p, q, insideP, insideQ, atIncidentVertex, atReferenceVertex);

        // Slack and rounding may carry a corner's depth slightly past either limit.
        double depth = Math.max(-margin, Math.min(penetration, patch.depth(i) * inverseScale));
        out.add(midwayX(i), midwayY(i), midwayZ(i), depth, referenceFeature, incidentFeature);
    }

    /** Returns the world x of a corner, midway between the two surfaces. */
    private double midwayX(int corner) {
        return midway(corner, originX, uX, vX, normalX);
    }

    private double midwayY(int corner) {
        return midway(corner, originY, uY, vY, normalY);
    }

    private double midwayZ(int corner) {
        return midway(corner, originZ, uZ, vZ, normalZ);
    }

    private double midway(int corner, double origin, double u, double v, double normal) {
        return origin + inverseScale * (patch.u(corner) * u + patch.v(corner) * v - 0.5 * patch.depth(corner) * normal);
    }
}
