package io.github.sepaxis.world;

import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.internal.world.BodyHitResult;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A reusable {@link BodyHit}, for the casts of a {@link WorldQuery}. A miss leaves it as it was.
 *
 * @param <T> the type of the bodies' owners
 * @since 0.2.0
 */
@SuppressWarnings("exports")
public final class MutableBodyHit<T extends @Nullable Object> {
    private final MutableHit hit = new MutableHit();
    final BodyHitResult<Body<T>> data = new BodyHitResult<>(hit.data());

    /** Makes a buffer that has no body, and reads as all zeros, until a cast fills it. */
    public MutableBodyHit() {}

    /**
     * Returns the body that was hit.
     *
     * @throws IllegalStateException if no cast has filled this buffer yet
     */
    public Body<T> body() {
        Body<T> body = data.body;
        if (body == null) {
            throw new IllegalStateException("the buffer holds no hit yet: read it only after a cast has returned true");
        }
        return body;
    }

    /** Returns how much of the ray or the motion comes before the hit, from 0 to 1. */
    public double fraction() {
        return hit.fraction();
    }

    /** Returns the point, as a new vector. */
    public Vec3 point() {
        return hit.point();
    }

    /** Returns the point's x. */
    public double pointX() {
        return hit.pointX();
    }

    /** Returns the point's y. */
    public double pointY() {
        return hit.pointY();
    }

    /** Returns the point's z. */
    public double pointZ() {
        return hit.pointZ();
    }

    /** Returns the unit normal along which the body pushes back, as a new vector. */
    public Vec3 surfaceNormal() {
        return hit.surfaceNormal();
    }

    /** Returns the surface normal's x. */
    public double surfaceNormalX() {
        return hit.surfaceNormalX();
    }

    /** Returns the surface normal's y. */
    public double surfaceNormalY() {
        return hit.surfaceNormalY();
    }

    /** Returns the surface normal's z. */
    public double surfaceNormalZ() {
        return hit.surfaceNormalZ();
    }

    /**
     * Returns the unit normal of the body's flat face at the hit, as a new vector. It differs from the surface normal
     * where a sweep meets the body's rim. Of the faces that meet there, it is the one nearest in direction. For a ray,
     * on a round surface, and after a start inside, it is the surface normal.
     */
    public Vec3 faceNormal() {
        return new Vec3(faceNormalX(), faceNormalY(), faceNormalZ());
    }

    /** Returns the face normal's x. */
    public double faceNormalX() {
        return data.faceNormal.x + 0.0;
    }

    /** Returns the face normal's y. */
    public double faceNormalY() {
        return data.faceNormal.y + 0.0;
    }

    /** Returns the face normal's z. */
    public double faceNormalZ() {
        return data.faceNormal.z + 0.0;
    }

    /** Returns whether they overlapped from the start, by more than touching. */
    public boolean startedInside() {
        return hit.startedInside();
    }

    /**
     * Returns false only if a sweep that turns ran out of steps. The fraction is then safe to move to, but the shapes
     * may not touch there.
     *
     * @since 0.2.0
     */
    public boolean isConverged() {
        return hit.isConverged();
    }

    /** Returns the triangle or part that was hit, or the cell of a grid. It is 0 if the body is convex. */
    public long part() {
        return hit.part();
    }

    /**
     * Returns an immutable copy, which leaves out the face normal.
     *
     * @throws IllegalStateException if no cast has filled this buffer yet
     */
    public BodyHit<T> toBodyHit() {
        return new BodyHit<>(body(), hit.toHit());
    }

    @Override
    public String toString() {
        return data.body == null ? "MutableBodyHit[empty]" : toBodyHit() + ", face normal " + faceNormal();
    }
}
