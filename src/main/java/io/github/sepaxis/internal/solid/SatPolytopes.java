package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.solid.AxisFeatures.Kind;

/**
 * The separating axis test for two polytopes that touch. The axis of least overlap is a face normal of either, or the
 * cross product of an edge of each.
 *
 * <p>Trying every pair of edges would take quadratic time. The Gauss map of a polytope marks each face's normal on a
 * sphere, and each edge as the arc between its two faces' marks. Two edges can give the axis only if their arcs cross,
 * and walking each arc of A across B's map finds just those pairs.
 *
 * <p>Most faces and arcs are ruled out even sooner. The overlap on a face's normal is at least the depth of any one
 * vertex of the other polytope behind that face. So a face cannot win if some known <i>deep vertex</i> already lies
 * farther behind it than the best overlap so far. Nor can an arc, if one vertex lies that far behind both of its faces.
 */
final class SatPolytopes {
    /** Up to this many vertices, an arc crosses so few others that walking all of it is quickest. */
    private static final int FEW_VERTICES = 100;

    /** A prime, so that steps of this length visit every edge once. */
    private static final int SCATTER = 1_000_003;

    private final ArcTrimmer trimmer = new ArcTrimmer();
    private final PlacedPolytope a = new PlacedPolytope(), b = new PlacedPolytope();

    // The best axis so far, from A to B, and its overlap.
    private final MutableVec3 bestAxis = new MutableVec3();
    private double bestOverlap;

    /** The features of A and B that gave it. */
    final AxisFeatures bestFeatures = new AxisFeatures();

    private final double[] frameOfAInB = new double[Frame.ARRAY_LENGTH], frameOfBInA = new double[Frame.ARRAY_LENGTH];
    private double[] deepVertexStorage = new double[0];

    private final MutableVec3 axis = new MutableVec3(), point = new MutableVec3(), deepVertex = new MutableVec3();
    private final MutableVec3 arcStart = new MutableVec3(), arcTangent = new MutableVec3(), arcEnd = new MutableVec3();
    private final MutableVec3 pointOnEdge = new MutableVec3();

    /** Sets the normal and the penetration of two cores in canonical order, whose polytopes touch or overlap. */
    void search(Core coreA, Core coreB, Separation out) {
        a.set(coreA, coreA);
        b.set(coreB, coreA);
        expressIn(b, a, frameOfAInB);
        expressIn(a, b, frameOfBInA);
        int mostFaces = Math.max(a.polytope.faces.length, b.polytope.faces.length);
        if (deepVertexStorage.length < 3 * mostFaces) {
            deepVertexStorage = new double[3 * mostFaces];
        }
        double[] deepVertices = deepVertexStorage;
        double bias = Tolerances.AXIS_PREFERENCE * coreA.frame[SIZE];

        // As with boxes, a tie goes to A's faces, then to B's, and last to the edges. A's faces are searched second,
        // because the edges need their deep vertices.
        bestAxis.set(b.center);
        bestOverlap = Double.POSITIVE_INFINITY;
        searchFaces(b, a, frameOfAInB, -1, Double.POSITIVE_INFINITY, deepVertices);
        searchFaces(a, b, frameOfBInA, 1, bestOverlap + bias, deepVertices);
        searchEdges(bestOverlap - bias, deepVertices);

        out.set(bestAxis.x, bestAxis.y, bestAxis.z, coreA.radius + coreB.radius + Math.max(0, bestOverlap));
        out.isFromSat = true;
    }

    /** Writes the frame of the other polytope as it is seen from the frame of the first. */
    private void expressIn(PlacedPolytope own, PlacedPolytope other, double[] out) {
        for (int i = 0; i < 3; i++) {
            axis.set(other.frame, Frame.axis(i)).toLocal(own.frame).store(out, Frame.axis(i));
        }
        own.toLocal(point.set(other.center)).store(out, CENTER);
    }

    /**
     * Tries one polytope's face normals, in its own frame. The sign is 1 if it is A, and -1 if it is B.
     *
     * @param overlapToBeat what a face must stay below to become the best axis
     * @param deepVertices receives, for each face, the vertex of the other polytope that ruled it out or let it win
     */
    private void searchFaces(
            PlacedPolytope own,
            PlacedPolytope other,
            double[] otherFrame,
            double sign,
            double overlapToBeat,
            double[] deepVertices) {
        axis.set(bestAxis).scale(-sign).toLocal(other.frame);
        vertexOf(other, otherFrame, other.polytope.guessSupportVertex(axis.x, axis.y, axis.z), deepVertex);
        if (overlapToBeat == Double.POSITIVE_INFINITY) {
            // Starting with a likely winner rules out most of the rest.
            tryFace(own, other, otherFrame, sign, shallowestFace(own, deepVertex), overlapToBeat, deepVertex);
            overlapToBeat = bestOverlap;
        }
        for (int face = 0, faceCount = own.polytope.faces.length; face != faceCount; face++) {
            if (own.depthBehind(face, deepVertex) >= overlapToBeat) {
                deepVertex.store(deepVertices, 3 * face);
            } else {
                if (tryFace(own, other, otherFrame, sign, face, overlapToBeat, point)) {
                    overlapToBeat = bestOverlap;
                    deepVertex.set(point);
                }
                point.store(deepVertices, 3 * face);
            }
        }
    }

    /** Returns whether the face is the best axis so far, and sets the vertex that decided this. */
    private boolean tryFace(
            PlacedPolytope own,
            PlacedPolytope other,
            double[] otherFrame,
            double sign,
            int face,
            double overlapToBeat,
            MutableVec3 vertex) {
        axis.set(own.planes, 4 * face).scale(-1).toLocal(otherFrame);
        // A guess at the deepest vertex usually rules the face out, and saves the climb to the real one.
        int guess = other.polytope.guessSupportVertex(axis.x, axis.y, axis.z);
        if (own.depthBehind(face, vertexOf(other, otherFrame, guess, vertex)) >= overlapToBeat) {
            return false;
        }
        int deepest = other.polytope.refineSupportVertex(guess, axis.x, axis.y, axis.z);
        double overlap = own.depthBehind(face, vertexOf(other, otherFrame, deepest, vertex));
        if (overlap >= overlapToBeat) {
            return false;
        }
        accept(own.normal(face, axis).scale(sign), overlap);
        if (sign > 0) {
            bestFeatures.set(Kind.FACE_AND_VERTEX, face, deepest);
        } else {
            bestFeatures.set(Kind.VERTEX_AND_FACE, deepest, face);
        }
        return true;
    }

    private static MutableVec3 vertexOf(PlacedPolytope shape, double[] frame, int vertex, MutableVec3 out) {
        out.set(shape.vertices, 3 * vertex).toWorld(frame);
        return out.set(out.x + frame[CENTER], out.y + frame[CENTER + 1], out.z + frame[CENTER + 2]);
    }

    private static int shallowestFace(PlacedPolytope own, MutableVec3 vertex) {
        int shallowest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int face = 0; face != own.polytope.faces.length; face++) {
            double depth = own.depthBehind(face, vertex);
            if (depth < least) {
                least = depth;
                shallowest = face;
            }
        }
        return shallowest;
    }

    /** Walks the arc of each edge of A, unless the deep vertex of one of its faces also rules out the other face. */
    private void searchEdges(double overlapToBeat, double[] deepVerticesOfFacesOfA) {
        Polytope polytope = a.polytope;
        int count = polytope.edges.length;
        // In their own order, the edges of a round hull each beat the last by a little, and none is ruled out.
        int stride = isLarge(b) && count % SCATTER != 0 ? SCATTER % count : 1;
        for (int i = 0, at = 0; i < count; i++, at += at + stride < count ? stride : stride - count) {
            int edge = polytope.edges[at];
            int left = polytope.leftFace[edge], right = polytope.rightFace[edge];
            double behindRight = a.depthBehind(right, point.set(deepVerticesOfFacesOfA, 3 * left));
            double behindLeft = a.depthBehind(left, point.set(deepVerticesOfFacesOfA, 3 * right));
            if (behindRight < overlapToBeat && behindLeft < overlapToBeat) {
                overlapToBeat = walkArc(edge, overlapToBeat);
            }
        }
    }

    /*
     * Works in B's frame. It turns a normal from the edge's left face to its right face, and follows B's deepest
     * vertex. The normal is cos * arcStart + sin * arcTangent. The vertex moves along an edge of B at the moment when
     * the normal is perpendicular to that edge, and the normal is then the axis of the two edges. Blending the two face
     * normals would be simpler, but on a sharp edge they are nearly opposite and would cancel.
     *
     * Returns the overlap that the next axis must beat.
     */
    private double walkArc(int edge, double overlapToBeat) {
        Polytope polytopeB = b.polytope;
        arcStart.set(a.planes, 4 * a.polytope.leftFace[edge]).toLocal(frameOfBInA);
        arcEnd.set(a.planes, 4 * a.polytope.rightFace[edge]).toLocal(frameOfBInA);
        arcTangent.set(a.polytope.directions, 3 * edge).toLocal(frameOfBInA).cross(arcStart);
        pointOnEdge
                .set(a.vertices, 3 * a.polytope.from[edge])
                .addScaled(point.set(frameOfBInA, CENTER), -1)
                .toLocal(frameOfBInA);
        if (isLarge(b) && !trimArc(edge, overlapToBeat)) {
            return overlapToBeat;
        }
        int guess = polytopeB.guessSupportVertex(-arcStart.x, -arcStart.y, -arcStart.z);
        int vertex = polytopeB.hillClimb(guess, -arcStart.x, -arcStart.y, -arcStart.z);
        while (true) {
            // Some of this vertex's edges go deeper along the normal at the end of the arc. Find the one to which the
            // turning normal is perpendicular first.
            int next = -1;
            double cos = 0, sin = 0;
            for (int k = polytopeB.firstHalfEdge[vertex], end = polytopeB.firstHalfEdge[vertex + 1]; k != end; k++) {
                // Hill climbing scales LEVEL_SLOPE by the sum of a direction's coordinates, which is below 2 for a unit
                // vector.
                if (arcEnd.dot(polytopeB.directions, 3 * k) < -2 * Tolerances.LEVEL_SLOPE) {
                    double edgeCos = -arcTangent.dot(polytopeB.directions, 3 * k);
                    double edgeSin = Math.max(0, arcStart.dot(polytopeB.directions, 3 * k));
                    if (next < 0 || edgeCos * sin > cos * edgeSin) {
                        next = k;
                        cos = edgeCos;
                        sin = edgeSin;
                    }
                }
            }
            if (next < 0) {
                return overlapToBeat;
            }
            vertex = polytopeB.to[next];
            axis.set(arcStart).scale(cos).addScaled(arcTangent, sin).normalize();
            if (axis.dot(pointOnEdge) - axis.dot(b.vertices, 3 * vertex) < overlapToBeat
                    && tryEdgeAxis(axis.toWorld(b.frame), overlapToBeat)) {
                overlapToBeat = bestOverlap;
                bestFeatures.set(Kind.TWO_EDGES, edge, next);
            }
        }
    }

    /**
     * Returns whether the axis is the best so far. The axis of two nearly parallel edges is mostly rounding, so its
     * overlap is measured again from scratch.
     */
    private boolean tryEdgeAxis(MutableVec3 candidate, double overlapToBeat) {
        int supportA = a.supportVertex(candidate, 1), supportB = b.supportVertex(candidate, -1);
        double overlap = candidate.dot(a.vertex(supportA, point)) - candidate.dot(b.vertex(supportB, point));
        if (overlap < overlapToBeat) {
            accept(candidate, overlap);
            return true;
        }
        return false;
    }

    private static boolean isLarge(PlacedPolytope shape) {
        return shape.vertices.length > 3 * FEW_VERTICES;
    }

    /** Shortens the arc from both ends, and returns whether anything is left that could win. */
    private boolean trimArc(int edge, double overlapToBeat) {
        double level = Math.max(0, overlapToBeat) + Tolerances.AXIS_PREFERENCE * a.frame[SIZE];
        axis.set(a.polytope.directions, 3 * edge).toLocal(frameOfBInA);
        boolean isLeft = trimmer.advance(arcStart, arcEnd, axis, pointOnEdge, b, level)
                && trimmer.advance(arcEnd, arcStart, axis.scale(-1), pointOnEdge, b, level);
        arcTangent.set(axis).scale(-1).cross(arcStart);
        return isLeft;
    }

    private void accept(MutableVec3 candidate, double overlap) {
        bestAxis.set(candidate);
        bestOverlap = overlap;
    }
}
