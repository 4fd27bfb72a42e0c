package io.github.sepaxis.planar.contact;

import io.github.sepaxis.math.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The closest points of two shapes A and B that are apart. Between parallel edges many pairs of points are equally
 * close, and this is one of them.
 */
public final class ClosestPoints2D {
    private final Vec2 pointA;
    private final Vec2 pointB;
    private final Vec2 normal;
    private final double distance;

    ClosestPoints2D(Vec2 pointA, Vec2 pointB, Vec2 normal, double distance) {
        this.pointA = pointA;
        this.pointB = pointB;
        this.normal = normal;
        this.distance = distance;
    }

    /** Returns the point of A that is nearest to B. */
    public Vec2 pointA() {
        return pointA;
    }

    /** Returns the point of B that is nearest to A. */
    public Vec2 pointB() {
        return pointB;
    }

    /** Returns the unit direction from A to B, which is accurate even where the two points nearly coincide. */
    public Vec2 normal() {
        return normal;
    }

    /** Returns the width of the gap, which is above 0. */
    public double distance() {
        return distance;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof ClosestPoints2D gap
                && pointA.equals(gap.pointA)
                && pointB.equals(gap.pointB)
                && normal.equals(gap.normal)
                && distance == gap.distance;
    }

    @Override
    public int hashCode() {
        return Objects.hash(pointA, pointB, normal, distance);
    }

    @Override
    public String toString() {
        return "ClosestPoints2D[pointA=" + pointA + ", pointB=" + pointB + ", normal=" + normal + ", distance="
                + distance + "]";
    }
}
