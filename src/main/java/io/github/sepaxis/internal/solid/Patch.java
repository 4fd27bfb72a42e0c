package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Tolerances;
import java.util.Arrays;

/**
 * A contact patch: a convex polygon in the u-v plane across the contact normal, with a depth that varies linearly over
 * it. Lengths are in units of the pair's size. The polygon may be as degenerate as a segment or a point.
 */
public final class Patch {
    /** Knows the two features of a contact, and can clip one to the other. */
    public interface Clipper {
        /**
         * Replaces the patch's corners by the incident feature, clipped to the reference feature grown by the slack.
         */
        void clipInto(Patch target, double slack);
    }

    /** How far clipping with slack can move a corner, as a Manhattan distance: by the slack along both u and v. */
    static final double MAX_CLIP_ERROR = 2 * Tolerances.POINT_SLACK;

    /**
     * The ratio of area to squared length below which a patch is a sliver, whose middle is that of its two ends. With a
     * smaller one, rounding decides the centroid. With a larger one, a thin triangle gets a point away from its
     * centroid.
     */
    private static final double SLIVER_RATIO = 1e-10;

    /**
     * How far outside a clipping line a corner may lie and still be kept. If smaller, rounding cuts an edge that runs
     * along the line at some arbitrary place. If larger, it uses up the error allowed to the width of a gap.
     */
    static final double ON_LINE = 1e-12;

    /** The corners, as u0, v0, u1, v1 and so on. */
    private double[] corners = new double[32];

    private double[] spare = new double[32];
    private int size;

    // Corner 0 can take over another corner's feature id (see PatchReduction). This is the offset to that corner.
    private double idOffsetU, idOffsetV;

    private double depthAtOrigin;
    private double depthSlopeU;
    private double depthSlopeV;

    void clear() {
        size = 0;
    }

    void add(double u, double v) {
        if (2 * size == corners.length) {
            corners = Arrays.copyOf(corners, 2 * corners.length);
        }
        put(corners, size++, u, v);
    }

    /** Replaces the corners by the four that lie at plus or minus p, plus or minus q, from a centre. */
    void setParallelogram(double u, double v, double pu, double pv, double qu, double qv) {
        put(corners, 0, u + pu + qu, v + pv + qv);
        put(corners, 1, u - pu + qu, v - pv + qv);
        put(corners, 2, u - pu - qu, v - pv - qv);
        put(corners, 3, u + pu - qu, v + pv - qv);
        size = 4;
    }

    void setDepth(double atOrigin, double slopeU, double slopeV) {
        depthAtOrigin = atOrigin;
        depthSlopeU = slopeU;
        depthSlopeV = slopeV;
    }

    int size() {
        return size;
    }

    /** Returns the corners as u0, v0, u1, v1 and so on, in an array that the next change may replace. */
    double[] corners() {
        return corners;
    }

    double u(int corner) {
        return corners[2 * corner];
    }

    double v(int corner) {
        return corners[2 * corner + 1];
    }

    /** Returns the u at which a corner's feature id is looked up. That is nearly always the corner's own. */
    double idU(int corner) {
        return u(corner) + (corner == 0 ? idOffsetU : 0);
    }

    double idV(int corner) {
        return v(corner) + (corner == 0 ? idOffsetV : 0);
    }

    double depth(int corner) {
        return depthAtOrigin + (depthSlopeU * u(corner) + depthSlopeV * v(corner));
    }

    int deepestCorner() {
        int deepest = 0;
        for (int i = 1; i < size; i++) {
            deepest = depth(i) > depth(deepest) ? i : deepest;
        }
        return deepest;
    }

    /** Keeps the part where {@code normalU * u + normalV * v <= limit} (Sutherland-Hodgman). */
    void clip(double normalU, double normalV, double limit) {
        if (size == 0) {
            return;
        }
        // Rounding can dent the polygon, and at worst every side then crosses the line and adds a corner.
        if (spare.length < 4 * size) {
            spare = new double[8 * size];
        }
        double[] kept = spare;
        double leastInside = -ON_LINE * (Math.abs(normalU) + Math.abs(normalV));
        int count = 0;
        double fromU = u(size - 1);
        double fromV = v(size - 1);
        double fromInside = limit - (normalU * fromU + normalV * fromV);
        for (int i = 0; i < size; i++) {
            double u = u(i);
            double v = v(i);
            double inside = limit - (normalU * u + normalV * v);
            if (fromInside * inside < 0 && (fromInside < leastInside || inside < leastInside)) {
                double t = fromInside / (fromInside - inside);
                put(kept, count++, fromU + t * (u - fromU), fromV + t * (v - fromV));
            }
            if (inside >= leastInside) {
                put(kept, count++, u, v);
            }
            fromU = u;
            fromV = v;
            fromInside = inside;
        }
        spare = corners;
        corners = kept;
        size = count;
    }

    /**
     * Cuts off what lies beyond the bounds of some corners. At a sharp tip, sides that allow any slack meet far beyond
     * it.
     */
    void clipToBoundsOf(double[] us, double[] vs, int count, double slack) {
        double minU = us[0], maxU = minU, minV = vs[0], maxV = minV;
        for (int i = 1; i < count; i++) {
            minU = Math.min(minU, us[i]);
            maxU = Math.max(maxU, us[i]);
            minV = Math.min(minV, vs[i]);
            maxV = Math.max(maxV, vs[i]);
        }
        for (int i = 0; i < size; i++) {
            if (u(i) < minU - slack || u(i) > maxU + slack || v(i) < minV - slack || v(i) > maxV + slack) {
                clip(1, 0, maxU + slack);
                clip(-1, 0, slack - minU);
                clip(0, 1, maxV + slack);
                clip(0, -1, slack - minV);
                return;
            }
        }
    }

    /**
     * Does the same as {@link #clipOnce}, along a normal on which the features are known to meet. If they only graze
     * each other, rounding can clip everything away, so a second attempt allows a little slack.
     */
    boolean clipWithRetry(Clipper clipper, double leastDepth, double requiredDepth) {
        if (clipOnce(clipper, 0, leastDepth, requiredDepth)) {
            return true;
        }
        if (!clipOnce(clipper, Tolerances.POINT_SLACK, leastDepth, requiredDepth)) {
            return false;
        }
        // The slack turns what is really one point into a tiny polygon, whose corners may each be off by the error.
        mergeCloserThan(2 * MAX_CLIP_ERROR);
        return true;
    }

    /**
     * Clips, drops the corners shallower than {@code leastDepth}, and returns whether any is {@code requiredDepth}
     * deep.
     */
    boolean clipOnce(Clipper clipper, double slack, double leastDepth, double requiredDepth) {
        clipper.clipInto(this, slack);
        int count = 0;
        boolean anyIsDeepEnough = false;
        for (int i = 0; i < size; i++) {
            double depth = depth(i);
            if (depth >= leastDepth) {
                put(corners, count++, u(i), v(i));
            }
            anyIsDeepEnough |= depth >= requiredDepth;
        }
        size = count;
        idOffsetU = 0;
        idOffsetV = 0;
        return anyIsDeepEnough;
    }

    /** Merges neighbouring corners that are within this Manhattan distance, keeping the deeper one. */
    void mergeCloserThan(double distance) {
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
        double[] rotated = spare;
        for (int i = 0; i < size; i++) {
            int from = first + i < size ? first + i : first + i - size;
            put(rotated, i, u(from), v(from));
        }
        spare = corners;
        corners = rotated;
    }

    /** Keeps the corners that the first {@code count} indices name, in that order. */
    void keepOnly(int[] indices, int count) {
        double[] kept = spare;
        for (int i = 0; i < count; i++) {
            put(kept, i, u(indices[i]), v(indices[i]));
        }
        spare = corners;
        corners = kept;
        size = count;
    }

    /** Moves corner 0, which keeps the feature id of the place where it was. */
    void moveFirstTo(double u, double v) {
        idOffsetU = u(0) - u;
        idOffsetV = v(0) - v;
        put(corners, 0, u, v);
    }

    /** Replaces the corners, of which there must be some, by one: the centroid, or the midpoint of a sliver. */
    void collapseToMiddle() {
        double area = 0;
        double momentU = 0;
        double momentV = 0;
        double extent = 0;
        double lastU = 0;
        double lastV = 0;
        for (int i = 1; i < size; i++) {
            double u = u(i) - u(0);
            double v = v(i) - v(0);
            // The areas are unsigned, so that rounding can never put the centroid outside the corners.
            double triangle = Math.abs(lastU * v - lastV * u);
            area += triangle;
            momentU += triangle * (lastU + u);
            momentV += triangle * (lastV + v);
            extent += u * u + v * v;
            lastU = u;
            lastV = v;
        }
        if (area > SLIVER_RATIO * extent) {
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
