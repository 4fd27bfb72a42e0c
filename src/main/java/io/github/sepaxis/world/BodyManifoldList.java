package io.github.sepaxis.world;

import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.ManifoldList;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.world.BodyManifoldsResult;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A reusable list of a shape's manifolds against the bodies of a world, for {@link WorldQuery}. In each manifold the
 * world's body is A, so the normal points out of it, the way that the shape is pushed. A miss leaves the list empty.
 *
 * <p>Every method that takes an index rejects one that is not from 0 to {@code size() - 1} with an {@link
 * IndexOutOfBoundsException}.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@SuppressWarnings("exports")
public final class BodyManifoldList<T extends @Nullable Object> {
    private final ManifoldList manifolds = new ManifoldList();
    final BodyManifoldsResult<Body<T>> data = new BodyManifoldsResult<>(manifolds.data());

    /** Makes an empty list. */
    public BodyManifoldList() {}

    /** Returns the number of manifolds. */
    public int size() {
        return data.bodies.size();
    }

    /** Returns whether there are no manifolds. */
    public boolean isEmpty() {
        return data.bodies.isEmpty();
    }

    /** Returns a manifold, which has at least one point. It belongs to this list, and the next query overwrites it. */
    public Manifold get(int index) {
        return manifolds.get(checked(index));
    }

    /** Returns the body that a manifold is on. A body may have several manifolds. */
    public Body<T> body(int index) {
        return data.bodies.get(checked(index));
    }

    /**
     * Returns the unit normal of the body's flat face at a manifold's deepest point, as a new vector. See {@link
     * MutableBodyHit#faceNormal}.
     */
    public Vec3 faceNormal(int index) {
        return new Vec3(faceNormalX(index), faceNormalY(index), faceNormalZ(index));
    }

    /** Returns the face normal's x. */
    public double faceNormalX(int index) {
        return data.faceNormals.get(checked(index)).x + 0.0;
    }

    /** Returns the face normal's y. */
    public double faceNormalY(int index) {
        return data.faceNormals.get(checked(index)).y + 0.0;
    }

    /** Returns the face normal's z. */
    public double faceNormalZ(int index) {
        return data.faceNormals.get(checked(index)).z + 0.0;
    }

    @Override
    public String toString() {
        return manifolds + " on " + data.bodies;
    }

    private int checked(int index) {
        return Arguments.requireIndex("index", index, size());
    }
}
