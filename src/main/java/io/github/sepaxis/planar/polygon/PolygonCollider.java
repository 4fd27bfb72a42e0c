package io.github.sepaxis.planar.polygon;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.plane.ConvexManifold2D;
import io.github.sepaxis.internal.plane.FeaturePair;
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
 */
public final class PolygonCollider {
    private PolygonCollider() {}

    /** Returns whether the polygons touch or overlap, which is exactly when {@code collide} hits. Allocates nothing. */
    public static boolean intersects(ConvexPolygon a, ConvexPolygon b) {
        return SatPolygonPolygon.leastPenetrationAxis(a, b) != SatPolygonPolygon.SEPARATED;
    }

    /** Returns the contact, or nothing if the polygons are apart. */
    public static Optional<Contact2D> collide(ConvexPolygon a, ConvexPolygon b) {
        int axis = SatPolygonPolygon.leastPenetrationAxis(a, b);
        return axis == SatPolygonPolygon.SEPARATED
                ? Optional.empty()
                : Optional.of(EdgeVertexContactBuilder.build(a, b, axis));
    }

    /** Returns whether the polygons touch or overlap, and if so fills {@code out}. Allocates nothing. */
    public static boolean collide(ConvexPolygon a, ConvexPolygon b, MutableContact2D out) {
        Objects.requireNonNull(out, "out");
        int axis = SatPolygonPolygon.leastPenetrationAxis(a, b);
        if (axis == SatPolygonPolygon.SEPARATED) {
            return false;
        }
        EdgeVertexContactBuilder.build(a, b, axis, out);
        return true;
    }

    /**
     * Fills {@code out} with the stretch where the polygons touch, or empties it, and returns whether it has points.
     * Allocates nothing.
     *
     * @param margin polygons at most this far apart also hit, with points of negative penetration; with 0 this hits
     *     exactly when {@code collide} does
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public static boolean manifold(ConvexPolygon a, ConvexPolygon b, double margin, Manifold2D out) {
        Arguments.requireSize("margin", margin);
        ConvexManifold2D manifold = Objects.requireNonNull(out, "out").data();
        int axis = SatPolygonPolygon.leastPenetrationAxis(a, b);
        if (axis == SatPolygonPolygon.SEPARATED) {
            manifold.points.clear();
            return margin > 0 && manifold.fill(a.core(), b.core(), margin);
        }
        int ofB = axis < a.vertexCount() ? 0 : 1;
        Core2D reference = (ofB == 0 ? a : b).core(), incident = (ofB == 0 ? b : a).core();
        int edge = PackedPolygon.STRIDE * (axis - ofB * a.vertexCount());
        manifold.fill(
                reference,
                incident,
                FeaturePair.of(FeaturePair.EDGE_OF_A, edge, incident.deepestVertexBehind(reference, edge)),
                ofB,
                margin);
        return true;
    }
}
