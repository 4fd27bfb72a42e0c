package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * The contact point of two sharp polytopes on which nothing lies flat: one vertex in a face, or two edges that cross.
 * It follows from the features that gave the axis, so no faces need clipping.
 */
final class ObliqueContact {
    /**
     * The sine of the least tilt that counts as oblique. It only picks the quicker of two right answers, and must be
     * far above {@link Tolerances#PARALLEL_SINE}.
     */
    private static final double LEAST_SINE = 1e-3;

    private final PlacedPolytope a = new PlacedPolytope(), b = new PlacedPolytope();
    private final MutableVec3 normal = new MutableVec3(), point = new MutableVec3(), scratch = new MutableVec3();
    private final MutableVec3 alongA = new MutableVec3(), alongB = new MutableVec3(), gap = new MutableVec3();

    /** Sets the point of {@code out}. Returns false, and leaves it alone, if the contact is not of this kind. */
    boolean find(Core coreA, Core coreB, Separation separation, AxisFeatures features, ContactResult out) {
        a.set(coreA, coreA);
        b.set(coreB, coreA);
        normal.set(separation.normalX, separation.normalY, separation.normalZ);
        double depth = separation.penetration;
        int ofA = features.ofA, ofB = features.ofB;
        boolean isOblique = switch (features.kind) {
            case FACE_AND_VERTEX -> findVertexInFace(a, ofA, b, ofB, 1, depth);
            case VERTEX_AND_FACE -> findVertexInFace(b, ofB, a, ofA, -1, depth);
            case TWO_EDGES -> findCrossing(ofA, ofB, depth);
            case UNKNOWN -> false;
        };
        if (isOblique) {
            out.setPoint(a.frame[CENTER] + point.x, a.frame[CENTER + 1] + point.y, a.frame[CENTER + 2] + point.z);
        }
        return isOblique;
    }

    /** The normal times the sign points out of the face. */
    private boolean findVertexInFace(
            PlacedPolytope reference, int face, PlacedPolytope incident, int vertex, double sign, double depth) {
        Polytope polytope = incident.polytope;
        scratch.set(normal).scale(sign).toLocal(incident.frame);
        for (int k = polytope.firstHalfEdge[vertex], end = polytope.firstHalfEdge[vertex + 1]; k != end; k++) {
            if (scratch.dot(polytope.directions, 3 * k) < LEAST_SINE) {
                return false;
            }
        }
        // When another axis ties with this one, the vertex can lie beside the face.
        reference.toLocal(scratch.set(incident.vertex(vertex, point)).addScaled(normal, sign * depth));
        for (int k : reference.polytope.faces[face]) {
            if (reference.depthBehind(reference.polytope.rightFace[k], scratch)
                    < Tolerances.POINT_SLACK * a.frame[SIZE]) {
                return false;
            }
        }
        return true;
    }

    /** Finds the point midway between the edges, if they cross within their lengths and at the depth of the contact. */
    private boolean findCrossing(int edgeA, int edgeB, double depth) {
        double cosine = a.direction(edgeA, alongA).dot(b.direction(edgeB, alongB)), sineSquared = 1 - cosine * cosine;
        // Dividing by the squared sine magnifies rounding, so it is the square that must not be small.
        if (sineSquared < LEAST_SINE || liesFlat(a, edgeA, 1) || liesFlat(b, edgeB, -1)) {
            return false;
        }
        b.vertex(b.polytope.from[edgeB], gap).addScaled(a.vertex(a.polytope.from[edgeA], point), -1);
        double gapOnA = gap.dot(alongA), gapOnB = gap.dot(alongB);
        double toCrossingA = (gapOnA - cosine * gapOnB) / sineSquared;
        double toCrossingB = (cosine * gapOnA - gapOnB) / sineSquared;
        point.addScaled(alongA, toCrossingA).addScaled(normal, -depth / 2);
        return isOnEdge(a, edgeA, toCrossingA)
                && isOnEdge(b, edgeB, toCrossingB)
                && Math.abs(gap.dot(normal) + depth) <= Tolerances.DEPTH_SLACK * a.frame[SIZE];
    }

    /**
     * Returns whether a face at the edge is nearly square to the normal, which times the sign points out of the shape.
     */
    private boolean liesFlat(PlacedPolytope shape, int halfEdge, double sign) {
        scratch.set(normal).scale(sign).toLocal(shape.frame);
        double flatCosine = 1 - LEAST_SINE * LEAST_SINE / 2;
        return scratch.dot(shape.planes, 4 * shape.polytope.leftFace[halfEdge]) > flatCosine
                || scratch.dot(shape.planes, 4 * shape.polytope.rightFace[halfEdge]) > flatCosine;
    }

    private boolean isOnEdge(PlacedPolytope shape, int halfEdge, double distanceFromStart) {
        Polytope polytope = shape.polytope;
        scratch.set(polytope.directions, 3 * halfEdge);
        double length = scratch.dot(shape.vertices, 3 * polytope.to[halfEdge])
                - scratch.dot(shape.vertices, 3 * polytope.from[halfEdge]);
        return distanceFromStart > 0 && distanceFromStart < length;
    }
}
