package io.github.sepaxis.internal.narrow;

import static java.lang.Math.abs;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.RoundRay;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.Frame;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.solid.BoxRay;
import io.github.sepaxis.internal.solid.BoxSweep;
import io.github.sepaxis.internal.solid.BoxSweepPoint;
import io.github.sepaxis.internal.solid.RoundSweep;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;

/** Picks the algorithm for a 3D ray or sweep by the kinds of its cores. */
final class CastDispatch {
    private CastDispatch() {}

    /** Returns whether the ray from (x, y, z) hits, and if so sets the time and the normal. */
    static boolean raycast(
            Core shape, double x, double y, double z, double dx, double dy, double dz, Workspace work, HitResult out) {
        if (shape.isBox()) {
            return BoxRay.cast(shape.frame, x, y, z, dx, dy, dz, out);
        }
        if (shape.isTriangle() && shape.radius == 0) {
            return work.triangleRay().cast(shape, x, y, z, dx, dy, dz, out);
        }
        return shape.isHull()
                ? work.convexCast().raycast(shape, x, y, z, dx, dy, dz, out)
                : RoundRay.cast(shape, x, y, z, dx, dy, dz, out);
    }

    /** Takes the cores in canonical order. Returns whether B hits A, and if so fills {@code out}. */
    static boolean sweep(Core a, Vec3 motionA, Core b, Vec3 motionB, Workspace work, HitResult out) {
        double dx = motionB.x() - motionA.x(), dy = motionB.y() - motionA.y(), dz = motionB.z() - motionA.z();
        double motionError = CastTolerances.motionError(manhattanLength(motionA) + manhattanLength(motionB));
        if (!sweepRelative(a, b, dx, dy, dz, motionError, 1, work, out)) {
            return false;
        }
        // The point was found as if A stood still.
        out.setPoint(
                out.pointX + out.fraction * motionA.x(),
                out.pointY + out.fraction * motionA.y(),
                out.pointZ + out.fraction * motionA.z());
        return true;
    }

    /** Does the same for a still A, with B moving by (dx, dy, dz). A hit after {@code maxFraction} may be left out. */
    static boolean sweepRelative(
            Core a,
            Core b,
            double dx,
            double dy,
            double dz,
            double motionError,
            double maxFraction,
            Workspace work,
            HitResult out) {
        if (sweepByKinds(a, b, dx, dy, dz, motionError, maxFraction, work, out)) {
            return true;
        }
        double touching = CastTolerances.touching(a.frame[Frame.SIZE], 0);
        return b.isFlat(touching)
                && a.isFlat(touching)
                && work.convexCast().sweepInOnePlane(a, b, dx, dy, dz, motionError, out);
    }

    private static boolean sweepByKinds(
            Core a,
            Core b,
            double dx,
            double dy,
            double dz,
            double motionError,
            double maxFraction,
            Workspace work,
            HitResult out) {
        if (isSharpBox(a) && isSharpBox(b)) {
            return sweepBoxes(a, b, dx, dy, dz, motionError, work, out);
        }
        if (RoundSweep.supports(a, b)) {
            return RoundSweep.sweep(a, b, dx, dy, dz, motionError, work, out);
        }
        return (a.isTriangle() || b.isTriangle())
                ? work.triangleSweep().sweep(a, b, dx, dy, dz, motionError, maxFraction, out)
                : work.convexCast().sweep(a, b, dx, dy, dz, motionError, out);
    }

    private static boolean sweepBoxes(
            Core a, Core b, double dx, double dy, double dz, double motionError, Workspace work, HitResult out) {
        int axisIndex = work.boxSweep().sweep(a, b, dx, dy, dz, motionError, out);
        if (axisIndex == BoxSweep.MISS) {
            return false;
        }
        if (axisIndex == BoxSweep.STARTS_INSIDE) {
            return hitAtStart(a, b, work, out);
        }
        BoxSweepPoint.find(a, b, dx, dy, dz, axisIndex, work, out);
        return true;
    }

    /** Boxes that overlap from the start get the normal and the point of their contact. */
    private static boolean hitAtStart(Core a, Core b, Workspace work, HitResult out) {
        ContactResult contact = work.boxes().contact;
        if (!BoxCollider.collideCores(a, b, work, contact)) {
            return false;
        }
        out.setTime(0, true);
        out.setNormal(contact.normalX, contact.normalY, contact.normalZ);
        out.setPoint(contact.pointX, contact.pointY, contact.pointZ);
        return true;
    }

    /** A point or a segment without a radius is a box too, with half sizes of zero. */
    private static boolean isSharpBox(Core core) {
        return core.radius == 0 && !core.isHull();
    }

    private static double manhattanLength(Vec3 motion) {
        return abs(motion.x()) + abs(motion.y()) + abs(motion.z());
    }
}
