package io.github.sepaxis.internal.build.hull;

/**
 * A closed convex surface of strictly convex polygons. A flat hull is two opposite faces over one ring.
 *
 * @param vertices x, y and z of each vertex, in the order of the input
 * @param faces vertex indices, counter-clockwise seen from outside
 * @param moved a bound on how far an input point lies outside the hull
 */
@SuppressWarnings("ArrayRecordComponent") // Handed over once, and never compared.
public record HullSurface(double[] vertices, int[][] faces, double moved) {}
