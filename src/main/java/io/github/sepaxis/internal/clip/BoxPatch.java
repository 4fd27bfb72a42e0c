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
    private final Patch patch = new Patch();

    private double scale;
    private double unit;
    private double normalX, normalY, normalZ;

    // The reference face: its centre, the two axes that span it, and its half sizes in units of the pair's size.
    private double originX, originY, originZ;
    private double uX, uY, uZ;
    private double vX, vY, vZ;
    private double halfU, halfV;

    // The incident face after sliding: its centre and its half sides p and q.
    private double centerU, centerV;
    private double pU, pV;
    private double qU, qV;

    /** Picks the two faces that look at each other along a unit normal. */
    public void aim(double[] reference, double[] incident, double nx, double ny, double nz) {
        normalX = nx;
        normalY = ny;
        normalZ = nz;
        scale = Tolerances.unitScale(Math.max(reference[SIZE], incident[SIZE]));
        unit = 1 / scale;

        int axisW = axisMostAlong(reference, nx, ny, nz), axisU = Frame.next(axisW), axisV = Frame.next(axisU);
        int w = Frame.axis(axisW), u = Frame.axis(axisU), v = Frame.axis(axisV);
        double wx = reference[w], wy = reference[w + 1], wz = reference[w + 2];
        double normalW = wx * nx + wy * ny + wz * nz;
        double toFace = Math.copySign(reference[HALF_SIZE + axisW], normalW);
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

        int axisM = axisMostAlong(incident, nx, ny, nz), axisP = Frame.next(axisM), axisQ = Frame.next(axisP);
        int m = Frame.axis(axisM), p = Frame.axis(axisP), q = Frame.axis(axisQ);
        double mx = incident[m], my = incident[m + 1], mz = incident[m + 2];
        double normalM = mx * nx + my * ny + mz * nz;
        double fromFace = Math.copySign(incident[HALF_SIZE + axisM], normalM);
        // From centre to centre first: far from the world's origin, the faces' own positions are too coarse.
        double cx = (incident[CENTER] - reference[CENTER] - toFace * wx - fromFace * mx) * scale;
        double cy = (incident[CENTER + 1] - reference[CENTER + 1] - toFace * wy - fromFace * my) * scale;
        double cz = (incident[CENTER + 2] - reference[CENTER + 2] - toFace * wz - fromFace * mz) * scale;
        centerU = cx * sx + cy * sy + cz * sz;
        centerV = cx * tx + cy * ty + cz * tz;
        double halfP = incident[HALF_SIZE + axisP] * scale, halfQ = incident[HALF_SIZE + axisQ] * scale;
        pU = halfP * dot(incident, p, sx, sy, sz);
        pV = halfP * dot(incident, p, tx, ty, tz);
        qU = halfQ * dot(incident, q, sx, sy, sz);
        qV = halfQ * dot(incident, q, tx, ty, tz);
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
        double wanted = penetration * scale - Tolerances.POINT_SLACK;
        return clip(0) >= wanted || clip(Tolerances.POINT_SLACK) >= wanted;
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
        patch.add(centerU + pU + qU, centerV + pV + qV);
        patch.add(centerU - pU + qU, centerV - pV + qV);
        patch.add(centerU - pU - qU, centerV - pV - qV);
        patch.add(centerU + pU - qU, centerV + pV - qV);
        clipToSlab(1, 0, centerU, abs(pU) + abs(qU), halfU + slack);
        clipToSlab(0, 1, centerV, abs(pV) + abs(qV), halfV + slack);
        return patch.deepest();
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
