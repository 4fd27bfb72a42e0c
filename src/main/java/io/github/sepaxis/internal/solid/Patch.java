package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Tolerances;
import java.util.Arrays;

/**
 * A convex polygon in the plane of a reference face, which can be clipped, and a depth that is affine over that plane.
 *
 * <p>Lengths are in units of the pair's size. The polygon may be as degenerate as a segment or a point.
 */
public final class Patch {
    // u0, v0, u1, v1 and so on.
    private double[] corners = new double[32];
    private double[] spare = new double[32];
    private int size;

    // From corner 0 to the place whose features name it.
    private double namingU, namingV;

    private double depthAtOrigin;
    private double depthPerU;
    private double depthPerV;

    public void clear() {
        size = 0;
    }

    public void add(double u, double v) {
        if (2 * size == corners.length) {
            corners = Arrays.copyOf(corners, 2 * corners.length);
        }
        put(corners, size++, u, v);
    }

    /** Replaces the corners by the four that lie at plus or minus p, plus or minus q, from a centre. */
    public void setParallelogram(double u, double v, double pu, double pv, double qu, double qv) {
        put(corners, 0, u + pu + qu, v + pv + qv);
        put(corners, 1, u - pu + qu, v - pv + qv);
        put(corners, 2, u - pu - qu, v - pv - qv);
        put(corners, 3, u + pu - qu, v + pv - qv);
        size = 4;
    }

    public void setDepth(double atOrigin, double perU, double perV) {
        depthAtOrigin = atOrigin;
        depthPerU = perU;
        depthPerV = perV;
    }

    public int size() {
        return size;
    }

    public double u(int corner) {
        return corners[2 * corner];
    }

    public double v(int corner) {
        return corners[2 * corner + 1];
    }

    /** Returns the u of the place whose features name a corner. That is nearly always the corner itself. */
    public double namingU(int corner) {
        return u(corner) + (corner == 0 ? namingU : 0);
    }

    public double namingV(int corner) {
        return v(corner) + (corner == 0 ? namingV : 0);
    }

    public void nameFirstAfter(int corner) {
        namingU = corner == 0 ? 0 : u(corner) - u(0);
        namingV = corner == 0 ? 0 : v(corner) - v(0);
    }

    public double depth(int corner) {
        return depthAtOrigin + (depthPerU * u(corner) + depthPerV * v(corner));
    }

    /** Keeps the part where {@code normalU * u + normalV * v <= limit} (Sutherland-Hodgman). */
    public void clip(double normalU, double normalV, double limit) {
        if (size == 0) {
            return;
        }
        // Rounding can dent the polygon, so that every side crosses the line.
        if (spare.length < 4 * size) {
            spare = new double[8 * size];
        }
        double[] kept = spare;
        int count = 0;
        double fromU = u(size - 1);
        double fromV = v(size - 1);
        double fromRoom = limit - (normalU * fromU + normalV * fromV);
        for (int i = 0; i < size; i++) {
            double u = u(i);
            double v = v(i);
            double room = limit - (normalU * u + normalV * v);
            if (fromRoom * room < 0) {
                double t = fromRoom / (fromRoom - room);
                put(kept, count++, fromU + t * (u - fromU), fromV + t * (v - fromV));
            }
            put(kept, count, u, v);
            count += Branchless.isAtLeast(room, 0);
            fromU = u;
            fromV = v;
            fromRoom = room;
        }
        spare = corners;
        corners = kept;
        size = count;
    }

    /**
     * Drops the corners that are less deep than {@code least}, and returns whether any is as deep as {@code wanted}.
     */
    public boolean keepAtLeast(double least, double wanted) {
        int count = 0;
        int reached = 0;
        for (int i = 0; i < size; i++) {
            double depth = depth(i);
            put(corners, count, u(i), v(i));
            count += Branchless.isAtLeast(depth, least);
            reached |= Branchless.isAtLeast(depth, wanted);
        }
        size = count;
        nameFirstAfter(0);
        return reached != 0;
    }

    /** Of neighbouring corners that are within this distance, keeps the deeper. */
    public void mergeCloserThan(double distance) {
        int count = 1;
        for (int i = 1; i < size; i++) {
            if (isApart(i, count - 1, distance)) {
                put(corners, count++, u(i), v(i));
            } else {
                keepDeeper(count - 1, i);
            }
        }
        if (count > 1 && !isApart(0, count - 1, distance)) {
            keepDeeper(0, --count);
        }
        size = count;
    }

    private void keepDeeper(int kept, int other) {
        if (depth(other) > depth(kept)) {
            put(corners, kept, u(other), v(other));
        }
    }

    private boolean isApart(int i, int j, double distance) {
        return Math.abs(u(i) - u(j)) + Math.abs(v(i) - v(j)) > distance;
    }

    /** Renumbers the corners, in the same order, so that this one is the first. */
    void startAt(int first) {
        if (spare.length < corners.length) {
            spare = new double[corners.length];
        }
        double[] turned = spare;
        for (int i = 0; i < size; i++) {
            int from = first + i - size;
            from += size & (from >> 31);
            put(turned, i, u(from), v(from));
        }
        spare = corners;
        corners = turned;
    }

    /** Keeps corner 0 and three more, given in ascending order. */
    void keepFirstAnd(int second, int third, int fourth) {
        put(corners, 1, u(second), v(second));
        put(corners, 2, u(third), v(third));
        put(corners, 3, u(fourth), v(fourth));
        size = 4;
    }

    /** Replaces the corners, of which there must be some, by one: the centroid, or the midpoint of a sliver. */
    public void collapseToMiddle() {
        double area = 0;
        double momentU = 0;
        double momentV = 0;
        double extent = 0;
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
            extent += u * u + v * v;
            lastU = u;
            lastV = v;
        }
        if (area > Tolerances.POINT_SLACK * extent) {
            put(corners, 0, u(0) + momentU / (3 * area), v(0) + momentV / (3 * area));
        } else {
            int end = farthestFrom(0);
            int otherEnd = farthestFrom(end);
            put(corners, 0, (u(end) + u(otherEnd)) / 2, (v(end) + v(otherEnd)) / 2);
        }
        size = 1;
    }

    private int farthestFrom(int corner) {
        int farthest = corner;
        double greatest = 0;
        for (int i = 0; i < size; i++) {
            double u = u(i) - u(corner);
            double v = v(i) - v(corner);
            if (u * u + v * v > greatest) {
                greatest = u * u + v * v;
                farthest = i;
            }
        }
        return farthest;
    }

    private static void put(double[] corners, int corner, double u, double v) {
        corners[2 * corner] = u;
        corners[2 * corner + 1] = v;
    }
}
