package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Triangle;

/** How a core lies against a triangle, without the radii. It is what the triangle's closed forms find. */
final class TriangleGap {
    /** The unit direction from the triangle to the other core. */
    final MutableVec3 normal = new MutableVec3();

    /** The gap along the normal. It is negative for cores that overlap. */
    double gap;

    /** Whether the normal is the triangle's own, or its opposite. */
    boolean isOnFace;

    /** Where the triangle is nearest to the other core, or deepest in it. It is measured from corner A. */
    final MutableVec3 witness = new MutableVec3();

    /** The side is 1 for the triangle's front, and -1 for its back. */
    void setFace(Triangle triangle, double side, double gap) {
        normal.set(side * triangle.normalX, side * triangle.normalY, side * triangle.normalZ);
        this.gap = gap;
        isOnFace = true;
    }

    /** Sets the witness point to the foot of a point on the triangle's plane. */
    void setWitnessBelow(Triangle triangle, double x, double y, double z) {
        double height = triangle.alongNormal(x, y, z);
        witness.set(x - height * triangle.normalX, y - height * triangle.normalY, z - height * triangle.normalZ);
    }
}
