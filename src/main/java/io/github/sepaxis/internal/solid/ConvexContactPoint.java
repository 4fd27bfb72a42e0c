package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static io.github.sepaxis.internal.geometry.Frame.dot;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;

/** Finds the one contact point of any two cores in canonical order, given their {@link Separation}. */
public final class ConvexContactPoint {
    /**
     * The sine of the tilt above which a capsule touches with one of its caps, so that nothing needs clipping. It only
     * picks the quicker of two right answers, and must be far above {@link Tolerances#PARALLEL_SINE}.
     */
    private static final double CAP_SINE = 1e-3;

    /**
     * How far, as a fraction of the size, overlapping cores are pulled clear of each other so that GJK finds their
     * witness points. It must be far above {@link Tolerances#NO_GAP}, and below the 1e-8 by which a point may be off.
     */
    private static final double CLEARANCE = 1e-10;

    private ConvexContactPoint() {}

    /** Sets the point of {@code out}: a vertex that meets a face, or else the middle of what the shapes share. */
    public static void find(Core a, Core b, Separation separation, Workspace work, ContactResult out) {
        if (RoundPairs.supports(a, b)
                || !(findOnCap(b, -1, separation, out)
                        || findOnCap(a, 1, separation, out)
                        || findIfOblique(a, b, separation, work, out)
                        || findInMiddleOfPatch(a, b, separation, work, out))) {
            findAtWitness(a, b, separation, work, out);
        }
    }

    /** Sets the point of {@code out} to any of the deepest points, midway between the two surfaces. */
    static void findDeepest(Core a, Core b, Separation separation, Workspace work, ContactResult out) {
        if (RoundPairs.supports(a, b) || !(findOnCap(b, -1, separation, out) || findOnCap(a, 1, separation, out))) {
            findAtWitness(a, b, separation, work, out);
        }
    }

    /** A sphere or a tilted capsule has a single support point. The normal times the sign points out of the core. */
    private static boolean findOnCap(Core core, double sign, Separation separation, ContactResult out) {
        double[] frame = core.frame;
        double nx = separation.normalX, ny = separation.normalY, nz = separation.normalZ;
        double tilt = sign * dot(frame, AXIS_0, nx, ny, nz);
        if (!core.liesOnFirstAxis() || (frame[HALF_SIZE] > 0 && abs(tilt) < CAP_SINE)) {
            return false;
        }
        double toCap = copySign(frame[HALF_SIZE], tilt);
        double toMidway = sign * separation.toMidway(core);
        out.setPoint(
                frame[CENTER] + (frame[AXIS_0] * toCap + toMidway * nx),
                frame[CENTER + 1] + (frame[AXIS_0 + 1] * toCap + toMidway * ny),
                frame[CENTER + 2] + (frame[AXIS_0 + 2] * toCap + toMidway * nz));
        return true;
    }

    private static boolean findIfOblique(Core a, Core b, Separation separation, Workspace work, ContactResult out) {
        return separation.isFromSat
                && a.radius + b.radius == 0
                && work.polytopes().oblique.find(a, b, separation, work.polytopes().sat.bestFeatures, out);
    }

    private static boolean findInMiddleOfPatch(
            Core a, Core b, Separation separation, Workspace work, ContactResult out) {
        ConvexPatch patch = work.polytopes().patch.of(a, b, separation);
        double depth = separation.penetration * patch.view.scale;
        boolean edgesCross = !patch.hasFace() && patch.sineBetweenEdges() > Tolerances.PARALLEL_SINE;
        if (edgesCross || !patch.clip(depth - Tolerances.EQUAL_DEPTH, depth)) {
            return false;
        }
        patch.polygon.collapseToMiddle();
        double u = patch.polygon.u(0), v = patch.polygon.v(0);
        SupportFeature reference = patch.reference();
        boolean isVertexOnFace = a.radius + b.radius == 0 && patch.incident().isSingleVertex();
        patch.toWorld(u, v, reference.heightAt(u, v) - reference.sign * depth * (isVertexOnFace ? 1 : 0.5), out);
        return true;
    }

    private static void findAtWitness(Core a, Core b, Separation separation, Workspace work, ContactResult out) {
        if (!separation.hasWitness) {
            // GJK needs a gap. Moving B just clear of A makes one, and its closest points are where the overlap was
            // deepest.
            double pull = separation.penetration - (a.radius + b.radius) + CLEARANCE * a.frame[SIZE];
            Separation pulledApart = work.polytopes().pulledApart;
            work.gjk()
                    .measure(
                            a,
                            b,
                            pull * separation.normalX,
                            pull * separation.normalY,
                            pull * separation.normalZ,
                            Double.POSITIVE_INFINITY,
                            pulledApart);
            separation.copyWitnessFrom(pulledApart);
        }
        double toMidway = separation.toMidway(a);
        out.setPoint(separation.pointX(a, toMidway), separation.pointY(a, toMidway), separation.pointZ(a, toMidway));
    }
}
