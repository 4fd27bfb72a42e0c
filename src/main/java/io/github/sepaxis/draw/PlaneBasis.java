package io.github.sepaxis.draw;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;

/** Two perpendicular directions of equal length, which carry flat figures into space and back. */
record PlaneBasis(Vec3 u, Vec3 v) {
    /** Returns unit directions across a unit normal, such that u, v and the normal are right-handed. */
    static PlaneBasis across(Vec3 normal) {
        Vec3 clearOfNormal = Math.abs(normal.x()) < 0.7 ? Vec3.UNIT_X : Vec3.UNIT_Y;
        Vec3 v = normal.cross(clearOfNormal).normalized();
        return new PlaneBasis(v.cross(normal), v);
    }

    PlaneBasis times(double factor) {
        return new PlaneBasis(u.times(factor), v.times(factor));
    }

    Vec3 lift(Vec2 point) {
        return u.times(point.x()).plus(v.times(point.y()));
    }

    Vec2 project(Vec3 point) {
        return new Vec2(point.dot(u), point.dot(v));
    }
}
