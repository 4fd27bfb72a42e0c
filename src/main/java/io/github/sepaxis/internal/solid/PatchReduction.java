package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/** Reduces a patch to the four corners that hold it best: the deepest, and with it those of the largest area. */
public final class PatchReduction {
    // Any direction would do that a level is unlikely to be built along.
    private static final double OBLIQUE_X = 0.83, OBLIQUE_Y = 0.47, OBLIQUE_Z = 0.29;

    private PatchReduction() {}

    /** Returns the component of a fixed world direction along an axis, for placing the viewpoint of {@link #keep}. */
    public static double oblique(double x, double y, double z) {
        return OBLIQUE_X * x + OBLIQUE_Y * y + OBLIQUE_Z * z;
    }

    /**
     * Of corners that are equally deep, keeps the one farthest from a viewpoint. That is never the middle of a side,
     * and is the same corner from frame to frame if the viewpoint does not depend on which shape is the reference.
     */
    public static void keep(Patch patch, double viewU, double viewV) {
        patch.mergeCloserThan(Tolerances.SAME_CORNER);
        int size = patch.size();
        if (size <= ManifoldResult.MAX_SIZE) {
            return;
        }
        int first = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double u = patch.u(i) - viewU, v = patch.v(i) - viewV;
            double score = patch.depth(i) + Tolerances.AXIS_PREFERENCE * Math.sqrt(u * u + v * v);
            if (score > best) {
                best = score;
                first = i;
            }
        }
        patch.startAt(first);
        nameAfterDisplacedCorner(patch);

        // For each diagonal from corner 0, the best corner on either side only ever moves forwards.
        int bestBefore = 1, bestOpposite = 2, bestAfter = 3;
        double bestArea = -1;
        int before = 1, after = 3;
        for (int opposite = 2; opposite < size - 1; opposite++) {
            before = farthestFromDiagonal(patch, opposite, before, opposite - 1);
            after = farthestFromDiagonal(patch, opposite, Math.max(after, opposite + 1), size - 1);
            double area = twiceArea(patch, before, opposite) + twiceArea(patch, opposite, after);
            if (area > bestArea) {
                bestArea = area;
                bestBefore = before;
                bestOpposite = opposite;
                bestAfter = after;
            }
        }
        patch.keepFirstAnd(bestBefore, bestOpposite, bestAfter);
    }

    /**
     * On equal stacked shapes the deepest corner is now and then where two almost coincident sides cross. It takes the
     * place of the true corner beside it, and so takes that corner's name.
     */
    private static void nameAfterDisplacedCorner(Patch patch) {
        int last = patch.size() - 1;
        double nextU = patch.u(1) - patch.u(0), nextV = patch.v(1) - patch.v(0);
        double lastU = patch.u(last) - patch.u(0), lastV = patch.v(last) - patch.v(0);
        if (twiceArea(patch, 1, last) < -Tolerances.VERTEX_SNAP * (nextU * lastU + nextV * lastV)) {
            patch.nameFirstAfter(nextU * nextU + nextV * nextV < lastU * lastU + lastV * lastV ? 1 : last);
        }
    }

    private static int farthestFromDiagonal(Patch patch, int opposite, int from, int last) {
        int corner = from;
        while (corner < last && twiceArea(patch, corner + 1, opposite) >= twiceArea(patch, corner, opposite)) {
            corner++;
        }
        return corner;
    }

    private static double twiceArea(Patch patch, int i, int j) {
        double u = patch.u(0), v = patch.v(0);
        return Math.abs((patch.u(i) - u) * (patch.v(j) - v) - (patch.v(i) - v) * (patch.u(j) - u));
    }
}
