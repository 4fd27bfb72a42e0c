package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;

/** Two perpendicular vectors of equal length that span a plane through the origin. They convert between 2D and 3D. */
record PlaneBasis(Vec3 u, Vec3 v) {
    /** Returns unit vectors perpendicular to a unit normal, such that u, v and the normal are right-handed. */
    static PlaneBasis across(Vec3 normal) {
        Vec3 nonParallelAxis = Math.abs(normal.x()) < 0.7 ? Vec3.UNIT_X : Vec3.UNIT_Y;
        Vec3 v = normal.cross(nonParallelAxis).normalized();
        return new PlaneBasis(v.cross(normal), v);
    }

    PlaneBasis times(double factor) {
        return new PlaneBasis(u.times(factor), v.times(factor));
    }

    /** Returns the 3D point with these coordinates along u and v. */
    Vec3 lift(Vec2 point) {
        return u.times(point.x()).plus(v.times(point.y()));
    }

    /** Returns the dot products with u and v, which are the coordinates in the plane if those have unit length. */
    Vec2 project(Vec3 point) {
        return new Vec2(point.dot(u), point.dot(v));
    }
}
