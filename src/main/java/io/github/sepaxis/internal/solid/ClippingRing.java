package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

/**
 * Clips a convex polygon of many corners to another in linear time. The clipping lines must come in counter-clockwise
 * order. The corner that is farthest beyond each then moves round the polygon once, and only its neighbours need a
 * look.
 */
final class ClippingRing {
    /** A step down that is smaller than this is rounding, and must not stop the search for the farthest corner. */
    private static final double ROUNDING = 1e-15;

    private double[] us = new double[0], vs = new double[0];
    private int[] next = new int[0], previous = new int[0];
    private int used, size;

    /** The corner that was farthest beyond the last line, or -1 before the first. */
    private int farthest;

    private double normalU, normalV, limit;

    /** Takes corners in counter-clockwise order if the step is 1, and in clockwise order if it is -1. */
    void set(double[] cornerUs, double[] cornerVs, int count, int step, int lineCount) {
        int capacity = count + 2 * lineCount;
        if (capacity > us.length) {
            us = new double[capacity];
            vs = new double[capacity];
            next = new int[capacity];
            previous = new int[capacity];
        }
        System.arraycopy(cornerUs, 0, us, 0, count);
        System.arraycopy(cornerVs, 0, vs, 0, count);
        for (int i = 0; i < count; i++) {
            link(i, (i + step + count) % count);
        }
        used = size = count;
        farthest = -1;
    }

    /** Does what {@link Patch#clip} does. */
    void clip(double newNormalU, double newNormalV, double newLimit) {
        if (size == 0) {
            return;
        }
        normalU = newNormalU;
        normalV = newNormalV;
        limit = newLimit;
        findFarthest();
        double allowed = Patch.ON_LINE * (abs(normalU) + abs(normalV));
        if (beyond(farthest) <= allowed) {
            return;
        }
        int first = farthest, last = farthest;
        size--;
        for (; size > 0 && beyond(previous[first]) > allowed; size--) {
            first = previous[first];
        }
        for (; size > 0 && beyond(next[last]) > allowed; size--) {
            last = next[last];
        }
        if (size > 0) {
            int after = next[last];
            farthest = addCrossing(addCrossing(previous[first], previous[first], first), after, last);
            link(farthest, after);
        }
    }

    /** Replaces the corners of a patch, in the order in which they were given. */
    void copyTo(Patch target, int step) {
        target.clear();
        for (int i = 0, corner = Math.max(0, farthest); i < size; i++) {
            target.add(us[corner], vs[corner]);
            corner = step > 0 ? next[corner] : previous[corner];
        }
    }

    private void findFarthest() {
        boolean isFirst = farthest < 0;
        farthest = Math.max(0, farthest);
        for (int i = 1, corner = next[farthest]; i < size; i++, corner = next[corner]) {
            if (beyond(corner) > beyond(farthest)) {
                farthest = corner;
            } else if (!isFirst && beyond(corner) < beyond(farthest) - ROUNDING) {
                return;
            }
        }
    }

    /** Links the place where a side leaves the line's inside after a corner, and returns the new end of the chain. */
    private int addCrossing(int end, int inside, int outside) {
        double depth = -beyond(inside);
        if (depth <= 0) {
            return end;
        }
        double t = depth / (depth + beyond(outside));
        us[used] = us[inside] + t * (us[outside] - us[inside]);
        vs[used] = vs[inside] + t * (vs[outside] - vs[inside]);
        link(end, used);
        size++;
        return used++;
    }

    private double beyond(int corner) {
        return normalU * us[corner] + normalV * vs[corner] - limit;
    }

    private void link(int from, int to) {
        next[from] = to;
        previous[to] = from;
    }
}
