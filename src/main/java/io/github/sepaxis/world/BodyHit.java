package io.github.sepaxis.world;

import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Hit}, and the body that was hit.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public final class BodyHit<T extends @Nullable Object> {
    private final Body<T> body;
    private final Hit hit;

    BodyHit(Body<T> body, Hit hit) {
        this.body = body;
        this.hit = hit;
    }

    /** Returns the body that was hit. */
    public Body<T> body() {
        return body;
    }

    /** Returns the fraction, point, normal and part of the hit. */
    public Hit hit() {
        return hit;
    }

    /** Short for {@code hit().fraction()}. */
    public double fraction() {
        return hit.fraction();
    }

    /** Short for {@code hit().point()}. */
    public Vec3 point() {
        return hit.point();
    }

    /** Short for {@code hit().surfaceNormal()}. */
    public Vec3 surfaceNormal() {
        return hit.surfaceNormal();
    }

    /** Short for {@code hit().startedInside()}. */
    public boolean startedInside() {
        return hit.startedInside();
    }

    /**
     * Short for {@code hit().part()}: the triangle or part that was hit, or 0 if the body is convex.
     *
     * @since 0.2.0
     */
    public long part() {
        return hit.part();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BodyHit<?> that && body == that.body && hit.equals(that.hit);
    }

    @Override
    public int hashCode() {
        return hit.hashCode();
    }

    @Override
    public String toString() {
        return hit + " on " + body;
    }
}
