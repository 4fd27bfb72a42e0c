package io.github.sepaxis.mover;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.math.Vec3;

/** A vector that its methods overwrite and return, so that a move allocates nothing. In 2D every z is 0. */
final class Vector {
    double x, y, z;

    Vector set(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        return this;
    }

    Vector set(Vector v) {
        return set(v.x, v.y, v.z);
    }

    Vector setZero() {
        return set(0, 0, 0);
    }

    Vector add(Vector v, double factor) {
        return set(x + factor * v.x, y + factor * v.y, z + factor * v.z);
    }

    Vector scale(double factor) {
        return set(factor * x, factor * y, factor * z);
    }

    Vector cross(Vector v) {
        return set(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    /** Removes the component along a unit direction. */
    Vector flatten(Vector direction) {
        return add(direction, -dot(direction));
    }

    /** A vector of no length stays as it is. */
    Vector normalize() {
        double length = length();
        return length > 0 ? set(x / length, y / length, z / length) : this;
    }

    double dot(Vector v) {
        return x * v.x + y * v.y + z * v.z;
    }

    double length() {
        return Math.sqrt(dot(this));
    }

    double distanceTo(Vector v) {
        return Math.sqrt((x - v.x) * (x - v.x) + (y - v.y) * (y - v.y) + (z - v.z) * (z - v.z));
    }

    Vec3 toVec3() {
        return new Vec3(x, y, z);
    }

    Vec2 toVec2() {
        return new Vec2(x, y);
    }
}
