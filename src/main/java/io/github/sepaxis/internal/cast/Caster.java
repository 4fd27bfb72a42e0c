package io.github.sepaxis.internal.cast;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.solid.ConvexContactPoint;
import io.github.sepaxis.internal.solid.ConvexSeparation;
import io.github.sepaxis.internal.solid.Separation;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Mat3;
import io.github.sepaxis.math.Vec3;

/** The scratch and the steps of 3D casts. */
final class Caster extends Advancement {
    private final Workspace work = new Workspace();
    private final Separation pair = new Separation();
    private final ContactResult contact = new ContactResult();
    private final MutableVec3 found = new MutableVec3();
    private final Silhouette silhouette = new Silhouette();
    private final BoxSweep boxes = new BoxSweep();

    // Copies, so that B can be moved.
    private final Core still = new Core(), moving = new Core(), point = new Core();
    private final MutableVec3 start = new MutableVec3(), offset = new MutableVec3();

    Caster() {
        Frame.setRotation(point.frame, Mat3.IDENTITY);
        point.setSphere(0);
    }

    /** Sets all of the hit but its point. */
    boolean ray(Core shape, Vec3 from, double dx, double dy, double dz, HitResult out) {
        Frame.setVector(point.frame, CENTER, from);
        setMotion(dx, dy, dz);
        load(shape, point);
        if (!advance(touch(shape, point), true)) {
            return false;
        }
        out.set(fraction, startedInside, normalX, normalY, normalZ, 1);
        return true;
    }

    /** Takes the cores in canonical order. The first is the caller's B if {@code swapBit} is 1. */
    boolean sweep(Core a, Vec3 motionA, Core b, Vec3 motionB, int swapBit, HitResult out) {
        setMotion(motionB.x() - motionA.x(), motionB.y() - motionA.y(), motionB.z() - motionA.z());
        boolean areBoxes = !a.isHull() && !b.isHull() && a.radius + b.radius == 0;
        if (!(areBoxes ? sweepBoxes(a, b) : sweepAny(a, b)) || !confirm(span(motionA) + span(motionB), a.frame[SIZE])) {
            return false;
        }
        out.set(fraction, startedInside, normalX, normalY, normalZ, 2 * swapBit - 1);
        if (!(areBoxes && !startedInside && findPointOfBoxes(a, b))) {
            load(a, b);
            gapAt(fraction);
            ConvexContactPoint.find(still, moving, pair, work, contact);
        }
        out.setPoint(
                contact.pointX + fraction * motionA.x(),
                contact.pointY + fraction * motionA.y(),
                contact.pointZ + fraction * motionA.z());
        return true;
    }

    private boolean sweepAny(Core a, Core b) {
        double touch = touch(a, b);
        boolean moves = motionX != 0 || motionY != 0 || motionZ != 0;
        if (moves && !silhouette.overlaps(a, b, motionX, motionY, motionZ, touch)) {
            return false;
        }
        load(a, b);
        if (!advance(touch, false)) {
            return false;
        }
        if (!startedInside && a.radius + b.radius == 0) {
            preferSlowestSide(a.frame[SIZE], touch);
        }
        return true;
    }

    private boolean sweepBoxes(Core a, Core b) {
        if (!boxes.sweep(a.frame, b.frame, motionX, motionY, motionZ, touch(a, b))) {
            return false;
        }
        fraction = boxes.entry.fraction;
        startedInside = boxes.entry.axis == Entry.NO_AXIS;
        if (startedInside) {
            load(a, b);
            gapAt(0);
        }
        MutableVec3 normal = startedInside ? found.set(foundX, foundY, foundZ) : boxes.normal;
        normalX = normal.x;
        normalY = normal.y;
        normalZ = normal.z;
        return true;
    }

    private boolean findPointOfBoxes(Core a, Core b) {
        double[] frameA = a.frame, frameB = b.frame;

        offset.set(
                frameB[CENTER] - frameA[CENTER] + fraction * motionX,
                frameB[CENTER + 1] - frameA[CENTER + 1] + fraction * motionY,
                frameB[CENTER + 2] - frameA[CENTER + 2] + fraction * motionZ);
        if (BoxTouch.find(frameA, frameB, boxes.entry.axis, boxes.normal, offset, found)) {
            contact.setPoint(frameA[CENTER] + found.x, frameA[CENTER + 1] + found.y, frameA[CENTER + 2] + found.z);
            return true;
        }
        load(a, b);
        moveTo(fraction);
        return work.boxes()
                .patch
                .findMiddle(
                        frameA,
                        moving.frame,
                        normalX,
                        normalY,
                        normalZ,
                        -Tolerances.POINT_SLACK * frameA[SIZE],
                        contact);
    }

    @Override
    double gapAt(double time) {
        moveTo(time);
        ConvexSeparation.find(still, moving, Double.POSITIVE_INFINITY, work, pair);
        foundX = pair.normalX;
        foundY = pair.normalY;
        foundZ = pair.normalZ;
        return -pair.penetration;
    }

    private void moveTo(double time) {
        Frame.setVector(
                moving.frame, CENTER, start.x + time * motionX, start.y + time * motionY, start.z + time * motionZ);
    }

    private void load(Core a, Core b) {
        still.copyFrom(a);
        moving.copyFrom(b);
        start.set(b.frame, CENTER);
    }

    private void setMotion(double x, double y, double z) {
        motionX = x;
        motionY = y;
        motionZ = z;
    }

    private static double span(Vec3 motion) {
        return Math.abs(motion.x()) + Math.abs(motion.y()) + Math.abs(motion.z());
    }

    private static double touch(Core a, Core b) {
        return Tolerances.touch(a.frame[SIZE], (a.distanceFromOrigin() + b.distanceFromOrigin()) / 2);
    }
}
