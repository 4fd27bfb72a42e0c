package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.axisX;
import static io.github.sepaxis.internal.geometry.Frame.axisY;
import static io.github.sepaxis.internal.geometry.Frame.axisZ;
import static io.github.sepaxis.internal.geometry.Frame.dotAxis;
import static io.github.sepaxis.internal.geometry.Frame.halfSize;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.FourCorners;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The two faces of a pair of boxes that look at each other along a normal, as a rectangle and a parallelogram in one
 * plane.
 *
 * <p>The normal runs from the reference box to the incident one, and need not be a face normal. Each point of the
 * incident face is projected along it onto the reference face, where it has the coordinates (u, v). The distance that
 * it moved is its depth. Lengths are in units of the pair's size.
 */
final class BoxFaces implements Patch.Clipper {
    double scale, inverseScale;
    double normalX, normalY, normalZ;

    // The reference face: its centre in the world, the two axes that span it, and its half sizes.
    double originX, originY, originZ;
    double uX, uY, uZ;
    double vX, vY, vZ;
    double halfU, halfV;

    // The projected incident face: its centre, its two axes p and q, and its half sizes along them.
    double centerU, centerV;
    double pU, pV;
    double qU, qV;
    double halfP, halfQ;

    /** One over the signed area that p and q span. */
    double inverseArea;

    // The depth varies linearly with u and v.
    private double depthAtOrigin, depthSlopeU, depthSlopeV;

    // Each face's feature id, and the ids of its neighbours on the positive sides of the axes that span it.
    private int referenceFace, faceOfU, faceOfV;
    private int incidentFace, faceOfP, faceOfQ;

    /** Picks the two faces, and projects one onto the other. */
    void project(double[] reference, double[] incident, double nx, double ny, double nz) {
        normalX = nx;
        normalY = ny;
        normalZ = nz;
        scale = Tolerances.unitScale(Math.max(reference[SIZE], incident[SIZE]));
        inverseScale = 1 / scale;

        // The reference face, whose own normal is w.
        int axisW = BoxProjection.mostAlignedAxis(reference, nx, ny, nz);
        int axisU = Frame.nextAxis(axisW), axisV = Frame.previousAxis(axisW);
        faceOfU = BoxFeatureIds.positiveFace(axisU);
        faceOfV = BoxFeatureIds.positiveFace(axisV);
        halfU = halfSize(reference, axisU) * scale;
        halfV = halfSize(reference, axisV) * scale;
        uX = axisX(reference, axisU);
        uY = axisY(reference, axisU);
        uZ = axisZ(reference, axisU);
        vX = axisX(reference, axisV);
        vY = axisY(reference, axisV);
        vZ = axisZ(reference, axisV);
        double wx = axisX(reference, axisW), wy = axisY(reference, axisW), wz = axisZ(reference, axisW);
        double normalW = wx * nx + wy * ny + wz * nz;
        double toReferenceFace = Branchless.withSignOf(normalW, halfSize(reference, axisW));
        referenceFace = BoxFeatureIds.face(axisW, normalW);
        originX = reference[CENTER] + toReferenceFace * wx;
        originY = reference[CENTER + 1] + toReferenceFace * wy;
        originZ = reference[CENTER + 2] + toReferenceFace * wz;

        // The incident face, whose own normal is m.
        int axisM = BoxProjection.mostAlignedAxis(incident, nx, ny, nz);
        int axisP = Frame.nextAxis(axisM), axisQ = Frame.previousAxis(axisM);
        faceOfP = BoxFeatureIds.positiveFace(axisP);
        faceOfQ = BoxFeatureIds.positiveFace(axisQ);
        halfP = halfSize(incident, axisP) * scale;
        halfQ = halfSize(incident, axisQ) * scale;
        double mx = axisX(incident, axisM), my = axisY(incident, axisM), mz = axisZ(incident, axisM);
        double normalM = mx * nx + my * ny + mz * nz;
        double fromIncidentFace = Branchless.withSignOf(normalM, halfSize(incident, axisM));
        incidentFace = BoxFeatureIds.face(axisM, -normalM);

        // The centres are subtracted first, because far from the world's origin the faces' own positions are coarse.
        double dx = (incident[CENTER] - reference[CENTER] - toReferenceFace * wx - fromIncidentFace * mx) * scale;
        double dy =
                (incident[CENTER + 1] - reference[CENTER + 1] - toReferenceFace * wy - fromIncidentFace * my) * scale;
        double dz =
                (incident[CENTER + 2] - reference[CENTER + 2] - toReferenceFace * wz - fromIncidentFace * mz) * scale;

        // The depth at (u, v) is the distance along the normal from the incident face's plane to that point.
        double inverseNormalM = 1 / normalM;
        depthAtOrigin = -(dx * mx + dy * my + dz * mz) * inverseNormalM;
        depthSlopeU = (uX * mx + uY * my + uZ * mz) * inverseNormalM;
        depthSlopeV = (vX * mx + vY * my + vZ * mz) * inverseNormalM;

        // Projecting along the normal shears u and v by w. Dot products with s and t give the projected u and v.
        double shearU = (uX * nx + uY * ny + uZ * nz) / normalW, shearV = (vX * nx + vY * ny + vZ * nz) / normalW;
        double sx = uX - shearU * wx, sy = uY - shearU * wy, sz = uZ - shearU * wz;
        double tx = vX - shearV * wx, ty = vY - shearV * wy, tz = vZ - shearV * wz;
        centerU = dx * sx + dy * sy + dz * sz;
        centerV = dx * tx + dy * ty + dz * tz;
        pU = dotAxis(incident, axisP, sx, sy, sz);
        pV = dotAxis(incident, axisP, tx, ty, tz);
        qU = dotAxis(incident, axisQ, sx, sy, sz);
        qV = dotAxis(incident, axisQ, tx, ty, tz);
        inverseArea = 1 / (pU * qV - pV * qU);
    }

    /** Returns the least half size of the two faces. */
    double leastHalfSize() {
        return Math.min(Math.min(halfU, halfV), Math.min(halfP, halfQ));
    }

    double depth(double u, double v) {
        return depthAtOrigin + depthChange(u, v);
    }

    /** Returns how much deeper the faces overlap after a step. */
    double depthChange(double stepU, double stepV) {
        return depthSlopeU * stepU + depthSlopeV * stepV;
    }

    /** Returns the u of a point that is off to one side of the faces, and the same whichever is the reference. */
    double viewpointU() {
        return centerU / 2 + (FourCorners.OBLIQUE_X * uX + FourCorners.OBLIQUE_Y * uY + FourCorners.OBLIQUE_Z * uZ);
    }

    double viewpointV() {
        return centerV / 2 + (FourCorners.OBLIQUE_X * vX + FourCorners.OBLIQUE_Y * vY + FourCorners.OBLIQUE_Z * vZ);
    }

    /** Returns where a point is along the incident face's axis p, measured from its centre. */
    double alongP(double u, double v) {
        return ((u - centerU) * qV - (v - centerV) * qU) * inverseArea;
    }

    double alongQ(double u, double v) {
        return ((v - centerV) * pU - (u - centerU) * pV) * inverseArea;
    }

    /**
     * Returns the two features that meet at a corner of the patch, as {@link BoxFeatureIds#pair} packs them.
     *
     * <p>They follow from where the corner is, not from how the clipping made it, so they do not depend on which box is
     * the reference. A corner that is nearer to a vertex than {@code near} counts as that vertex.
     */
    int featuresAt(double u, double v, double near) {
        double p = alongP(u, v), q = alongQ(u, v);
        double insideU = halfU - abs(u), insideV = halfV - abs(v), insideP = halfP - abs(p), insideQ = halfQ - abs(q);
        int atReferenceVertex = Branchless.maskIfLess(insideU, near) & Branchless.maskIfLess(insideV, near);
        int atIncidentVertex = Branchless.maskIfLess(insideP, near) & Branchless.maskIfLess(insideQ, near);
        int besideReference = BoxFeatureIds.neighbours(
                faceOfU << Branchless.signBit(u),
                faceOfV << Branchless.signBit(v),
                Branchless.maskIfLess(insideU, insideV),
                atReferenceVertex,
                atIncidentVertex);
        int besideIncident = BoxFeatureIds.neighbours(
                faceOfP << Branchless.signBit(p),
                faceOfQ << Branchless.signBit(q),
                Branchless.maskIfLess(insideP, insideQ),
                atIncidentVertex,
                atReferenceVertex);
        return BoxFeatureIds.pair(referenceFace | besideReference, incidentFace | besideIncident);
    }

    /** Returns the world x of the point that is midway between the two surfaces at (u, v). */
    double midwayX(double u, double v, double depth) {
        return originX + inverseScale * (u * uX + v * vX - 0.5 * depth * normalX);
    }

    double midwayY(double u, double v, double depth) {
        return originY + inverseScale * (u * uY + v * vY - 0.5 * depth * normalY);
    }

    double midwayZ(double u, double v, double depth) {
        return originZ + inverseScale * (u * uZ + v * vZ - 0.5 * depth * normalZ);
    }

    @Override
    public void clipInto(Patch target, double slack) {
        double pu = halfP * pU, pv = halfP * pV, qu = halfQ * qU, qv = halfQ * qV;
        target.setDepth(depthAtOrigin, depthSlopeU, depthSlopeV);
        target.setParallelogram(centerU, centerV, pu, pv, qu, qv);
        clipToSlab(target, 1, 0, centerU, abs(pu) + abs(qu), halfU + slack);
        clipToSlab(target, 0, 1, centerV, abs(pv) + abs(qv), halfV + slack);
    }

    /** Clips only against the sides of the slab that the incident face's shadow sticks out of. */
    private static void clipToSlab(
            Patch target, double normalU, double normalV, double center, double radius, double halfWidth) {
        if (radius + abs(center) > halfWidth) {
            double side = Math.copySign(1, center);
            target.clip(side * normalU, side * normalV, halfWidth);
            if (radius - abs(center) > halfWidth) {
                target.clip(-side * normalU, -side * normalV, halfWidth);
            }
        }
    }
}
