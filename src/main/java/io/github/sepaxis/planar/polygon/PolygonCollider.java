package io.github.sepaxis.planar.polygon;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PairOrder2D;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.Manifold2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.Objects;
import java.util.Optional;

/**
 * Collides two convex polygons. Results follow the conventions of {@link io.github.sepaxis.contact}.
 *
 * <pre>{@code
 * Optional<Contact2D> contact = PolygonCollider.collide(player, wall);
 * if (contact.isPresent()) {
 *     player = player.translated(contact.get().mtvForA());
 * }
 * }</pre>
 *
 * <p>A query has two stages. {@link SatPolygonPolygon} finds the edge normal on which the polygons overlap least, or
 * one that separates them. {@link EdgeVertexContactBuilder} then finds the point and the penetration on that normal.
 *
 * <p>The methods that take a buffer allocate nothing after the first calls with that buffer.
 */
public final class PolygonCollider {
    private PolygonCollider() {}

    /** Returns whether the polygons touch or overlap, which is exactly when {@code collide} hits. Allocates nothing. */
    public static boolean intersects(ConvexPolygon a, ConvexPolygon b) {
        return intersectsCores(coreOf(a, "a"), coreOf(b, "b"));
    }

    /** Returns the contact, or nothing if the polygons are apart. */
    public static Optional<Contact2D> collide(ConvexPolygon a, ConvexPolygon b) {
        int axis = SatPolygonPolygon.leastPenetrationAxis(a, b);
        return axis == SatPolygonPolygon.SEPARATED
                ? Optional.empty()
                : Optional.of(EdgeVertexContactBuilder.build(a, b, axis));
    }

    /** Returns whether the polygons touch or overlap, and if so fills {@code out}. */
    public static boolean collide(ConvexPolygon a, ConvexPolygon b, MutableContact2D out) {
        Objects.requireNonNull(out, "out");
        return collideCores(coreOf(a, "a"), coreOf(b, "b"), out.workspace(), out.data());
    }

    /**
     * Fills {@code out} with the one or two points where the polygons touch, or empties it, and returns whether it has
     * points.
     *
     * @param margin polygons at most this far apart also hit, with points of negative penetration; with 0 this hits
     *     exactly when {@code collide} does
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public static boolean manifold(ConvexPolygon a, ConvexPolygon b, double margin, Manifold2D out) {
        Arguments.requireSize("margin", margin);
        Objects.requireNonNull(out, "out");
        return manifoldCores(coreOf(a, "a"), coreOf(b, "b"), margin, out.workspace(), out.data());
    }

    /**
     * As {@code intersects}, for the cores of two polygons in any order. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static boolean intersectsCores(Core2D a, Core2D b) {
        return SatPolygonPolygon.overlapOnEveryAxis(a, b);
    }

    /**
     * As {@code collide}, for the cores of two polygons in any order. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static boolean collideCores(Core2D a, Core2D b, Workspace2D work, ContactResult out) {
        int axis = SatPolygonPolygon.findAxis(a, b);
        if (axis == SatPolygonPolygon.SEPARATED) {
            return false;
        }
        EdgeVertexContactBuilder.buildOnAxis(a, b, axis, work, out);
        return true;
    }

    /**
     * As {@code manifold}, for the cores of two polygons in any order. Not part of the API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static boolean manifoldCores(Core2D a, Core2D b, double margin, Workspace2D work, ManifoldResult out) {
        int axis = SatPolygonPolygon.findAxis(a, b);
        if (axis == SatPolygonPolygon.SEPARATED) {
            out.clear();
            return margin > 0 && manifoldAcrossGap(a, b, margin, work, out);
        }
        boolean referenceIsB = EdgeVertexContactBuilder.isEdgeOfB(a, axis);
        Core2D reference = referenceIsB ? b : a, incident = referenceIsB ? a : b;
        int edge = EdgeVertexContactBuilder.edgeOf(a, axis);
        long features = FeaturePair.of(FeaturePair.EDGE_OF_A, edge, incident.deepestVertexBehind(reference, edge));
        work.manifoldBuilder().build(reference, incident, features, margin, out);
        out.mirrorIf(referenceIsB);
        return true;
    }

    /** A separating axis proves a gap but does not measure it: the closest features may be two vertices. */
    private static boolean manifoldAcrossGap(Core2D a, Core2D b, double margin, Workspace2D work, ManifoldResult out) {
        boolean swapped = PairOrder2D.isSwapped(a, b);
        boolean hit = work.manifoldBuilder().find(swapped ? b : a, swapped ? a : b, margin, out);
        out.mirrorIf(swapped);
        return hit;
    }

    private static Core2D coreOf(ConvexPolygon shape, String name) {
        return Objects.requireNonNull(shape, name).core();
    }
}
