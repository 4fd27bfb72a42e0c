package io.github.sepaxis.internal.narrow;

import io.github.sepaxis.box.BoxCollider;
import io.github.sepaxis.internal.geometry.BoxAxes;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreKind;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PairOrder;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.ConvexClosestPoints;
import io.github.sepaxis.internal.solid.ConvexContactPoint;
import io.github.sepaxis.internal.solid.ConvexManifoldBuilder;
import io.github.sepaxis.internal.solid.ConvexSeparation;
import io.github.sepaxis.internal.solid.RoundPairs;
import io.github.sepaxis.internal.solid.Separation;
import io.github.sepaxis.internal.solid.TrianglePairs;
import io.github.sepaxis.internal.solid.Workspace;
import io.github.sepaxis.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * Every query on two 3D cores. Colliders, batches and worlds all come through here.
 *
 * <p>Each query does the same three things. It puts the pair in {@linkplain PairOrder canonical order}, hands it to the
 * algorithm for its kinds, and mirrors the result if the order changed. Arguments must have been checked already.
 */
public final class NarrowPhase {
    private NarrowPhase() {}

    /** Returns whether the shapes touch or overlap. Without a workspace, one is made if the pair needs it. */
    public static boolean intersects(Core a, Core b, @Nullable Workspace work) {
        if (areBoxes(a, b)) {
            return BoxCollider.intersectsCores(a, b);
        }
        boolean swapped = PairOrder.isSwapped(a, b);
        return ConvexSeparation.intersects(swapped ? b : a, swapped ? a : b, work == null ? new Workspace() : work);
    }

    /** Returns whether the shapes touch or overlap, and if so fills {@code out}. */
    public static boolean collide(Core a, Core b, Workspace work, ContactResult out) {
        if (a.kind == CoreKind.POINT && b.kind == CoreKind.POINT) {
            return RoundPairs.collideSpheres(a, b, out);
        }
        boolean swapped = PairOrder.isSwapped(a, b);
        Core first = swapped ? b : a, second = swapped ? a : b;
        boolean hit = areBoxes(a, b)
                ? BoxCollider.collideCores(first, second, work, out)
                : collideConvex(first, second, 0, work, out);
        if (hit) {
            out.mirrorIf(swapped);
        }
        return hit;
    }

    /**
     * Does the same as {@link #collide} for shapes that may be up to a margin apart, and then have a negative
     * penetration. The point may be any of the deepest ones.
     */
    public static boolean separate(Core a, Core b, double margin, Workspace work, ContactResult out) {
        boolean swapped = PairOrder.isSwapped(a, b);
        Core first = swapped ? b : a, second = swapped ? a : b;
        boolean hit;
        if (TrianglePairs.supports(a, b)) {
            hit = findNormal(first, second, margin, work, out);
            if (hit) {
                TrianglePairs.findDeepestPoint(first, second, work.separation(), work, out);
            }
        } else if (areBoxes(a, b)) {
            hit = BoxCollider.collideCores(first, second, work, out)
                    || (margin > 0 && collideConvex(first, second, margin, work, out));
        } else {
            hit = collideConvex(first, second, margin, work, out);
        }
        if (hit) {
            out.mirrorIf(swapped);
        }
        return hit;
    }

    private static boolean collideConvex(Core first, Core second, double margin, Workspace work, ContactResult out) {
        if (!findNormal(first, second, margin, work, out)) {
            return false;
        }
        ConvexContactPoint.find(first, second, work.separation(), work, out);
        return true;
    }

    /** Sets the normal and the penetration, and leaves the separation in the workspace. */
    private static boolean findNormal(Core first, Core second, double margin, Workspace work, ContactResult out) {
        Separation separation = work.separation();
        if (!ConvexSeparation.find(first, second, margin, work, separation)) {
            return false;
        }
        out.setNormal(separation.normalX, separation.normalY, separation.normalZ);
        out.penetration = separation.penetration + 0.0;
        return true;
    }

    /** Fills or empties {@code out}, and returns whether the shapes are within the margin of each other. */
    public static boolean manifold(Core a, Core b, double margin, Workspace work, ManifoldResult out) {
        boolean swapped = PairOrder.isSwapped(a, b);
        Core first = swapped ? b : a, second = swapped ? a : b;
        if (areBoxes(a, b)) {
            BoxCollider.manifoldCores(first, second, margin, work, out);
        } else {
            ConvexManifoldBuilder.build(first, second, margin, work, out);
        }
        out.mirrorIf(swapped);
        return out.size > 0;
    }

    /** Does the same as {@link #collide} for two boxes whose axis of least penetration is known. */
    public static boolean collideBoxesOnAxis(Core a, Core b, int axis, Workspace work, ContactResult out) {
        boolean swapped = PairOrder.isSwapped(a, b);
        boolean hit = BoxCollider.collideOnAxis(
                swapped ? b : a, swapped ? a : b, BoxAxes.swappedIf(swapped, axis), work, out);
        if (hit) {
            out.mirrorIf(swapped);
        }
        return hit;
    }

    /** Does the same as {@link #manifold} for two boxes that touch, and whose axis of least penetration is known. */
    public static void manifoldOfBoxesOnAxis(
            Core a, Core b, int axis, double margin, Workspace work, ManifoldResult out) {
        boolean swapped = PairOrder.isSwapped(a, b);
        BoxCollider.manifoldOnAxis(
                swapped ? b : a, swapped ? a : b, BoxAxes.swappedIf(swapped, axis), margin, work, out);
        out.mirrorIf(swapped);
    }

    /** Returns whether the shapes are apart, and if so fills {@code out}. */
    public static boolean closestPoints(Core a, Core b, Workspace work, ClosestPointsResult out) {
        // Asking the yes-or-no test first keeps the two queries from disagreeing about a gap of rounding size.
        if (intersects(a, b, work)) {
            return false;
        }
        boolean swapped = PairOrder.isSwapped(a, b);
        ConvexClosestPoints.find(swapped ? b : a, swapped ? a : b, work, out);
        out.mirrorIf(swapped);
        return true;
    }

    /** Returns whether the segment between two points meets the shape, and if so fills {@code out}. */
    public static boolean raycast(Vec3 from, Vec3 to, Core shape, Workspace work, HitResult out) {
        double dx = to.x() - from.x(), dy = to.y() - from.y(), dz = to.z() - from.z();
        return raycast(from.x(), from.y(), from.z(), dx, dy, dz, shape, work, out);
    }

    /** Does the same for the segment that starts at (x, y, z) and runs along (dx, dy, dz). */
    public static boolean raycast(
            double x, double y, double z, double dx, double dy, double dz, Core shape, Workspace work, HitResult out) {
        if (!CastDispatch.raycast(shape, x, y, z, dx, dy, dz, work, out)) {
            return false;
        }
        out.setPoint(x + out.fraction * dx, y + out.fraction * dy, z + out.fraction * dz);
        return true;
    }

    /** Returns whether the moving shapes meet, and if so fills {@code out}. Its normal points out of b. */
    public static boolean sweep(Core a, Vec3 motionA, Core b, Vec3 motionB, Workspace work, HitResult out) {
        boolean swapped = PairOrder.isSwapped(a, b);
        boolean hit = swapped
                ? CastDispatch.sweep(b, motionB, a, motionA, work, out)
                : CastDispatch.sweep(a, motionA, b, motionB, work, out);
        if (hit) {
            // The algorithms' normal points out of the first core, which is b only if the pair was swapped.
            out.mirrorIf(!swapped);
        }
        return hit;
    }

    /**
     * Sweeps a moving shape against a still one. The hit's normal points out of the still one.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     * @param maxFraction the time after which a hit may or may not be reported. Any other is the same to the last bit.
     */
    public static boolean sweep(
            Core mover,
            MutableVec3 motion,
            Core still,
            double motionError,
            double maxFraction,
            Workspace work,
            HitResult out) {
        double dx = motion.x, dy = motion.y, dz = motion.z;
        if (PairOrder.isSwapped(mover, still)) {
            return CastDispatch.sweepRelative(still, mover, dx, dy, dz, motionError, maxFraction, work, out);
        }
        if (!CastDispatch.sweepRelative(mover, still, 0 - dx, 0 - dy, 0 - dz, motionError, maxFraction, work, out)) {
            return false;
        }
        // The hit was found as if the mover stood still.
        out.setPoint(out.pointX + out.fraction * dx, out.pointY + out.fraction * dy, out.pointZ + out.fraction * dz);
        out.mirrorIf(true);
        return true;
    }

    private static boolean areBoxes(Core a, Core b) {
        return a.isBox() && b.isBox();
    }
}
