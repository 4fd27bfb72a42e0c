package io.github.sepaxis.planar.contact;

import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.math.Vec2;

/** A reusable {@link Hit2D}, for casts that must not allocate. A miss leaves it as it was. Keep one for each thread. */
public final class MutableHit2D {
    private final HitResult data = new HitResult();
    private final Workspace2D workspace = new Workspace2D();

    /** Makes a buffer that reads as all zeros until a cast fills it. */
    public MutableHit2D() {}

    /** Returns how much of the ray or the motion comes before the hit, from 0 to 1. */
    public double fraction() {
        return data.fraction;
    }

    /** Returns the point, as a new vector. */
    public Vec2 point() {
        return new Vec2(data.pointX, data.pointY);
    }

    /** Returns the point's x. */
    public double pointX() {
        return data.pointX;
    }

    /** Returns the point's y. */
    public double pointY() {
        return data.pointY;
    }

    /** Returns the surface normal, as a new vector. */
    public Vec2 surfaceNormal() {
        return new Vec2(data.normalX, data.normalY);
    }

    /** Returns the surface normal's x. */
    public double surfaceNormalX() {
        return data.normalX;
    }

    /** Returns the surface normal's y. */
    public double surfaceNormalY() {
        return data.normalY;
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
     * Returns the segment or part that was hit, by the caller's own index. It is 0 for a convex shape.
     *
     * @since 0.2.0
     */
    public long part() {
        return data.part;
    }

    /** Returns an immutable copy. */
    public Hit2D toHit() {
        return new Hit2D(fraction(), point(), surfaceNormal(), startedInside(), isConverged(), part());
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
    public Workspace2D workspace() {
        return workspace;
    }

    @Override
    public String toString() {
        return "Mutable" + toHit();
    }
}
