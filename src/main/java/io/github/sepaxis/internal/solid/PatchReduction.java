package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.FourCorners;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * Reduces a patch to four corners, of which one is the deepest.
 *
 * <p>Two boxes keep the three that add the most area to it, in {@link BoxCorners}. A face with more sides has many such
 * sets, and the deepest corner wanders round it as a solver jitters. So all other shapes keep the corners that {@link
 * FourCorners} picks without looking at their depths.
 */
final class PatchReduction {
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
}
