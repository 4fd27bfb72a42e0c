package io.github.sepaxis.internal.geometry;

/**
 * Picks four corners of a convex outline that span most of it, and picks the same ones in every frame.
 *
 * <p>The four of greatest area would not do. A regular hexagon has many sets of equal area, and the jitter of a solver
 * would make them take turns. So every search here is skewed, starting from a direction that is oblique to the
 * outline's sides. Nothing else about the axes u and v matters, not even their handedness, so the choice is the same
 * from whichever shape the outline is seen.
 *
 * <p>The constants are not round numbers, so that no regular outline sits exactly on a tie.
 */
public final class FourCorners {
    /** A direction in the world. Any would do that a level is unlikely to be built along. */
    public static final double OBLIQUE_X = 0.83, OBLIQUE_Y = 0.47, OBLIQUE_Z = 0.29;

    /** How strongly the searches are skewed. If smaller, jitter decides more often. If larger, it costs more area. */
    private static final double LEAN = 0.137;

    /** How many times more area a second corner on one side of the diagonal must add than a first on the other. */
    private static final double SAME_SIDE_HANDICAP = 1.37;

    /**
     * The fraction of the other three's area below which a fourth corner is only a kink in a side, as where the sides
     * of two stacked triangles cross. Such kinks come and go.
     */
    private static final double KINK_AREA = 0.0237;

    private FourCorners() {}

    /**
     * Writes four indices in counter-clockwise order. If the outline is as good as a triangle, a segment or a point,
     * some of them repeat a neighbour.
     *
     * @param uv the corners, as u0, v0, u1, v1 and so on, in any order; points inside the outline do no harm
     * @param obliqueU the oblique direction's u, which like its v need not have unit length
     */
    public static void pick(double[] uv, int count, double obliqueU, double obliqueV, int[] out) {
        double length = Math.sqrt(obliqueU * obliqueU + obliqueV * obliqueV);
        double unitU = length > 0 ? obliqueU / length : 1, unitV = length > 0 ? obliqueV / length : 0;

        // The first search may find the middle of a long outline's side. Going to and fro from there finds its ends.
        int start = farthestAlong(uv, count, unitU, unitV);
        int first = farthestFrom(uv, count, start, unitU, unitV);
        int opposite = farthestFrom(uv, count, first, unitU, unitV);

        // The searches on the two sides of that diagonal lean opposite ways. That gives a hexagon a rectangle, which
        // still surrounds the centre if one corner is exchanged for its neighbour.
        double alongU = uv[2 * opposite] - uv[2 * first], alongV = uv[2 * opposite + 1] - uv[2 * first + 1];
        boolean obliqueIsRight = unitU * alongV > unitV * alongU;
        int right = obliqueIsRight
                ? farthestBeside(uv, count, first, opposite, 1)
                : farthestBeside(uv, count, opposite, first, -1);
        int left = obliqueIsRight
                ? farthestBeside(uv, count, opposite, first, 1)
                : farthestBeside(uv, count, first, opposite, -1);

        // The third corner is on the wider side. Areas times this sign are positive on that side.
        double sign = twiceArea(uv, first, right, opposite) >= twiceArea(uv, first, opposite, left) ? 1 : -1;
        int third = sign > 0 ? right : left, across = sign > 0 ? left : right;

        // The fourth is usually across the diagonal. But a trapezium's longest line can be a side, with nothing across.
        int before = farthestBeside(uv, count, first, third, sign);
        int after = farthestBeside(uv, count, opposite, third, -sign);
        double areaBefore = sign * twiceArea(uv, first, before, third);
        double areaAfter = sign * twiceArea(uv, third, after, opposite);
        double areaAcross = sign * twiceArea(uv, opposite, across, first);
        double kink = KINK_AREA * sign * twiceArea(uv, first, third, opposite);
        if (Math.max(areaBefore, areaAfter) <= Math.max(kink, SAME_SIDE_HANDICAP * areaAcross)) {
            write(first, third, opposite, areaAcross > kink ? across : opposite, sign, out);
        } else if (areaBefore > (1 + LEAN) * areaAfter) {
            write(first, before, third, opposite, sign, out);
        } else {
            write(first, third, after, opposite, sign, out);
        }
    }

    /** Writes the corners in this order if the sign is positive, and otherwise the other way round. */
    private static void write(int first, int second, int third, int fourth, double sign, int[] out) {
        out[0] = first;
        out[1] = sign > 0 ? second : fourth;
        out[2] = third;
        out[3] = sign > 0 ? fourth : second;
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

    /** Distances are stretched along a unit direction, so that two corners which mirror each other do not tie. */
    private static int farthestFrom(double[] uv, int count, int corner, double stretchU, double stretchV) {
        int best = corner;
        double greatest = 0;
        for (int i = 0; i < count; i++) {
            double u = uv[2 * i] - uv[2 * corner], v = uv[2 * i + 1] - uv[2 * corner + 1];
            double along = stretchU * u + stretchV * v;
            double distance = u * u + v * v + LEAN * along * along;
            if (distance > greatest) {
                greatest = distance;
                best = i;
            }
        }
        return best;
    }

    /**
     * Returns the corner that is farthest to the right (side 1) or to the left (side -1) of the line from one corner to
     * another, or {@code from} if there is none. It leans towards {@code to}, so that a parallel side's ends do not
     * tie.
     */
    private static int farthestBeside(double[] uv, int count, int from, int to, double side) {
        double alongU = uv[2 * to] - uv[2 * from], alongV = uv[2 * to + 1] - uv[2 * from + 1];
        int best = from;
        double greatest = 0, squaredLength = alongU * alongU + alongV * alongV;
        for (int i = 0; i < count; i++) {
            double u = uv[2 * i] - uv[2 * from], v = uv[2 * i + 1] - uv[2 * from + 1];
            double beside = side * (u * alongV - v * alongU);
            double score = beside * (squaredLength + LEAN * (u * alongU + v * alongV));
            if (beside > 0 && score > greatest) {
                greatest = score;
                best = i;
            }
        }
        return best;
    }

    /** Returns twice the area of a triangle of corners, which is positive if they run counter-clockwise. */
    private static double twiceArea(double[] uv, int a, int b, int c) {
        double u = uv[2 * a], v = uv[2 * a + 1];
        return (uv[2 * b] - u) * (uv[2 * c + 1] - v) - (uv[2 * b + 1] - v) * (uv[2 * c] - u);
    }
}
