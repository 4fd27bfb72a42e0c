package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The axis of least overlap of two polytopes that touch: a face normal of either, or the cross product of two edges.
 *
 * <p>Two edges matter only if their arcs cross on the Gauss map. Walking each arc of A across B's map finds those pairs
 * without trying the others. Most faces and arcs need not even that: any one vertex of B bounds the overlap from below
 * in every direction, so a face that this witness already lies deep enough behind cannot win, and neither can the arc
 * between two such faces.
 */
final class SatPolytopes {
    /** The unit axis, from A to B. */
    final MutableVec3 normal = new MutableVec3();

    double overlap;

    /** The overlap that the next axis must stay below. */
    private double bar;

    /**
     * For each face just searched, x, y and z of a vertex of the other polytope that lies at least the bar behind it.
     */
    private double[] witnesses = new double[0];

    /** The other polytope's frame within that of the one whose faces are searched. */
    private final double[] relative = new double[Frame.LENGTH];

    private final MutableVec3 witness = new MutableVec3(), axis = new MutableVec3(), point = new MutableVec3();
    private final MutableVec3 start = new MutableVec3(), ahead = new MutableVec3(), end = new MutableVec3();

    void search(PlacedPolytope a, PlacedPolytope b) {
        int mostFaces = Math.max(a.polytope.faces.length, b.polytope.faces.length);
        if (witnesses.length < 3 * mostFaces) {
            witnesses = new double[3 * mostFaces];
        }
        double preference = Tolerances.AXIS_PREFERENCE * a.size();
        overlap = Double.POSITIVE_INFINITY;
        bar = overlap;
        normal.set(b.center);
        searchFaces(b, a, -1);
        // A's faces come second, so that their witnesses are there for the edges, but they win a tie.
        bar = overlap + preference;
        searchFaces(a, b, 1);
        bar = overlap - preference;
        searchEdges(a, b);
    }

    /** The sign is 1 if the faces are A's and -1 if they are B's. */
    private void searchFaces(PlacedPolytope own, PlacedPolytope other, double sign) {
        for (int i = 0; i < 3; i++) {
            axis.set(other.frame, Frame.axis(i)).toLocal(own.frame).store(relative, Frame.axis(i));
        }
        own.toLocal(point.set(other.center)).store(relative, Frame.CENTER);
        axis.set(normal).scale(-sign).toLocal(other.frame);
        witness.set(vertexOf(other, other.polytope.guessSupportVertex(axis.x, axis.y, axis.z)));
        int faceCount = own.polytope.faces.length;
        if (bar == Double.POSITIVE_INFINITY) {
            // Starting at a likely winner rules out most of the rest.
            tryFace(own, other, sign, nearestFace(own));
        }
        for (int face = 0; face != faceCount; face++) {
            (own.depthBehind(face, witness) >= bar ? witness : tryFace(own, other, sign, face))
                    .store(witnesses, 3 * face);
        }
    }

    /** Returns the face's witness. A guess at the deepest vertex usually is one, and spares the climb. */
    private MutableVec3 tryFace(PlacedPolytope own, PlacedPolytope other, double sign, int face) {
        axis.set(own.planes, 4 * face).scale(-1).toLocal(relative);
        int guess = other.polytope.guessSupportVertex(axis.x, axis.y, axis.z);
        if (own.depthBehind(face, vertexOf(other, guess)) < bar) {
            double depth = own.depthBehind(
                    face, vertexOf(other, other.polytope.refineSupportVertex(guess, axis.x, axis.y, axis.z)));
            if (depth < bar) {
                accept(own.normal(face, axis).scale(sign), depth);
                witness.set(point);
            }
        }
        return point;
    }

    private MutableVec3 vertexOf(PlacedPolytope other, int vertex) {
        point.set(other.vertices, 3 * vertex).toWorld(relative);
        return point.set(
                point.x + relative[Frame.CENTER],
                point.y + relative[Frame.CENTER + 1],
                point.z + relative[Frame.CENTER + 2]);
    }

    private int nearestFace(PlacedPolytope own) {
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face != own.polytope.faces.length; face++) {
            double depth = own.depthBehind(face, witness);
            if (depth < least) {
                least = depth;
                nearest = face;
            }
        }
        return nearest;
    }

    private void searchEdges(PlacedPolytope a, PlacedPolytope b) {
        Polytope polytope = a.polytope;
        for (int edge : polytope.edges) {
            int left = polytope.leftFace[edge], right = polytope.rightFace[edge];
            double behindRight = a.depthBehind(right, point.set(witnesses, 3 * left));
            double behindLeft = a.depthBehind(left, point.set(witnesses, 3 * right));
            if ((Branchless.isLess(behindRight, bar) & Branchless.isLess(behindLeft, bar)) != 0) {
                walkArc(a, b, edge);
            }
        }
    }

    /*
     * In B's frame, turns the normal from the edge's left face to its right, as cos * start + sin * ahead, and follows
     * B's deepest vertex. That moves along an edge just when the normal is perpendicular to it, which is the pair's
     * axis. Blending the two faces' normals instead would cancel on a sharp edge, where they are nearly opposite.
     */
    private void walkArc(PlacedPolytope a, PlacedPolytope b, int edge) {
        Polytope map = b.polytope;
        start.set(a.planes, 4 * a.polytope.leftFace[edge]).toLocal(relative);
        end.set(a.planes, 4 * a.polytope.rightFace[edge]).toLocal(relative);
        ahead.set(a.polytope.directions, 3 * edge).toLocal(relative).cross(start);
        witness.set(a.vertices, 3 * a.polytope.from[edge])
                .add(point.set(relative, Frame.CENTER), -1)
                .toLocal(relative);
        int vertex = map.hillClimb(map.guessSupportVertex(-start.x, -start.y, -start.z), -start.x, -start.y, -start.z);
        while (true) {
            int next = -1;
            double cos = 0, sin = 0;
            for (int k = map.firstHalfEdge[vertex], stop = map.firstHalfEdge[vertex + 1]; k != stop; k++) {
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
                verify(a, b, axis.toWorld(b.frame));
            }
        }
    }

    /**
     * Between all but parallel edges the axis is mostly rounding, so its overlap is measured anew before it is
     * believed.
     */
    private void verify(PlacedPolytope a, PlacedPolytope b, MutableVec3 candidate) {
        int farthestA = a.farthest(candidate, 1), farthestB = b.farthest(candidate, -1);
        double depth = candidate.dot(a.vertex(farthestA, point)) - candidate.dot(b.vertex(farthestB, point));
        if (depth < bar) {
            accept(candidate, depth);
        }
    }

    private void accept(MutableVec3 candidate, double depth) {
        normal.set(candidate);
        overlap = depth;
        bar = depth;
    }
}
