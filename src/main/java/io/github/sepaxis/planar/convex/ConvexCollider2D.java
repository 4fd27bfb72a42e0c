package io.github.sepaxis.planar.convex;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.plane.MinkowskiWalk;
import io.github.sepaxis.internal.plane.Separation2D;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.contact.ClosestPoints2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Hit2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableClosestPoints2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.contact.MutableHit2D;
import io.github.sepaxis.planar.polygon.PolygonCollider;
import io.github.sepaxis.planar.shape.Convex2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.Objects;
import java.util.Optional;

/**
 * Queries on any two of polygon, circle and capsule. Results follow the conventions of {@link
 * io.github.sepaxis.contact}. Only the methods that return an {@code Optional} allocate.
 *
 * <pre>{@code
 * ConvexCollider2D.collide(ball, ramp).ifPresent(contact -> bounce(ball, contact.normal()));
 * }</pre>
 */
public final class ConvexCollider2D {
    private ConvexCollider2D() {}

    /** Returns whether the shapes touch or overlap, which is exactly when {@code collide} hits. */
    public static boolean intersects(Convex2D a, Convex2D b) {
        if (a instanceof ConvexPolygon polygonA && b instanceof ConvexPolygon polygonB) {
            return PolygonCollider.intersects(polygonA, polygonB);
        }
        int swap = Core2D.swapBit(a.core(), b.core());
        return MinkowskiWalk.findFeatures(
                        Core2D.first(a.core(), b.core(), swap), Core2D.first(b.core(), a.core(), swap), 0)
                != FeaturePair.SEPARATED;
    }

    /** Returns the contact, or nothing if the shapes are apart. */
    public static Optional<Contact2D> collide(Convex2D a, Convex2D b) {
        MutableContact2D contact = new MutableContact2D();
        return collide(a, b, contact) ? Optional.of(contact.toContact()) : Optional.empty();
    }

    /** Returns whether the shapes touch or overlap, and if so fills {@code out}. */
    public static boolean collide(Convex2D a, Convex2D b, MutableContact2D out) {
        if (a instanceof ConvexPolygon polygonA && b instanceof ConvexPolygon polygonB) {
            return PolygonCollider.collide(polygonA, polygonB, out);
        }
        Objects.requireNonNull(out, "out");
        int swap = Core2D.swapBit(a.core(), b.core());
        Core2D first = Core2D.first(a.core(), b.core(), swap), second = Core2D.first(b.core(), a.core(), swap);
        long feature = MinkowskiWalk.findFeatures(first, second, 0);
        if (feature == FeaturePair.SEPARATED) {
            return false;
        }
        out.data().separation.set(first, second, feature);
        out.data().takeSeparation(first, second, swap);
        return true;
    }

    /** As {@link PolygonCollider#manifold}, for any two shapes. A capsule that lies on an edge gives two points. */
    public static boolean manifold(Convex2D a, Convex2D b, double margin, Manifold2D out) {
        if (a instanceof ConvexPolygon polygonA && b instanceof ConvexPolygon polygonB) {
            return PolygonCollider.manifold(polygonA, polygonB, margin, out);
        }
        return Objects.requireNonNull(out, "out")
                .data()
                .fill(a.core(), b.core(), Arguments.requireSize("margin", margin));
    }

    /** Returns the width of the gap between the shapes, which is 0 exactly when they touch or overlap. */
    public static double distance(Convex2D a, Convex2D b) {
        if (intersects(a, b)) {
            return 0;
        }
        int swap = Core2D.swapBit(a.core(), b.core());
        Core2D first = Core2D.first(a.core(), b.core(), swap), second = Core2D.first(b.core(), a.core(), swap);
        return width(first, second, MinkowskiWalk.findFeatures(first, second, Double.POSITIVE_INFINITY));
    }

    /** Returns the nearest point of each shape to the other, or nothing if they touch or overlap. */
    public static Optional<ClosestPoints2D> closestPoints(Convex2D a, Convex2D b) {
        MutableClosestPoints2D gap = new MutableClosestPoints2D();
        return closestPoints(a, b, gap) ? Optional.of(gap.toClosestPoints()) : Optional.empty();
    }

    /** Returns whether the shapes are apart, and if so fills {@code out}. */
    public static boolean closestPoints(Convex2D a, Convex2D b, MutableClosestPoints2D out) {
        Objects.requireNonNull(out, "out");
        if (intersects(a, b)) {
            return false;
        }
        int swap = Core2D.swapBit(a.core(), b.core());
        Core2D first = Core2D.first(a.core(), b.core(), swap), second = Core2D.first(b.core(), a.core(), swap);
        long feature = MinkowskiWalk.findFeatures(first, second, Double.POSITIVE_INFINITY);
        out.data().separation.set(first, second, feature);
        out.data().takeSeparation(width(first, second, feature), swap);
        return true;
    }

    /**
     * Returns where the segment from one point to another first meets the shape. A ray that only grazes does hit, and
     * one that starts inside hits at fraction 0.
     *
     * @throws IllegalArgumentException if a coordinate is not finite or above 1e30
     */
    public static Optional<Hit2D> raycast(Vec2 from, Vec2 to, Convex2D shape) {
        MutableHit2D hit = new MutableHit2D();
        return raycast(from, to, shape, hit) ? Optional.of(hit.toHit()) : Optional.empty();
    }

    /** Returns whether the ray hits, and if so fills {@code out}. */
    public static boolean raycast(Vec2 from, Vec2 to, Convex2D shape, MutableHit2D out) {
        return Objects.requireNonNull(out, "out")
                .data()
                .ray(VectorArguments.require("from", from), VectorArguments.require("to", to), shape.core());
    }

    /**
     * Moves both shapes in a straight line, and returns where they first touch. The surface normal is B's.
     *
     * <p>Shapes that overlap from the start hit at fraction 0, and so do shapes that touch and press together. A graze
     * is no hit, so a shape can be moved to a hit and slide on from there.
     *
     * @throws IllegalArgumentException if a motion is not finite or above 1e30
     */
    public static Optional<Hit2D> sweep(Convex2D a, Vec2 motionA, Convex2D b, Vec2 motionB) {
        MutableHit2D hit = new MutableHit2D();
        return sweep(a, motionA, b, motionB, hit) ? Optional.of(hit.toHit()) : Optional.empty();
    }

    /** Returns whether the moving shapes meet, and if so fills {@code out}. */
    public static boolean sweep(Convex2D a, Vec2 motionA, Convex2D b, Vec2 motionB, MutableHit2D out) {
        VectorArguments.require("motionA", motionA);
        VectorArguments.require("motionB", motionB);
        return Objects.requireNonNull(out, "out").data().sweep(a.core(), motionA, b.core(), motionB);
    }

    /** Shapes that are apart have a gap above 0, even where rounding would make it less. */
    private static double width(Core2D first, Core2D second, long feature) {
        return Math.max(
                Double.MIN_VALUE, Separation2D.coreGap(first, second, feature) - (first.radius + second.radius));
    }
}
