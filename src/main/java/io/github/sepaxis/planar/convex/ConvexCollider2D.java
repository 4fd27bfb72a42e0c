package io.github.sepaxis.planar.convex;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.narrow.NarrowPhase2D;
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
import java.util.Objects;
import java.util.Optional;

/**
 * Queries on any pair of polygons, circles and capsules. Results follow the conventions of
 * {@link io.github.sepaxis.contact}. The methods that return an {@code Optional} allocate. The others do not, except
 * that a buffer makes its scratch memory during its first calls.
 *
 * <pre>{@code
 * ConvexCollider2D.collide(ball, ramp).ifPresent(contact -> bounce(ball, contact.normal()));
 * }</pre>
 */
public final class ConvexCollider2D {
    private ConvexCollider2D() {}

    /** Returns whether the shapes touch or overlap, which is exactly when {@code collide} hits. */
    public static boolean intersects(Convex2D a, Convex2D b) {
        return NarrowPhase2D.intersects(coreOf(a, "a"), coreOf(b, "b"));
    }

    /** Returns the contact, or nothing if the shapes are apart. */
    public static Optional<Contact2D> collide(Convex2D a, Convex2D b) {
        MutableContact2D contact = new MutableContact2D();
        return collide(a, b, contact) ? Optional.of(contact.toContact()) : Optional.empty();
    }

    /** Returns whether the shapes touch or overlap, and if so fills {@code out}. */
    public static boolean collide(Convex2D a, Convex2D b, MutableContact2D out) {
        Objects.requireNonNull(out, "out");
        return NarrowPhase2D.collide(coreOf(a, "a"), coreOf(b, "b"), out.workspace(), out.data());
    }

    /** As {@link PolygonCollider#manifold}, for any two shapes. A capsule that lies on an edge gives two points. */
    public static boolean manifold(Convex2D a, Convex2D b, double margin, Manifold2D out) {
        Arguments.requireSize("margin", margin);
        Objects.requireNonNull(out, "out");
        return NarrowPhase2D.manifold(coreOf(a, "a"), coreOf(b, "b"), margin, out.workspace(), out.data());
    }

    /** Returns the width of the gap between the shapes, which is 0 exactly when they touch or overlap. */
    public static double distance(Convex2D a, Convex2D b) {
        return NarrowPhase2D.distance(coreOf(a, "a"), coreOf(b, "b"));
    }

    /** Returns the nearest point of each shape to the other, or nothing if they touch or overlap. */
    public static Optional<ClosestPoints2D> closestPoints(Convex2D a, Convex2D b) {
        MutableClosestPoints2D gap = new MutableClosestPoints2D();
        return closestPoints(a, b, gap) ? Optional.of(gap.toClosestPoints()) : Optional.empty();
    }

    /** Returns whether the shapes are apart, and if so fills {@code out}. */
    public static boolean closestPoints(Convex2D a, Convex2D b, MutableClosestPoints2D out) {
        Objects.requireNonNull(out, "out");
        return NarrowPhase2D.closestPoints(coreOf(a, "a"), coreOf(b, "b"), out.workspace(), out.data());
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
        Objects.requireNonNull(out, "out");
        VectorArguments.require("from", from);
        VectorArguments.require("to", to);
        return NarrowPhase2D.raycast(from, to, coreOf(shape, "shape"), out.workspace(), out.data());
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
        Objects.requireNonNull(out, "out");
        return NarrowPhase2D.sweep(coreOf(a, "a"), motionA, coreOf(b, "b"), motionB, out.workspace(), out.data());
    }

    private static Core2D coreOf(Convex2D shape, String name) {
        return Objects.requireNonNull(shape, name).core();
    }
}
