package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.math.Vec2;
import java.util.Objects;

/**
 * Where two shapes touch, as a physics solver needs it: one normal and up to two points. It is a reusable buffer, and a
 * miss leaves it empty. Keep one for each thread.
 *
 * <pre>{@code
 * Manifold2D manifold = new Manifold2D();
 * PolygonCollider.manifold(floor, crate, 0.02, manifold);
 * for (int i = 0; i < manifold.size(); i++) {
 *     solver.add(manifold.featureId(i), manifold.point(i), manifold.normal(), manifold.penetration(i));
 * }
 * }</pre>
 *
 * <p>Each point lies midway between the two outlines. Move it by half its penetration along the normal and it is on
 * A's; move it as far against the normal and it is on B's. An index outside 0 to {@code size() - 1} is rejected with an
 * {@link IndexOutOfBoundsException}.
 */
public final class Manifold2D {
    private final ManifoldResult data;
    private final Workspace2D workspace = new Workspace2D();

    /** Makes an empty manifold. */
    public Manifold2D() {
        this(new ManifoldResult());
    }

    Manifold2D(ManifoldResult data) {
        this.data = data;
    }

    /** Returns the number of points, 0 to 2. */
    public int size() {
        return data.size;
    }

    /** Returns whether there are no points. */
    public boolean isEmpty() {
        return data.size == 0;
    }

    /** Returns the unit direction from A to B as a new vector, or zero if the manifold is empty. */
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

    /** Returns a point, as a new vector. */
    public Vec2 point(int index) {
        return new Vec2(pointX(index), pointY(index));
    }

    /** Returns a point's x. */
    public double pointX(int index) {
        return data.number(checked(index), ManifoldResult.X);
    }

    /** Returns a point's y. */
    public double pointY(int index) {
        return data.number(checked(index), ManifoldResult.Y);
    }

    /** Returns how deep the shapes overlap at a point. It is negative where they are apart, but within the margin. */
    public double penetration(int index) {
        return data.number(checked(index), ManifoldResult.PENETRATION);
    }

    /**
     * Returns an id by which a solver can carry a point's impulse over to the next frame. It differs from the other
     * point's id, and stays the same while the same vertices and edges touch and the shapes are given in the same
     * order. Its value means nothing else, and may change between versions of the library.
     */
    public long featureId(int index) {
        return data.id(checked(index));
    }

    /**
     * Returns the segment or part of A that a point is on, by the caller's own index. It is 0 for a convex shape.
     *
     * @since 0.2.0
     */
    public long partA(int index) {
        return data.partA(checked(index));
    }

    /**
     * Returns the segment or part of B that a point is on, by the caller's own index. It is 0 for a convex shape.
     *
     * @since 0.2.0
     */
    public long partB(int index) {
        return data.partB(checked(index));
    }

    /**
     * Makes this a copy of another manifold, such as the one that a listener sees only during its call. It allocates
     * nothing after the first calls.
     *
     * @since 0.2.0
     */
    public void copyFrom(Manifold2D source) {
        data.copyFrom(Objects.requireNonNull(source, "source").data);
    }

    /**
     * Returns the numbers behind this buffer, for the library's other packages. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ManifoldResult data() {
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
        StringBuilder text = new StringBuilder("Manifold2D[normal=" + normal());
        for (int i = 0; i < size(); i++) {
            text.append(", ").append(point(i) + " by " + penetration(i));
        }
        return text.append(']').toString();
    }

    private int checked(int index) {
        return Arguments.requireIndex("index", index, data.size);
    }
}
