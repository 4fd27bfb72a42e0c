package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;

/** What two convex shapes share as seen along the contact normal: one's facing outline, clipped to the other's. */
final class ConvexPatch {
    final PlaneView view = new PlaneView();
    final SupportFeature facingA = new SupportFeature(1), facingB = new SupportFeature(-1);
    final Patch patch = new Patch();

    private final MutableVec3 side = new MutableVec3();
    private boolean referenceIsA;

    void aim(PlacedPolytope a, PlacedPolytope b, MutableVec3 normal) {
        view.aim(normal, a.size());
        facingA.set(a, view);
        facingB.set(b, view);
    }

    /** Returns whether either shape has a face to clip to. If not, only their edges can lie along each other. */
    boolean hasFace() {
        return Math.max(facingA.cosine, facingB.cosine) >= SupportFeature.LEAST_COSINE;
    }

    SupportFeature reference() {
        return referenceIsA ? facingA : facingB;
    }

    SupportFeature incident() {
        return referenceIsA ? facingB : facingA;
    }

    /**
     * Clips, keeps the corners that are at least so deep, and returns whether one reaches the penetration. None does
     * where the deepest point is on a neighbour of the chosen faces, or where edges merely cross. Depths are in the
     * view's units.
     */
    boolean clip(PlacedPolytope a, PlacedPolytope b, double leastDepth, double penetration) {
        boolean hasFace = hasFace();
        if (!hasFace && Math.min(facingA.level(), facingB.level()) < SupportFeature.LEAST_COSINE) {
            return false;
        }
        // Between two edges the corners go on the thinner, since the thicker has a surface beside its line too.
        referenceIsA = hasFace ? facingA.cosine >= facingB.cosine : facingA.radius >= facingB.radius;
        facingA.trace(a, view, hasFace);
        facingB.trace(b, view, hasFace);
        patch.setDepth(
                facingA.heightAtOrigin - facingB.heightAtOrigin,
                facingA.perU - facingB.perU,
                facingA.perV - facingB.perV);
        double roughness = (a.polytope.planarityError + b.polytope.planarityError) * view.scale;
        double wanted = penetration - Tolerances.DEPTH_SLACK - 2 * roughness;
        PlacedPolytope shape = referenceIsA ? a : b;
        clipWithSlack(shape, 0);
        if (patch.keepAtLeast(Math.min(leastDepth, wanted), wanted)) {
            return true;
        }
        clipWithSlack(shape, Tolerances.POINT_SLACK);
        if (!patch.keepAtLeast(Math.min(leastDepth, wanted), wanted)) {
            return false;
        }
        patch.mergeCloserThan(4 * Tolerances.POINT_SLACK);
        return true;
    }

    private void clipWithSlack(PlacedPolytope shape, double slack) {
        SupportFeature reference = reference(), incident = incident();
        patch.clear();
        for (int i = 0; i < incident.size; i++) {
            patch.add(incident.us[i], incident.vs[i]);
        }
        for (int i = 0; i < reference.size; i++) {
            // From the edge's own direction, which a side of no length has too.
            view.ofDirection(shape.direction(reference.halfEdge(i), side));
            double outU = reference.size > 2 ? reference.sign * side.y : (2 * i - 1) * side.x;
            double outV = reference.size > 2 ? -reference.sign * side.x : (2 * i - 1) * side.y;
            patch.clip(
                    outU,
                    outV,
                    outU * reference.us[i] + outV * reference.vs[i] + slack * (Math.abs(outU) + Math.abs(outV)));
        }
    }

    /** Returns the sine of the angle between the two facing edges. */
    double edgeSine() {
        side.set(facingA.edgeDirection).cross(facingB.edgeDirection);
        return Math.sqrt(side.dot(side));
    }
}
