package io.github.sepaxis.internal.clip;

import io.github.sepaxis.internal.flat.Tolerances;
import java.util.Arrays;

/**
 * A convex polygon in the plane of a reference face, with a penetration depth at each corner, that can be clipped.
 *
 * <p>Lengths are in units of the pair's size. The polygon may be as degenerate as a segment or a point.
 */
public final class Patch {
    private static final int STRIDE = 3;

    private double[] corners = new double[32 * STRIDE];
    private double[] spare = new double[32 * STRIDE];
    private int size;

    public void clear() {
        size = 0;
    }

    public void add(double u, double v, double depth) {
        if (size * STRIDE == corners.length) {
            corners = Arrays.copyOf(corners, 2 * corners.length);
        }
        put(corners, size++, u, v, depth);
    }

    public int size() {
        return size;
    }

    public double u(int corner) {
        return corners[corner * STRIDE];
    }

    public double v(int corner) {
        return corners[corner * STRIDE + 1];
    }

    public double depth(int corner) {
        return corners[corner * STRIDE + 2];
    }

    /** Returns the greatest depth, or negative infinity if nothing is left. */
    public double deepest() {
        double deepest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            deepest = Math.max(deepest, depth(i));
        }
        return deepest;
    }

    /** Keeps the part where {@code normalU * u + normalV * v <= limit} (Sutherland-Hodgman). */
    public void clip(double normalU, double normalV, double limit) {
        if (size == 0) {
            return;
        }
        if (spare.length < 2 * size * STRIDE) {
            spare = new double[4 * size * STRIDE];
        }
        double[] kept = spare;
        int count = 0;
        double fromU = u(size - 1);
        double fromV = v(size - 1);
        double fromDepth = depth(size - 1);
        double fromRoom = limit - (normalU * fromU + normalV * fromV);
        for (int i = 0; i < size; i++) {
            double u = u(i);
            double v = v(i);
            double depth = depth(i);
            double room = limit - (normalU * u + normalV * v);
            if (fromRoom * room < 0) {
                double t = fromRoom / (fromRoom - room);
                put(
                        kept,
                        count++,
                        fromU + t * (u - fromU),
                        fromV + t * (v - fromV),
                        fromDepth + t * (depth - fromDepth));
            }
            if (room >= 0) {
                put(kept, count++, u, v, depth);
            }
            fromU = u;
            fromV = v;
            fromDepth = depth;
            fromRoom = room;
        }
        spare = corners;
        corners = kept;
        size = count;
    }

    /** Drops the corners that are less deep than this. */
    public void keepAtLeast(double depth) {
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (depth(i) >= depth) {
                put(corners, count++, u(i), v(i), depth(i));
            }
        }
        size = count;
    }

    /** Replaces the corners, of which there must be some, by one: the centroid, or the midpoint of a sliver. */
    public void collapseToMiddle() {
        double area = 0;
        double momentU = 0;
        double momentV = 0;
        double minU = 0;
        double maxU = 0;
        double minV = 0;
        double maxV = 0;
        double depths = depth(0);
        double lastU = 0;
        double lastV = 0;
        for (int i = 1; i < size; i++) {
            double u = u(i) - u(0);
            double v = v(i) - v(0);
            // Unsigned, so that rounding can never put the centroid outside the corners.
            double triangle = Math.abs(lastU * v - lastV * u);
            area += triangle;
            momentU += triangle * (lastU + u);
            momentV += triangle * (lastV + v);
            minU = Math.min(minU, u);
            maxU = Math.max(maxU, u);
            minV = Math.min(minV, v);
            maxV = Math.max(maxV, v);
            depths += depth(i);
            lastU = u;
            lastV = v;
        }
        double extent = maxU - minU + maxV - minV;
        boolean sliver = area <= Tolerances.POINT_SLACK * extent * extent;
        double middleU = sliver ? (minU + maxU) / 2 : momentU / (3 * area);
        double middleV = sliver ? (minV + maxV) / 2 : momentV / (3 * area);
        put(corners, 0, u(0) + middleU, v(0) + middleV, depths / size);
        size = 1;
    }

    private static void put(double[] corners, int corner, double u, double v, double depth) {
        int at = corner * STRIDE;
        corners[at] = u;
        corners[at + 1] = v;
        corners[at + 2] = depth;
    }
}
