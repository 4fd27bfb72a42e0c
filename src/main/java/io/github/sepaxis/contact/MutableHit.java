package io.github.sepaxis.contact;

import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;

/** A reusable {@link Hit}, for casts that must not allocate. A miss leaves it as it was. Keep one for each thread. */
public final class MutableHit {
    private final HitResult data = new HitResult();
    private final Workspace workspace = new Workspace();

    /** Makes a buffer that reads as all zeros until a cast fills it. */
    public MutableHit() {}

    /** Returns how much of the ray or the motion comes before the hit, from 0 to 1. */
    public double fraction() {
        return data.fraction;
    }

    /** Returns the point, as a new vector. */
    public Vec3 point() {
        return new Vec3(data.pointX, data.pointY, data.pointZ);
    }

    /** Returns the point's x. */
    public double pointX() {
        return data.pointX;
    }

    /** Returns the point's y. */
    public double pointY() {
        return data.pointY;
    }

    /** Returns the point's z. */
    public double pointZ() {
        return data.pointZ;
    }

    /** Returns the surface normal, as a new vector. */
    public Vec3 surfaceNormal() {
        return new Vec3(data.normalX, data.normalY, data.normalZ);
    }

    /** Returns the surface normal's x. */
    public double surfaceNormalX() {
        return data.normalX;
    }

    /** Returns the surface normal's y. */
    public double surfaceNormalY() {
        return data.normalY;
    }

    /** Returns the surface normal's z. */
    public double surfaceNormalZ() {
        return data.normalZ;
    }

    /** Returns whether they overlapped from the start, by more than touching. */
    public boolean startedInside() {
        return data.startedInside;
    }

    /**
     * Returns false only if a sweep that turns ran out of steps. The fraction is then safe to move to, but the shapes
     * may not touch there.
     *
     * @since 0.2.0
     */
    public boolean isConverged() {
        return data.isConverged;
    }

    /**
     * Returns the triangle or part that was hit, by the caller's own index. It is 0 for a convex shape.
     *
     * @since 0.2.0
     */
    public long part() {
        return data.part;
    }

    /** Returns an immutable copy. */
    public Hit toHit() {
        return new Hit(fraction(), point(), surfaceNormal(), startedInside(), isConverged(), part());
    }

    /**
     * Hands the numbers to the library's other packages. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public HitResult data() {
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
        return "Mutable" + toHit();
    }
}
