package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/** Builds the manifold of any two convex shapes from the corners of their shared patch. */
public final class ConvexManifold {
    /** Edges that cross at a greater sine, of 8 degrees, cannot rest along each other. */
    private static final double ALONGSIDE_SINE = 0.14;

    private final ConvexPair pair = new ConvexPair();
    private final ConvexPatch shared = pair.shared;
    private final Patch patch = shared.patch;

    /** Takes the cores in canonical order. The first is the caller's B if {@code swapBit} is 1. */
    public void fill(Core a, Core b, int swapBit, double margin, ManifoldResult out) {
        if (!pair.findNormal(a, b, margin)) {
            out.clear();
            return;
        }
        pair.aim(a, b);
        out.start(pair.normal.x, pair.normal.y, pair.normal.z, swapBit);
        boolean isDeepestIn = clip(margin) && addCorners(a, margin, out);
        if (!isDeepestIn) {
            pair.findDeepestPoint(a, b);
            out.size = Math.min(out.size, ManifoldResult.MAX_SIZE - 1);
            out.add(
                    pair.point.x,
                    pair.point.y,
                    pair.point.z,
                    pair.penetration,
                    shared.facingA.deepestFeature(pair.placedA),
                    shared.facingB.deepestFeature(pair.placedB));
        }
        // Points that share a name are within the snap of one vertex, so it matters little which keeps it.
        out.makeIdsDistinct();
    }

    private boolean clip(double margin) {
        PlaneView view = shared.view;
        double leastDepth = -margin * view.scale - Tolerances.DEPTH_SLACK;
        double depth = pair.penetration * view.scale;
        if (!shared.hasFace() && shared.edgeSine() > ALONGSIDE_SINE) {
            return false;
        }
        // A rounded flank is deeper than its outline says, so its corners are judged one by one.
        boolean rounded = shared.facingA.radius + shared.facingB.radius > 0;
        if (!shared.clip(pair.placedA, pair.placedB, rounded ? Double.NEGATIVE_INFINITY : leastDepth, depth)) {
            return false;
        }
        patch.mergeCloserThan(Tolerances.SAME_CORNER);
        MutableVec3 between = view.ofPoint(pair.point.set(pair.placedB.center).scale(0.5));
        double viewU = between.x + PatchReduction.oblique(view.across.x, view.across.y, view.across.z);
        PatchReduction.keep(
                patch, viewU, between.y + PatchReduction.oblique(view.upward.x, view.upward.y, view.upward.z));
        return true;
    }

    /** Returns whether one of the corners is as deep as the contact. */
    private boolean addCorners(Core a, double margin, ManifoldResult out) {
        SupportFeature facingA = shared.facingA, facingB = shared.facingB;
        double scale = shared.view.scale;
        double snap = Tolerances.VERTEX_SNAP * Math.min(facingA.shortestSide(), facingB.shortestSide()) / 2
                + 4 * Tolerances.POINT_SLACK;
        boolean hasFace = shared.hasFace();
        boolean isDeepestIn = false;
        int deepest = 0;
        for (int i = 1; i < patch.size(); i++) {
            deepest = patch.depth(i) > patch.depth(deepest) ? i : deepest;
        }
        for (int i = 0; i < patch.size(); i++) {
            double u = patch.u(i), v = patch.v(i);
            double heightA = facingA.radius > 0 || !hasFace ? facingA.roundHeightAt(u, v) : facingA.heightAt(u, v);
            double heightB = facingB.radius > 0 || !hasFace ? facingB.roundHeightAt(u, v) : facingB.heightAt(u, v);
            double depth = (heightA - heightB) / scale;
            if (i == deepest && (hasFace || depth >= pair.penetration - Tolerances.POINT_SLACK / scale)) {
                isDeepestIn = true;
                depth = pair.penetration;
            }
            if (depth >= -margin - Tolerances.DEPTH_SLACK / scale) {
                pair.toWorld(a, u, v, (heightA + heightB) / 2);
                add(
                        Math.max(-margin, Math.min(pair.penetration, depth)),
                        patch.namingU(i),
                        patch.namingV(i),
                        snap,
                        out);
            }
        }
        return isDeepestIn;
    }

    /** Names the point as the box patch does: after a vertex that is near, or else after the two sides that cross. */
    private void add(double depth, double u, double v, double snap, ManifoldResult out) {
        SupportFeature facingA = shared.facingA, facingB = shared.facingB;
        int featureA = facingA.vertexNear(pair.placedA, u, v, snap);
        int featureB = facingB.vertexNear(pair.placedB, u, v, snap);
        if (featureA < 0 && featureB < 0) {
            featureA = facingA.nearestSide(pair.placedA, u, v);
            featureB = facingB.nearestSide(pair.placedB, u, v);
        }
        out.add(
                pair.point.x,
                pair.point.y,
                pair.point.z,
                depth,
                featureA < 0 ? facingA.interior(pair.placedA) : featureA,
                featureB < 0 ? facingB.interior(pair.placedB) : featureB);
    }
}
