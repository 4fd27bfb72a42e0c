package io.github.sepaxis.planar.shape;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.build.polygon.Coordinates;
import io.github.sepaxis.internal.geometry.Affine;
import io.github.sepaxis.internal.geometry.Anchor;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreBounds2D;
import io.github.sepaxis.internal.geometry.CoreKind2D;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.PairOrder2D;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.mass.CoreMoments2D;
import io.github.sepaxis.internal.mass.Moments;
import io.github.sepaxis.internal.plane.MinkowskiWalk;
import io.github.sepaxis.math.Aabb2D;
import io.github.sepaxis.math.Pose2D;
import io.github.sepaxis.math.Vec2;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A convex 2D shape: one that contains the whole segment between any two of its points.
 *
 * <p>Two shapes are equal if they are of the same class and were made and moved with the same numbers.
 */
public abstract class Convex2D extends Shape2D {
    Convex2D(Core2D core) {
        super(core);
    }

    /** Returns whether the point is inside this shape or, up to rounding, on its outline. */
    public final boolean contains(Vec2 point) {
        VectorArguments.require("point", point);
        return MinkowskiWalk.contains(core, point.x(), point.y());
    }

    @Override
    public final Aabb2D bounds() {
        MutableVec3 min = new MutableVec3(), max = new MutableVec3();
        CoreBounds2D.measure(core, 0, min, max);
        // The radius may extend past the largest coordinate that Aabb2D.of accepts, so it is added afterwards.
        return Aabb2D.of(new Vec2(min.x, min.y), new Vec2(max.x, max.y)).expanded(core.radius);
    }

    @Override
    public abstract Convex2D translated(Vec2 offset);

    @Override
    public abstract Convex2D transformed(Pose2D pose);

    @Override
    public Convex2D scaled(double factor) {
        return (Convex2D) super.scaled(factor);
    }

    @Override
    public Convex2D placedBy(double[] columnMajor) {
        return (Convex2D) super.placedBy(columnMajor);
    }

    @Override
    public Convex2D placedBy(float[] columnMajor) {
        return (Convex2D) super.placedBy(columnMajor);
    }

    /**
     * Returns this shape grown by a radius in every direction, which rounds its corners. A circle or a capsule gives a
     * larger one, and a radius of 0 gives this shape itself. A polygon without area gives a capsule, and any other a
     * {@link Rounded2D}.
     *
     * @throws IllegalArgumentException if the radius is negative or not finite, or ends up above 1e30
     * @since 0.2.0
     */
    public final Convex2D rounded(double radius) {
        return Arguments.requireSize("radius", radius) == 0
                ? this
                : withRadius(Arguments.requireSize("the radius after rounding", core.radius + radius));
    }

    /** Returns the shape with the same core and another radius, which is above 0. */
    abstract Convex2D withRadius(double radius);

    @Override
    abstract Convex2D mapped(Affine map);

    @Override
    final Moments moments() {
        return CoreMoments2D.of(core);
    }

    @Override
    @SuppressWarnings({"exports", "EqualsGetClass"})
    public final boolean equals(@Nullable Object other) {
        return other instanceof Convex2D shape
                && getClass() == shape.getClass()
                && PairOrder2D.compareNumbers(core, shape.core) == 0;
    }

    @Override
    public final int hashCode() {
        return Objects.hash(core.x, core.y, core.turns, core.radius, core.size);
    }

    /** Returns the world position of the vertex at this offset in the packed polygon. */
    final Vec2 worldVertex(int vertex) {
        return new Vec2(core.x + core.rotatedX(vertex), core.y + core.rotatedY(vertex));
    }

    /** Returns a shape of this class around a moved copy of its core. */
    abstract Convex2D withCore(Core2D moved);

    /**
     * Returns the core under a map. A mirrored polygon's vertices are reversed, so that they stay counter-clockwise.
     */
    final Core2D mappedCore(Affine map) {
        double radius = map.radius(core.radius, this);
        Affine own = map.after(core.rotationMatrix());
        int count = core.vertexCount();
        boolean isReversed = map.mirrors() && count > 2;
        double[] xy = new double[2 * count];
        for (int i = 0; i < count; i++) {
            int vertex = PackedPolygon.STRIDE * (isReversed ? (count - i) % count : i);
            Vec2 mapped = own.apply(new Vec2(core.polygon[vertex], core.polygon[vertex + 1]));
            xy[2 * i] = mapped.x();
            xy[2 * i + 1] = mapped.y();
        }
        Core2D image = coreOf(core.kind, xy, radius);
        image.inputRounding = core.inputRounding * map.maxStretch();
        image.moveBy(Placement2D.positionUnder(map, core));
        image.requireInRange();
        return image;
    }

    /** The vertices x0, y0, x1, y1 and so on must be convex and counter-clockwise. */
    static Core2D coreOf(CoreKind2D kind, double[] xy, double radius) {
        double minX = Coordinates.min(xy, 0), maxX = Coordinates.max(xy, 0);
        double minY = Coordinates.min(xy, 1), maxY = Coordinates.max(xy, 1);
        double x = Anchor.within(minX, maxX), y = Anchor.within(minY, maxY);
        double size = (maxX - minX + (maxY - minY)) / 2 + 2 * radius;
        return new Core2D(kind, PackedPolygon.of(xy, x, y), radius, size, x, y);
    }
}
