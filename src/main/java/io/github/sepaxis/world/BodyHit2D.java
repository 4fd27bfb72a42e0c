package io.github.sepaxis.world;

import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.Hit2D;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Hit2D}, and the body that was hit.
 *
 * @param <T> the type of the bodies' owners
 */
@SuppressWarnings("exports")
public final class BodyHit2D<T extends @Nullable Object> {
    private final Body2D<T> body;
    private final Hit2D hit;

    BodyHit2D(Body2D<T> body, Hit2D hit) {
        this.body = body;
        this.hit = hit;
    }

    /** Returns the body that was hit. */
    public Body2D<T> body() {
        return body;
    }

    /** Returns the fraction, point, normal and part of the hit. */
    public Hit2D hit() {
        return hit;
    }

    /** Short for {@code hit().fraction()}. */
    public double fraction() {
        return hit.fraction();
    }

    /** Short for {@code hit().point()}. */
    public Vec2 point() {
        return hit.point();
    }

    /** Short for {@code hit().surfaceNormal()}. */
    public Vec2 surfaceNormal() {
        return hit.surfaceNormal();
    }

    /** Short for {@code hit().startedInside()}. */
    public boolean startedInside() {
        return hit.startedInside();
    }

    /**
     * Short for {@code hit().part()}: the segment or part that was hit, or 0 if the body is convex.
     *
     * @since 0.2.0
     */
    public long part() {
        return hit.part();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof BodyHit2D<?> that && body == that.body && hit.equals(that.hit);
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
