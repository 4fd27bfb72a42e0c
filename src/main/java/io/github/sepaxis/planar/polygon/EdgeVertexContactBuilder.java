package io.github.sepaxis.planar.polygon;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.result.ContactData2D;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;

/**
 * Builds the contact on an edge's axis, as {@link SatPolygonPolygon} numbers them.
 *
 * <p>The point is the other polygon's deepest vertex. Where an edge lies flat on the edge, it is the middle of the
 * stretch they share, midway between them.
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
            throw Arguments.invalid(
                    "axisIndex", axisIndex, "these polygons have axes 0 to " + (count - 1) + "; " + CURE);
        }
        int ofB = (countA - 1 - axisIndex) >>> 31;
        if (!build(
                (ofB == 0 ? a : b).core(),
                (ofB > 0 ? a : b).core(),
                STRIDE * (axisIndex - ofB * countA),
                ofB,
                out.data())) {
            throw Arguments.invalid("axisIndex", axisIndex, "this axis separates the polygons; " + CURE);
        }
    }

    /** The reference polygon owns the edge, and is the caller's B if {@code swapBit} is 1. */
    private static boolean build(Core2D reference, Core2D incident, int edge, int swapBit, ContactData2D out) {
        int deepest = incident.deepestVertexBehind(reference, edge);
        double inverseLength = reference.polygon[edge + INVERSE_LENGTH];
        double outX = reference.polygon[edge + EDGE_Y] * inverseLength,
                outY = -reference.polygon[edge + EDGE_X] * inverseLength;
        double nx = reference.cos * outX - reference.sin * outY, ny = reference.sin * outX + reference.cos * outY;
        double x = incident.rotatedX(deepest), y = incident.rotatedY(deepest);
        // The deepest vertex from the reference's origin, in world axes.
        double dx = incident.x - reference.x + x, dy = incident.y - reference.y + y;
        double penetration = outX * reference.polygon[edge + PackedPolygon.X]
                + outY * reference.polygon[edge + PackedPolygon.Y]
                - (dx * nx + dy * ny);
        if (penetration < -Tolerances.AXIS_PREFERENCE * (reference.size + incident.size) - Double.MIN_NORMAL) {
            return false;
        }
        double across = dy * nx - dx * ny;
        if (across < reference.rotatedDot(edge, -ny, nx)
                || across > reference.rotatedDot(PackedPolygon.next(reference.polygon, edge), -ny, nx)
                || liesFlat(incident, deepest, nx, ny)
                || liesFlat(incident, PackedPolygon.previous(incident.polygon, deepest), nx, ny)) {
            out.separation.set(reference, incident, FeaturePair.of(FeaturePair.EDGE_OF_A, edge, deepest));
            out.takeSeparation(reference, incident, swapBit);
        } else {
            out.set(nx, ny, swapBit, incident.x + x, incident.y + y, penetration);
        }
        return true;
    }

    private static boolean liesFlat(Core2D polygon, int edge, double nx, double ny) {
        return Math.abs(polygon.rotatedDot(edge + EDGE_X, nx, ny)) * polygon.polygon[edge + INVERSE_LENGTH]
                <= Tolerances.PARALLEL_SINE;
    }
}
