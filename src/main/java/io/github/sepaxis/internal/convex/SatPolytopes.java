package io.github.sepaxis.internal.convex;

import io.github.sepaxis.internal.flat.Polytope;
import io.github.sepaxis.internal.flat.Tolerances;

/**
 * The axis of least overlap of two polytopes that touch: a face normal of either, or the cross product of two edges.
 *
 * <p>Two edges matter only if their arcs cross on the Gauss map. Walking each arc of A across B's map finds those pairs
 * without trying the others. Most faces and arcs need not even that: any one vertex of B bounds the overlap from below in
 * every direction, so a face that this witness already lies deep enough behind cannot win, and neither can the arc
 * between two such faces.
 */
final class SatPolytopes {
    /** The unit axis, from A to B. */
    final Vector normal = new Vector();

    double overlap;

    /** A farthest vertex of A along the axis, and of B against it. */
    int vertexA, vertexB;

    /** The overlap that the next axis must stay below. */
    private double bar;

    // For each face of A, a vertex of B that lies at least the bar behind it. B's are only written.
    private int[] witnessesOfA = new int[0], witnessesOfB = new int[0];
    private final Vector witness = new Vector(), axis = new Vector(), point = new Vector();
    private final Vector start = new Vector(), ahead = new Vector(), end = new Vector();

    void search(Placed a, Placed b) {
        if (witnessesOfA.length < a.polytope.faces.length) {
            witnessesOfA = new int[a.polytope.faces.length];
        }
        if (witnessesOfB.length < b.polytope.faces.length) {
            witnessesOfB = new int[b.polytope.faces.length];
        }
        double preference = Tolerances.AXIS_PREFERENCE * a.size();
        bar = Double.POSITIVE_INFINITY;
        vertexB = b.support(0, b.center, -1);
        searchFaces(a, b, 1, witnessesOfA);
        bar = overlap - preference;
        searchFaces(b, a, -1, witnessesOfB);
        bar = overlap - preference;
        searchEdges(a, b);
    }

    /** The sign is 1 if the faces are A's and -1 if they are B's. */
    private void searchFaces(Placed own, Placed other, double sign, int[] witnesses) {
        int deepest = sign > 0 ? vertexB : vertexA;
        own.toLocal(other.vertex(deepest, witness));
        int faceCount = own.polytope.faces.length;
        // Starting at a likely winner makes the witness a good one for all the rest.
        for (int step = 0, face = nearestFace(own);
                step < faceCount;
                step++, face = face + 1 == faceCount ? 0 : face + 1) {
            witnesses[face] = deepest;
            if (own.depthBehind(face, witness) >= bar) {
                continue;
            }
            int support = other.support(deepest, own.normal(face, axis), -1);
            double depth = own.depthBehind(face, own.toLocal(other.vertex(support, point)));
            witnesses[face] = support;
            if (depth < bar) {
                int corner = own.polytope.from[own.polytope.faces[face][0]];
                accept(axis.scale(sign), depth, sign > 0 ? corner : support, sign > 0 ? support : corner);
                deepest = support;
                witness.set(point);
            }
        }
    }

    private int nearestFace(Placed own) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face < own.polytope.faces.length; face++) {
            double depth = own.depthBehind(face, witness);
            if (depth < least) {
                least = depth;
                nearest = face;
            }
        }
        return nearest;
    }

    private void searchEdges(Placed a, Placed b) {
        Polytope polytope = a.polytope;
        for (int edge : polytope.edges) {
            int left = polytope.left[edge], right = polytope.right[edge];
            if (witnessesOfA[left] != witnessesOfA[right]
                    && a.depthBehind(right, a.toLocal(b.vertex(witnessesOfA[left], point))) < bar
                    && a.depthBehind(left, a.toLocal(b.vertex(witnessesOfA[right], point))) < bar) {
                walkArc(a, b, edge);
            }
        }
    }

    /*
     * In B's frame, turns the normal from the edge's left face to its right, as cos * start + sin * ahead, and follows B's
     * deepest vertex. That moves along an edge just when the normal is perpendicular to it, which is the pair's axis.
     * Blending the two faces' normals instead would cancel on a sharp edge, where they are nearly opposite.
     */
    private void walkArc(Placed a, Placed b, int edge) {
        Polytope map = b.polytope;
        int corner = a.polytope.from[edge];
        a.normal(a.polytope.left[edge], start);
        int vertex = b.support(witnessesOfA[a.polytope.left[edge]], start, -1);
        a.direction(edge, ahead).cross(start).toLocal(b.frame);
        start.toLocal(b.frame);
        a.normal(a.polytope.right[edge], end).toLocal(b.frame);
        b.toLocal(a.vertex(corner, witness));
        while (true) {
            int next = -1;
            double cos = 0, sin = 0;
            for (int k = map.firstLeaving[vertex], stop = map.firstLeaving[vertex + 1]; k != stop; k++) {
                if (end.dot(map.directions, 3 * k) < -2 * Tolerances.LEVEL_SLOPE) {
                    double c = -ahead.dot(map.directions, 3 * k), s = Math.max(0, start.dot(map.directions, 3 * k));
                    if (next < 0 || c * sin > cos * s) {
                        next = map.to[k];
                        cos = c;
                        sin = s;
                    }
                }
            }
            if (next < 0) {
                return;
            }
            vertex = next;
            axis.set(start).scale(cos).add(ahead, sin).normalize();
            if (axis.dot(witness) - axis.dot(b.vertices, 3 * vertex) < bar) {
                verify(a, b, axis.toWorld(b.frame), corner, vertex);
            }
        }
    }

    /** Between all but parallel edges the axis is mostly rounding, so its overlap is measured anew before it is believed. */
    private void verify(Placed a, Placed b, Vector candidate, int nearA, int nearB) {
        int farthestA = a.support(nearA, candidate, 1), farthestB = b.support(nearB, candidate, -1);
        double depth = candidate.dot(a.vertex(farthestA, point)) - candidate.dot(b.vertex(farthestB, point));
        if (depth < bar) {
            accept(candidate, depth, farthestA, farthestB);
        }
    }

    private void accept(Vector candidate, double depth, int farthestA, int farthestB) {
        normal.set(candidate);
        overlap = depth;
        bar = depth;
        vertexA = farthestA;
        vertexB = farthestB;
    }
}
