package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_1;
import static io.github.sepaxis.internal.geometry.Frame.AXIS_2;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;
import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.TimeOfEntry;
import io.github.sepaxis.internal.geometry.BoxProjection;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreKind;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.SupportPoint;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.geometry.Triangle;
import io.github.sepaxis.internal.result.HitResult;

/**
 * Sweeps any core against a triangle. Either may be the one that moves.
 *
 * <p>The two can meet only while the core straddles the triangle's plane, and most cores spend all that time beyond one
 * of the edges. Of the rest, most reach the plane with their lowest point well inside the face, and that is their hit.
 * Only those that land near the outline need {@link RoundSweep} or {@link ConvexCast}.
 */
public final class TriangleSweep {
    /**
     * The sine of the tilt below which a capsule may lie along a face or an edge, so that its point needs clipping. It
     * only picks the quicker of two right answers, and must be far above {@link Tolerances#PARALLEL_SINE}.
     */
    private static final double MAY_BE_PARALLEL = 1e-3;

    private final Workspace work;
    private final SupportPoint support = new SupportPoint();
    private final MutableVec3 outward = new MutableVec3(), lowest = new MutableVec3();

    // The sweep as the triangle sees it: where the other core's centre starts, measured from corner A, how it moves,
    // and
    // the normal of the side that it starts on.
    private final MutableVec3 start = new MutableVec3(), motion = new MutableVec3(), normal = new MutableVec3();

    TriangleSweep(Workspace work) {
        this.work = work;
    }

    /**
     * Returns whether B hits A, and if so fills {@code out}. The cores are in canonical order.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     * @param maxFraction the time after which a hit is of no interest, and may or may not be reported
     */
    public boolean sweep(
            Core a, Core b, double dx, double dy, double dz, double motionError, double maxFraction, HitResult out) {
        boolean isTriangleA = a.isTriangle();
        Core still = isTriangleA ? a : b, mover = isTriangleA ? b : a;
        Triangle triangle = still.triangle();
        double sign = isTriangleA ? 1 : -1, radii = a.radius + b.radius, touching = CastTolerances.touching(a, b);
        start.set(mover.frame, CENTER).addScaled(outward.set(still.frame, CENTER), -1);
        motion.set(sign * dx, sign * dy, sign * dz);

        normal.set(triangle.normalX, triangle.normalY, triangle.normalZ);
        double height = normal.dot(start), below = reach(mover, normal, -1);
        double above = mover.isHull() ? reach(mover, normal, 1) : below;
        double gap = max(height - below, -height - above) - radii;
        normal.scale(height - below >= -height - above ? 1 : -1);
        double closingSpeed = -normal.dot(motion);
        if (gap > touching
                ? !TimeOfEntry.closes(gap, closingSpeed, touching)
                : gap >= -touching && closingSpeed <= motionError) {
            return false;
        }

        // The mover straddles the plane from the first of these fractions to the second.
        double motionLength = abs(dx) + abs(dy) + abs(dz);
        double slack = touching + CastTolerances.arrivalGap(touching, 1, motionLength);
        double toLeave = slack + (closingSpeed > 0 ? gap + below + above + 2 * radii : -gap);
        double from = gap > slack ? (gap - slack) / closingSpeed : 0;
        double to = toLeave < abs(closingSpeed) * maxFraction ? toLeave / abs(closingSpeed) : maxFraction;
        if (from > maxFraction || staysBeyondAnEdge(triangle, mover, radii + slack, from, to)) {
            return false;
        }

        if (gap >= -touching && closingSpeed > 0) {
            double fraction = gap > touching ? TimeOfEntry.fractionToClose(gap, closingSpeed) : 0;
            // With its lowest point this far inside the outline, the mover cannot be only grazing.
            double inset = 2 * slack * (motionLength / closingSpeed);
            support.find(mover, -normal.x, -normal.y, -normal.z);
            lowest.set(support.x, support.y, support.z).addScaled(start, 1).addScaled(motion, fraction);
            if (triangle.isOverFace(lowest.x, lowest.y, lowest.z, inset)) {
                out.setTime(CastTolerances.stopShort(fraction, motionError, a.frame[SIZE]), false);
                out.setNormal(sign * normal.x, sign * normal.y, sign * normal.z);
                if (mover.isHull() || !moveToMiddleOfFlatFeature(triangle, mover.frame)) {
                    work.convexCast().findPoint(a, b, dx, dy, dz, out);
                } else {
                    // The point belongs in the space where A stands still.
                    lowest.addScaled(normal, still.radius - normal.dot(lowest));
                    lowest.addScaled(motion, isTriangleA ? 0 : -fraction);
                    double[] frame = still.frame;
                    out.setPoint(frame[CENTER] + lowest.x, frame[CENTER + 1] + lowest.y, frame[CENTER + 2] + lowest.z);
                }
                return true;
            }
        }

        if (mover.isHull() || mover.isBox() || !RoundSweep.hasEnoughRadius(a, b)) {
            return work.convexCast().sweep(a, b, dx, dy, dz, motionError, out);
        }
        if (!RoundSweep.sweep(a, b, dx, dy, dz, motionError, work, out)) {
            return false;
        }
        if (mover.kind == CoreKind.SEGMENT && mayLieFlat(triangle, mover.frame, out)) {
            work.convexCast().findPoint(a, b, dx, dy, dz, out);
        }
        return true;
    }

    /** Returns how far a core without its radius reaches from its centre, along a direction times a sign. */
    private double reach(Core core, MutableVec3 direction, double sign) {
        if (!core.isHull()) {
            return BoxProjection.radiusOnWorldAxis(core.frame, direction.x, direction.y, direction.z);
        }
        support.find(core, sign * direction.x, sign * direction.y, sign * direction.z);
        return sign * (support.x * direction.x + support.y * direction.y + support.z * direction.z);
    }

    private boolean staysBeyondAnEdge(Triangle triangle, Core mover, double clearance, double from, double to) {
        for (int edge = 0; edge < 3; edge++) {
            double length = Triangle.lengthOf(triangle.outward(edge, outward)), speed = outward.dot(motion);
            double outside = triangle.beyond(edge, outward, start.x, start.y, start.z) - reach(mover, outward, -1);
            if (outside + min(from * speed, to * speed) > clearance * length) {
                return true;
            }
        }
        return false;
    }

    /**
     * Moves {@link #lowest} to the middle of the box's lowest face or edge, if that lies flat. Returns false if it
     * overhangs the triangle, so that its middle is not that of the area they share.
     */
    private boolean moveToMiddleOfFlatFeature(Triangle triangle, double[] box) {
        double flat0 = moveToMiddleIfFlat(box, 0), flat1 = moveToMiddleIfFlat(box, 1);
        double flat2 = moveToMiddleIfFlat(box, 2);
        for (int edge = 0; edge < 3 && flat0 + flat1 + flat2 > 0; edge++) {
            triangle.outward(edge, outward);
            double spread = BoxProjection.radius(
                    flat0, outward.dot(box, AXIS_0), flat1, outward.dot(box, AXIS_1), flat2, outward.dot(box, AXIS_2));
            if (triangle.beyond(edge, outward, lowest.x, lowest.y, lowest.z) + spread > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns the half size along one of the box's axes if that axis lies flat, and otherwise 0. */
    private double moveToMiddleIfFlat(double[] box, int axis) {
        double tilt = Frame.dot(box, Frame.axis(axis), -normal.x, -normal.y, -normal.z);
        if (abs(tilt) > Tolerances.PARALLEL_SINE) {
            return 0;
        }
        lowest.addScaled(outward.set(box, Frame.axis(axis)), -copySign(box[HALF_SIZE + axis], tilt));
        return box[HALF_SIZE + axis];
    }

    /** Returns whether a capsule hit with its side, while parallel to the triangle's plane. */
    private static boolean mayLieFlat(Triangle triangle, double[] capsule, HitResult hit) {
        return abs(Frame.dot(capsule, AXIS_0, hit.normalX, hit.normalY, hit.normalZ)) < MAY_BE_PARALLEL
                && abs(Frame.dot(capsule, AXIS_0, triangle.normalX, triangle.normalY, triangle.normalZ))
                        < MAY_BE_PARALLEL;
    }
}
