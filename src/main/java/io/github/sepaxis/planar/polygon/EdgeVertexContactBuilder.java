package io.github.sepaxis.planar.polygon;

import io.github.sepaxis.internal.check.Arguments;
import io.github.sepaxis.internal.flat.Core2D;
import io.github.sepaxis.internal.flat.Ring;
import io.github.sepaxis.internal.flat.Tolerances;
import io.github.sepaxis.internal.result.ContactData2D;
import io.github.sepaxis.internal.ring.Feature;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;

/**
 * Builds the contact on an edge's axis, as {@link SatPolygonPolygon} numbers them.
 *
 * <p>The point is the other polygon's deepest vertex. Where an edge lies flat on the edge, it is the middle of the stretch
 * they share, midway between them.
 */
public final class EdgeVertexContactBuilder {
    private static final String CURE = "build on an axis that SatPolygonPolygon.leastPenetrationAxis returns for a hit";

    private EdgeVertexContactBuilder() {}

    /**
     * Returns the contact on this axis.
     *
     * @throws IllegalArgumentException if there is no such axis, or it separates the polygons
     */
    public static Contact2D build(ConvexPolygon a, ConvexPolygon b, int axisIndex) {
        MutableContact2D contact = new MutableContact2D();
        build(a, b, axisIndex, contact);
        return contact.toContact();
    }

    /** As {@link #build(ConvexPolygon, ConvexPolygon, int)}, but fills {@code out}. */
    public static void build(ConvexPolygon a, ConvexPolygon b, int axisIndex, MutableContact2D out) {
        int countA = a.vertexCount(), count = countA + b.vertexCount();
        if (axisIndex < 0 || axisIndex >= count) {
            throw Arguments.refusal(
                    "axisIndex", axisIndex, "these polygons have axes 0 to " + (count - 1) + "; " + CURE);
        }
        int ofB = (countA - 1 - axisIndex) >>> 31;
        Core2D reference = ofB == 0 ? a.core() : b.core(), incident = ofB == 0 ? b.core() : a.core();
        int edge = Ring.STRIDE * (axisIndex - ofB * countA);
        int deepest = incident.vertexAtAngle(reference.ring[edge + Ring.ANGLE] + reference.turns + 0.5);

        ContactData2D contact = out.data();
        contact.separation.set(reference, incident, Feature.of(Feature.EDGE_OF_A, edge, deepest));
        double rounding = Tolerances.AXIS_PREFERENCE * (reference.size + incident.size) + Double.MIN_NORMAL;
        if (contact.separation.penetration < -rounding) {
            throw Arguments.refusal("axisIndex", axisIndex, "this axis separates the polygons; " + CURE);
        }
        contact.takeSeparation(reference, incident, ofB);
    }
}
