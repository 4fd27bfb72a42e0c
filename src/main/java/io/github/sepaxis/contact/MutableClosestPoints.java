package io.github.sepaxis.contact;

import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.math.Vec3;

/** A reusable {@link ClosestPoints}, for queries that must not allocate. Shapes that touch leave it as it was. */
public final class MutableClosestPoints {
    private final ClosestPointsResult data = new ClosestPointsResult();

    /** Makes a buffer that reads as all zeros until a query fills it. */
    public MutableClosestPoints() {}

    /** Returns the point of A that is nearest to B, as a new vector. */
    public Vec3 pointA() {
        return new Vec3(pointAX(), pointAY(), pointAZ());
    }

    /** Returns that point's x. */
    public double pointAX() {
        return data.pointA.x + 0.0;
    }

    /** Returns that point's y. */
    public double pointAY() {
        return data.pointA.y + 0.0;
    }

    /** Returns that point's z. */
    public double pointAZ() {
        return data.pointA.z + 0.0;
    }

    /** Returns the point of B that is nearest to A, as a new vector. */
    public Vec3 pointB() {
        return new Vec3(pointBX(), pointBY(), pointBZ());
    }

    /** Returns that point's x. */
    public double pointBX() {
        return data.pointB.x + 0.0;
    }

    /** Returns that point's y. */
    public double pointBY() {
        return data.pointB.y + 0.0;
    }

    /** Returns that point's z. */
    public double pointBZ() {
        return data.pointB.z + 0.0;
    }

    /** Returns the unit direction from A to B, as a new vector. */
    public Vec3 normal() {
        return new Vec3(normalX(), normalY(), normalZ());
    }

    /** Returns that normal's x. */
    public double normalX() {
        return data.normal.x + 0.0;
    }

    /** Returns that normal's y. */
    public double normalY() {
        return data.normal.y + 0.0;
    }

    /** Returns that normal's z. */
    public double normalZ() {
        return data.normal.z + 0.0;
    }

    /** Returns the width of the gap. */
    public double distance() {
        return data.distance;
    }

    /** Returns an immutable copy. */
    public ClosestPoints toClosestPoints() {
        return new ClosestPoints(pointA(), pointB(), normal(), data.distance);
    }

    /**
     * Hands the numbers and the scratch to the library's other packages. No part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ClosestPointsResult data() {
        return data;
    }

    @Override
    public String toString() {
        return "Mutable" + toClosestPoints();
    }
}
