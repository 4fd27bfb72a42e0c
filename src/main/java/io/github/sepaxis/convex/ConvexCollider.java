package io.github.sepaxis.convex;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.contact.ClosestPoints;
import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Hit;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableClosestPoints;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.contact.MutableHit;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.VectorArguments;
import io.github.sepaxis.internal.narrow.NarrowPhase;
import io.github.sepaxis.math.Vec3;
import io.github.sepaxis.shape.Convex;
import java.util.Objects;
import java.util.Optional;

/**
 * Queries on any two of box, hull, sphere and capsule. Results follow the conventions of {@link
 * io.github.sepaxis.contact}, and two boxes get exactly those of {@link BoxCollider}.
 *
 * <pre>{@code
 * ConvexCollider.collide(player, rock).ifPresent(contact -> push(player, contact.mtvForA()));
 * }</pre>
 *
 * <p>The methods that take a buffer allocate nothing once it has grown. The others make their own scratch memory on
 * every call.
 */
public final class ConvexCollider {
    private ConvexCollider() {}

    /** Returns whether the shapes touch or overlap, which is exactly when {@code collide} hits. */
    public static boolean intersects(Convex a, Convex b) {
        return NarrowPhase.intersects(coreOf(a, "a"), coreOf(b, "b"), null);
    }

    /** Returns the contact, or nothing if the shapes are apart. */
    public static Optional<Contact> collide(Convex a, Convex b) {
        MutableContact contact = new MutableContact();
        return collide(a, b, contact) ? Optional.of(contact.toContact()) : Optional.empty();
    }

    /** Returns whether the shapes touch or overlap, and if so fills {@code out}. */
    public static boolean collide(Convex a, Convex b, MutableContact out) {
        Objects.requireNonNull(out, "out");
        return NarrowPhase.collide(coreOf(a, "a"), coreOf(b, "b"), out.workspace(), out.data());
    }

    /** As {@link BoxCollider#manifold}, for any two shapes. A capsule that lies on a face gives two points. */
    public static boolean manifold(Convex a, Convex b, double margin, Manifold out) {
        Arguments.requireSize("margin", margin);
        Objects.requireNonNull(out, "out");
        return NarrowPhase.manifold(coreOf(a, "a"), coreOf(b, "b"), margin, out.workspace(), out.data());
    }

    /** Returns the width of the gap between the shapes, which is 0 exactly when they touch or overlap. */
    public static double distance(Convex a, Convex b) {
        MutableClosestPoints gap = new MutableClosestPoints();
        return closestPoints(a, b, gap) ? gap.distance() : 0;
    }

    /** Returns the nearest point of each shape to the other, or nothing if they touch or overlap. */
    public static Optional<ClosestPoints> closestPoints(Convex a, Convex b) {
        MutableClosestPoints gap = new MutableClosestPoints();
        return closestPoints(a, b, gap) ? Optional.of(gap.toClosestPoints()) : Optional.empty();
    }

    /** Returns whether the shapes are apart, and if so fills {@code out}. */
    public static boolean closestPoints(Convex a, Convex b, MutableClosestPoints out) {
        Objects.requireNonNull(out, "out");
        return NarrowPhase.closestPoints(coreOf(a, "a"), coreOf(b, "b"), out.workspace(), out.data());
    }

    /**
     * Returns where the segment from one point to another first meets the shape. A ray that only grazes does hit, and
     * one that starts inside hits at fraction 0.
     *
     * @throws IllegalArgumentException if a coordinate is not finite or above 1e30
     */
    public static Optional<Hit> raycast(Vec3 from, Vec3 to, Convex shape) {
        MutableHit hit = new MutableHit();
        return raycast(from, to, shape, hit) ? Optional.of(hit.toHit()) : Optional.empty();
    }

    /** Returns whether the ray hits, and if so fills {@code out}. */
    public static boolean raycast(Vec3 from, Vec3 to, Convex shape, MutableHit out) {
        Objects.requireNonNull(out, "out");
        VectorArguments.require("from", from);
        VectorArguments.require("to", to);
        return NarrowPhase.raycast(from, to, coreOf(shape, "shape"), out.workspace(), out.data());
    }

    /**
     * Moves both shapes in a straight line, and returns where they first touch. The surface normal is B's.
     *
     * <p>Shapes that overlap from the start hit at fraction 0, and so do shapes that touch and press together. A graze
     * is no hit, so a shape can be moved to a hit and slide on from there.
     *
     * @throws IllegalArgumentException if a motion is not finite or above 1e30
     */
    public static Optional<Hit> sweep(Convex a, Vec3 motionA, Convex b, Vec3 motionB) {
        MutableHit hit = new MutableHit();
        return sweep(a, motionA, b, motionB, hit) ? Optional.of(hit.toHit()) : Optional.empty();
    }

    /** Returns whether the moving shapes meet, and if so fills {@code out}. */
    public static boolean sweep(Convex a, Vec3 motionA, Convex b, Vec3 motionB, MutableHit out) {
        VectorArguments.require("motionA", motionA);
        VectorArguments.require("motionB", motionB);
        Objects.requireNonNull(out, "out");
        return NarrowPhase.sweep(coreOf(a, "a"), motionA, coreOf(b, "b"), motionB, out.workspace(), out.data());
    }

    private static Core coreOf(Convex shape, String name) {
        return Objects.requireNonNull(shape, name).core();
    }
}
