package io.github.sepaxis.box;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.flat.BoxAxes;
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

    private static void build(OrientedBox a, OrientedBox b, int axis, MutableContact out) {
        if (axis < BoxAxes.FIRST_EDGE) {
            FaceVertexContactBuilder.build(a, b, axis, out);
        } else {
            EdgeEdgeContactBuilder.build(a, b, axis, out);
        }
    }
}
