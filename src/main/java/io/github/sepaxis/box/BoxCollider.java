package io.github.sepaxis.box;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;
import java.util.Optional;

/**
 * Collides two boxes. Results follow the conventions of {@link io.github.sepaxis.contact}.
 *
 * <pre>{@code
 * BoxCollider.collide(floor, crate).ifPresent(contact -> push(crate, contact.mtvForB()));
 * }</pre>
 */
public final class BoxCollider {
    private BoxCollider() {}

    /** Returns whether the boxes touch or overlap, which is exactly when {@code collide} hits. Allocates nothing. */
    public static boolean intersects(OrientedBox a, OrientedBox b) {
        return SatBoxBox.overlapOnEveryAxis(a, b);
    }

    /** Returns the contact, or nothing if the boxes are apart. */
    public static Optional<Contact> collide(OrientedBox a, OrientedBox b) {
        int axis = SatBoxBox.leastPenetrationAxis(a, b);
        if (axis == SatBoxBox.SEPARATED) {
            return Optional.empty();
        }
        MutableContact contact = new MutableContact();
        build(a, b, axis, contact);
        return Optional.of(contact.toContact());
    }

    /** Returns whether the boxes touch or overlap, and if so fills {@code out}. Allocates nothing once that is warm. */
    public static boolean collide(OrientedBox a, OrientedBox b, MutableContact out) {
        Objects.requireNonNull(out, "out");
        int axis = SatBoxBox.leastPenetrationAxis(a, b);
        if (axis == SatBoxBox.SEPARATED) {
            return false;
        }
        build(a, b, axis, out);
        return true;
    }

    /**
     * Fills {@code out} with the patch where the boxes touch, or empties it, and returns whether it has points.
     * Allocates nothing.
     *
     * @param margin boxes at most this far apart also hit, with points of negative penetration; with 0 this hits
     *     exactly when {@code collide} does
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public static boolean manifold(OrientedBox a, OrientedBox b, double margin, Manifold out) {
        Arguments.requireSize("margin", margin);
        Objects.requireNonNull(out, "out");
        int swap = Core.swapBit(a.core(), b.core());
        BoxManifoldBuilder.build(
                Core.first(a.core(), b.core(), swap), Core.first(b.core(), a.core(), swap), swap, margin, out.data());
        return !out.isEmpty();
    }

    private static void build(OrientedBox a, OrientedBox b, int axis, MutableContact out) {
        if (axis < BoxAxes.FIRST_EDGE) {
            FaceVertexContactBuilder.build(a, b, axis, out);
        } else {
            EdgeEdgeContactBuilder.build(a, b, axis, out);
        }
    }
}
