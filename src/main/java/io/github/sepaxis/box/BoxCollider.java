package io.github.sepaxis.box;

import io.github.sepaxis.contact.Contact;
import io.github.sepaxis.contact.Manifold;
import io.github.sepaxis.contact.MutableContact;
import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.shape.OrientedBox;
import java.util.Objects;
import java.util.Optional;

/**
 * Collides two boxes. Results follow the conventions of {@link io.github.sepaxis.contact}.
 *
 * <pre>{@code
 * BoxCollider.collide(floor, crate).ifPresent(contact -> push(crate, contact.mtvForB()));
 * }</pre>
 *
 * <p>A contact takes three steps. The pair is ordered, larger box first, so that swapping the arguments cannot change
 * any rounding. {@link SatBoxBox} then finds the axis on which the boxes overlap least. Last, the kind of that axis
 * picks the builder: {@link FaceVertexContactBuilder} for a face normal, and {@link EdgeEdgeContactBuilder} for the
 * cross product of two edges.
 */
public final class BoxCollider {
    private BoxCollider() {}

    /** Returns whether the boxes touch or overlap, which is exactly when {@code collide} hits. Allocates nothing. */
    public static boolean intersects(OrientedBox a, OrientedBox b) {
        return intersectsCores(coreOf(a, "a"), coreOf(b, "b"));
    }

    /** Returns the contact, or nothing if the boxes are apart. */
    public static Optional<Contact> collide(OrientedBox a, OrientedBox b) {
        int axis = SatBoxBox.leastPenetrationAxis(a, b);
        if (axis == SatBoxBox.SEPARATED) {
            return Optional.empty();
        }
        return Optional.of(
                BoxAxes.isFaceAxis(axis)
                        ? FaceVertexContactBuilder.build(a, b, axis)
                        : EdgeEdgeContactBuilder.build(a, b, axis));
    }

    /**
     * Returns whether the boxes touch or overlap, and if so fills {@code out}. A buffer that is reused allocates
     * nothing after its first calls.
     */
    public static boolean collide(OrientedBox a, OrientedBox b, MutableContact out) {
        Objects.requireNonNull(out, "out");
        Core coreA = coreOf(a, "a"), coreB = coreOf(b, "b");
        boolean swapped = PairOrder.isSwapped(coreA, coreB);
        boolean hit = collideCores(swapped ? coreB : coreA, swapped ? coreA : coreB, out.workspace(), out.data());
        if (hit) {
            out.data().mirrorIf(swapped);
        }
        return hit;
    }

    /**
     * Fills {@code out} with the patch where the boxes touch, or empties it, and returns whether it has points. A
     * buffer that is reused allocates nothing after its first calls.
     *
     * @param margin boxes at most this far apart also hit, with points of negative penetration; with 0 this hits
     *     exactly when {@code collide} does
     * @throws IllegalArgumentException if the margin is negative, not finite or above 1e30
     */
    public static boolean manifold(OrientedBox a, OrientedBox b, double margin, Manifold out) {
        Arguments.requireSize("margin", margin);
        Objects.requireNonNull(out, "out");
        Core coreA = coreOf(a, "a"), coreB = coreOf(b, "b");
        boolean swapped = PairOrder.isSwapped(coreA, coreB);
        manifoldCores(swapped ? coreB : coreA, swapped ? coreA : coreB, margin, out.workspace(), out.data());
        out.data().mirrorIf(swapped);
        return !out.isEmpty();
    }

    /**
     * The yes-or-no test on two boxes in either order. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static boolean intersectsCores(Core a, Core b) {
        return SatBoxBox.overlapOnEveryAxis(a, b);
    }

    /**
     * The contact of two boxes in canonical order. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static boolean collideCores(Core a, Core b, Workspace work, ContactResult out) {
        int axis = SatBoxBox.findLeastOverlap(a.frame, b.frame);
        return axis != SatBoxBox.SEPARATED && collideOnAxis(a, b, axis, work, out);
    }

    /**
     * The contact of two boxes in canonical order, on their axis of least penetration. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static boolean collideOnAxis(Core a, Core b, int axis, Workspace work, ContactResult out) {
        return BoxAxes.isFaceAxis(axis)
                ? FaceVertexContactBuilder.build(a.frame, b.frame, axis, work, out)
                : EdgeEdgeContactBuilder.build(a.frame, b.frame, axis, work, out);
    }

    /**
     * The manifold of two boxes in canonical order. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static void manifoldCores(Core a, Core b, double margin, Workspace work, ManifoldResult out) {
        out.clear();
        int axis = SatBoxBox.findLeastOverlap(a.frame, b.frame);
        if (axis != SatBoxBox.SEPARATED) {
            BoxManifoldBuilder.buildOnAxis(a.frame, b.frame, axis, margin, work, out);
        } else if (margin > 0) {
            BoxManifoldBuilder.buildAcrossGap(a, b, margin, work, out);
        }
    }

    /**
     * The manifold of two boxes in canonical order, on their axis of least penetration. Not API.
     *
     * @hidden
     */
    @SuppressWarnings({"exports", "InvalidBlockTag"})
    public static void manifoldOnAxis(Core a, Core b, int axis, double margin, Workspace work, ManifoldResult out) {
        BoxManifoldBuilder.buildOnAxis(a.frame, b.frame, axis, margin, work, out);
    }

    private static Core coreOf(OrientedBox shape, String name) {
        return Objects.requireNonNull(shape, name).core();
    }
}
