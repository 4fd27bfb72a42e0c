package io.github.sepaxis.internal.plane;

import static java.lang.Math.abs;
import static java.lang.Math.max;
import static java.lang.Math.min;
import static java.lang.Math.sqrt;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * The contact patch of a convex body on one part of a level. It uses the same {@link FacingSide}s as {@link
 * ConvexManifold2D}, so a body gets the same points on a chain as on a single box.
 *
 * <p>The patches of neighbouring parts are merged later, so a point's id comes from the body's feature alone wherever
 * that is enough. It then stays the same when the point slides on to the next part.
 */
public final class PartPatch2D {
    private final Separation2D frame = new Separation2D();
    private final FacingSide partSide = new FacingSide(), bodySide = new FacingSide();

    /** The u of the body's lowest point. On a tilted capsule it is on a cap, just beyond the end of the side. */
    private double lowestU;

    /**
     * Adds the ends of the body's lowest side, clipped to an edge of the part. It adds them however far above the edge
     * they are, and adds none if the side lies beside the edge.
     */
    public void clipToEdge(Core2D part, int edge, Core2D body, PatchPoints out) {
        frame.set(part, body, FeaturePair.of(FeaturePair.EDGE_OF_A, edge, body.deepestVertexBehind(part, edge)));
        partSide.set(part, frame.featureA);
        bodySide.set(body, frame.featureB);
        lowestU = frame.featureB.minU;
        double minU = max(partSide.minU, min(bodySide.minU, lowestU));
        double maxU = min(partSide.maxU, max(bodySide.maxU, lowestU));
        if (minU < maxU) {
            add(part, body, minU, out);
            add(part, body, maxU, out);
        } else if (minU - maxU <= Tolerances.POINT_SLACK * max(part.size, body.size)) {
            // A body that only grazes the end of the edge can be clipped away by rounding.
            add(part, body, min(minU, partSide.maxU), out);
        }
    }

    private void add(Core2D part, Core2D body, double u, PatchPoints out) {
        double top = partSide.heightAt(part.polygon, frame.featureA, u);
        double snap = Tolerances.VERTEX_SNAP * (bodySide.maxU - bodySide.minU) / 2 + Tolerances.POINT_SLACK * body.size;
        add(
                frame.worldX(u, top),
                frame.worldY(u, top),
                top - bottomOfBody(body, u),
                partSide.featureIdAt(part.polygon, u, Double.POSITIVE_INFINITY),
                bodySide.featureIdAt(body.polygon, u, snap),
                out);
    }

    private double bottomOfBody(Core2D body, double u) {
        boolean isOnCap = body.radius > 0
                && (u < bodySide.minU ? lowestU < bodySide.minU : u > bodySide.maxU && lowestU > bodySide.maxU);
        if (!isOnCap) {
            return bodySide.heightAt(body.polygon, frame.featureB, max(bodySide.minU, min(bodySide.maxU, u)));
        }
        double sine = min(1, abs(u - lowestU) / body.radius);
        return frame.featureB.heightOf(body.polygon, frame.featureB.first) - body.radius * sqrt(1 - sine * sine);
    }

    /** Adds the points of a manifold whose normal points from the part to the body. */
    public static void addManifold(ManifoldResult manifold, PatchPoints out) {
        for (int i = 0; i < manifold.size; i++) {
            double depth = manifold.number(i, ManifoldResult.PENETRATION);
            add(
                    manifold.number(i, ManifoldResult.X) + manifold.normalX * depth / 2,
                    manifold.number(i, ManifoldResult.Y) + manifold.normalY * depth / 2,
                    depth,
                    manifold.featureA(i),
                    manifold.featureB(i),
                    out);
        }
    }

    /** A corner of the part that stands in the middle of the body's side does not slide on, so the id may name it. */
    private static void add(double x, double y, double depth, int partFeature, int bodyFeature, PatchPoints out) {
        out.add(
                x,
                y,
                0,
                depth,
                FacingSide.isVertexId(bodyFeature) ? PatchPoints.ANY_FEATURE : partFeature,
                bodyFeature);
    }
}
