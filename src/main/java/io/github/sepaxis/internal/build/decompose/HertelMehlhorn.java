package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Merges triangles into convex pieces, by the Hertel-Mehlhorn algorithm: remove every diagonal whose removal leaves the
 * corners at both its ends convex.
 *
 * <p>A reflex corner needs at most two diagonals, so r reflex corners give at most 2r + 1 pieces, whatever the order of
 * removal. A good order gives fewer. A diagonal resolves a reflex corner if it alone splits it into two convex ones.
 * Diagonals that resolve the fewest corners are removed first, and among those the longest.
 */
final class HertelMehlhorn {
    private record Diagonal(int edge, int cornersResolved, double length) {}

    private static final Comparator<Diagonal> LEAST_USEFUL_FIRST =
            Comparator.comparingInt(Diagonal::cornersResolved).thenComparingDouble(diagonal -> -diagonal.length());

    private final SortedPoints points;
    private final Triangulation2D triangles;
    private final double tolerance;

    /** With {@link #previous}, links the remaining half-edges around each piece. */
    private final int[] next;

    private final int[] previous;
    private final boolean[] removed;

    private HertelMehlhorn(SortedPoints points, Triangulation2D triangles, double tolerance) {
        this.points = points;
        this.triangles = triangles;
        this.tolerance = tolerance;
        next = new int[triangles.edgeCount()];
        previous = new int[triangles.edgeCount()];
        removed = new boolean[triangles.edgeCount()];
        Arrays.setAll(next, Triangulation2D::next);
        Arrays.setAll(previous, Triangulation2D::previous);
    }

    /**
     * Returns the corners of each piece, counter-clockwise. A corner that is dented by less than the tolerance counts
     * as straight. Returns null if such dents add up to more than twice the tolerance.
     */
    static @Nullable List<int[]> merge(SortedPoints points, Triangulation2D triangles, double tolerance) {
        HertelMehlhorn merger = new HertelMehlhorn(points, triangles, tolerance);
        merger.removeInessentialDiagonals();
        return merger.pieces();
    }

    private void removeInessentialDiagonals() {
        for (Diagonal diagonal : rankedDiagonals()) {
            int edge = diagonal.edge();
            int twin = triangles.twin(edge);
            if (staysConvexWithout(edge) && staysConvexWithout(twin)) {
                unlink(edge);
                unlink(twin);
            }
        }
    }

    private @Nullable List<int[]> pieces() {
        List<int[]> pieces = new ArrayList<>();
        boolean[] seen = removed.clone();
        int[] loop = new int[triangles.edgeCount() + 1];
        for (int edge = 0; edge < triangles.edgeCount(); edge++) {
            if (!seen[edge]) {
                int size = 0;
                for (int side = firstInSweepOrder(edge); !seen[side]; side = next[side]) {
                    seen[side] = true;
                    loop[size++] = triangles.start(side);
                }
                loop[size++] = loop[0];
                int[] corners = convexCorners(loop, size);
                if (corners == null) {
                    return null;
                }
                pieces.add(corners);
            }
        }
        return pieces;
    }

    private List<Diagonal> rankedDiagonals() {
        boolean[] resolvesStart = new boolean[triangles.edgeCount()];
        for (int edge = 0; edge < triangles.edgeCount(); edge++) {
            if (triangles.twin(edge) == NONE) {
                markResolvingDiagonals(edge, resolvesStart);
            }
        }
        List<Diagonal> diagonals = new ArrayList<>();
        for (int edge = 0; edge < triangles.edgeCount(); edge++) {
            int twin = triangles.twin(edge);
            if (twin > edge) {
                int resolved = (resolvesStart[edge] ? 1 : 0) + (resolvesStart[twin] ? 1 : 0);
                diagonals.add(
                        new Diagonal(edge, resolved, points.distance(triangles.start(edge), triangles.end(edge))));
            }
        }
        diagonals.sort(LEAST_USEFUL_FIRST);
        return diagonals;
    }

    /** If a boundary edge starts at a reflex corner, marks the diagonals that resolve that corner. */
    private void markResolvingDiagonals(int border, boolean[] resolvesStart) {
        int last = border;
        while (nextAroundStart(last) != NONE) {
            last = nextAroundStart(last);
        }
        int before = triangles.opposite(last);
        int corner = triangles.start(border);
        int after = triangles.end(border);
        if (!isConvex(before, corner, after)) {
            for (int edge = nextAroundStart(border); edge != NONE; edge = nextAroundStart(edge)) {
                int far = triangles.end(edge);
                resolvesStart[edge] = isConvex(before, corner, far) && isConvex(far, corner, after);
            }
        }
    }

    /** Returns the next half-edge counter-clockwise around the start of this one, or NONE at the boundary. */
    private int nextAroundStart(int edge) {
        return triangles.twin(Triangulation2D.previous(edge));
    }

    private boolean staysConvexWithout(int edge) {
        return isConvex(
                triangles.start(previous[edge]), triangles.start(edge), triangles.end(next[triangles.twin(edge)]));
    }

    private boolean isConvex(int before, int corner, int after) {
        int turn = points.turn(before, corner, after);
        if (turn == 0) {
            // Collinear points are numbered in their order along the line, so this tells going straight on from turning
            // back.
            return (before < corner) == (corner < after);
        }
        return turn > 0 || (points.dotAt(corner, before, after) < 0 && points.isNear(corner, before, after, tolerance));
    }

    private void unlink(int edge) {
        int onward = next[triangles.twin(edge)];
        next[previous[edge]] = onward;
        previous[onward] = previous[edge];
        removed[edge] = true;
    }

    /** Returns the half-edge that starts at the piece's leftmost point, which is certain to be a corner. */
    private int firstInSweepOrder(int edge) {
        int first = edge;
        for (int side = next[edge]; side != edge; side = next[side]) {
            first = triangles.start(side) < triangles.start(first) ? side : first;
        }
        return first;
    }

    /**
     * Returns the strictly convex corners of a loop that starts and ends at the same corner, or null if a point that is
     * left out is dented by more than twice the tolerance.
     */
    private int @Nullable [] convexCorners(int[] loop, int size) {
        int[] kept = new int[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            while (count > 1 && points.turn(loop[kept[count - 2]], loop[kept[count - 1]], loop[i]) <= 0) {
                count--;
            }
            kept[count++] = i;
        }
        int[] corners = new int[count - 1];
        for (int k = 0; k < corners.length; k++) {
            corners[k] = loop[kept[k]];
            for (int i = kept[k] + 1; tolerance > 0 && i < kept[k + 1]; i++) {
                if (!points.isNear(loop[i], corners[k], loop[kept[k + 1]], 2 * tolerance)) {
                    return null;
                }
            }
        }
        return corners;
    }
}
