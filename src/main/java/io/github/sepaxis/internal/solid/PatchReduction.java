package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/** Reduces a patch to the four corners that support it best: the deepest, and the three that add the most area. */
final class PatchReduction {
    // A fixed direction in the world. It is arbitrary, except that a level's walls are unlikely to run along it.
    private static final double OBLIQUE_X = 0.83, OBLIQUE_Y = 0.47, OBLIQUE_Z = 0.29;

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

    private PatchReduction() {}

    /** Returns how far along an axis to move the viewpoint of {@link #keepFour} from between the two faces' centres. */
    static double viewpointOffset(double axisX, double axisY, double axisZ) {
        return OBLIQUE_X * axisX + OBLIQUE_Y * axisY + OBLIQUE_Z * axisZ;
    }

    /**
     * Keeps at most four corners. Of several that are deepest, it starts from the one farthest from a viewpoint. That
     * is never the middle of a side, and it is the same corner in every frame, as long as the viewpoint does not depend
     * on which shape is the reference.
     */
    static void keepFour(Patch patch, double viewU, double viewV) {
        patch.mergeCloserThan(Tolerances.SAME_CORNER);
        int size = patch.size();
        if (size <= ManifoldResult.MAX_SIZE) {
            return;
        }
        patch.startAt(deepestCorner(patch, viewU, viewV));
        inheritIdOfDisplacedCorner(patch);

        // Each diagonal from corner 0 splits the four into two triangles. As the diagonal turns, the best third corner
        // of each triangle only moves forwards, so one pass finds the largest area.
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

    private static int deepestCorner(Patch patch, double viewU, double viewV) {
        int deepest = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < patch.size(); i++) {
            double u = patch.u(i) - viewU, v = patch.v(i) - viewV;
            double score = patch.depth(i) + TIE_BREAK_WEIGHT * Math.sqrt(u * u + v * v);
            if (score > best) {
                best = score;
                deepest = i;
            }
        }
        return deepest;
    }

    /**
     * When equal shapes are stacked, two sides almost coincide, and the deepest corner can be the kink where they
     * cross. It then pushes the real corner next to it out of the four. The kink takes over that corner's id, so that a
     * solver can carry the impulse over.
     */
    private static void inheritIdOfDisplacedCorner(Patch patch) {
        int last = patch.size() - 1;
        double nextU = patch.u(1) - patch.u(0), nextV = patch.v(1) - patch.v(0);
        double lastU = patch.u(last) - patch.u(0), lastV = patch.v(last) - patch.v(0);
        if (twiceArea(patch, 1, last) < -KINK_TANGENT * (nextU * lastU + nextV * lastV)) {
            patch.takeFirstIdFrom(nextU * nextU + nextV * nextV < lastU * lastU + lastV * lastV ? 1 : last);
        }
    }

    private static int farthestFromDiagonal(Patch patch, int opposite, int from, int last) {
        int corner = from;
        while (corner < last && twiceArea(patch, corner + 1, opposite) >= twiceArea(patch, corner, opposite)) {
            corner++;
        }
        return corner;
    }

    /** Returns twice the area of the triangle between corners 0, i and j. */
    private static double twiceArea(Patch patch, int i, int j) {
        double u = patch.u(0), v = patch.v(0);
        return abs((patch.u(i) - u) * (patch.v(j) - v) - (patch.v(i) - v) * (patch.u(j) - u));
    }
}
