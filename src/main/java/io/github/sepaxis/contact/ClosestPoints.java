package io.github.sepaxis.contact;

import io.github.sepaxis.math.Vec3;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The closest points of two shapes A and B that are apart. Between parallel faces or edges many pairs of points are
 * equally close, and this is one of them.
 */
public final class ClosestPoints {
    private final Vec3 pointA;
    private final Vec3 pointB;
    private final Vec3 normal;
    private final double distance;

    ClosestPoints(Vec3 pointA, Vec3 pointB, Vec3 normal, double distance) {
        this.pointA = pointA;
        this.pointB = pointB;
        this.normal = normal;
        this.distance = distance;
    }

    /** Returns the point of A that is nearest to B. */
    public Vec3 pointA() {
        return pointA;
    }

    /** Returns the point of B that is nearest to A. */
    public Vec3 pointB() {
        return pointB;
    }

    /** Returns the unit direction from A to B, which is accurate even where the two points nearly coincide. */
    public Vec3 normal() {
        return normal;
    }

    /** Returns the width of the gap, which is above 0. */
    public double distance() {
        return distance;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof ClosestPoints gap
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
        return "ClosestPoints[pointA=" + pointA + ", pointB=" + pointB + ", normal=" + normal + ", distance=" + distance
                + "]";
    }
}
