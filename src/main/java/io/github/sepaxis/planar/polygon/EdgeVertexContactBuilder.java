package io.github.sepaxis.planar.polygon;

import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.EDGE_Y;
import static io.github.sepaxis.internal.geometry.PackedPolygon.INVERSE_LENGTH;
import static io.github.sepaxis.internal.geometry.PackedPolygon.STRIDE;
import static io.github.sepaxis.internal.geometry.PackedPolygon.X;
import static io.github.sepaxis.internal.geometry.PackedPolygon.Y;

import io.github.sepaxis.internal.base.Arguments;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PackedPolygon;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.plane.Separation2D;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.planar.contact.Contact2D;
import io.github.sepaxis.planar.contact.MutableContact2D;
import io.github.sepaxis.planar.shape.ConvexPolygon;
import java.util.Objects;

/**
 * Turns an axis from {@link SatPolygonPolygon} into a contact.
 *
 * <p>Each axis is the normal of an edge. The polygon that owns the edge is called the <em>reference</em>, and the other
 * the <em>incident</em> polygon. With {@code n} the edge's outward unit normal and {@code p} a point on the edge, a
 * point {@code v} lies {@code dot(n, p) - dot(n, v)} behind the edge. That depth is greatest for the incident vertex
 * with the least {@code dot(n, v)}, which is the support point in the direction {@code -n}. So that vertex is the
 * contact point, its depth is the penetration, and moving the incident polygon that far along {@code n} frees it.
 *
 * <p>Where an incident edge lies flat on the reference edge, both its ends are equally deep, and rounding would pick
 * one at random. The point is then the middle of the part that the two edges share, midway between them.
 */
public final class EdgeVertexContactBuilder {
    /**
     * How wide a gap an axis may show, as a fraction of the two sizes, and still count as touching. The search rounds
     * differently, so if this were smaller, an axis that it returned could be rejected. If it were larger, a real gap
     * could pass for a contact, and exceed the penetration's allowed error of 1e-11.
     */
    private static final double GAP_TOLERANCE = 1e-12;

    private static final String ADVICE =
            "build on an axis that SatPolygonPolygon.leastPenetrationAxis returns for a hit";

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
        Objects.requireNonNull(a, "a");
        Objects.requireNonNull(b, "b");
        Objects.requireNonNull(out, "out");
        int axisCount = a.vertexCount() + b.vertexCount();
        if (axisIndex < 0 || axisIndex >= axisCount) {
            throw Arguments.invalid(
                    "axisIndex", axisIndex, "these polygons have axes 0 to " + (axisCount - 1) + "; " + ADVICE);
        }
        buildOnAxis(a.core(), b.core(), axisIndex, out.workspace(), out.data());
    }

    static void buildOnAxis(Core2D a, Core2D b, int axisIndex, Workspace2D work, ContactResult out) {
        boolean referenceIsB = isEdgeOfB(a, axisIndex);
        if (!buildOnEdge(referenceIsB ? b : a, edgeOf(a, axisIndex), referenceIsB ? a : b, work, out)) {
            throw Arguments.invalid("axisIndex", axisIndex, "this axis separates the polygons; " + ADVICE);
        }
        // The edge's normal points away from the reference, and the contact's must point from A to B.
        out.mirrorIf(referenceIsB);
    }

    /** Returns false, and writes nothing, if the edge separates the polygons. */
    private static boolean buildOnEdge(
            Core2D reference, int edge, Core2D incident, Workspace2D work, ContactResult out) {
        // Step 1: the normal is the edge's direction, turned a quarter turn clockwise and then into world axes.
        double[] polygon = reference.polygon;
        double inverseLength = polygon[edge + INVERSE_LENGTH];
        double localNormalX = polygon[edge + EDGE_Y] * inverseLength;
        double localNormalY = -polygon[edge + EDGE_X] * inverseLength;
        double normalX = reference.cos * localNormalX - reference.sin * localNormalY;
        double normalY = reference.sin * localNormalX + reference.cos * localNormalY;

        // Step 2: the deepest incident vertex. Measuring it from the reference's origin, not the world's, keeps its
        // digits when both polygons are far from the world's origin.
        int deepest = incident.deepestVertexBehind(reference, edge);
        double rotatedX = incident.rotatedX(deepest), rotatedY = incident.rotatedY(deepest);
        double vertexX = incident.x - reference.x + rotatedX, vertexY = incident.y - reference.y + rotatedY;

        // Step 3: the penetration, dot(n, p) - dot(n, v). MIN_NORMAL covers polygons so tiny that products underflow.
        double edgeHeight = localNormalX * polygon[edge + X] + localNormalY * polygon[edge + Y];
        double penetration = edgeHeight - (vertexX * normalX + vertexY * normalY);
        if (penetration < -GAP_TOLERANCE * (reference.size + incident.size) - Double.MIN_NORMAL) {
            return false;
        }

        // Step 4: the point is that vertex, if it lies between the edge's ends and no neighbour is equally deep.
        if (liesBetweenEnds(reference, edge, vertexX, vertexY, -normalY, normalX)
                && !liesFlat(incident, deepest, normalX, normalY)
                && !liesFlat(incident, PackedPolygon.previous(incident.polygon, deepest), normalX, normalY)) {
            out.setNormal(normalX, normalY, 0);
            out.setPoint(incident.x + rotatedX, incident.y + rotatedY, 0);
            out.penetration = Math.max(0, penetration);
        } else {
            buildOnSharedPart(reference, edge, incident, deepest, work.separation(), out);
        }
        return true;
    }

    /** Projects the edge and the incident polygon's deepest part onto the edge, and takes the middle of the overlap. */
    private static void buildOnSharedPart(
            Core2D reference, int edge, Core2D incident, int deepest, Separation2D separation, ContactResult out) {
        separation.set(reference, incident, FeaturePair.of(FeaturePair.EDGE_OF_A, edge, deepest));
        separation.writeContact(reference, incident, out);
    }

    /** The point is measured from the polygon's origin, and the tangent is the edge's direction, both in world axes. */
    private static boolean liesBetweenEnds(
            Core2D core, int edge, double x, double y, double tangentX, double tangentY) {
        double alongEdge = x * tangentX + y * tangentY;
        return alongEdge >= core.rotatedDot(edge, tangentX, tangentY)
                && alongEdge <= core.rotatedDot(PackedPolygon.next(core.polygon, edge), tangentX, tangentY);
    }

    private static boolean liesFlat(Core2D core, int edge, double normalX, double normalY) {
        double sine = core.rotatedDot(edge + EDGE_X, normalX, normalY) * core.polygon[edge + INVERSE_LENGTH];
        return Math.abs(sine) <= Tolerances.PARALLEL_SINE;
    }

    /** A's edges give the first axes, and B's the rest. */
    static boolean isEdgeOfB(Core2D a, int axisIndex) {
        return STRIDE * axisIndex >= a.polygon.length;
    }

    /** Returns the edge that gives an axis, as an offset in the polygon that owns it. */
    static int edgeOf(Core2D a, int axisIndex) {
        return STRIDE * axisIndex - (isEdgeOfB(a, axisIndex) ? a.polygon.length : 0);
    }
}
