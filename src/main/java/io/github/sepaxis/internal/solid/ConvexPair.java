package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;

/**
 * The contact of any two convex shapes, in canonical order.
 *
 * <p>A round shape is a core plus a radius, which adds to the depth and changes no direction. So the normal is that of
 * the cores' closest points while they are apart, and that of their least overlap once they touch.
 */
public final class ConvexPair {
    /** A capsule that is steeper, as a sine, clearly meets the other shape with a cap. */
    private static final double CAP_SINE = 1e-3;

    private static final double CLEARLY_SKEW_COSINE = 1 - CAP_SINE * CAP_SINE;

    /** From A to B. */
    public final MutableVec3 normal = new MutableVec3();

    /** In world space, after {@link #findPoint}. */
    public final MutableVec3 point = new MutableVec3();

    /** Negative for shapes that are apart. */
    public double penetration;

    final PlacedPolytope placedA = new PlacedPolytope(), placedB = new PlacedPolytope();
    final ConvexPatch shared = new ConvexPatch();

    private final Gjk gap = new Gjk();
    private final SatPolytopes sat = new SatPolytopes();
    private boolean coresTouch;

    /** Finds the normal and the penetration, unless the shapes are apart by more than the margin. */
    public boolean findNormal(Core a, Core b, double margin) {
        double radii = a.radius + b.radius;
        Gjk.Outcome outcome = gap.measure(a, b, radii + margin);
        if (outcome == Gjk.Outcome.FAR) {
            return false;
        }
        coresTouch = outcome == Gjk.Outcome.TOUCHING;
        if (coresTouch) {
            place(a, b);
            sat.search(placedA, placedB);
            normal.set(sat.normal);
            penetration = radii + Math.max(0, sat.overlap);
        } else {
            normal.set(gap.normalX, gap.normalY, gap.normalZ);
            penetration = Math.max(-margin, radii - gap.distance);
        }
        return true;
    }

    /** Finds the one point of {@code collide}. */
    public void findPoint(Core a, Core b) {
        if (meetsWithCap(b, -1) || meetsWithCap(a, 1)) {
            return;
        }
        if (crossesEdgeOfBox(a, b) || crossesEdgeOfBox(b, a)) {
            findAnyPoint(a, b);
            return;
        }
        aim(a, b);
        double depth = penetration * shared.view.scale;
        boolean canShare = shared.hasFace() || shared.edgeSine() <= Tolerances.PARALLEL_SINE;
        if (!canShare || !shared.clip(placedA, placedB, depth - 2 * Tolerances.PARALLEL_SINE, depth)) {
            findAnyPoint(a, b);
            return;
        }
        Patch patch = shared.patch;
        SupportFeature reference = shared.reference(), incident = shared.incident();
        boolean vertexOnFace =
                a.radius + b.radius == 0 && Math.abs(incident.edgeDirection.z) > Tolerances.PARALLEL_SINE;
        patch.collapseToMiddle();
        double u = patch.u(0), v = patch.v(0);
        toWorld(a, u, v, reference.heightAt(u, v) - reference.sign * depth * (vertexOnFace ? 1 : 0.5));
    }

    /** Prepares {@link #shared}. */
    void aim(Core a, Core b) {
        if (!coresTouch) {
            place(a, b);
        }
        shared.aim(placedA, placedB, normal);
    }

    /** Sets the point from the coordinates of the view. */
    void toWorld(Core a, double u, double v, double height) {
        shared.view.toPairSpace(u, v, height, point);
        point.set(
                a.frame[Frame.CENTER] + point.x,
                a.frame[Frame.CENTER + 1] + point.y,
                a.frame[Frame.CENTER + 2] + point.z);
    }

    /** A sphere, or a capsule's end, has only one point in the direction of the normal. */
    private boolean meetsWithCap(Core core, double sign) {
        double[] frame = core.frame;
        double slope = sign * normal.dot(frame, Frame.AXIS_0);
        if (!core.isSegment() || (frame[Frame.HALF_SIZE] > 0 && Math.abs(slope) < CAP_SINE)) {
            return false;
        }
        point.set(frame, Frame.AXIS_0)
                .scale(Math.copySign(frame[Frame.HALF_SIZE], slope))
                .add(normal, sign * (core.radius - penetration / 2));
        point.set(frame[Frame.CENTER] + point.x, frame[Frame.CENTER + 1] + point.y, frame[Frame.CENTER + 2] + point.z);
        return true;
    }

    /** A capsule that lies neither on a face nor along an edge has only one point to offer. */
    private boolean crossesEdgeOfBox(Core capsule, Core box) {
        boolean crosses = capsule.isSegment() && !box.isHull();
        for (int at = Frame.AXIS_0; crosses && at <= Frame.AXIS_2; at += 3) {
            crosses = Math.abs(normal.dot(box.frame, at)) < CLEARLY_SKEW_COSINE
                    && Math.abs(Frame.dot(capsule.frame, Frame.AXIS_0, box.frame, at)) < CLEARLY_SKEW_COSINE;
        }
        return crosses;
    }

    /** Needs no faces: pulled just clear of each other, the cores are nearest where they touched. */
    private void findAnyPoint(Core a, Core b) {
        if (coresTouch) {
            double clear = sat.overlap + Tolerances.POINT_SLACK * a.frame[Frame.SIZE];
            gap.measure(a, b, clear * normal.x, clear * normal.y, clear * normal.z, Double.POSITIVE_INFINITY);
        }
        double along = a.radius - penetration / 2;
        point.set(
                gap.pointOfA(a, 0, along * normal.x),
                gap.pointOfA(a, 1, along * normal.y),
                gap.pointOfA(a, 2, along * normal.z));
    }

    /** As {@link #findPoint}, but always midway between the surfaces, and not always in the middle of a patch. */
    void findDeepestPoint(Core a, Core b) {
        if (!meetsWithCap(b, -1) && !meetsWithCap(a, 1)) {
            findAnyPoint(a, b);
        }
    }

    private void place(Core a, Core b) {
        placedA.set(a, a);
        placedB.set(b, a);
    }
}
