package io.github.sepaxis.internal.solid;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The surface of a polytope with a radius, as a height over the plane of a {@link PlaneView}. It is made of flat faces,
 * of cylinders around the edges and of balls around the vertices. A capsule has a single edge.
 */
final class RoundedSurface {
    /** This is 1 for the top of the shape, and -1 for its bottom. */
    private final double sign;

    private final MutableVec3 from = new MutableVec3(), to = new MutableVec3();
    private final MutableVec3 direction = new MutableVec3(), normal = new MutableVec3();

    RoundedSurface(double sign) {
        this.sign = sign;
    }

    /**
     * Returns the height of a rounded hull over (u, v), or NaN beside it. The search climbs from a face to ever higher
     * edges. The shape is convex, so where no neighbour is higher, nothing is.
     */
    double hullHeight(PlacedPolytope shape, PlaneView view, double radius, int firstFace, double u, double v) {
        double overFace = faceHeight(shape, view, radius, firstFace, u, v);
        if (!Double.isNaN(overFace)) {
            return overFace;
        }
        Polytope polytope = shape.polytope;
        double highest = Double.NEGATIVE_INFINITY;
        int best = -1, searched = -1;
        for (int side : polytope.faces[firstFace]) {
            double height = sign * edgeHeight(shape, view, radius, side, u, v);
            if (height > highest) {
                highest = height;
                best = side;
            }
        }
        while (best != searched) {
            searched = best;
            for (int end = 0; end < 2; end++) {
                int vertex = end == 0 ? polytope.from[searched] : polytope.to[searched];
                for (int k = polytope.firstHalfEdge[vertex]; k < polytope.firstHalfEdge[vertex + 1]; k++) {
                    overFace = faceHeight(shape, view, radius, polytope.leftFace[k], u, v);
                    if (!Double.isNaN(overFace)) {
                        return overFace;
                    }
                    for (int side : polytope.faces[polytope.leftFace[k]]) {
                        double height = sign * edgeHeight(shape, view, radius, side, u, v);
                        if (height > highest) {
                            highest = height;
                            best = side;
                        }
                    }
                }
            }
        }
        return best < 0 ? Double.NaN : sign * highest;
    }

    /** Returns the height of a face that the radius has moved out, or NaN if the face is not over (u, v). */
    private double faceHeight(PlacedPolytope shape, PlaneView view, double radius, int face, double u, double v) {
        view.toView(shape.normal(face, normal));
        if (sign * normal.z <= Tolerances.PARALLEL_SINE) {
            return Double.NaN;
        }
        double footU = u - radius * normal.x, footV = v - radius * normal.y;
        boolean hasArea = false;
        for (int side : shape.polytope.faces[face]) {
            view.pointToView(shape.vertex(shape.polytope.from[side], from));
            view.toView(shape.direction(side, direction));
            double inside = sign * (direction.x * (footV - from.y) - direction.y * (footU - from.x));
            if (inside < 0) {
                return Double.NaN;
            }
            hasArea |= inside > 0;
        }
        double rise = -(normal.x * (footU - from.x) + normal.y * (footV - from.y)) / normal.z;
        return hasArea ? from.z + rise + radius * normal.z : Double.NaN;
    }

    private double edgeHeight(PlacedPolytope shape, PlaneView view, double radius, int halfEdge, double u, double v) {
        view.pointToView(shape.vertex(shape.polytope.from[halfEdge], from));
        view.pointToView(shape.vertex(shape.polytope.to[halfEdge], to));
        view.toView(shape.direction(halfEdge, direction));
        double atEnds = higher(capHeight(from, radius, u, v), capHeight(to, radius, u, v));
        return abs(direction.x) + abs(direction.y) > Tolerances.PARALLEL_SINE
                ? higher(atEnds, capsuleHeight(from, to, direction, radius, u, v))
                : atEnds;
    }

    private double higher(double a, double b) {
        return Double.isNaN(a) || sign * b > sign * a ? b : a;
    }

    /** Returns the height over (u, v) of the capsule around an edge that is not upright, or NaN beside it. */
    double capsuleHeight(MutableVec3 start, MutableVec3 end, MutableVec3 axis, double radius, double u, double v) {
        double du = u - start.x, dv = v - start.y, cosine = Math.sqrt(axis.x * axis.x + axis.y * axis.y);
        double along = (du * axis.x + dv * axis.y) / cosine;
        double aboveAxis = sphereHeight(radius, (du * axis.y - dv * axis.x) / cosine, 0);
        double cylinderHeight = (along * axis.z + sign * aboveAxis) / cosine;
        double onAxis = along * cosine + cylinderHeight * axis.z;
        double length = normal.set(end).addScaled(start, -1).dot(axis);
        if (onAxis >= 0 && onAxis <= length) {
            return start.z + cylinderHeight;
        }
        return capHeight(onAxis > length ? end : start, radius, u, v);
    }

    /** Returns the height over (u, v) of the ball around a vertex, or NaN beside it. */
    double capHeight(MutableVec3 center, double radius, double u, double v) {
        return center.z + sign * sphereHeight(radius, u - center.x, v - center.y);
    }

    private static double sphereHeight(double radius, double du, double dv) {
        double aside = Math.sqrt(du * du + dv * dv);
        return aside <= radius + Tolerances.POINT_SLACK
                ? Math.sqrt(Math.max(0, (radius - aside) * (radius + aside)))
                : Double.NaN;
    }
}
