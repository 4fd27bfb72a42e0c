package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.AXIS_0;
import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.HALF_SIZE;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.copySign;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.ConservativeAdvancement;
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
 * Only those that land near the outline need {@link ConservativeAdvancement}.
 */
public final class TriangleSweep {
    /**
     * The sine of the tilt below which a capsule may lie along a face or an edge, so that its point needs clipping. It
     * only picks the quicker of two right answers, and must be far above {@link Tolerances#PARALLEL_SINE}.
     */
    private static final double MAY_BE_PARALLEL = 1e-3;

    private enum Outcome {
        MISS,
        HIT,
        UNCLEAR
    }

    private final Workspace work;
    private final TriangleSegment segments = new TriangleSegment();
    private final TriangleGap found = new TriangleGap();
    private final SupportPoint support = new SupportPoint();
    private final MutableVec3 scratch = new MutableVec3();

    // The sweep as the triangle sees it. The other core is the mover, and positions are measured from corner A.
    private final MutableVec3 start = new MutableVec3(), motion = new MutableVec3();
    private double motionLength, radii, touching;

    /** A gap that is clearly more than a touch, anywhere along the motion. */
    private double slack;

    /** The mover's gap to the plane at the start, and the fractions between which it straddles the plane. */
    private double planeGap, earliest, latest;

    // The hit. Until that is known, the normal is that of the side on which the mover starts.
    private double fraction;
    private final MutableVec3 normal = new MutableVec3(), point = new MutableVec3();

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
        double sign = isTriangleA ? 1 : -1;
        start.set(mover.frame, CENTER).addScaled(scratch.set(still.frame, CENTER), -1);
        motion.set(sign * dx, sign * dy, sign * dz);
        motionLength = abs(dx) + abs(dy) + abs(dz);
        radii = a.radius + b.radius;
        touching = CastTolerances.touching(a, b);
        slack = touching + CastTolerances.arrivalGap(touching, 1, motionLength);
        Triangle triangle = still.triangle();
        if (!findTimesAtPlane(triangle, mover, motionError, maxFraction) || staysBeyondAnEdge(triangle, mover)) {
            return false;
        }

        boolean isRound = !mover.isHull() && !mover.isBox() && RoundSweep.hasEnoughRadius(a, b);
        boolean isPointKnown;
        if (landsOnFace(triangle, mover)) {
            isPointKnown = !mover.isHull() && moveToMiddleOfFlatFeature(triangle, mover.frame);
            point.addScaled(normal, -normal.dot(point));
        } else if (!isRound) {
            return work.convexCast().sweep(a, b, dx, dy, dz, motionError, out);
        } else {
            Outcome outcome = advance(triangle, mover, a.frame[SIZE]);
            if (outcome != Outcome.HIT) {
                return outcome == Outcome.UNCLEAR && sweepRound(a, b, dx, dy, dz, motionError, out);
            }
            isPointKnown = !mayLieFlat(triangle, mover, normal);
        }

        out.setTime(CastTolerances.stopShort(fraction, motionError, a.frame[SIZE]), false);
        out.setNormal(sign * normal.x, sign * normal.y, sign * normal.z);
        if (isPointKnown) {
            // The point belongs in the space where A stands still.
            point.addScaled(normal, still.radius).addScaled(motion, isTriangleA ? 0 : -fraction);
            double[] frame = still.frame;
            out.setPoint(frame[CENTER] + point.x, frame[CENTER + 1] + point.y, frame[CENTER + 2] + point.z);
        } else {
            work.convexCast().findPoint(a, b, dx, dy, dz, out);
        }
        return true;
    }

    /** Returns whether the mover is ever in the plane by more than a graze, and if so finds when. */
    private boolean findTimesAtPlane(Triangle triangle, Core mover, double motionError, double maxFraction) {
        normal.set(triangle.normalX, triangle.normalY, triangle.normalZ);
        double height = normal.dot(start), below = extent(mover, normal, -1);
        double above = mover.isHull() ? extent(mover, normal, 1) : below;
        boolean isInFront = height - below >= -height - above;
        planeGap = (isInFront ? height - below : -height - above) - radii;
        double closingSpeed = -normal.scale(isInFront ? 1 : -1).dot(motion);
        if (planeGap > touching
                ? !TimeOfEntry.closes(planeGap, closingSpeed, touching)
                : planeGap >= -touching && closingSpeed <= motionError) {
            return false;
        }
        double toLeave = slack + (closingSpeed > 0 ? planeGap + below + above + 2 * radii : -planeGap);
        earliest = planeGap > slack ? (planeGap - slack) / closingSpeed : 0;
        latest = toLeave < abs(closingSpeed) * maxFraction ? toLeave / abs(closingSpeed) : maxFraction;
        return earliest <= maxFraction;
    }

    /** Returns whether the mover's lowest point comes down well inside the face. If so, that is the hit's point. */
    private boolean landsOnFace(Triangle triangle, Core mover) {
        double closingSpeed = -normal.dot(motion);
        if (planeGap < -touching) {
            return false;
        }
        fraction = planeGap > touching ? TimeOfEntry.fractionToClose(planeGap, closingSpeed) : 0;
        support.find(mover, -normal.x, -normal.y, -normal.z);
        point.set(support.x, support.y, support.z).addScaled(start, 1).addScaled(motion, fraction);
        // This far inside the outline, the mover cannot be only grazing.
        return closingSpeed > 0
                && triangle.isOverFace(point.x, point.y, point.z, 2 * slack * (motionLength / closingSpeed));
    }

    /**
     * Advances a sphere or a capsule from the time at which it reaches the plane. It leaves a start in contact and a
     * glancing hit unclear.
     */
    private Outcome advance(Triangle triangle, Core mover, double size) {
        fraction = earliest;
        for (int steps = 0; steps < ConservativeAdvancement.MAX_STEPS; steps++) {
            double x = start.x + fraction * motion.x, y = start.y + fraction * motion.y;
            double z = start.z + fraction * motion.z;
            if (segments.measure(triangle, mover.frame, x, y, z, size, Double.POSITIVE_INFINITY, found)
                    != TriangleSegment.Outcome.NEAR) {
                break;
            }
            double gap = found.gap - radii, closingSpeed = -found.normal.dot(motion);
            double arrivalGap = CastTolerances.arrivalGap(touching, fraction, motionLength);
            if (gap <= arrivalGap || (fraction == 0 && gap <= touching)) {
                // As in RoundSweep, two balls around the closest points bound how deep the shapes would go on to get.
                double cosine = closingSpeed / motionLength;
                if (fraction == 0 || cosine <= 0 || radii * cosine * cosine / 2 - gap <= touching) {
                    break;
                }
                normal.set(found.normal);
                point.set(found.witness);
                return Outcome.HIT;
            }
            double next = ConservativeAdvancement.step(fraction, gap, closingSpeed, arrivalGap);
            if (next == ConservativeAdvancement.NO_HIT || gap - slack > closingSpeed * (latest - fraction)) {
                return Outcome.MISS;
            }
            fraction = next;
        }
        return Outcome.UNCLEAR;
    }

    private boolean sweepRound(Core a, Core b, double dx, double dy, double dz, double motionError, HitResult out) {
        if (!RoundSweep.sweep(a, b, dx, dy, dz, motionError, work, out)) {
            return false;
        }
        normal.set(out.normalX, out.normalY, out.normalZ);
        if (a.isTriangle() ? mayLieFlat(a.triangle(), b, normal) : mayLieFlat(b.triangle(), a, normal)) {
            work.convexCast().findPoint(a, b, dx, dy, dz, out);
        }
        return true;
    }

    /** Returns how far a core without its radius extends from its centre, along a direction times a sign. */
    private double extent(Core core, MutableVec3 direction, double sign) {
        if (!core.isHull()) {
            return BoxProjection.radiusOnWorldAxis(core.frame, direction.x, direction.y, direction.z);
        }
        support.find(core, sign * direction.x, sign * direction.y, sign * direction.z);
        return sign * (support.x * direction.x + support.y * direction.y + support.z * direction.z);
    }

    private boolean staysBeyondAnEdge(Triangle triangle, Core mover) {
        double[] sides = triangle.sides();
        for (int at = 0; at < sides.length; at += 4) {
            double speed = motion.dot(sides, at);
            double outside = start.dot(sides, at) - sides[at + 3] - extent(mover, scratch.set(sides, at), -1);
            if (outside + (speed < 0 ? latest : earliest) * speed > radii + slack) {
                return true;
            }
        }
        return false;
    }

    /**
     * Moves {@link #point} to the middle of the box's lowest face or edge, if that lies flat. Returns false if it
     * overhangs the triangle, so that its middle is not that of the area they share.
     */
    private boolean moveToMiddleOfFlatFeature(Triangle triangle, double[] box) {
        double flat0 = moveToMiddleIfFlat(box, 0), flat1 = moveToMiddleIfFlat(box, 1);
        double flat2 = moveToMiddleIfFlat(box, 2);
        double[] sides = triangle.sides();
        for (int at = 0; at < sides.length && flat0 + flat1 + flat2 > 0; at += 4) {
            MutableVec3 outward = scratch.set(sides, at).toLocal(box);
            double spread = BoxProjection.radius(flat0, outward.x, flat1, outward.y, flat2, outward.z);
            if (point.dot(sides, at) + spread > sides[at + 3]) {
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
        point.addScaled(scratch.set(box, Frame.axis(axis)), -copySign(box[HALF_SIZE + axis], tilt));
        return box[HALF_SIZE + axis];
    }

    /** Returns whether a capsule hit with its side, while parallel to the triangle's plane. */
    private static boolean mayLieFlat(Triangle triangle, Core mover, MutableVec3 hitNormal) {
        double[] frame = mover.frame;
        return mover.kind == CoreKind.SEGMENT
                && abs(hitNormal.dot(frame, AXIS_0)) < MAY_BE_PARALLEL
                && abs(triangle.alongNormal(frame[AXIS_0], frame[AXIS_0 + 1], frame[AXIS_0 + 2])) < MAY_BE_PARALLEL;
    }
}
