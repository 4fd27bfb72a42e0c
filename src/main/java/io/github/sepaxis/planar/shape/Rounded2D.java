package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreKind2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;

/**
 * A polygon with round corners: all points within a radius of it. {@link Convex2D#rounded} makes one.
 *
 * @since 0.2.0
 */
public final class Rounded2D extends Convex2D {
    Rounded2D(Core2D core) {
        super(core);
    }

    /** Returns the polygon within, where it is now. */
    public ConvexPolygon inner() {
        return new ConvexPolygon(core.withRadius(CoreKind2D.POLYGON, 0));
    }

    /** Returns how far the outline is from the {@linkplain #inner inner polygon}. */
    public double radius() {
        return core.radius;
    }

    @Override
    public Rounded2D translated(Vec2 offset) {
        return new Rounded2D(movedCore(offset));
    }

    @Override
    public Rounded2D transformed(Pose2D pose) {
        return new Rounded2D(movedCore(pose));
    }

    @Override
    public Rounded2D scaled(double factor) {
        return (Rounded2D) super.scaled(factor);
    }

    @Override
    Rounded2D withCore(Core2D moved) {
        return new Rounded2D(moved);
    }

    @Override
    Rounded2D withRadius(double radius) {
        return new Rounded2D(core.withRadius(core.kind, radius));
    }

    @Override
    Rounded2D mapped(Affine map) {
        return new Rounded2D(mappedCore(map));
    }

    @Override
    public String toString() {
        return "Rounded2D[" + inner() + ", radius=" + radius() + "]";
    }
}
