package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.base.Branchless.isLess;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * What two boxes share as seen along a normal: the incident box's facing side, clipped to the reference box's.
 *
 * <p>The normal runs from the reference box to the incident one and need not be a face's. Each point of the incident
 * face slides along it onto the reference face, where it has coordinates (u, v); how far it slid is its depth.
 */
public final class BoxPatch {
    private final Patch patch = new Patch();

    private double scale;
    private double unit;
    private double normalX, normalY, normalZ;

    // The reference face: its centre, the two axes that span it, and its half sizes in units of the pair's size.
    private double originX, originY, originZ;
    private double uX, uY, uZ;
    private double vX, vY, vZ;
    private double halfU, halfV;

    // The incident face after sliding: its centre, its two axes p and q, and its half sizes along them.
    private double centerU, centerV;
    private double pU, pV;
    private double qU, qV;
    private double halfP, halfQ;

    // Each face's name, and the index of the first axis that spans it.
    private int referenceFace, axisU;
    private int incidentFace, axisP;

    /** Aims along a face axis of the reference box, towards the incident box, and returns the overlap on that axis. */
    public double aimAlongFace(double[] reference, double[] incident, int axis) {
        int w = Frame.axis(axis);
        double offset = dot(
                reference,
                w,
                incident[CENTER] - reference[CENTER],
                incident[CENTER + 1] - reference[CENTER + 1],
                incident[CENTER + 2] - reference[CENTER + 2]);
        double side = Math.copySign(1, offset + 0.0);
        double nx = side * reference[w], ny = side * reference[w + 1], nz = side * reference[w + 2];
        aim(reference, axis, incident, nx, ny, nz);
        double radius = incident[HALF_SIZE] * abs(dot(incident, AXIS_0, nx, ny, nz))
                + incident[HALF_SIZE + 1] * abs(dot(incident, AXIS_1, nx, ny, nz))
                + incident[HALF_SIZE + 2] * abs(dot(incident, AXIS_2, nx, ny, nz));
        return reference[HALF_SIZE + axis] + radius - abs(offset);
    }

    /** Picks the two faces that look at each other along a unit normal. */
    public void aim(double[] reference, double[] incident, double nx, double ny, double nz) {
        aim(reference, axisMostAlong(reference, nx, ny, nz), incident, nx, ny, nz);
    }

    private void aim(double[] reference, int axisW, double[] incident, double nx, double ny, double nz) {
        normalX = nx;
        normalY = ny;
        normalZ = nz;
        scale = Tolerances.unitScale(Math.max(reference[SIZE], incident[SIZE]));
        unit = 1 / scale;

        axisU = Frame.next(axisW);
        int axisV = Frame.next(axisU);
        int w = Frame.axis(axisW), u = Frame.axis(axisU), v = Frame.axis(axisV);
        double wx = reference[w], wy = reference[w + 1], wz = reference[w + 2];
        double normalW = wx * nx + wy * ny + wz * nz;
        double toFace = Math.copySign(reference[HALF_SIZE + axisW], normalW);
        referenceFace = BoxFeatures.side(axisW, normalW);
        originX = reference[CENTER] + toFace * wx;
        originY = reference[CENTER + 1] + toFace * wy;
        originZ = reference[CENTER + 2] + toFace * wz;
        uX = reference[u];
        uY = reference[u + 1];
        uZ = reference[u + 2];
        vX = reference[v];
        vY = reference[v + 1];
        vZ = reference[v + 2];
        halfU = reference[HALF_SIZE + axisU] * scale;
        halfV = reference[HALF_SIZE + axisV] * scale;

        // Dotting an offset from the origin with these two gives its u and v after sliding.
        double slideU = (uX * nx + uY * ny + uZ * nz) / normalW, slideV = (vX * nx + vY * ny + vZ * nz) / normalW;
        double sx = uX - slideU * wx, sy = uY - slideU * wy, sz = uZ - slideU * wz;
        double tx = vX - slideV * wx, ty = vY - slideV * wy, tz = vZ - slideV * wz;

        int axisM = axisMostAlong(incident, nx, ny, nz);
        axisP = Frame.next(axisM);
        int axisQ = Frame.next(axisP);
        int m = Frame.axis(axisM), p = Frame.axis(axisP), q = Frame.axis(axisQ);
        double mx = incident[m], my = incident[m + 1], mz = incident[m + 2];
        double normalM = mx * nx + my * ny + mz * nz;
        double fromFace = Math.copySign(incident[HALF_SIZE + axisM], normalM);
        incidentFace = BoxFeatures.side(axisM, -normalM);
        // From centre to centre first: far from the world's origin, the faces' own positions are too coarse.
        double cx = (incident[CENTER] - reference[CENTER] - toFace * wx - fromFace * mx) * scale;
        double cy = (incident[CENTER + 1] - reference[CENTER + 1] - toFace * wy - fromFace * my) * scale;
        double cz = (incident[CENTER + 2] - reference[CENTER + 2] - toFace * wz - fromFace * mz) * scale;
        centerU = cx * sx + cy * sy + cz * sz;
        centerV = cx * tx + cy * ty + cz * tz;
        halfP = incident[HALF_SIZE + axisP] * scale;
        halfQ = incident[HALF_SIZE + axisQ] * scale;
        pU = dot(incident, p, sx, sy, sz);
        pV = dot(incident, p, tx, ty, tz);
        qU = dot(incident, q, sx, sy, sz);
        qV = dot(incident, q, tx, ty, tz);
        double perHeight = 1 / normalM;
        patch.setDepth(
                -(cx * mx + cy * my + cz * mz) * perHeight,
                (uX * mx + uY * my + uZ * mz) * perHeight,
                (vX * mx + vY * my + vZ * mz) * perHeight);
    }

    /** Finds the middle of the deepest part, unless the patch falls short of this penetration. It is then corner 0. */
    public boolean findMiddle(double penetration) {
        boolean found = clipReaching(penetration * scale - 2 * Tolerances.PARALLEL_SINE, penetration * scale, true);
        if (found) {
            patch.collapseToMiddle();
        }
        return found;
    }

    /**
     * Replaces the points by up to four corners that are apart by at most the margin, unless the patch falls short of
     * this penetration. The reference box is the caller's B if {@code swapBit} is 1.
     *
     * @param isLeast whether the normal is known to be that of the least penetration, or of the closest points
     */
    public boolean findCorners(double penetration, double margin, boolean isLeast, int swapBit, ManifoldResult out) {
        if (!clipReaching(-margin * scale - Tolerances.DEPTH_SLACK, penetration * scale, isLeast)) {
            return false;
        }
        if (patch.size() > ManifoldResult.MAX_SIZE) {
            double viewU = centerU / 2 + PatchReduction.oblique(uX, uY, uZ);
            double viewV = centerV / 2 + PatchReduction.oblique(vX, vY, vZ);
            PatchReduction.keep(patch, viewU, viewV);
        }
        double snap = Tolerances.VERTEX_SNAP * Math.min(Math.min(halfU, halfV), Math.min(halfP, halfQ));
        addCorners(penetration, margin, snap, swapBit, out);
        if (snap == 0 || out.hasSharedIds()) {
            patch.nameFirstAfter(0);
            patch.mergeCloserThan(Tolerances.SAME_CORNER);
            addCorners(penetration, margin, 0, swapBit, out);
            out.makeIdsDistinct();
        }
        return true;
    }

    /*
     * Features are named from where a corner is, not from how the clipping made it, so they do not depend on which box
     * is the reference. A corner within the snap of a vertex counts as that vertex.
     */
    private void addCorners(double penetration, double margin, double snap, int swapBit, ManifoldResult out) {
        out.start(normalX, normalY, normalZ, swapBit);
        double near = snap + 2 * Tolerances.POINT_SLACK;
        double perArea = 1 / (pU * qV - pV * qU);
        for (int i = 0; i < patch.size(); i++) {
            double u = patch.namingU(i), v = patch.namingV(i);
            double p = ((u - centerU) * qV - (v - centerV) * qU) * perArea;
            double q = ((v - centerV) * pU - (u - centerU) * pV) * perArea;
            double gapU = halfU - abs(u), gapV = halfV - abs(v), gapP = halfP - abs(p), gapQ = halfQ - abs(q);
            int atReferenceVertex = isLess(gapU, near) & isLess(gapV, near);
            int atIncidentVertex = isLess(gapP, near) & isLess(gapQ, near);
            int atCrossing = 1 - (atReferenceVertex | atIncidentVertex);
            // Slack and rounding may carry a corner a hair past either bound.
            double depth = Math.max(-margin, Math.min(penetration, patch.depth(i) * unit));
            out.add(
                    midwayX(i),
                    midwayY(i),
                    midwayZ(i),
                    depth,
                    referenceFace | BoxFeatures.rim(axisU, u, v, atReferenceVertex, atCrossing, isLess(gapU, gapV)),
                    incidentFace | BoxFeatures.rim(axisP, p, q, atIncidentVertex, atCrossing, isLess(gapP, gapQ)));
        }
    }

    /** Returns the world x of a corner, midway between the two surfaces. */
    public double midwayX(int corner) {
        return midway(corner, originX, uX, vX, normalX);
    }

    public double midwayY(int corner) {
        return midway(corner, originY, uY, vY, normalY);
    }

    public double midwayZ(int corner) {
        return midway(corner, originZ, uZ, vZ, normalZ);
    }

    private double midway(int corner, double origin, double u, double v, double normal) {
        return origin + unit * (patch.u(corner) * u + patch.v(corner) * v - 0.5 * patch.depth(corner) * normal);
    }

    /** The least penetration is always reached, though faces that only graze may need the slack of a second try. */
    private boolean clipReaching(double leastDepth, double penetration, boolean isLeast) {
        double wanted = penetration - Tolerances.DEPTH_SLACK;
        if (clip(0, leastDepth, wanted)) {
            return true;
        }
        if (!isLeast || !clip(Tolerances.POINT_SLACK, leastDepth, wanted)) {
            return false;
        }
        patch.mergeCloserThan(4 * Tolerances.POINT_SLACK);
        return true;
    }

    private boolean clip(double slack, double leastDepth, double wantedDepth) {
        double pu = halfP * pU, pv = halfP * pV, qu = halfQ * qU, qv = halfQ * qV;
        patch.setParallelogram(centerU, centerV, pu, pv, qu, qv);
        clipToSlab(1, 0, centerU, abs(pu) + abs(qu), halfU + slack);
        clipToSlab(0, 1, centerV, abs(pv) + abs(qv), halfV + slack);
        return patch.keepAtLeast(leastDepth, wantedDepth);
    }

    private void clipToSlab(double normalU, double normalV, double center, double reach, double limit) {
        if (reach + abs(center) > limit) {
            double side = Math.copySign(1, center);
            patch.clip(side * normalU, side * normalV, limit);
            if (reach - abs(center) > limit) {
                patch.clip(-side * normalU, -side * normalV, limit);
            }
        }
    }

    private static int axisMostAlong(double[] box, double x, double y, double z) {
        double along0 = abs(dot(box, AXIS_0, x, y, z));
        double along1 = abs(dot(box, AXIS_1, x, y, z));
        double along2 = abs(dot(box, AXIS_2, x, y, z));
        int third = isLess(along0, along2) & isLess(along1, along2);
        return (isLess(along0, along1) & ~third) | (third << 1);
    }
}
