package io.github.sepaxis.internal.build.hull;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.math.Vec3;
import java.util.ArrayList;
import java.util.List;

/**
 * Merges the coplanar triangles of a hull into polygonal faces, by region growing.
 *
 * <p>Each face starts from the largest triangle that is left, its seed, and absorbs neighbours that lie in the seed's
 * plane. A neighbour is absorbed only if the face stays strictly convex and every vertex keeps at least three edges. So
 * the surface is valid after every step, whatever the tolerance.
 */
final class FaceMerger {
    private final TriangulatedHull hull;
    private final double tolerance;
    private final boolean[] isMerged;

    /** The boundary of the growing face, as a doubly linked list of half-edges. */
    private final int[] next, previous;

    /** For each point, the number of edges that still meet there. */
    private final int[] degree;

    /** For each point, the seed of the last face that included it, plus 1 so that 0 means none. */
    private final int[] lastFaceOfPoint;

    /** The boundary edges whose neighbouring triangle has not been tried yet. */
    private final IntList pending = new IntList();

    private FaceMerger(TriangulatedHull hull, double tolerance) {
        this.hull = hull;
        this.tolerance = tolerance;
        isMerged = new boolean[hull.count()];
        next = new int[hull.start.length];
        previous = new int[hull.start.length];
        degree = new int[hull.cloud.count()];
        lastFaceOfPoint = new int[hull.cloud.count()];
        for (int point : hull.start) {
            degree[point]++;
        }
    }

    /** Returns the points of each face, counter-clockwise. */
    static int[][] of(TriangulatedHull hull, double tolerance) {
        FaceMerger polygons = new FaceMerger(hull, tolerance);
        List<int[]> faces = new ArrayList<>();
        for (int seed : hull.largestFirst) {
            if (!polygons.isMerged[seed]) {
                faces.add(polygons.grow(seed));
            }
        }
        return faces.toArray(new int[0][]);
    }

    private int[] grow(int seed) {
        isMerged[seed] = true;
        for (int edge = 3 * seed; edge < 3 * seed + 3; edge++) {
            link(edge, TriangulatedHull.next(edge));
            lastFaceOfPoint[hull.start[edge]] = seed + 1;
            pending.add(edge);
        }
        int boundaryEdge = 3 * seed, corners = 3;
        while (pending.size > 0) {
            int edge = pending.pop();
            if (canMergeAcross(edge, seed)) {
                boundaryEdge = mergeAcross(edge, seed);
                corners++;
            }
        }
        int[] vertices = new int[corners];
        for (int i = 0; i < corners; i++, boundaryEdge = next[boundaryEdge]) {
            vertices[i] = hull.start[boundaryEdge];
        }
        return vertices;
    }

    private boolean canMergeAcross(int edge, int seed) {
        int from = hull.start[edge], to = hull.start[next[edge]], tip = hull.oppositePoint(edge);
        return !isMerged[hull.twin[edge] / 3]
                && hull.depthBelow(seed, tip) <= tolerance
                && lastFaceOfPoint[tip] != seed + 1
                && degree[from] > 3
                && degree[to] > 3
                && turnsLeft(hull.start[previous[edge]], from, tip, seed)
                && turnsLeft(from, tip, to, seed)
                && turnsLeft(tip, to, hull.start[next[next[edge]]], seed);
    }

    /** Replaces a boundary edge by the other two edges of the triangle beyond it, and returns one of those. */
    private int mergeAcross(int edge, int seed) {
        int inner = hull.twin[edge], out = TriangulatedHull.next(inner), back = TriangulatedHull.previous(inner);
        isMerged[inner / 3] = true;
        lastFaceOfPoint[hull.start[back]] = seed + 1;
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
        return in.cross(out).dot(hull.normals[seed]) > HullTolerances.MIN_TURN_SINE * in.length() * out.length();
    }
}
