package io.github.sepaxis.internal.tree;

import static java.lang.Math.abs;
import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Frame;

/**
 * A thick ray, ready to rule out triangles cheaply. As in the ray test of Woop, Benthin and Wald, space is sheared so
 * that the ray runs along one axis, here called w. Seen along w the ray is a small square at the origin of u and v.
 */
public final class ShearedRay {
    /** Covers the rounding of a few operations, relative to the numbers that go into them. */
    private static final double ROUNDING = 2e-15;

    /** Which of x, y and z (0, 1 or 2) serve as u, v and w. The ray moves fastest along w. */
    public int axisU, axisV, axisW;

    private final double[] start = new double[3], motion = new double[3];
    private double startU, startV, startW, slopeU, slopeV, motionW, thickness;

    void set(BoundsQuery query) {
        MutableBounds bounds = query.bounds;
        start[0] = (bounds.minX + bounds.maxX) / 2;
        start[1] = (bounds.minY + bounds.maxY) / 2;
        start[2] = (bounds.minZ + bounds.maxZ) / 2;
        motion[0] = query.motionX;
        motion[1] = query.motionY;
        motion[2] = query.motionZ;
        axisW = Branchless.indexOfGreatest(abs(motion[0]), abs(motion[1]), abs(motion[2]));
        axisU = Frame.nextAxis(axisW);
        axisV = Frame.nextAxis(axisU);
        startU = start[axisU];
        startV = start[axisV];
        startW = start[axisW];
        motionW = motion[axisW];
        slopeU = motionW == 0 ? 0 : motion[axisU] / motionW;
        slopeV = motionW == 0 ? 0 : motion[axisV] / motionW;
        // Shearing by a slope of at most 1 at most doubles a half extent.
        double extent = max(bounds.maxX - bounds.minX, max(bounds.maxY - bounds.minY, bounds.maxZ - bounds.minZ));
        thickness = extent + ROUNDING * (abs(startU) + abs(startV) + abs(startW));
    }

    /**
     * Returns false if a ray in the plane z = 0 is sure to pass beside the segment from A to B, which lies there too.
     */
    public boolean mayMeetSegment(double ax, double ay, double bx, double by) {
        boolean runsAlongX = axisW == 0;
        double slope = runsAlongX ? slopeU : slopeV, startAcross = runsAlongX ? startU : startV;
        double depthA = (runsAlongX ? ax : ay) - startW, acrossA = (runsAlongX ? ay : ax) - startAcross;
        double depthB = (runsAlongX ? bx : by) - startW, acrossB = (runsAlongX ? by : bx) - startAcross;
        double padding = thickness + ROUNDING * (abs(depthA) + abs(depthB) + abs(acrossA) + abs(acrossB));
        double a = acrossA - slope * depthA, b = acrossB - slope * depthB;
        return axisW == 2 || !isBeside(a, b, b, padding);
    }

    /** Returns false if the ray is sure to miss the triangle before the limit. Each corner is given as u, v and w. */
    public boolean mayMeetTriangle(
            double au,
            double av,
            double aw,
            double bu,
            double bv,
            double bw,
            double cu,
            double cv,
            double cw,
            double limit) {
        double depthA = aw - startW, depthB = bw - startW, depthC = cw - startW;
        return mayMeetSheared(
                au - startU - slopeU * depthA,
                av - startV - slopeV * depthA,
                depthA,
                bu - startU - slopeU * depthB,
                bv - startV - slopeV * depthB,
                depthB,
                cu - startU - slopeU * depthC,
                cv - startV - slopeV * depthC,
                depthC,
                limit);
    }

    private boolean mayMeetSheared(
            double au,
            double av,
            double aw,
            double bu,
            double bv,
            double bw,
            double cu,
            double cv,
            double cw,
            double limit) {
        double width = abs(au) + abs(av) + abs(bu) + abs(bv) + abs(cu) + abs(cv);
        double magnitude = width + abs(aw) + abs(bw) + abs(cw), padding = thickness + ROUNDING * magnitude;

        // A point of the triangle is on the same side of all three edges, whichever way the triangle faces.
        double sideA = bu * cv - bv * cu, sideB = cu * av - cv * au, sideC = au * bv - av * bu;
        double rounding = ROUNDING * width * width + Double.MIN_NORMAL;
        double slackA = padding * (abs(bu - cu) + abs(bv - cv)) + rounding;
        double slackB = padding * (abs(cu - au) + abs(cv - av)) + rounding;
        double slackC = padding * (abs(au - bu) + abs(av - bv)) + rounding;
        if (!Branchless.areAllNegative(sideA - slackA, sideB - slackB, sideC - slackC)
                && !Branchless.areAllNegative(-sideA - slackA, -sideB - slackB, -sideC - slackC)) {
            return false;
        }
        // The edges rule out too little beyond the tip of a sliver, or if the ray lies in the triangle's plane.
        return !isBeside(au, bu, cu, padding)
                && !isBeside(av, bv, cv, padding)
                && reachesPlane(au, av, aw, bu - au, bv - av, bw - aw, cu - au, cv - av, cw - aw, padding, limit);
    }

    private static boolean isBeside(double a, double b, double c, double padding) {
        return Branchless.areAllNegative(a + padding, b + padding, c + padding)
                || Branchless.areAllNegative(padding - a, padding - b, padding - c);
    }

    /** Returns false if both ends of the ray are on one side of the plane. B and C are measured from A. */
    private boolean reachesPlane(
            double au,
            double av,
            double aw,
            double bu,
            double bv,
            double bw,
            double cu,
            double cv,
            double cw,
            double padding,
            double limit) {
        double normalU = bv * cw - bw * cv, normalV = bw * cu - bu * cw, normalW = bu * cv - bv * cu;
        double length = limit * motionW, distance = abs(au) + abs(av) + abs(aw) + abs(length);
        double sizeB = abs(bu) + abs(bv) + abs(bw), sizeC = abs(cu) + abs(cv) + abs(cw);
        double slack = padding * (abs(normalU) + abs(normalV) + abs(normalW))
                + (ROUNDING * sizeB * sizeC + Double.MIN_NORMAL) * (distance + padding)
                + Double.MIN_NORMAL;
        double atStart = normalU * au + normalV * av + normalW * aw, atEnd = atStart - normalW * length;
        return !((atStart > slack && atEnd > slack) || (atStart < -slack && atEnd < -slack));
    }
}
