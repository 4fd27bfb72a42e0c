package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.solid.BoxCorners.Corner;

/**
 * Finds the corners that two {@link BoxFaces} share in one pass, where clipping to one side after another takes four.
 * It gives up when a vertex of one face is on an edge of the other, because rounding then decides which edges cross.
 *
 * <p>The reference face's sides are numbered counter-clockwise from the one at positive u. Corner s is where side s
 * ends.
 */
final class BoxOutline {
    /**
     * How far every vertex must be from the other face's edges. It must be far above rounding, or an edge could cross
     * the wrong side. A larger one only sends more pairs to the clipping.
     */
    private static final double CLEARANCE = 1e-9;

    /**
     * Stands in for a direction's zero component. An edge that is clear of a side then crosses it far beyond its ends.
     */
    private static final double LEAST_SLOPE = 1e-30;

    private static final int NO_SIDE = -1;

    private BoxOutline() {}

    /**
     * Adds the shared corners that are {@code leastDepth} deep, and returns their end. If it gives up, it adds none.
     */
    static Corner find(BoxFaces faces, double leastDepth, BoxCorners corners) {
        double pu = faces.halfP * faces.pU, pv = faces.halfP * faces.pV;
        double qu = faces.halfQ * faces.qU, qv = faces.halfQ * faces.qV;
        if (isDeepPartInside(faces, pu, pv, qu, qv, leastDepth)) {
            return addParallelogram(faces.centerU, faces.centerV, pu, pv, qu, qv, corners);
        }
        double turn = Branchless.withSignOf(faces.inverseArea, 1);
        return walk(faces, pu, pv, turn * qu, turn * qv, corners);
    }

    private static Corner addParallelogram(
            double u, double v, double pu, double pv, double qu, double qv, BoxCorners corners) {
        Corner end = corners.add(corners.first, u + pu + qu, v + pv + qv);
        end = corners.add(end, u - pu + qu, v - pv + qv);
        end = corners.add(end, u - pu - qu, v - pv - qv);
        return corners.add(end, u + pu - qu, v + pv - qv);
    }

    /**
     * Returns whether the part of the incident face that is deep enough lies wholly on the reference face. Only its own
     * vertices are then corners: one for a box on its tip, two on an edge, and four for a crate on a floor.
     */
    private static boolean isDeepPartInside(
            BoxFaces faces, double pu, double pv, double qu, double qv, double leastDepth) {
        double slopeP = faces.depthChange(pu, pv), slopeQ = faces.depthChange(qu, qv);
        double deepest = faces.depth(faces.centerU, faces.centerV) + abs(slopeP) + abs(slopeQ);

        // From the deepest vertex, the deep part reaches at most these fractions of the way along the two edges.
        double halfRange = 0.5 * (deepest - leastDepth + Patch.ON_LINE);
        double reachP = Math.min(1, halfRange / abs(slopeP)), reachQ = Math.min(1, halfRange / abs(slopeQ));
        double toMiddleP = Branchless.withSignOf(slopeP, 1 - reachP),
                toMiddleQ = Branchless.withSignOf(slopeQ, 1 - reachQ);
        double extentU = abs(faces.centerU + toMiddleP * pu + toMiddleQ * qu) + reachP * abs(pu) + reachQ * abs(qu);
        double extentV = abs(faces.centerV + toMiddleP * pv + toMiddleQ * qv) + reachP * abs(pv) + reachQ * abs(qv);
        return halfRange > 0 && extentU <= faces.halfU + Patch.ON_LINE && extentV <= faces.halfV + Patch.ON_LINE;
    }

    /**
     * Goes counter-clockwise round the incident face, and keeps the part of each edge that is on the reference face.
     * Between leaving that face and coming back, the outline follows the reference face's own corners.
     */
    private static Corner walk(BoxFaces faces, double pu, double pv, double qu, double qv, BoxCorners corners) {
        double halfU = faces.halfU, halfV = faces.halfV;
        int firstEntry = NO_SIDE, lastExit = NO_SIDE;
        boolean meetsAnEdge = false;
        Corner end = corners.first;
        // An edge is middle + t * along, for t from -1 to 1. From one edge to the next, both vectors turn a corner.
        double toMiddleU = qu, toMiddleV = qv, alongU = -pu, alongV = -pv;
        // Counting with a shift hides the loop's length from the JIT, which would otherwise unroll this long body.
        for (int edgesLeft = 0b1111; edgesLeft != 0; edgesLeft >>>= 1) {
            double middleU = faces.centerU + toMiddleU, middleV = faces.centerV + toMiddleV;
            double startU = middleU - alongU, startV = middleV - alongV;
            if (abs(abs(startU) - halfU) < CLEARANCE || abs(abs(startV) - halfV) < CLEARANCE) {
                return corners.first;
            }

            // The values of t between which the edge's line is in each of the reference face's two slabs.
            double inverseU = inverse(alongU), inverseV = inverse(alongV);
            double centerU = -middleU * inverseU, radiusU = halfU * abs(inverseU);
            double centerV = -middleV * inverseV, radiusV = halfV * abs(inverseV);
            double entryU = centerU - radiusU,
                    entryV = centerV - radiusV,
                    exitU = centerU + radiusU,
                    exitV = centerV + radiusV;
            double entry = Math.max(entryU, entryV), exit = Math.min(exitU, exitV);
            if (Branchless.areAllNegative(entry - exit, entry - 1, -1 - exit)) {
                meetsAnEdge = true;
                if (entry > -1) {
                    double u = middleU + entry * alongU, v = middleV + entry * alongV;
                    int side = sideAt(u, v, halfU, halfV);
                    if (side == NO_SIDE) {
                        return corners.first;
                    }
                    if (lastExit == NO_SIDE) {
                        firstEntry = side;
                    } else {
                        end = addCorners(lastExit, side, faces, corners, end);
                        lastExit = NO_SIDE;
                    }
                    end = corners.add(end, u, v);
                } else {
                    end = corners.add(end, startU, startV);
                }
                if (exit < 1) {
                    double u = middleU + exit * alongU, v = middleV + exit * alongV;
                    lastExit = sideAt(u, v, halfU, halfV);
                    if (lastExit == NO_SIDE) {
                        return corners.first;
                    }
                    end = corners.add(end, u, v);
                }
            }
            double nextU = -toMiddleU, nextV = -toMiddleV;
            toMiddleU = alongU;
            toMiddleV = alongV;
            alongU = nextU;
            alongV = nextV;
        }
        if (lastExit != NO_SIDE) {
            end = addCorners(lastExit, firstEntry, faces, corners, end);
        } else if (!meetsAnEdge && abs(faces.alongP(0, 0)) < faces.halfP && abs(faces.alongQ(0, 0)) < faces.halfQ) {
            // The reference face lies wholly on the incident one.
            end = addParallelogram(0, 0, halfU, 0, 0, halfV, corners);
        }
        return end;
    }

    private static double inverse(double component) {
        return 1 / (abs(component) < LEAST_SLOPE ? LEAST_SLOPE : component);
    }

    /** Returns the side that a point of the reference face's outline is on, or none if it is too near to a corner. */
    private static int sideAt(double u, double v, double halfU, double halfV) {
        double difference = (halfU - abs(u)) - (halfV - abs(v));
        int sideOfU = 2 * Branchless.signBit(u), sideOfV = 1 + 2 * Branchless.signBit(v);
        int side = sideOfV + Branchless.signBit(difference) * (sideOfU - sideOfV);
        return abs(difference) < CLEARANCE ? NO_SIDE : side;
    }

    /** Adds the reference face's corners on the way from one side to another. The mask makes the loop always end. */
    private static Corner addCorners(int fromSide, int toSide, BoxFaces faces, BoxCorners corners, Corner end) {
        for (int side = fromSide; side != (toSide & 3); side = (side + 1) & 3) {
            // Corners 1 and 2 have a negative u, and corners 2 and 3 a negative v.
            end = corners.add(end, (1 - ((side + 1) & 2)) * faces.halfU, (1 - (side & 2)) * faces.halfV);
        }
        return end;
    }
}
