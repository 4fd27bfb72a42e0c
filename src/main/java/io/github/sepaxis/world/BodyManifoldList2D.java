package io.github.sepaxis.world;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.world.BodyManifoldsResult;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.ManifoldList2D;
import org.jspecify.annotations.Nullable;

/**
 * A reusable list of a shape's manifolds against the bodies of a world, for {@link WorldQuery2D}. In each manifold the
 * world's body is A, so the normal points out of it, the way that the shape is pushed. A miss leaves the list empty.
 *
 * <p>Every method that takes an index rejects one that is not from 0 to {@code size() - 1} with an {@link
 * IndexOutOfBoundsException}.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@SuppressWarnings("exports")
public final class BodyManifoldList2D<T extends @Nullable Object> {
    private final ManifoldList2D manifolds = new ManifoldList2D();
    final BodyManifoldsResult<Body2D<T>> data = new BodyManifoldsResult<>(manifolds.data());

    /** Makes an empty list. */
    public BodyManifoldList2D() {}

    /** Returns the number of manifolds. */
    public int size() {
        return data.bodies.size();
    }

    /** Returns whether there are no manifolds. */
    public boolean isEmpty() {
        return data.bodies.isEmpty();
    }

    /** Returns a manifold, which has at least one point. It belongs to this list, and the next query overwrites it. */
    public Manifold2D get(int index) {
        return manifolds.get(checked(index));
    }

    /** Returns the body that a manifold is on. A body may have several manifolds. */
    public Body2D<T> body(int index) {
        return data.bodies.get(checked(index));
    }

    /**
     * Returns the unit normal of the body's flat face at a manifold's deepest point, as a new vector. See {@link
     * MutableBodyHit2D#faceNormal}.
     */
    public Vec2 faceNormal(int index) {
        return new Vec2(faceNormalX(index), faceNormalY(index));
    }

    /** Returns the face normal's x. */
    public double faceNormalX(int index) {
        return data.faceNormals.get(checked(index)).x + 0.0;
    }

    /** Returns the face normal's y. */
    public double faceNormalY(int index) {
        return data.faceNormals.get(checked(index)).y + 0.0;
    }

    @Override
    public String toString() {
        return manifolds + " on " + data.bodies;
    }

    private int checked(int index) {
        return Arguments.requireIndex("index", index, size());
    }
}
