package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.plane.ConvexManifold2D;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.math.Vec2;

/**
 * The patch where two shapes touch, as a solver needs it: one normal and up to two points. A reusable buffer, which a
 * miss leaves empty.
 *
 * <pre>{@code
 * Manifold2D manifold = new Manifold2D();
 * PolygonCollider.manifold(floor, crate, 0.02, manifold);
 * for (int i = 0; i < manifold.size(); i++) {
 *     solver.add(manifold.featureId(i), manifold.point(i), manifold.normal(), manifold.penetration(i));
 * }
 * }</pre>
 *
 * <p>Each point lies midway between the surfaces: moved along the normal by half its penetration it is on A, and
 * against the normal on B. An index outside 0 to {@code size() - 1} is refused with an {@link
 * IndexOutOfBoundsException}.
 */
public final class Manifold2D {
    private final ConvexManifold2D data = new ConvexManifold2D();
    private final ManifoldResult points = data.points;

    /** Makes an empty manifold. */
    public Manifold2D() {}

    /** Returns the number of points, 0 to 2. */
    public int size() {
        return points.size;
    }

    /** Returns whether there are no points. */
    public boolean isEmpty() {
        return points.size == 0;
    }

    /** Returns the unit direction from A to B as a new vector, or zero if the manifold is empty. */
    public Vec2 normal() {
        return new Vec2(points.normalX, points.normalY);
    }

    /** Returns the normal's x. */
    public double normalX() {
        return points.normalX;
    }

    /** Returns the normal's y. */
    public double normalY() {
        return points.normalY;
    }

    /** Returns a point, as a new vector. */
    public Vec2 point(int index) {
        return new Vec2(pointX(index), pointY(index));
    }

    /** Returns a point's x. */
    public double pointX(int index) {
        return points.number(checked(index), ManifoldResult.X);
    }

    /** Returns a point's y. */
    public double pointY(int index) {
        return points.number(checked(index), ManifoldResult.Y);
    }

    /** Returns how deep the shapes overlap at a point. It is negative where they are apart, but within the margin. */
    public double penetration(int index) {
        return points.number(checked(index), ManifoldResult.PENETRATION);
    }

    /**
     * Returns a key for carrying a point's impulse over to the next frame. It differs from the other points' keys, and
     * stays the same while the same vertices and edges touch and the shapes are given in the same order. Its
     * value means nothing else, and may change between versions of the library.
     */
    public long featureId(int index) {
        return points.id(checked(index));
    }

    /**
     * Hands the numbers and the scratch to the library's other packages. No part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ConvexManifold2D data() {
        return data;
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder("Manifold2D[normal=" + normal());
        for (int i = 0; i < size(); i++) {
            text.append(", ").append(point(i) + " by " + penetration(i));
        }
        return text.append(']').toString();
    }

    private int checked(int index) {
        return Arguments.requireIndex("index", index, points.size);
    }
}
