package io.github.sepaxis.internal.build.polygon;

import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.math.Vec2;
import java.util.Arrays;

/**
 * Cleans an outline that is convex but for dents, by taking its hull and checking that it follows that hull once round.
 *
 * <p>Judging the turn at each vertex would not do: doubled and rounded points turn any way, and a pentagram always
 * turns the same way.
 */
public final class ConvexOutline {
    private static final int NONE = -1;

    private ConvexOutline() {}

    /** Returns the corners of the points' hull, counter-clockwise. */
    public static double[] hullOf(double[] xy) {
        double[] scaled = Coordinates.nearUnitSize(xy);
        return pick(xy, PlanarHull.withoutCollinear(scaled, PlanarHull.corners(scaled)));
    }

    /** As {@link #hullOf}, but refuses an outline that is not convex. Coordinates have this relative precision. */
    public static double[] of(double[] xy, double precision) {
        double[] scaled = Coordinates.nearUnitSize(xy);
        int[] corners = PlanarHull.corners(scaled);
        int stray = strayVertex(scaled, corners, precision);
        if (stray != NONE) {
            throw new IllegalArgumentException(
                    "outline is concave or crosses itself at vertex " + stray + ", "
                            + new Vec2(xy[2 * stray], xy[2 * stray + 1])
                            + ": split a concave outline with Outlines.decompose, or wrap any points with ConvexPolygon.hullOf");
        }
        return pick(xy, PlanarHull.withoutCollinear(scaled, corners));
    }

    public static boolean isConvex(double[] xy, double precision) {
        double[] scaled = Coordinates.nearUnitSize(xy);
        return strayVertex(scaled, PlanarHull.corners(scaled), precision) == NONE;
    }

    /** Returns the first vertex that leaves the hull's rim or its order, or {@link #NONE}. */
    private static int strayVertex(double[] xy, int[] corners, double precision) {
        double diagonal = Coordinates.diagonal(xy);
        double dent = Tolerances.DENT * diagonal + precision * (Math.abs(xy[0]) + Math.abs(xy[1]));
        // An outline that is all rim has no order to keep, like a segment with its points shuffled.
        if (twiceArea(xy, corners) <= dent * diagonal) {
            return NONE;
        }
        int[] all = new int[xy.length / 2];
        Arrays.setAll(all, i -> i);
        int direction = twiceArea(xy, all) < 0 ? all.length - 1 : 1;
        int stray = followRim(xy, corners, direction, dent);
        // Going back along the rim can also skip a side. The rim is at most three diagonals long.
        boolean hollow = twiceArea(xy, corners) - Math.abs(twiceArea(xy, all)) > 6 * dent * diagonal;
        return stray == NONE && !hollow ? NONE : bottomOfDeepestPocket(xy, corners, dent, Math.max(stray, 0));
    }

    /** The first vertex of a pocket may itself be convex, but the deepest never is. A crossing may leave no pocket. */
    private static int bottomOfDeepestPocket(double[] xy, int[] corners, double dent, int otherwise) {
        int count = xy.length / 2;
        int[] inOrder = corners.clone();
        Arrays.sort(inOrder);
        int bottom = otherwise;
        double greatest = dent;
        for (int k = 0; k < inOrder.length; k++) {
            int from = inOrder[k], to = inOrder[(k + 1) % inOrder.length];
            for (int i = from; i != to; i = (i + 1) % count) {
                double depth = PlanarHull.distance(xy, i, from, to);
                if (depth > greatest) {
                    greatest = depth;
                    bottom = i;
                }
            }
        }
        return bottom;
    }

    /** Each vertex must lie along a side of the hull that starts at a corner the outline has already passed. */
    private static int followRim(double[] xy, int[] corners, int direction, double dent) {
        int count = xy.length / 2;
        int sides = corners.length;
        int passed = 0;
        int side = 0;
        int from = corners[0];
        for (int step = 0; step < count; step++) {
            int to = (from + direction) % count;
            while (passed < sides && PlanarHull.distance(xy, corners[(passed + 1) % sides], from, to) <= dent) {
                passed++;
            }
            // The edge's middle first, or an outline could double back along the rim and cut across.
            for (int half = 1; half <= 2; half++) {
                double x = xy[2 * from] + (xy[2 * to] - xy[2 * from]) * half / 2;
                double y = xy[2 * from + 1] + (xy[2 * to + 1] - xy[2 * from + 1]) * half / 2;
                while (PlanarHull.distance(xy, x, y, corners[side], corners[(side + 1) % sides]) > dent * (3 - half)) {
                    if (++side > Math.min(passed, sides - 1)) {
                        return to;
                    }
                }
            }
            from = to;
        }
        return passed == sides ? NONE : corners[(passed + 1) % sides];
    }

    private static double twiceArea(double[] xy, int[] ring) {
        double x = xy[2 * ring[0]], y = xy[2 * ring[0] + 1];
        double sum = 0;
        for (int i = 2; i < ring.length; i++) {
            int p = 2 * ring[i - 1], q = 2 * ring[i];
            sum += (xy[p] - x) * (xy[q + 1] - y) - (xy[p + 1] - y) * (xy[q] - x);
        }
        return sum;
    }

    private static double[] pick(double[] xy, int[] indices) {
        double[] picked = new double[2 * indices.length];
        for (int i = 0; i < indices.length; i++) {
            picked[2 * i] = xy[2 * indices[i]];
            picked[2 * i + 1] = xy[2 * indices[i] + 1];
        }
        return picked;
    }
}
