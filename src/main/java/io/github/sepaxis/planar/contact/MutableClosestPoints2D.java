package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.result.GapData2D;
import io.github.sepaxis.math.Vec2;

/** A reusable {@link ClosestPoints2D}, for queries that must not allocate. Shapes that touch leave it as it was. */
public final class MutableClosestPoints2D {
    private final GapData2D data = new GapData2D();

    /** Makes a buffer that reads as all zeros until a query fills it. */
    public MutableClosestPoints2D() {}

    /** Returns the point of A that is nearest to B, as a new vector. */
    public Vec2 pointA() {
        return new Vec2(data.pointAX, data.pointAY);
    }

    /** Returns that point's x. */
    public double pointAX() {
        return data.pointAX;
    }

    /** Returns that point's y. */
    public double pointAY() {
        return data.pointAY;
    }

    /** Returns the point of B that is nearest to A, as a new vector. */
    public Vec2 pointB() {
        return new Vec2(data.pointBX, data.pointBY);
    }

    /** Returns that point's x. */
    public double pointBX() {
        return data.pointBX;
    }

    /** Returns that point's y. */
    public double pointBY() {
        return data.pointBY;
    }

    /** Returns the unit direction from A to B, as a new vector. */
    public Vec2 normal() {
        return new Vec2(data.normalX, data.normalY);
    }

    /** Returns that normal's x. */
    public double normalX() {
        return data.normalX;
    }

    /** Returns that normal's y. */
    public double normalY() {
        return data.normalY;
    }

    /** Returns the width of the gap. */
    public double distance() {
        return data.distance;
    }

    /** Returns an immutable copy. */
    public ClosestPoints2D toClosestPoints() {
        return new ClosestPoints2D(pointA(), pointB(), normal(), data.distance);
    }

    /**
     * Hands the numbers and the scratch to the library's other packages. No part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public GapData2D data() {
        return data;
    }

    @Override
    public String toString() {
        return "Mutable" + toClosestPoints();
    }
}
