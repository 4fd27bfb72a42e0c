package io.github.sepaxis.internal.plane;

import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * Builds the manifold of any two convex 2D shapes: the two ends of the range that their {@link FacingSide}s share, as
 * seen along the normal.
 *
 * <p>The usual method clips an incident edge to a reference edge. Here both sides are treated alike, so the points and
 * their ids stay the same when a resting pair's normal passes from one shape's edge to the other's.
 *
 * <p>The tolerances are fractions of the larger shape's size.
 */
public final class ConvexManifoldBuilder2D {
    /**
     * The width up to which the shared range is one point. If smaller, rounding gives two corners that meet a second
     * point on top of the first. If larger, a tiny shape on a huge one loses its second point.
     */
    private static final double SINGLE_POINT_WIDTH = 1e-13;

    /**
     * How far beyond the margin the second point may be. If smaller, rounding takes it from a crate that just touches
     * the floor. If larger, it uses up the 1e-11 by which a penetration may be off.
     */
    private static final double MARGIN_SLACK = 4e-12;

    /**
     * What is added to the distance within which a point takes the id of a vertex, for sides of no length. If smaller,
     * rounding makes the id flicker between a vertex and its edge. If larger, both ends of a tiny side get one id.
     */
    private static final double MIN_SNAP_DISTANCE = 1e-10;

    private final Separation2D separation = new Separation2D();
    private final FacingSide sideA = new FacingSide();
    private final FacingSide sideB = new FacingSide();

    /** Fills or empties {@code out} for cores in canonical order, and returns whether they are within the margin. */
    public boolean find(Core2D a, Core2D b, double margin, ManifoldResult out) {
        long features = MinkowskiWalk.findFeatures(a, b, margin);
        if (features == FeaturePair.SEPARATED) {
            out.clear();
            return false;
        }
        build(a, b, features, margin, out);
        return true;
    }

    /** Fills {@code out} with the manifold on the normal of features that are already known. */
    public void build(Core2D a, Core2D b, long features, double margin, ManifoldResult out) {
        separation.set(a, b, features);
        sideA.set(a, separation.featureA);
        sideB.set(b, separation.featureB);
        out.start(separation.normalX, separation.normalY, 0);
        addPoints(a, b, margin, out);
        out.makeIdsDistinct();
    }

    private void addPoints(Core2D a, Core2D b, double margin, ManifoldResult out) {
        double size = Math.max(a.size, b.size);
        double penetration = Math.max(-margin, separation.penetration);

        // Step 1: the range that both sides cover, and the depth at each of its ends.
        double minU = Math.max(sideA.minU, sideB.minU), maxU = Math.min(sideA.maxU, sideB.maxU);
        if (maxU - minU <= SINGLE_POINT_WIDTH * size) {
            addPoint(a, b, separation.middleU, separation.heightOfA, penetration, out);
            return;
        }
        double depthAtMin = heightOfA(a, minU) - heightOfB(b, minU);
        double depthAtMax = heightOfA(a, maxU) - heightOfB(b, maxU);
        double deepU = depthAtMin >= depthAtMax ? minU : maxU;
        double shallowU = depthAtMin >= depthAtMax ? maxU : minU;
        double greaterDepth = Math.max(depthAtMin, depthAtMax), lesserDepth = Math.min(depthAtMin, depthAtMax);

        // Step 2: the deepest point, which is usually the deeper end.
        if (greaterDepth >= penetration - Tolerances.EQUAL_DEPTH * size) {
            addPoint(a, b, deepU, heightOfA(a, deepU), penetration, out);
        } else if (greaterDepth >= penetration - sideA.bulge - sideB.bulge && lesserDepth >= -margin) {
            // Only a nearly straight vertex within a side is deeper. The two ends make the steadier base.
            addPoint(a, b, deepU, heightOfA(a, deepU), greaterDepth, out);
        } else {
            // The deepest point is elsewhere, as on a capsule's cap. The end farther from it makes the second point.
            addPoint(a, b, separation.middleU, separation.heightOfA, penetration, out);
            shallowU = separation.middleU - minU < maxU - separation.middleU ? maxU : minU;
        }

        // Step 3: the other end, if it is within the margin.
        double depth = shallowU == minU ? depthAtMin : depthAtMax;
        if (depth >= -margin - MARGIN_SLACK * size) {
            addPoint(a, b, shallowU, heightOfA(a, shallowU), Math.max(-margin, Math.min(penetration, depth)), out);
        }
    }

    private double heightOfA(Core2D a, double u) {
        return sideA.heightAt(a.polygon, separation.featureA, u);
    }

    private double heightOfB(Core2D b, double u) {
        return sideB.heightAt(b.polygon, separation.featureB, u);
    }

    /** Adds the point at u that lies midway between the two outlines. */
    private void addPoint(Core2D a, Core2D b, double u, double topOfA, double depth, ManifoldResult out) {
        double halfOfShorterSide = Math.min(sideA.maxU - sideA.minU, sideB.maxU - sideB.minU) / 2;
        double snapDistance = Tolerances.VERTEX_SNAP * halfOfShorterSide + MIN_SNAP_DISTANCE * Math.max(a.size, b.size);
        double height = topOfA - depth / 2;
        out.add(
                separation.worldX(u, height),
                separation.worldY(u, height),
                0,
                depth,
                sideA.featureIdAt(a.polygon, u, snapDistance),
                sideB.featureIdAt(b.polygon, u, snapDistance));
    }
}
