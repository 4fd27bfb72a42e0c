package io.github.sepaxis.contact;

import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;

/**
 * A reusable {@link ClosestPoints}, for queries that must not allocate. A query on shapes that touch or overlap leaves
 * it unchanged. Keep one for each thread.
 */
public final class MutableClosestPoints {
    private final ClosestPointsResult data = new ClosestPointsResult();
    private final Workspace workspace = new Workspace();

    /** Makes a buffer that reads as all zeros until a query fills it. */
    public MutableClosestPoints() {}

    /** Returns the point of A that is nearest to B, as a new vector. */
    public Vec3 pointA() {
        return new Vec3(pointAX(), pointAY(), pointAZ());
    }

    /** Returns that point's x. */
    public double pointAX() {
        return data.pointAX;
    }

    /** Returns that point's y. */
    public double pointAY() {
        return data.pointAY;
    }

    /** Returns that point's z. */
    public double pointAZ() {
        return data.pointAZ;
    }

    /** Returns the point of B that is nearest to A, as a new vector. */
    public Vec3 pointB() {
        return new Vec3(pointBX(), pointBY(), pointBZ());
    }

    /** Returns that point's x. */
    public double pointBX() {
        return data.pointBX;
    }

    /** Returns that point's y. */
    public double pointBY() {
        return data.pointBY;
    }

    /** Returns that point's z. */
    public double pointBZ() {
        return data.pointBZ;
    }

    /** Returns the unit direction from A to B, as a new vector. */
    public Vec3 normal() {
        return new Vec3(normalX(), normalY(), normalZ());
    }

    /** Returns that normal's x. */
    public double normalX() {
        return data.normalX;
    }

    /** Returns that normal's y. */
    public double normalY() {
        return data.normalY;
    }

    /** Returns that normal's z. */
    public double normalZ() {
        return data.normalZ;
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
     * Hands the numbers to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ClosestPointsResult data() {
        return data;
    }

    /**
     * Hands the scratch memory to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public Workspace workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        return "Mutable" + toClosestPoints();
    }
}
