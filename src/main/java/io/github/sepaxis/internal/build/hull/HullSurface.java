package io.github.sepaxis.internal.build.hull;

/**
 * A finished hull: a closed convex surface whose faces are strictly convex polygons. A flat hull has two faces, which
 * list the same vertices in opposite orders.
 *
 * @param vertices x, y and z of each vertex, in the order of the input
 * @param faces the vertex indices of each face, counter-clockwise when seen from outside
 * @param maxError no input point lies farther than this outside the hull
 */
@SuppressWarnings("ArrayRecordComponent") // The arrays are handed over once and never compared.
public record HullSurface(double[] vertices, int[][] faces, double maxError) {}
