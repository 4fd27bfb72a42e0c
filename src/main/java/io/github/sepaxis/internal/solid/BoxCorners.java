package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * The corners of two boxes' patch that are deep enough to report, in their order round it, and their reduction to four.
 *
 * <p>They are a chain of objects and not an array, because the JIT checks every index into an array. In loops as short
 * as these, that takes more instructions than the arithmetic does. The chain never changes, since storing a reference
 * is slow too. Whoever adds corners holds the end of those in use, and passes it along.
 */
final class BoxCorners {
    /**
     * Of equally deep corners, the one farthest from a <i>viewpoint</i> wins: its distance times this weight is added
     * to each corner's depth. If smaller, rounding picks among corners that are equally deep. If larger, the deepest
     * corner can lose by more than a penetration may be off.
     */
    private static final double TIE_BREAK_WEIGHT = 1e-12;

    /**
     * The tangent of the turn, about 4 degrees, below which a corner is only a kink in a side. It must exceed how far
     * stacked shapes twist against each other, and stay below the turn at the real corners of a face.
     */
    private static final double KINK_TANGENT = 0.0737;

    /** Two rectangles share at most eight corners, but rounding can let each of four clips add half as many again. */
    private static final int CAPACITY = 20;

    /** A corner, where {@link BoxFaces} measures it. */
    static final class Corner {
        double u, v, depth;
        final int index;
        final Corner next;

        private Corner(int index) {
            this.index = index;
            next = index < CAPACITY ? new Corner(index + 1) : this;
        }

        private void set(double u, double v, double depth) {
            this.u = u;
            this.v = v;
            this.depth = depth;
        }
    }

    final Corner first = new Corner(0);

    /** Where the first corner's feature id is looked up, relative to it. That is nearly always its own place. */
    double idOffsetU, idOffsetV;

    private final BoxFaces faces;
    private double leastDepth;

    BoxCorners(BoxFaces faces) {
        this.faces = faces;
    }

    /** Begins a patch that leaves out corners shallower than this. Its end is {@link #first}. */
    void start(double leastDepth) {
        this.leastDepth = leastDepth;
        idOffsetU = 0;
        idOffsetV = 0;
    }

    /** Adds a corner if it is deep enough, and returns the new end. */
    Corner add(Corner end, double u, double v) {
        double depth = faces.depth(u, v);
        end.set(u, v, depth);
        return depth >= leastDepth ? end.next : end;
    }

    boolean isAnyAsDeepAs(double depth, Corner end) {
        for (Corner corner = first; corner != end; corner = corner.next) {
            if (corner.depth >= depth) {
                return true;
            }
        }
        return false;
    }

    /**
     * Of more than four distinct corners, keeps the deepest and the three that add the most area to it. For rectangles
     * those are nearly always the same from frame to frame. Returns the new end.
     */
    Corner keepLargestFour(Corner end) {
        if (end.index <= ManifoldResult.MAX_SIZE) {
            return end;
        }
        Corner beforeDeepest = beforeDeepest(end), deepest = after(beforeDeepest, end), second = after(deepest, end);
        inheritIdOfDisplacedCorner(beforeDeepest, deepest, second);

        // Each diagonal from the deepest corner splits the four into two triangles. As the diagonal turns, the best
        // third corner of each triangle only moves forwards, so one pass finds the largest area.
        Corner left = second, opposite = after(second, end), right = opposite;
        Corner bestLeft = left, bestOpposite = opposite, bestRight = right;
        double bestArea = -1;
        for (; opposite != beforeDeepest; opposite = after(opposite, end)) {
            right = right == opposite ? after(opposite, end) : right;
            left = farthestFromDiagonal(deepest, opposite, left, opposite, end);
            right = farthestFromDiagonal(deepest, opposite, right, deepest, end);
            double area = twiceArea(deepest, left, opposite) + twiceArea(deepest, right, opposite);
            if (area > bestArea) {
                bestArea = area;
                bestLeft = left;
                bestOpposite = opposite;
                bestRight = right;
            }
        }
        return keep(deepest, bestLeft, bestOpposite, bestRight);
    }

    /**
     * Of several deepest corners, the one farthest from a viewpoint wins. That is never the middle of a side, and it is
     * the same corner in every frame, because the viewpoint does not depend on which box is the reference.
     */
    private Corner beforeDeepest(Corner end) {
        double viewU = faces.viewpointU(), viewV = faces.viewpointV(), best = Double.NEGATIVE_INFINITY;
        Corner beforeBest = first;
        for (Corner before = first; before != end; before = before.next) {
            Corner corner = after(before, end);
            double u = corner.u - viewU, v = corner.v - viewV;
            double score = corner.depth + TIE_BREAK_WEIGHT * Math.sqrt(u * u + v * v);
            if (score > best) {
                best = score;
                beforeBest = before;
            }
        }
        return beforeBest;
    }

    /**
     * When equal boxes are stacked, two sides almost coincide, and the deepest corner can be the kink where they cross.
     * It then pushes the real corner next to it out of the four. The kink takes over that corner's id, so that a solver
     * can carry the impulse over.
     */
    private void inheritIdOfDisplacedCorner(Corner previous, Corner deepest, Corner next) {
        double nextU = next.u - deepest.u, nextV = next.v - deepest.v;
        double previousU = previous.u - deepest.u, previousV = previous.v - deepest.v;
        if (twiceArea(deepest, next, previous) < -KINK_TANGENT * (nextU * previousU + nextV * previousV)) {
            boolean nextIsNearer = nextU * nextU + nextV * nextV < previousU * previousU + previousV * previousV;
            idOffsetU = nextIsNearer ? nextU : previousU;
            idOffsetV = nextIsNearer ? nextV : previousV;
        }
    }

    /** Goes forwards from a corner for as long as that leads away from the diagonal, but stops short of a limit. */
    private Corner farthestFromDiagonal(Corner deepest, Corner opposite, Corner from, Corner limit, Corner end) {
        Corner farthest = from, next = after(from, end);
        while (next != limit && twiceArea(deepest, next, opposite) >= twiceArea(deepest, farthest, opposite)) {
            farthest = next;
            next = after(next, end);
        }
        return farthest;
    }

    private Corner keep(Corner a, Corner b, Corner c, Corner d) {
        // These may be among the first four, so all are read before any is overwritten.
        double bu = b.u, bv = b.v, bDepth = b.depth, cu = c.u, cv = c.v, cDepth = c.depth;
        double du = d.u, dv = d.v, dDepth = d.depth;
        Corner second = first.next, third = second.next, fourth = third.next;
        first.set(a.u, a.v, a.depth);
        second.set(bu, bv, bDepth);
        third.set(cu, cv, cDepth);
        fourth.set(du, dv, dDepth);
        return fourth.next;
    }

    /** Returns the next corner, going round. */
    private Corner after(Corner corner, Corner end) {
        return corner.next == end ? first : corner.next;
    }

    private static double twiceArea(Corner a, Corner b, Corner c) {
        return abs((b.u - a.u) * (c.v - a.v) - (b.v - a.v) * (c.u - a.u));
    }
}
