package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;
import java.util.Arrays;

/**
 * The side of one shape that faces the other: its deepest vertex, the flattest edge there, and that edge's flatter
 * face. The most aligned face of all would not do, since on a wedge it need not hold the deepest edge.
 *
 * <p>Everything is in the coordinates of a {@link PlaneView}. A feature's name is 4 times its number, plus 0 for a vertex, 1
 * for an edge and 2 for a face.
 */
final class SupportFeature {
    /** A face or an edge that is steeper has no height to speak of. Nothing rests on it, and only its tip counts. */
    static final double LEAST_COSINE = 0.1;

    private static final int EDGE = 1, FACE = 2;

    /** 1 for A, which faces along the normal, and -1 for B. */
    final double sign;

    /** The deepest vertex, and the other end and the direction of the flattest edge. */
    final MutableVec3 tip = new MutableVec3(), edgeEnd = new MutableVec3(), edgeDirection = new MutableVec3();

    /** The face's normal, and its cosine with the facing direction. That is 0 for a segment, which has no face. */
    final MutableVec3 faceNormal = new MutableVec3();

    double cosine;
    double radius;

    /** The outline that takes part in clipping: the face, or failing that the edge, or failing that the tip. */
    int size;

    double[] us = new double[8], vs = new double[8];

    /** The surface over the outline has height {@code heightAtOrigin + perU * u + perV * v}. */
    double heightAtOrigin, perU, perV;

    private int[] halfEdges = new int[8];
    private int vertex, edge, face;
    private final MutableVec3 scratch = new MutableVec3();

    SupportFeature(double sign) {
        this.sign = sign;
    }

    void set(PlacedPolytope shape, PlaneView view) {
        Polytope polytope = shape.polytope;
        vertex = shape.support(view.normal, sign);
        scratch.set(view.normal).scale(sign).toLocal(shape.frame);
        edge = -1;
        double flattest = Double.NEGATIVE_INFINITY;
        for (int k = polytope.firstHalfEdge[vertex]; k != polytope.firstHalfEdge[vertex + 1]; k++) {
            double slope = scratch.dot(polytope.directions, 3 * k);
            if (shape.isSegment ? (polytope.to[k] ^ vertex) == 1 : slope > flattest) {
                flattest = slope;
                edge = k;
            }
        }
        int left = polytope.leftFace[edge], right = polytope.rightFace[edge];
        face = scratch.dot(shape.planes, 4 * left) >= scratch.dot(shape.planes, 4 * right) ? left : right;
        view.ofPoint(shape.vertex(vertex, tip));
        view.ofPoint(shape.vertex(polytope.to[edge], edgeEnd));
        view.ofDirection(shape.direction(edge, edgeDirection));
        view.ofDirection(shape.normal(face, faceNormal));
        cosine = shape.isSegment ? 0 : sign * faceNormal.z;
        radius = shape.radius * view.scale;
    }

    /** Fills in the outline and the surface over it. A radius lifts that straight along the normal. */
    void trace(PlacedPolytope shape, PlaneView view, boolean mayUseFace) {
        size = 0;
        if (mayUseFace && cosine >= LEAST_COSINE) {
            for (int k : shape.polytope.faces[face]) {
                add(k, view.ofPoint(shape.vertex(shape.polytope.from[k], scratch)));
            }
            setSlope(-faceNormal.x / faceNormal.z, -faceNormal.y / faceNormal.z);
        } else if (level() >= LEAST_COSINE) {
            add(edge, tip);
            add(edge, edgeEnd);
            double rise = edgeDirection.z / (level() * level());
            setSlope(rise * edgeDirection.x, rise * edgeDirection.y);
        } else {
            add(edge, tip);
            setSlope(0, 0);
        }
    }

    /** The cosine by which the edge lies level. */
    double level() {
        return Math.sqrt(edgeDirection.x * edgeDirection.x + edgeDirection.y * edgeDirection.y);
    }

    int halfEdge(int corner) {
        return halfEdges[corner];
    }

    double heightAt(double u, double v) {
        return heightAtOrigin + (perU * u + perV * v);
    }

    /** Returns the true height of a rounded edge over a place, or NaN where it has none. Its flank is not level. */
    double roundHeightAt(double u, double v) {
        double du = u - tip.x, dv = v - tip.y, level = level();
        double along = (du * edgeDirection.x + dv * edgeDirection.y) / level;
        double half = halfChord((du * edgeDirection.y - dv * edgeDirection.x) / level, 0);
        double height = (along * edgeDirection.z + sign * half) / level;
        double onAxis = along * level + height * edgeDirection.z;
        double length = scratch.set(edgeEnd).add(tip, -1).dot(edgeDirection);
        if (onAxis >= 0 && onAxis <= length && level >= LEAST_COSINE) {
            return tip.z + height;
        }
        MutableVec3 cap = (onAxis > length && level >= LEAST_COSINE) ? edgeEnd : tip;
        return cap.z + sign * halfChord(u - cap.x, v - cap.y);
    }

    private double halfChord(double du, double dv) {
        double aside = Math.sqrt(du * du + dv * dv);
        return aside <= radius + Tolerances.POINT_SLACK
                ? Math.sqrt(Math.max(0, (radius - aside) * (radius + aside)))
                : Double.NaN;
    }

    double shortestSide() {
        double shortest = Double.POSITIVE_INFINITY;
        for (int i = 0, before = size - 1; i < size && size > 1; before = i++) {
            shortest = Math.min(shortest, Math.abs(us[i] - us[before]) + Math.abs(vs[i] - vs[before]));
        }
        return shortest;
    }

    /** Names the feature that a lone contact point is on. */
    int deepestFeature(PlacedPolytope shape) {
        if (Math.abs(edgeDirection.z) > Tolerances.PARALLEL_SINE) {
            return vertexName(shape, vertex);
        }
        boolean faceIsLevel = Math.abs(faceNormal.x) + Math.abs(faceNormal.y) <= Tolerances.PARALLEL_SINE;
        return faceIsLevel && !shape.isSegment ? 4 * face + FACE : edgeName(shape, edge);
    }

    /** Names the nearest corner of the outline if it is within the snap, and otherwise returns -1. */
    int vertexNear(PlacedPolytope shape, double u, double v, double snap) {
        int name = -1;
        double least = snap * snap;
        for (int i = 0; i < size; i++) {
            double squared = (u - us[i]) * (u - us[i]) + (v - vs[i]) * (v - vs[i]);
            if (squared <= least) {
                least = squared;
                name = vertexName(
                        shape, size == 2 && i == 1 ? shape.polytope.to[edge] : shape.polytope.from[halfEdges[i]]);
            }
        }
        return name;
    }

    /** Names the whole outline. */
    int interior(PlacedPolytope shape) {
        return size > 2 ? 4 * face + FACE : edgeName(shape, edge);
    }

    int nearestSide(PlacedPolytope shape, double u, double v) {
        int nearest = edge;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0, before = size - 1; i < size && size > 2; before = i++) {
            double eu = us[i] - us[before], ev = vs[i] - vs[before];
            double area = eu * (v - vs[i]) - ev * (u - us[i]);
            double squared = area * area / (eu * eu + ev * ev);
            if (squared < least) {
                least = squared;
                nearest = halfEdges[before];
            }
        }
        return edgeName(shape, nearest);
    }

    /** The cube behind a segment has four vertices at each end, and behind a point all eight in one place. */
    private static int vertexName(PlacedPolytope shape, int vertex) {
        return !shape.isSegment ? 4 * vertex : shape.vertices[3] == 0 ? 0 : 4 * (vertex & 1);
    }

    private static int edgeName(PlacedPolytope shape, int halfEdge) {
        return !shape.isSegment ? 4 * shape.polytope.edgeOf[halfEdge] + EDGE : shape.vertices[3] == 0 ? 0 : EDGE;
    }

    private void setSlope(double slopeU, double slopeV) {
        perU = slopeU;
        perV = slopeV;
        heightAtOrigin = tip.z + sign * radius - (perU * tip.x + perV * tip.y);
    }

    private void add(int halfEdge, MutableVec3 corner) {
        if (size == us.length) {
            us = Arrays.copyOf(us, 2 * size);
            vs = Arrays.copyOf(vs, 2 * size);
            halfEdges = Arrays.copyOf(halfEdges, 2 * size);
        }
        us[size] = corner.x;
        vs[size] = corner.y;
        halfEdges[size++] = halfEdge;
    }
}
