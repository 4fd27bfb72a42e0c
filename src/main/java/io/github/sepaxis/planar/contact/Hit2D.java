package io.github.sepaxis.planar.contact;

import io.github.sepaxis.math.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Where a ray or a moving shape first meets another shape. */
public final class Hit2D {
    private final double fraction;
    private final Vec2 point;
    private final Vec2 surfaceNormal;
    private final boolean startedInside;
    private final boolean isConverged;
    private final long part;

    Hit2D(double fraction, Vec2 point, Vec2 surfaceNormal, boolean startedInside, boolean isConverged, long part) {
        this.fraction = fraction;
        this.point = point;
        this.surfaceNormal = surfaceNormal;
        this.startedInside = startedInside;
        this.isConverged = isConverged;
        this.part = part;
    }

    /** Returns how much of the ray or the motion comes before the hit, from 0 to 1. */
    public double fraction() {
        return fraction;
    }

    /** Returns where they touch at that moment. If two edges meet flat, it is the middle of their shared part. */
    public Vec2 point() {
        return point;
    }

    /**
     * Returns the unit direction out of the shape that was hit. If the cast started inside that shape, it is the
     * direction of the shortest move out of it.
     */
    public Vec2 surfaceNormal() {
        return surfaceNormal;
    }

    /** Returns whether they overlapped at the start, and did not merely touch. The fraction is then 0. */
    public boolean startedInside() {
        return startedInside;
    }

    /**
     * Returns false only if a sweep that turns ran out of steps. The fraction is then safe to move to, but the shapes
     * may not touch there.
     *
     * @since 0.2.0
     */
    public boolean isConverged() {
        return isConverged;
    }

    /**
     * Returns the segment or part that was hit, by the caller's own index. It is 0 for a convex shape.
     *
     * @since 0.2.0
     */
    public long part() {
        return part;
    }

    @Override
    @SuppressWarnings("exports")
    public boolean equals(@Nullable Object other) {
        return other instanceof Hit2D hit
                && fraction == hit.fraction
                && point.equals(hit.point)
                && surfaceNormal.equals(hit.surfaceNormal)
                && startedInside == hit.startedInside
                && isConverged == hit.isConverged
                && part == hit.part;
    }

    @Override
    public int hashCode() {
        return Objects.hash(fraction, point, surfaceNormal, startedInside);
    }

    @Override
    public String toString() {
        return "Hit2D[fraction=" + fraction + ", point=" + point + ", surfaceNormal=" + surfaceNormal
                + ", startedInside=" + startedInside + (isConverged ? "" : ", not converged")
                + (part == 0 ? "" : ", part=" + part) + "]";
    }
}
