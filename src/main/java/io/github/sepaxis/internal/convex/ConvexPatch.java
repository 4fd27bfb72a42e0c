package io.github.sepaxis.internal.convex;

import io.github.sepaxis.internal.clip.Patch;
import io.github.sepaxis.internal.flat.Tolerances;

/** What two convex shapes share as seen along the contact normal: one's facing outline, clipped to the other's. */
final class ConvexPatch {
    final View view = new View();
    final Facing facingA = new Facing(1), facingB = new Facing(-1);
    final Patch patch = new Patch();

    private final Vector side = new Vector();
    private boolean referenceIsA;

    void aim(Placed a, Placed b, Vector normal) {
        view.aim(normal, a.size());
        facingA.set(a, view);
        facingB.set(b, view);
    }

    /** Returns whether either shape has a face to clip to. If not, only their edges can lie along each other. */
    boolean hasFace() {
        return Math.max(facingA.cosine, facingB.cosine) >= Facing.LEAST_COSINE;
    }

    Facing reference() {
        return referenceIsA ? facingA : facingB;
    }

    Facing incident() {
        return referenceIsA ? facingB : facingA;
    }

    /**
     * Clips, keeps the corners that are at least so deep, and returns whether one reaches the penetration. None does
     * where the deepest point is on a neighbour of the chosen faces, or where edges merely cross. Depths are in the
     * view's units.
     */
    boolean clip(Placed a, Placed b, double leastDepth, double penetration) {
        boolean hasFace = hasFace();
        if (!hasFace && Math.min(facingA.level(), facingB.level()) < Facing.LEAST_COSINE) {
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
        double roughness = (a.polytope.roughness + b.polytope.roughness) * view.scale;
        double wanted = penetration - Tolerances.DEPTH_SLACK - 2 * roughness;
        Placed shape = referenceIsA ? a : b;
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

    private void clipWithSlack(Placed shape, double slack) {
        Facing reference = reference(), incident = incident();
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
