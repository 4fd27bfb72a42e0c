package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.FourCorners;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * Reduces a patch to four corners, of which one is the deepest.
 *
 * <p>Two boxes keep the three that add the most area to it, which for rectangles are nearly always the same ones. A
 * face with more sides has many such sets, and the deepest corner wanders round it as a solver jitters. So all other
 * shapes keep the corners that {@link FourCorners} picks without looking at their depths.
 */
final class PatchReduction {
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

    /**
     * By how much a corner must be deeper than all the picked ones to displace one. If smaller, rounding moves the
     * points of a contact that lies flat. If larger, it uses up the error allowed to a penetration.
     */
    private static final double CLEARLY_DEEPER = 1e-12;

    /**
     * The fraction of the patch's width within which the deepest corner replaces a picked one, even if there is room
     * for both. If smaller, the two could share an id. If larger, a triangle loses a good part of its area.
     */
    private static final double SAME_REGION = 0.0737;

    private PatchReduction() {}

    /**
     * Keeps at most four corners, whose ids do not depend on which corner is deepest. If the deepest is not among those
     * picked, it replaces the nearest of them and inherits its id.
     *
     * @param obliqueU the u of the oblique direction of {@link FourCorners}
     * @param picked scratch for four indices
     */
    static void keepSteadyFour(Patch patch, double obliqueU, double obliqueV, int[] picked) {
        patch.mergeCloserThan(Tolerances.SAME_CORNER);
        if (patch.size() <= ManifoldResult.MAX_SIZE) {
            return;
        }
        int deepest = patch.deepestCorner();
        double u = patch.u(deepest), v = patch.v(deepest), depth = patch.depth(deepest);
        FourCorners.pick(patch.corners(), patch.size(), obliqueU, obliqueV, picked);
        patch.keepOnly(picked, removeRepeats(picked));
        if (depth <= patch.depth(patch.deepestCorner()) + CLEARLY_DEEPER) {
            return;
        }
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY, greatest = 0;
        for (int i = 0; i < patch.size(); i++) {
            double squared = (patch.u(i) - u) * (patch.u(i) - u) + (patch.v(i) - v) * (patch.v(i) - v);
            greatest = Math.max(greatest, squared);
            if (squared < least) {
                least = squared;
                nearest = i;
            }
        }
        if (patch.size() < ManifoldResult.MAX_SIZE && least > SAME_REGION * SAME_REGION * greatest) {
            patch.add(u, v);
        } else {
            patch.startAt(nearest);
            patch.moveFirstTo(u, v);
        }
    }

    /** Moves the distinct indices to the front, and returns their number. Repeats follow what they repeat. */
    private static int removeRepeats(int[] indices) {
        int count = 1;
        for (int i = 1; i < indices.length; i++) {
            if (indices[i] != indices[count - 1] && indices[i] != indices[0]) {
                indices[count++] = indices[i];
            }
        }
        return count;
    }

    /** Returns how far along an axis the viewpoint of {@link #keepLargestFour} is from between the faces' centres. */
    static double viewpointOffset(double axisX, double axisY, double axisZ) {
        return FourCorners.OBLIQUE_X * axisX + FourCorners.OBLIQUE_Y * axisY + FourCorners.OBLIQUE_Z * axisZ;
    }

    /**
     * Keeps at most four corners. Of several that are deepest, it starts from the one farthest from a viewpoint. That
     * is never the middle of a side, and it is the same corner in every frame, as long as the viewpoint does not depend
     * on which shape is the reference.
     */
    static void keepLargestFour(Patch patch, double viewU, double viewV) {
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
