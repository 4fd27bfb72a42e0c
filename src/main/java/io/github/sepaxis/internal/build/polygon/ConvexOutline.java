package io.github.sepaxis.internal.build.polygon;

import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.math.Vec2;
import java.util.Arrays;

/**
 * Checks that an outline is convex, apart from dents that rounding explains, and returns it as a clean polygon.
 *
 * <ol>
 *   <li>Compute the convex hull of the vertices.
 *   <li>Check that the outline follows that hull exactly once around, in either direction, and encloses the same area.
 *   <li>Return the hull, without its nearly collinear corners.
 * </ol>
 *
 * <p>Testing the turn at each vertex would not work: duplicated and rounded points can turn either way, and a pentagram
 * always turns the same way.
 */
public final class ConvexOutline {
    private static final int NONE = -1;

    private ConvexOutline() {}

    /** Returns the corners of the points' hull, counter-clockwise. */
    public static double[] hullOf(double[] xy) {
        double[] scaled = Coordinates.nearUnitSize(xy);
        return select(xy, PlanarHull.withoutCollinear(scaled, PlanarHull.corners(scaled)));
    }

    /**
     * As {@link #hullOf}, but rejects an outline that is not convex.
     *
     * @param ulpOfOne {@code Math.ulp(1)} of the type, float or double, in which the caller held the coordinates
     */
    public static double[] of(double[] xy, double ulpOfOne) {
        double[] scaled = Coordinates.nearUnitSize(xy);
        int[] corners = PlanarHull.corners(scaled);
        int offender = offendingVertex(scaled, corners, ulpOfOne);
        if (offender != NONE) {
            throw new IllegalArgumentException("outline is concave or crosses itself at vertex " + offender + ", "
                    + new Vec2(xy[2 * offender], xy[2 * offender + 1])
                    + ": split a concave outline with Outlines.decompose,"
                    + " or wrap any points with ConvexPolygon.hullOf");
        }
        return select(xy, PlanarHull.withoutCollinear(scaled, corners));
    }

    /** Returns whether {@link #of} would accept the outline. */
    public static boolean isConvex(double[] xy, double ulpOfOne) {
        double[] scaled = Coordinates.nearUnitSize(xy);
        return offendingVertex(scaled, PlanarHull.corners(scaled), ulpOfOne) == NONE;
    }

    /** Returns a vertex at which the outline is concave or out of order, or {@link #NONE} if it is convex. */
    private static int offendingVertex(double[] xy, int[] corners, double ulpOfOne) {
        double diagonal = Coordinates.diagonal(xy);
        double maxDent = Tolerances.DENT * diagonal + ulpOfOne * (Math.abs(xy[0]) + Math.abs(xy[1]));
        // If the hull is thinner than a dent, it is in effect a segment, and its points may come in any order.
        if (twiceArea(xy, corners) <= maxDent * diagonal) {
            return NONE;
        }
        int[] all = new int[xy.length / 2];
        Arrays.setAll(all, i -> i);
        // Modulo the vertex count, a step of count - 1 walks a clockwise outline backwards.
        int direction = twiceArea(xy, all) < 0 ? all.length - 1 : 1;
        int offender = followHull(xy, corners, direction, maxDent);
        // An outline can stay on the hull and still skip a side by doubling back, which shows as missing area. Dents
        // can remove at most maxDent times the perimeter, which is under three diagonals, and the areas here are
        // doubled.
        boolean missesArea = twiceArea(xy, corners) - Math.abs(twiceArea(xy, all)) > 6 * maxDent * diagonal;
        return offender == NONE && !missesArea
                ? NONE
                : bottomOfDeepestPocket(xy, corners, maxDent, Math.max(offender, 0));
    }

    /**
     * Picks the vertex to name in the error message. A pocket is a part of the outline that leaves the hull. Its first
     * vertex may be convex, but its deepest never is. An outline that crosses itself may have no pocket, and gets the
     * fallback.
     */
    private static int bottomOfDeepestPocket(double[] xy, int[] corners, double maxDent, int fallback) {
        int count = xy.length / 2;
        int[] inOrder = corners.clone();
        Arrays.sort(inOrder);
        int bottom = fallback;
        double greatest = maxDent;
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

    /**
     * Walks the outline and the hull together. Each vertex must lie along a side of the hull whose first corner the
     * outline has already passed. Returns the first vertex that does not, a corner that is never passed, or
     * {@link #NONE}.
     */
    private static int followHull(double[] xy, int[] corners, int direction, double maxDent) {
        int count = xy.length / 2;
        int sides = corners.length;
        int cornersPassed = 0;
        int side = 0;
        int from = corners[0];
        for (int step = 0; step < count; step++) {
            int to = (from + direction) % count;
            while (cornersPassed < sides
                    && PlanarHull.distance(xy, corners[(cornersPassed + 1) % sides], from, to) <= maxDent) {
                cornersPassed++;
            }
            // The midpoint of the edge is tested before its end. Otherwise an edge with both ends on the hull could cut
            // across the inside.
            for (int half = 1; half <= 2; half++) {
                double x = xy[2 * from] + (xy[2 * to] - xy[2 * from]) * half / 2;
                double y = xy[2 * from + 1] + (xy[2 * to + 1] - xy[2 * from + 1]) * half / 2;
                while (PlanarHull.distance(xy, x, y, corners[side], corners[(side + 1) % sides])
                        > maxDent * (3 - half)) {
                    if (++side > Math.min(cornersPassed, sides - 1)) {
                        return to;
                    }
                }
            }
            from = to;
        }
        return cornersPassed == sides ? NONE : corners[(cornersPassed + 1) % sides];
    }

    private static double twiceArea(double[] xy, int[] vertices) {
        double x = xy[2 * vertices[0]], y = xy[2 * vertices[0] + 1];
        double sum = 0;
        for (int i = 2; i < vertices.length; i++) {
            int p = 2 * vertices[i - 1], q = 2 * vertices[i];
            sum += (xy[p] - x) * (xy[q + 1] - y) - (xy[p + 1] - y) * (xy[q] - x);
        }
        return sum;
    }

    private static double[] select(double[] xy, int[] indices) {
        double[] picked = new double[2 * indices.length];
        for (int i = 0; i < indices.length; i++) {
            picked[2 * i] = xy[2 * indices[i]];
            picked[2 * i + 1] = xy[2 * indices[i] + 1];
        }
        return picked;
    }
}
