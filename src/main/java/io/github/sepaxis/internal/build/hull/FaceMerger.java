package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Joins coplanar triangles into polygons. A polygon takes in a neighbour only if it stays strictly convex and every
 * vertex keeps three edges, so the surface is valid after each step, whatever the tolerance.
 */
final class FaceMerger {
    private final TriangulatedHull hull;
    private final double tolerance;
    private final boolean[] taken;

    /** Links the half-edges on the rim of the growing polygon. */
    private final int[] next, previous;

    private final int[] degree;

    /** For each point, one more than the seed of the last polygon that had it. */
    private final int[] owner;

    private final IntList pending = new IntList();

    private FaceMerger(TriangulatedHull hull, double tolerance) {
        this.hull = hull;
        this.tolerance = tolerance;
        taken = new boolean[hull.count()];
        next = new int[hull.start.length];
        previous = new int[hull.start.length];
        degree = new int[hull.cloud.count()];
        owner = new int[hull.cloud.count()];
        for (int point : hull.start) {
            degree[point]++;
        }
    }

    static int[][] of(TriangulatedHull hull, double tolerance) {
        FaceMerger polygons = new FaceMerger(hull, tolerance);
        List<int[]> faces = new ArrayList<>();
        for (int seed : hull.largestFirst) {
            if (!polygons.taken[seed]) {
                faces.add(polygons.grow(seed));
            }
        }
        return faces.toArray(new int[0][]);
    }

    private int[] grow(int seed) {
        taken[seed] = true;
        for (int edge = 3 * seed; edge < 3 * seed + 3; edge++) {
            link(edge, TriangulatedHull.next(edge));
            owner[hull.start[edge]] = seed + 1;
            pending.add(edge);
        }
        int onRim = 3 * seed, corners = 3;
        while (pending.size > 0) {
            int edge = pending.pop();
            if (canCross(edge, seed)) {
                onRim = cross(edge, seed);
                corners++;
            }
        }
        int[] ring = new int[corners];
        for (int i = 0; i < corners; i++, onRim = next[onRim]) {
            ring[i] = hull.start[onRim];
        }
        return ring;
    }

    private boolean canCross(int edge, int seed) {
        int from = hull.start[edge], to = hull.start[next[edge]], tip = hull.across(edge);
        return !taken[hull.twin[edge] / 3]
                && hull.depth(seed, tip) <= tolerance
                && owner[tip] != seed + 1
                && degree[from] > 3
                && degree[to] > 3
                && turnsLeft(hull.start[previous[edge]], from, tip, seed)
                && turnsLeft(from, tip, to, seed)
                && turnsLeft(tip, to, hull.start[next[next[edge]]], seed);
    }

    /** Replaces an edge of the rim by the other two of the triangle beyond it, and returns one of them. */
    private int cross(int edge, int seed) {
        int inner = hull.twin[edge], out = TriangulatedHull.next(inner), back = TriangulatedHull.previous(inner);
        taken[inner / 3] = true;
        owner[hull.start[back]] = seed + 1;
        degree[hull.start[edge]]--;
        degree[hull.start[inner]]--;
        link(previous[edge], out);
        link(out, back);
        link(back, next[edge]);
        pending.add(out);
        pending.add(back);
        return out;
    }

    private void link(int edge, int following) {
        next[edge] = following;
        previous[following] = edge;
    }

    private boolean turnsLeft(int before, int corner, int after, int seed) {
        Vec3 at = hull.cloud.at(corner);
        Vec3 in = at.minus(hull.cloud.at(before)), out = hull.cloud.at(after).minus(at);
        return in.cross(out).dot(hull.normals[seed]) > HullTolerances.LEAST_TURN * in.length() * out.length();
    }
}
