package io.github.sepaxis.internal.geometry;

/**
 * Picks four corners of a convex outline that span most of it, and picks the same ones in every frame.
 *
 * <p>The four of greatest area would not do. A regular hexagon has many sets of equal area, and the jitter of a solver
 * would make them take turns. So each corner is the farthest in a direction that is oblique to the outline's sides.
 */
public final class FourCorners {
    /** A direction in the world. Any would do that a level is unlikely to be built along. */
    public static final double OBLIQUE_X = 0.83, OBLIQUE_Y = 0.47, OBLIQUE_Z = 0.29;

    /** How far the search for the two side corners leans along the diagonal, so that parallel sides never tie. */
    private static final double LEAN = 0.0737;

    private FourCorners() {}

    /**
     * Writes four indices in counter-clockwise order, of which some repeat if the outline is too thin to have four.
     *
     * @param uv the corners, as u0, v0, u1, v1 and so on
     * @param obliqueU the oblique direction's u, which like its v need not have unit length
     */
    public static void pick(double[] uv, int count, double obliqueU, double obliqueV, int[] out) {
        // The first search may find the middle of a long outline's side. Going to and fro from there finds its ends.
        int start = farthestAlong(uv, count, obliqueU, obliqueV);
        int first = farthestFrom(uv, count, start), opposite = farthestFrom(uv, count, first);
        double alongU = uv[2 * opposite] - uv[2 * first], alongV = uv[2 * opposite + 1] - uv[2 * first + 1];
        out[0] = first;
        out[1] = farthestBeside(uv, count, first, alongU, alongV);
        out[2] = opposite;
        out[3] = farthestBeside(uv, count, opposite, -alongU, -alongV);
    }

    private static int farthestAlong(double[] uv, int count, double directionU, double directionV) {
        int best = 0;
        for (int i = 1; i < count; i++) {
            if ((uv[2 * i] - uv[2 * best]) * directionU + (uv[2 * i + 1] - uv[2 * best + 1]) * directionV > 0) {
                best = i;
            }
        }
        return best;
    }

    /** Distances are skewed a little, so that two corners which mirror each other do not tie. */
    private static int farthestFrom(double[] uv, int count, int corner) {
        int best = corner;
        double greatest = 0;
        for (int i = 0; i < count; i++) {
            double u = uv[2 * i] - uv[2 * corner], v = uv[2 * i + 1] - uv[2 * corner + 1];
            double skewed = OBLIQUE_X * u + OBLIQUE_Y * v;
            double distance = u * u + v * v + LEAN * skewed * skewed;
            if (distance > greatest) {
                greatest = distance;
                best = i;
            }
        }
        return best;
    }

    /** Returns the corner that is farthest to the right of the diagonal which leaves a corner. */
    private static int farthestBeside(double[] uv, int count, int from, double alongU, double alongV) {
        int best = from;
        double greatest = 0, squaredLength = alongU * alongU + alongV * alongV;
        for (int i = 0; i < count; i++) {
            double u = uv[2 * i] - uv[2 * from], v = uv[2 * i + 1] - uv[2 * from + 1];
            double score = (u * alongV - v * alongU) * (squaredLength + LEAN * (u * alongU + v * alongV));
            if (score > greatest) {
                greatest = score;
                best = i;
            }
        }
        return best;
    }
}
