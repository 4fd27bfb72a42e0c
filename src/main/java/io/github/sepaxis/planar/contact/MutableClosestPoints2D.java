package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.math.Vec2;

/**
 * A reusable {@link ClosestPoints2D}, for queries that must not allocate. A query on shapes that touch or overlap
 * leaves it unchanged. Keep one for each thread.
 */
public final class MutableClosestPoints2D {
    private final ClosestPointsResult data = new ClosestPointsResult();
    private final Workspace2D workspace = new Workspace2D();

    /** Makes a buffer that reads as all zeros until a query fills it. */
    public MutableClosestPoints2D() {}

    /** Returns the point of A that is nearest to B, as a new vector. */
    public Vec2 pointA() {
        return new Vec2(data.pointAX, data.pointAY);
    }

    /** Returns the x of A's closest point. */
    public double pointAX() {
        return data.pointAX;
    }

    /** Returns the y of A's closest point. */
    public double pointAY() {
        return data.pointAY;
    }

    /** Returns the point of B that is nearest to A, as a new vector. */
    public Vec2 pointB() {
        return new Vec2(data.pointBX, data.pointBY);
    }

    /** Returns the x of B's closest point. */
    public double pointBX() {
        return data.pointBX;
    }

    /** Returns the y of B's closest point. */
    public double pointBY() {
        return data.pointBY;
    }

    /** Returns the unit direction from A to B, as a new vector. */
    public Vec2 normal() {
        return new Vec2(data.normalX, data.normalY);
    }

    /** Returns the normal's x. */
    public double normalX() {
        return data.normalX;
    }

    /** Returns the normal's y. */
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
     * Returns the numbers behind this buffer, for the library's other packages. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ClosestPointsResult data() {
        return data;
    }

    /**
     * Returns the scratch memory of the queries that fill this buffer. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Workspace2D workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        return "Mutable" + toClosestPoints();
    }
}
