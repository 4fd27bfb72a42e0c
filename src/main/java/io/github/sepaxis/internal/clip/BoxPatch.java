package io.github.sepaxis.internal.clip;

import static io.github.sepaxis.internal.flat.Frame.AXIS_0;
import static io.github.sepaxis.internal.flat.Frame.AXIS_1;
import static io.github.sepaxis.internal.flat.Frame.AXIS_2;
import static io.github.sepaxis.internal.flat.Frame.CENTER;
import static io.github.sepaxis.internal.flat.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.flat.Frame.SIZE;
import static io.github.sepaxis.internal.flat.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.flat.Frame;
import io.github.sepaxis.internal.flat.Tolerances;

/**
 * What two boxes share as seen along a normal: the incident box's facing side, clipped to the reference box's.
 *
 * <p>The normal runs from the reference box to the incident one and need not be a face's. Each point of the incident
 * face slides along it onto the reference face, where it has coordinates (u, v); how far it slid is its depth.
 */
public final class BoxPatch {
    public double normalX, normalY, normalZ;

    private final Patch patch = new Patch();

    private double scale;
    private double unit;
    private double deepest;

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

    /**
     * Clips the faces, and returns whether the patch reaches the given penetration. It does whenever that is the least
     * one, though faces that only graze may need the slack of a second try.
     */
    public boolean clipReaching(double penetration) {
        double wanted = penetration * scale - Tolerances.DEPTH_SLACK;
        return clip(0) >= wanted || clip(Tolerances.POINT_SLACK) >= wanted;
    }

    /** Reduces a patch to at most four distinct corners, none of them apart by more than the margin. */
    public int keepFourWithin(double margin) {
        patch.keepAtLeast(Math.min(deepest, -margin * scale) - Tolerances.AXIS_PREFERENCE);
        patch.mergeCloserThan(Tolerances.AXIS_PREFERENCE);
        if (patch.size() > 4) {
            double viewU = centerU / 2 + FourCorners.oblique(uX, uY, uZ);
            double viewV = centerV / 2 + FourCorners.oblique(vX, vY, vZ);
            FourCorners.keep(patch, deepest, viewU, viewV);
        }
        return patch.size();
    }

    /**
     * Names what touches at a corner: the reference box's feature, shifted up by {@link BoxFeatures#BITS}, and the
     * incident box's.
     *
     * <p>The names come from where the corner is, not from how the clipping made it, so they do not depend on which box is
     * the reference. With {@code snap}, a corner near a vertex counts as that vertex.
     */
    public int features(int corner, boolean snap) {
        double u = patch.u(corner), v = patch.v(corner);
        double perArea = 1 / (pU * qV - pV * qU);
        double p = ((u - centerU) * qV - (v - centerV) * qU) * perArea;
        double q = ((v - centerV) * pU - (u - centerU) * pV) * perArea;
        double gapU = halfU - abs(u), gapV = halfV - abs(v), gapP = halfP - abs(p), gapQ = halfQ - abs(q);
        double near = 2 * Tolerances.POINT_SLACK
                + (snap ? Tolerances.VERTEX_SNAP * lesser(lesser(halfU, halfV), lesser(halfP, halfQ)) : 0);
        int atReferenceVertex = isLess(gapU, near) & isLess(gapV, near);
        int atIncidentVertex = isLess(gapP, near) & isLess(gapQ, near);
        int atCrossing = 1 - (atReferenceVertex | atIncidentVertex);
        int reference = referenceFace | sides(axisU, u, v, atReferenceVertex, atCrossing, isLess(gapU, gapV));
        int incident = incidentFace | sides(axisP, p, q, atIncidentVertex, atCrossing, isLess(gapP, gapQ));
        return (reference << BoxFeatures.BITS) | incident;
    }

    /** Both sides of a face at a vertex, the nearer one at a crossing, and otherwise none. Flags are 0 or 1. */
    private static int sides(
            int firstAxis, double first, double second, int atVertex, int atCrossing, int firstIsNearer) {
        int onFirst = atVertex | (atCrossing & firstIsNearer);
        int onSecond = atVertex | (atCrossing & ~firstIsNearer);
        return (BoxFeatures.side(firstAxis, first) & -onFirst)
                | (BoxFeatures.side(Frame.next(firstAxis), second) & -onSecond);
    }

    private static double lesser(double a, double b) {
        return 0.5 * (a + b - abs(a - b));
    }

    public double depth(int corner) {
        return patch.depth(corner) * unit;
    }

    /** Reduces a patch that reaches the penetration to one corner: the middle of the part that is so deep. */
    public void collapseToMiddleAt(double penetration) {
        patch.keepAtLeast(penetration * scale - 2 * Tolerances.PARALLEL_SINE);
        patch.collapseToMiddle();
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

    /** Clips to the reference face grown by the slack, and returns the greatest depth left. */
    private double clip(double slack) {
        patch.clear();
        double pu = halfP * pU, pv = halfP * pV, qu = halfQ * qU, qv = halfQ * qV;
        patch.add(centerU + pu + qu, centerV + pv + qv);
        patch.add(centerU - pu + qu, centerV - pv + qv);
        patch.add(centerU - pu - qu, centerV - pv - qv);
        patch.add(centerU + pu - qu, centerV + pv - qv);
        clipToSlab(1, 0, centerU, abs(pu) + abs(qu), halfU + slack);
        clipToSlab(0, 1, centerV, abs(pv) + abs(qv), halfV + slack);
        deepest = patch.deepest();
        return deepest;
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

    private static int isLess(double a, double b) {
        return (int) (Double.doubleToRawLongBits(a - b) >>> 63);
    }
}
