package io.github.sepaxis.contact;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;
import java.util.Objects;

/**
 * The patch where two shapes touch, as a solver needs it: one normal and up to four points. A reusable buffer, which a
 * miss leaves empty.
 *
 * <pre>{@code
 * Manifold manifold = new Manifold();
 * BoxCollider.manifold(floor, crate, 0.02, manifold);
 * for (int i = 0; i < manifold.size(); i++) {
 *     solver.add(manifold.featureId(i), manifold.point(i), manifold.normal(), manifold.penetration(i));
 * }
 * }</pre>
 *
 * <p>Each point lies midway between the surfaces: moved along the normal by half its penetration it is on A, and
 * against the normal on B. An index outside 0 to {@code size() - 1} is rejected with an
 * {@link IndexOutOfBoundsException}.
 */
public final class Manifold {
    private final ManifoldResult data;
    private final Workspace workspace = new Workspace();

    /** Makes an empty manifold. */
    public Manifold() {
        this(new ManifoldResult());
    }

    Manifold(ManifoldResult data) {
        this.data = data;
    }

    /** Returns the number of points, 0 to 4. */
    public int size() {
        return data.size;
    }

    /** Returns whether there are no points. */
    public boolean isEmpty() {
        return data.size == 0;
    }

    /** Returns the unit direction from A to B as a new vector, or zero if the manifold is empty. */
    public Vec3 normal() {
        return new Vec3(data.normalX, data.normalY, data.normalZ);
    }

    /** Returns the normal's x. */
    public double normalX() {
        return data.normalX;
    }

    /** Returns the normal's y. */
    public double normalY() {
        return data.normalY;
    }

    /** Returns the normal's z. */
    public double normalZ() {
        return data.normalZ;
    }

    /** Returns a point, as a new vector. */
    public Vec3 point(int index) {
        return new Vec3(pointX(index), pointY(index), pointZ(index));
    }

    /** Returns a point's x. */
    public double pointX(int index) {
        return data.number(checked(index), ManifoldResult.X);
    }

    /** Returns a point's y. */
    public double pointY(int index) {
        return data.number(checked(index), ManifoldResult.Y);
    }

    /** Returns a point's z. */
    public double pointZ(int index) {
        return data.number(checked(index), ManifoldResult.Z);
    }

    /** Returns how deep the shapes overlap at a point. It is negative where they are apart, but within the margin. */
    public double penetration(int index) {
        return data.number(checked(index), ManifoldResult.PENETRATION);
    }

    /**
     * Returns an id by which a solver can carry a point's impulse over to the next frame. It differs from the other
     * points' ids, and stays the same while the same vertices, edges and faces touch and the shapes are given in the
     * same order. Where a patch has more than four corners, the choice among equally good ones can change with the
     * slightest move, and their ids with it. An id's value means nothing else, and may change between versions of the
     * library.
     */
    public long featureId(int index) {
        return data.id(checked(index));
    }

    /**
     * Returns the triangle or part of A that a point is on, by the caller's own index. It is 0 for a convex shape.
     *
     * @since 0.2.0
     */
    public long partA(int index) {
        return data.partA(checked(index));
    }

    /**
     * Returns the triangle or part of B that a point is on, by the caller's own index. It is 0 for a convex shape.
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
    public void copyFrom(Manifold source) {
        data.copyFrom(Objects.requireNonNull(source, "source").data);
    }

    /**
     * Hands the numbers to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public ManifoldResult data() {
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
        StringBuilder text = new StringBuilder("Manifold[normal=" + normal());
        for (int i = 0; i < size(); i++) {
            text.append(", ").append(point(i) + " by " + penetration(i));
        }
        return text.append(']').toString();
    }

    private int checked(int index) {
        return Arguments.requireIndex("index", index, data.size);
    }
}
