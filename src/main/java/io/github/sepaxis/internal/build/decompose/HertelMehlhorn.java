package io.github.sepaxis.internal.build.decompose;

import static io.github.sepaxis.internal.build.decompose.IndexBuckets.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Joins triangles into convex pieces by removing every diagonal that no corner needs (Hertel and Mehlhorn). A reflex
 * corner needs at most two, which gives at most 2r + 1 pieces in any order of removal. The order decides how far below
 * that the count stays.
 */
final class HertelMehlhorn {
    private record Diagonal(int edge, int cornersResolved, double length) {}

    private static final Comparator<Diagonal> LEAST_USEFUL_FIRST =
            Comparator.comparingInt(Diagonal::cornersResolved).thenComparingDouble(diagonal -> -diagonal.length());

    private final SortedPoints points;
    private final Triangulation2D mesh;
    private final double slack;
    private final int[] next;
    private final int[] previous;
    private final boolean[] gone;

    /** A corner that is dented by less than {@code slack} counts as straight. */
    HertelMehlhorn(SortedPoints points, Triangulation2D mesh, double slack) {
        this.points = points;
        this.mesh = mesh;
        this.slack = slack;
        next = new int[mesh.edgeCount()];
        previous = new int[mesh.edgeCount()];
        gone = new boolean[mesh.edgeCount()];
        Arrays.setAll(next, Triangulation2D::next);
        Arrays.setAll(previous, Triangulation2D::previous);
        for (Diagonal diagonal : rankedDiagonals()) {
            int edge = diagonal.edge();
            int twin = mesh.twin(edge);
            if (staysConvexWithout(edge) && staysConvexWithout(twin)) {
                bypass(edge);
                bypass(twin);
            }
        }
    }

    /** Adds each piece's corners to a list. Returns false if dents have added up to more than twice the slack. */
    boolean collect(List<int[]> pieces) {
        boolean[] seen = gone.clone();
        int[] ring = new int[mesh.edgeCount() + 1];
        for (int edge = 0; edge < mesh.edgeCount(); edge++) {
            if (!seen[edge]) {
                int size = 0;
                for (int side = firstInSweepOrder(edge); !seen[side]; side = next[side]) {
                    seen[side] = true;
                    ring[size++] = mesh.start(side);
                }
                ring[size++] = ring[0];
                int[] corners = hull(ring, size);
                if (corners == null) {
                    return false;
                }
                pieces.add(corners);
            }
        }
        return true;
    }

    private List<Diagonal> rankedDiagonals() {
        boolean[] resolvesStart = new boolean[mesh.edgeCount()];
        for (int edge = 0; edge < mesh.edgeCount(); edge++) {
            if (mesh.twin(edge) == NONE) {
                markResolvers(edge, resolvesStart);
            }
        }
        List<Diagonal> diagonals = new ArrayList<>();
        for (int edge = 0; edge < mesh.edgeCount(); edge++) {
            int twin = mesh.twin(edge);
            if (twin > edge) {
                int resolved = (resolvesStart[edge] ? 1 : 0) + (resolvesStart[twin] ? 1 : 0);
                diagonals.add(new Diagonal(edge, resolved, points.distance(mesh.start(edge), mesh.end(edge))));
            }
        }
        diagonals.sort(LEAST_USEFUL_FIRST);
        return diagonals;
    }

    /** If a border starts at a reflex corner, marks the diagonals that on their own split it into two convex ones. */
    private void markResolvers(int border, boolean[] resolvesStart) {
        int last = border;
        while (nextAroundStart(last) != NONE) {
            last = nextAroundStart(last);
        }
        int before = mesh.opposite(last);
        int corner = mesh.start(border);
        int after = mesh.end(border);
        if (!isConvex(before, corner, after)) {
            for (int edge = nextAroundStart(border); edge != NONE; edge = nextAroundStart(edge)) {
                int far = mesh.end(edge);
                resolvesStart[edge] = isConvex(before, corner, far) && isConvex(far, corner, after);
            }
        }
    }

    private int nextAroundStart(int edge) {
        return mesh.twin(Triangulation2D.previous(edge));
    }

    private boolean staysConvexWithout(int edge) {
        return isConvex(mesh.start(previous[edge]), mesh.start(edge), mesh.end(next[mesh.twin(edge)]));
    }

    private boolean isConvex(int before, int corner, int after) {
        int turn = points.turn(before, corner, after);
        if (turn == 0) {
            return (before < corner) == (corner < after);
        }
        return turn > 0 || (points.dotAt(corner, before, after) < 0 && points.isNear(corner, before, after, slack));
    }

    private void bypass(int edge) {
        int onward = next[mesh.twin(edge)];
        next[previous[edge]] = onward;
        previous[onward] = previous[edge];
        gone[edge] = true;
    }

    private int firstInSweepOrder(int edge) {
        int first = edge;
        for (int side = next[edge]; side != edge; side = next[side]) {
            first = mesh.start(side) < mesh.start(first) ? side : first;
        }
        return first;
    }

    /** Returns the corners of a ring that starts and ends on the same corner, or null if it has a deep dent. */
    private int @Nullable [] hull(int[] ring, int size) {
        int[] kept = new int[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            while (count > 1 && points.turn(ring[kept[count - 2]], ring[kept[count - 1]], ring[i]) <= 0) {
                count--;
            }
            kept[count++] = i;
        }
        int[] corners = new int[count - 1];
        for (int k = 0; k < corners.length; k++) {
            corners[k] = ring[kept[k]];
            for (int i = kept[k] + 1; slack > 0 && i < kept[k + 1]; i++) {
                if (!points.isNear(ring[i], corners[k], ring[kept[k + 1]], 2 * slack)) {
                    return null;
                }
            }
        }
        return corners;
    }
}
