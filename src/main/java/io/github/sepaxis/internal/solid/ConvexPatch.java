package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.FourCorners;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * The contact patch of any two polytopes: the support feature of one, clipped to that of the other, as seen along the
 * contact normal. The feature that does the clipping is the reference, and the other one is incident.
 */
final class ConvexPatch implements Patch.Clipper {
    /** Edges that cross at a greater sine touch in one point. The limit is the same angle as for two boxes. */
    static final double NEARLY_FLAT_SINE = Math.sqrt(1 - Tolerances.NEARLY_FLAT_COSINE * Tolerances.NEARLY_FLAT_COSINE);

    /**
     * The sine of the tilt above which a capsule clearly rests on an edge of a face, not on the face. If smaller, the
     * rounding of the normal could pass for a tilt. If larger, a capsule on a blunt edge is more often cut short.
     */
    private static final double ON_EDGE_SINE = 1e-3;

    /** Up to this many corners on either face, clipping every corner to every side is the quicker way. */
    private static final int FEW_CORNERS = 16;

    final PlaneView view = new PlaneView();
    final SupportFeature featureA = new SupportFeature(1), featureB = new SupportFeature(-1);
    final Patch polygon = new Patch();

    private final MutableVec3 scratch = new MutableVec3();
    private final ClippingRing ring = new ClippingRing();
    private final int[] pickedCorners = new int[4];
    private double[] frameA = new double[0];

    /** Finds the support features of two cores in canonical order, and returns this. */
    ConvexPatch of(Core a, Core b, Separation separation) {
        frameA = a.frame;
        view.lookAlong(scratch.set(separation.normalX, separation.normalY, separation.normalZ), a.frame[SIZE]);
        featureA.find(a, a, view);
        featureB.find(b, a, view);
        if (liesAlongEdge(featureB, featureA)) {
            featureA.dropFace();
        } else if (liesAlongEdge(featureA, featureB)) {
            featureB.dropFace();
        }
        return this;
    }

    /**
     * Returns whether a capsule lies along an edge of the other shape's face. Its axis is then right above that edge,
     * and the slightest twist takes a part of it off the face. So the edge makes the better outline, as long as the
     * capsule's surface curves away from it more slowly than the face falls away from the axis.
     */
    private boolean liesAlongEdge(SupportFeature capsule, SupportFeature other) {
        if (capsule.radius == 0
                || !capsule.shape.isSegment
                || capsule.shape.isPoint
                || !other.hasFace()
                || !other.hasEdge()
                || !capsule.hasEdge()) {
            return false;
        }
        double faceSine = other.faceSine(), twistSine = sineBetweenEdges();
        double sideways = twistSine * Math.min(capsule.edgeLength(), other.edgeLength());
        return faceSine > ON_EDGE_SINE && twistSine <= NEARLY_FLAT_SINE && sideways < capsule.radius * faceSine;
    }

    /** Returns whether either shape has a face to clip to. If not, only their edges can lie along each other. */
    boolean hasFace() {
        return featureA.hasFace() || featureB.hasFace();
    }

    /** Returns the sine of the angle between the two support edges. */
    double sineBetweenEdges() {
        scratch.set(featureA.edgeDirection).cross(featureB.edgeDirection);
        return Math.sqrt(scratch.dot(scratch));
    }

    SupportFeature reference() {
        // Of two edges the thinner is clipped, because the thicker one also has a surface beside its line.
        boolean isA = hasFace() ? featureA.faceCosine >= featureB.faceCosine : featureA.radius >= featureB.radius;
        return isA ? featureA : featureB;
    }

    SupportFeature incident() {
        return reference() == featureA ? featureB : featureA;
    }

    /**
     * Clips the features into {@link #polygon}, and keeps the corners that are at least {@code leastDepth} deep.
     * Returns whether one is as deep as the penetration. That fails if the deepest point lies on a neighbour of the
     * chosen faces, or if two edges merely cross. Both depths are in the view's units.
     */
    boolean clip(double leastDepth, double penetration) {
        if (!hasFace() && !(featureA.hasEdge() && featureB.hasEdge())) {
            return false;
        }
        polygon.setDepth(
                featureA.heightAtOrigin - featureB.heightAtOrigin,
                featureA.slopeU - featureB.slopeU,
                featureA.slopeV - featureB.slopeV);
        double planarityError =
                (featureA.shape.polytope.planarityError + featureB.shape.polytope.planarityError) * view.scale;
        double requiredDepth = penetration - Tolerances.DEPTH_SLACK - 2 * planarityError;
        return polygon.clipWithRetry(this, Math.min(leastDepth, requiredDepth), requiredDepth);
    }

    @Override
    public void clipInto(Patch target, double slack) {
        SupportFeature reference = reference(), incident = incident();
        boolean isLarge = Math.min(reference.cornerCount, incident.cornerCount) > FEW_CORNERS;
        if (isLarge) {
            ring.set(incident.us, incident.vs, incident.cornerCount, (int) incident.sign, reference.cornerCount);
        } else {
            target.clear();
            for (int i = 0; i < incident.cornerCount; i++) {
                target.add(incident.us[i], incident.vs[i]);
            }
        }
        for (int k = 0; k < reference.cornerCount; k++) {
            // Seen along the normal, A's face runs counter-clockwise and B's clockwise.
            int i = isLarge && reference.sign < 0 ? reference.cornerCount - 1 - k : k;
            // A face clips along its sides, and an edge at its two ends. The direction is the polytope's own, because
            // a side of no length has one too.
            MutableVec3 side = view.toView(reference.shape.direction(reference.halfEdge(i), scratch));
            double outU = reference.cornerCount > 2 ? reference.sign * side.y : (2 * i - 1) * side.x;
            double outV = reference.cornerCount > 2 ? -reference.sign * side.x : (2 * i - 1) * side.y;
            double limit = outU * reference.us[i] + outV * reference.vs[i] + slack * (abs(outU) + abs(outV));
            if (isLarge) {
                ring.clip(outU, outV, limit);
            } else {
                target.clip(outU, outV, limit);
            }
        }
        if (isLarge) {
            ring.copyTo(target, (int) incident.sign);
        }
        if (reference.cornerCount > 2 && reference.shape.polytope != Polytope.CUBE) {
            target.clipToBoundsOf(reference.us, reference.vs, reference.cornerCount, 2 * slack + Patch.ON_LINE);
        }
    }

    /** Reduces {@link #polygon} to at most four corners. */
    void keepFourCorners() {
        MutableVec3 oblique =
                view.toView(scratch.set(FourCorners.OBLIQUE_X, FourCorners.OBLIQUE_Y, FourCorners.OBLIQUE_Z));
        PatchReduction.keepSteadyFour(polygon, oblique.x, oblique.y, pickedCorners);
    }

    /** Sets the point of {@code out} to the world position of a point of the view. */
    void toWorld(double u, double v, double height, ContactResult out) {
        view.pointFromView(u, v, height, scratch);
        out.setPoint(frameA[CENTER] + scratch.x, frameA[CENTER + 1] + scratch.y, frameA[CENTER + 2] + scratch.z);
    }
}
