package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;
import java.util.Arrays;

/**
 * The part of a polytope that faces the other shape: its support vertex, the flattest edge at that vertex, and the
 * flatter of that edge's faces. The face that is best aligned with the normal would not do, because on a wedge it need
 * not contain the deepest edge.
 *
 * <p>Everything is in the coordinates of a {@link PlaneView}: u and v across the contact normal, and a height along it.
 */
final class SupportFeature {
    static final int NO_ID = -1;

    /**
     * A face or an edge takes no part in clipping if its cosine with the view's plane is below this, so that it is
     * within 6 degrees of edge-on. Heights over it are divided by that cosine, so a smaller one loses digits. A larger
     * one drops contact points from the flanks of a wedge.
     */
    private static final double STEEPEST_COSINE = 0.1;

    /** A feature id is four times the number of the vertex, edge or face, plus one of these. */
    private static final int VERTEX = 0, EDGE = 1, FACE = 2;

    /** This is 1 for shape A, which faces along the normal, and -1 for B. */
    final double sign;

    final PlacedPolytope shape = new PlacedPolytope();
    double radius;

    /** The unit direction in which the flattest edge leaves the support vertex. */
    final MutableVec3 edgeDirection = new MutableVec3();

    /** The cosine between the face's normal and the direction to the other shape, or 0 if there is no face. */
    double faceCosine;

    /**
     * The number of corners of the outline that takes part in clipping. The outline is the face if that is flat enough,
     * otherwise the edge if that is, and otherwise the vertex.
     */
    int cornerCount;

    double[] us = new double[8], vs = new double[8];
    private int[] halfEdges = new int[8];

    /** The plane over the outline has the height {@code heightAtOrigin + slopeU * u + slopeV * v}. */
    double heightAtOrigin, slopeU, slopeV;

    private final RoundedSurface rounded;
    private int vertex, edge, face;
    private final MutableVec3 vertexPoint = new MutableVec3(), edgeEnd = new MutableVec3();
    private final MutableVec3 faceNormal = new MutableVec3(), scratch = new MutableVec3();

    SupportFeature(double sign) {
        this.sign = sign;
        rounded = new RoundedSurface(sign);
    }

    /**
     * Finds a core's feature. Positions are measured from the centre of the pair's first core.
     *
     * <p>The steps are one method on purpose. HotSpot inlines a hot method of up to 325 bytes, and two copies of this
     * one would use up the caller's inlining budget, which makes a manifold of capsules 30% slower.
     */
    void find(Core core, Core first, PlaneView view) {
        // Step 1: the support vertex, its flattest edge and that edge's flatter face.
        shape.set(core, first);
        Polytope polytope = shape.polytope;
        vertex = shape.supportVertexWithEdges(view.normal, sign);
        MutableVec3 outwards = scratch.set(view.normal).scale(sign).toLocal(shape.frame);
        edge = flattestEdge(outwards);
        int left = polytope.leftFace[edge], right = polytope.rightFace[edge];
        face = outwards.dot(shape.planes, 4 * left) >= outwards.dot(shape.planes, 4 * right) ? left : right;

        // Step 2: the same in the view's coordinates.
        view.pointToView(shape.vertex(vertex, vertexPoint));
        view.pointToView(shape.vertex(polytope.to[edge], edgeEnd));
        view.toView(shape.direction(edge, edgeDirection));
        view.toView(shape.normal(face, faceNormal));
        faceCosine = shape.isSegment ? 0 : sign * faceNormal.z;
        radius = core.radius * view.scale;

        // Step 3: the outline, and the plane over it.
        cornerCount = 0;
        if (hasFace()) {
            for (int k : shape.polytope.faces[face]) {
                addCorner(k, view.pointToView(shape.vertex(shape.polytope.from[k], scratch)));
            }
            setPlane(-faceNormal.x / faceNormal.z, -faceNormal.y / faceNormal.z);
        } else if (hasEdge()) {
            traceEdge();
        } else {
            addCorner(edge, vertexPoint);
            setPlane(0, 0);
        }
    }

    /** Leaves the face out of clipping, so that the edge becomes the outline. The edge must be flat enough. */
    void dropFace() {
        faceCosine = 0;
        cornerCount = 0;
        traceEdge();
    }

    private void traceEdge() {
        addCorner(edge, vertexPoint);
        addCorner(edge, edgeEnd);
        double rise = edgeDirection.z / (edgeCosine() * edgeCosine());
        setPlane(rise * edgeDirection.x, rise * edgeDirection.y);
    }

    private int flattestEdge(MutableVec3 outwards) {
        Polytope polytope = shape.polytope;
        int flattest = -1;
        double greatestSlope = Double.NEGATIVE_INFINITY;
        for (int k = polytope.firstHalfEdge[vertex]; k != polytope.firstHalfEdge[vertex + 1]; k++) {
            double slope = outwards.dot(polytope.directions, 3 * k);
            // A segment is a cube whose only real edges join vertices that differ in their lowest bit.
            if (shape.isSegment ? (polytope.to[k] ^ vertex) == 1 : slope > greatestSlope) {
                greatestSlope = slope;
                flattest = k;
            }
        }
        return flattest;
    }

    private void addCorner(int halfEdge, MutableVec3 corner) {
        if (cornerCount == us.length) {
            us = Arrays.copyOf(us, 2 * cornerCount);
            vs = Arrays.copyOf(vs, 2 * cornerCount);
            halfEdges = Arrays.copyOf(halfEdges, 2 * cornerCount);
        }
        us[cornerCount] = corner.x;
        vs[cornerCount] = corner.y;
        halfEdges[cornerCount++] = halfEdge;
    }

    /** The plane passes through the support vertex, lifted along the normal by the radius. */
    private void setPlane(double newSlopeU, double newSlopeV) {
        slopeU = newSlopeU;
        slopeV = newSlopeV;
        heightAtOrigin = vertexPoint.z + sign * radius - (slopeU * vertexPoint.x + slopeV * vertexPoint.y);
    }

    /** Returns whether the face is flat enough to take part in clipping. */
    boolean hasFace() {
        return faceCosine >= STEEPEST_COSINE;
    }

    /** Returns whether the edge is flat enough to take part in clipping. */
    boolean hasEdge() {
        return edgeCosine() >= STEEPEST_COSINE;
    }

    /** Returns whether even the flattest edge is tilted, so that only the vertex is deepest. */
    boolean isSingleVertex() {
        return abs(edgeDirection.z) > Tolerances.PARALLEL_SINE;
    }

    /** Returns the sine of the face's tilt out of the view's plane. */
    double faceSine() {
        return Math.sqrt(faceNormal.x * faceNormal.x + faceNormal.y * faceNormal.y);
    }

    double edgeLength() {
        return scratch.set(edgeEnd).addScaled(vertexPoint, -1).dot(edgeDirection);
    }

    private double edgeCosine() {
        return Math.sqrt(edgeDirection.x * edgeDirection.x + edgeDirection.y * edgeDirection.y);
    }

    /** Returns the half-edge that leaves a corner of the outline. */
    int halfEdge(int corner) {
        return halfEdges[corner];
    }

    double heightAt(double u, double v) {
        return heightAtOrigin + (slopeU * u + slopeV * v);
    }

    /**
     * Returns the height over (u, v) of the surface at the radius around the core, or NaN if that point is beside it.
     */
    double roundedHeightAt(double u, double v, PlaneView view) {
        if (radius > 0 && !shape.isSegment) {
            return rounded.hullHeight(shape, view, radius, face, u, v);
        }
        return hasEdge()
                ? rounded.capsuleHeight(vertexPoint, edgeEnd, edgeDirection, radius, u, v)
                : rounded.capHeight(vertexPoint, radius, u, v);
    }

    double shortestSide() {
        double shortest = Double.POSITIVE_INFINITY;
        for (int i = 0, before = cornerCount - 1; i < cornerCount && cornerCount > 1; before = i++) {
            shortest = Math.min(shortest, abs(us[i] - us[before]) + abs(vs[i] - vs[before]));
        }
        return shortest;
    }

    /** Returns the id of what is deepest: the vertex, or else the edge or the face that lies flat. */
    int deepestId() {
        if (isSingleVertex()) {
            return vertexId(vertex);
        }
        boolean faceLiesFlat = abs(faceNormal.x) + abs(faceNormal.y) <= Tolerances.PARALLEL_SINE;
        return faceLiesFlat && !shape.isSegment ? 4 * face + FACE : edgeId(edge);
    }

    /** Returns the id of the whole outline, which is a face or an edge. */
    int wholeId() {
        return cornerCount > 2 ? 4 * face + FACE : edgeId(edge);
    }

    /** Returns the id of the outline's nearest corner if that is within the snap distance, and else {@link #NO_ID}. */
    int vertexIdNear(double u, double v, double snap) {
        int id = NO_ID;
        double least = snap * snap;
        for (int i = 0; i < cornerCount; i++) {
            double squared = (u - us[i]) * (u - us[i]) + (v - vs[i]) * (v - vs[i]);
            if (squared <= least) {
                least = squared;
                id = vertexId(cornerCount == 2 && i == 1 ? shape.polytope.to[edge] : shape.polytope.from[halfEdges[i]]);
            }
        }
        return id;
    }

    int nearestSideId(double u, double v) {
        int nearest = edge;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0, before = cornerCount - 1; i < cornerCount && cornerCount > 2; before = i++) {
            double sideU = us[i] - us[before], sideV = vs[i] - vs[before];
            double cross = sideU * (v - vs[i]) - sideV * (u - us[i]);
            double squaredDistance = cross * cross / (sideU * sideU + sideV * sideV);
            if (squaredDistance < least) {
                least = squaredDistance;
                nearest = halfEdges[before];
            }
        }
        return edgeId(nearest);
    }

    /** Returns whether a point is within a distance of a side of the outline. An edge or a vertex is all sides. */
    boolean isOnSide(double u, double v, double distance) {
        for (int i = 0, before = cornerCount - 1; i < cornerCount; before = i++) {
            double sideU = us[i] - us[before], sideV = vs[i] - vs[before];
            if (abs(sideU * (v - vs[i]) - sideV * (u - us[i])) <= distance * (abs(sideU) + abs(sideV))) {
                return true;
            }
        }
        return cornerCount <= 2;
    }

    /** A segment is a cube with four vertices at each end, and a point one with all eight in one place. */
    private int vertexId(int index) {
        return 4 * (shape.isPoint ? 0 : shape.isSegment ? index & 1 : index) + VERTEX;
    }

    private int edgeId(int halfEdge) {
        return shape.isPoint ? vertexId(0) : 4 * (shape.isSegment ? 0 : shape.polytope.edgeOf[halfEdge]) + EDGE;
    }
}
