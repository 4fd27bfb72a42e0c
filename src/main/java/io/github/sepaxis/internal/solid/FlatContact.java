package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * Finds the contact point of a box's face or edge that lies flat on a reference face and overhangs it, as stacked boxes
 * do. The point is the middle of the part that they share. {@link BoxPatch} finds the same point at any tilt, but needs
 * a kilobyte of scratch memory to do it.
 *
 * <p>The work is done along the reference face's axes u and v, measured from the middle of the incident feature. There
 * the reference face is the rectangle from (minU, minV) to (maxU, maxV), and the feature's corners are {@code p + q},
 * {@code p - q} and their opposites.
 */
public final class FlatContact {
    /**
     * The least shared area, in units of the incident face's size. The centroid is off by rounding divided by the area,
     * so with a smaller one it could be off by more than a point may be. Thinner slivers are left to clipping.
     */
    private static final double LEAST_AREA = 1e-5;

    private FlatContact() {}

    /**
     * Moves the point of {@code out} from the middle of the incident feature to the middle of the part of it that is
     * over the reference face. Returns false, and changes nothing, if there is no such part or it is a sliver.
     *
     * @param featureU where the middle of the incident feature is along the reference box's u axis
     */
    public static boolean moveOntoFace(
            double[] reference, int faceAxis, double[] incident, double featureU, double featureV, ContactResult out) {
        int axisU = Frame.nextAxis(faceAxis), axisV = Frame.nextAxis(axisU);
        int atW = Frame.axis(faceAxis), atU = Frame.axis(axisU), atV = Frame.axis(axisV);
        int axisP = Frame.nextAxis(
                BoxProjection.mostAlignedAxis(incident, reference[atW], reference[atW + 1], reference[atW + 2]));
        int axisQ = Frame.nextAxis(axisP);
        double halfP = halfSizeIfFlat(incident, axisP, reference, atW),
                halfQ = halfSizeIfFlat(incident, axisQ, reference, atW);
        double scale = Tolerances.unitScale(halfP + halfQ);
        double pu = halfP * scale * dot(incident, Frame.axis(axisP), reference, atU);
        double pv = halfP * scale * dot(incident, Frame.axis(axisP), reference, atV);
        double qu = halfQ * scale * dot(incident, Frame.axis(axisQ), reference, atU);
        double qv = halfQ * scale * dot(incident, Frame.axis(axisQ), reference, atV);
        double minU = (-reference[HALF_SIZE + axisU] - featureU) * scale,
                maxU = (reference[HALF_SIZE + axisU] - featureU) * scale;
        double minV = (-reference[HALF_SIZE + axisV] - featureV) * scale,
                maxV = (reference[HALF_SIZE + axisV] - featureV) * scale;

        if (halfP == 0 || halfQ == 0) {
            // An edge, t * (p + q) for t from -1 to 1. Clip t to both slabs of the rectangle.
            double edgeU = pu + qu, edgeV = pv + qv;
            double from = Math.max(-1, Math.max(entry(edgeU, minU, maxU), entry(edgeV, minV, maxV)));
            double to = Math.min(1, -Math.max(entry(-edgeU, minU, maxU), entry(-edgeV, minV, maxV)));
            double middle = (from + to) / 2 / scale;
            return from <= to && move(reference, atU, atV, middle * edgeU, middle * edgeV, out);
        }

        // A face. Clamping its outline into the rectangle gives a path around exactly the shared part. Green's theorem
        // gives that part's centroid from three integrals over v along the path: that of u is the area, that of
        // u * u / 2 is the moment in u, and that of u * v is the moment in v.
        double twiceArea = 0, sixfoldMomentU = 0, sixfoldMomentV = 0;
        double startU = pu - qu, startV = pv - qv, endU = pu + qu, endV = pv + qv;
        for (int side = 0; side < 4; side++) {
            // Outside the range of v the clamped path is level and adds nothing. Inside, it runs from v0 to v3.
            double v0 = clamp(startV, minV, maxV), v3 = clamp(endV, minV, maxV);
            if (v0 != v3) {
                double u0 = startU + (endU - startU) * ((v0 - startV) / (endV - startV));
                double u3 = startU + (endU - startU) * ((v3 - startV) / (endV - startV));
                // It runs up the rectangle's side at u1 until v1, across to (u2, v2), and up the side at u2 from there.
                double u1 = clamp(u0, minU, maxU), u2 = clamp(u3, minU, maxU);
                double v1 = v0, v2 = v3;
                if (u1 != u2) {
                    v1 = v0 + (v3 - v0) * ((u1 - u0) / (u3 - u0));
                    v2 = v0 + (v3 - v0) * ((u2 - u0) / (u3 - u0));
                }
                double before = u1 * (v1 - v0), across = v2 - v1, after = u2 * (v3 - v2);
                twiceArea += 2 * before + (u1 + u2) * across + 2 * after;
                sixfoldMomentU += 3 * before * u1 + (u1 * u1 + u1 * u2 + u2 * u2) * across + 3 * after * u2;
                sixfoldMomentV += 3 * before * (v0 + v1)
                        + (u1 * (2 * v1 + v2) + u2 * (v1 + 2 * v2)) * across
                        + 3 * after * (v2 + v3);
            }
            // The corner after the end is opposite the start.
            double nextU = -startU, nextV = -startV;
            startU = endU;
            startV = endV;
            endU = nextU;
            endV = nextV;
        }
        // A rectangle that misses the face entirely can be far away, where these sums are large and mostly rounding.
        boolean isNear = Math.max(Math.max(minU, -maxU), Math.max(minV, -maxV)) < 2;

        return isNear
                && abs(twiceArea) > 2 * LEAST_AREA
                && move(
                        reference,
                        atU,
                        atV,
                        sixfoldMomentU / (3 * twiceArea) / scale,
                        sixfoldMomentV / (3 * twiceArea) / scale,
                        out);
    }

    private static double halfSizeIfFlat(double[] incident, int axis, double[] reference, int atNormal) {
        boolean isFlat = abs(dot(incident, Frame.axis(axis), reference, atNormal)) <= Tolerances.PARALLEL_SINE;
        return isFlat ? incident[HALF_SIZE + axis] : 0;
    }

    /**
     * Returns the t at which {@code t * direction} enters a range: infinity if never, minus infinity if always inside.
     */
    private static double entry(double direction, double min, double max) {
        if (direction == 0) {
            return min <= 0 && max >= 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
        }
        return (direction > 0 ? min : max) / direction;
    }

    private static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }

    private static boolean move(double[] reference, int atU, int atV, double u, double v, ContactResult out) {
        out.setPoint(
                out.pointX + (u * reference[atU] + v * reference[atV]),
                out.pointY + (u * reference[atU + 1] + v * reference[atV + 1]),
                out.pointZ + (u * reference[atU + 2] + v * reference[atV + 2]));
        return true;
    }
}
