package io.github.sepaxis.internal.narrow;

import static java.lang.Math.abs;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.cast.RoundRay;
import io.github.sepaxis.internal.geometry.Core2D;
import io.github.sepaxis.internal.geometry.CoreKind2D;
import io.github.sepaxis.internal.geometry.PairOrder2D;
import io.github.sepaxis.internal.plane.FeaturePair;
import io.github.sepaxis.internal.plane.MinkowskiWalk;
import io.github.sepaxis.internal.plane.Separation2D;
import io.github.sepaxis.internal.plane.Workspace2D;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.math.Vec2;
import io.github.sepaxis.planar.polygon.PolygonCollider;

/**
 * Every query on two 2D cores, for colliders and worlds alike. Arguments are not checked here.
 *
 * <p>Two polygons go to {@link PolygonCollider} as they come, because its search treats both alike and needs their
 * order only to break a tie. Any other pair is put in canonical order, handed to {@link MinkowskiWalk}, and its result
 * mirrored back into the caller's order.
 */
public final class NarrowPhase2D {
    private NarrowPhase2D() {}

    /** Returns whether the shapes touch or overlap. Unlike its 3D twin, it needs no workspace. */
    public static boolean intersects(Core2D a, Core2D b) {
        if (a.isPolygon() && b.isPolygon()) {
            return PolygonCollider.intersectsCores(a, b);
        }
        boolean swapped = PairOrder2D.isSwapped(a, b);
        return MinkowskiWalk.findFeatures(swapped ? b : a, swapped ? a : b, 0) != FeaturePair.SEPARATED;
    }

    /** Returns whether a point is inside the shape or, up to rounding, on its outline. */
    public static boolean contains(Core2D shape, double x, double y) {
        return MinkowskiWalk.contains(shape, x, y);
    }

    /** Returns whether the shapes touch or overlap, and only then writes to {@code out}. */
    public static boolean collide(Core2D a, Core2D b, Workspace2D work, ContactResult out) {
        if (a.isPolygon() && b.isPolygon()) {
            return PolygonCollider.collideCores(a, b, work, out);
        }
        boolean swapped = PairOrder2D.isSwapped(a, b);
        Core2D first = swapped ? b : a, second = swapped ? a : b;
        long features = MinkowskiWalk.findFeatures(first, second, 0);
        if (features == FeaturePair.SEPARATED) {
            return false;
        }
        Separation2D separation = work.separation();
        separation.set(first, second, features);
        separation.writeContact(first, second, out);
        out.mirrorIf(swapped);
        return true;
    }

    /** Does the same for shapes within a margin. The penetration is negative across a gap. */
    public static boolean separate(Core2D a, Core2D b, double margin, Workspace2D work, ContactResult out) {
        if (margin == 0 || (a.isPolygon() && b.isPolygon())) {
            boolean touches = collide(a, b, work, out);
            if (touches || margin == 0) {
                return touches;
            }
        }
        boolean swapped = PairOrder2D.isSwapped(a, b);
        Core2D first = swapped ? b : a, second = swapped ? a : b;
        long features = MinkowskiWalk.findFeatures(first, second, margin);
        if (features == FeaturePair.SEPARATED) {
            return false;
        }
        Separation2D separation = work.separation();
        separation.set(first, second, features);
        separation.writeContact(first, second, out);
        out.penetration = Math.max(-margin, separation.penetration) + 0.0;
        out.mirrorIf(swapped);
        return true;
    }

    /** Fills {@code out} if the shapes are within the margin, empties it otherwise, and returns whether they are. */
    public static boolean manifold(Core2D a, Core2D b, double margin, Workspace2D work, ManifoldResult out) {
        if (a.isPolygon() && b.isPolygon()) {
            return PolygonCollider.manifoldCores(a, b, margin, work, out);
        }
        boolean swapped = PairOrder2D.isSwapped(a, b);
        boolean hit = work.manifoldBuilder().find(swapped ? b : a, swapped ? a : b, margin, out);
        out.mirrorIf(swapped);
        return hit;
    }

    /** Returns the width of the gap, which is 0 exactly when {@link #intersects} is true. */
    public static double distance(Core2D a, Core2D b) {
        if (intersects(a, b)) {
            return 0;
        }
        boolean swapped = PairOrder2D.isSwapped(a, b);
        Core2D first = swapped ? b : a, second = swapped ? a : b;
        return gapWidth(first, second, MinkowskiWalk.findFeatures(first, second, Double.POSITIVE_INFINITY));
    }

    /** Returns whether the shapes are apart, and only then writes to {@code out}. */
    public static boolean closestPoints(Core2D a, Core2D b, Workspace2D work, ClosestPointsResult out) {
        if (intersects(a, b)) {
            return false;
        }
        boolean swapped = PairOrder2D.isSwapped(a, b);
        Core2D first = swapped ? b : a, second = swapped ? a : b;
        long features = MinkowskiWalk.findFeatures(first, second, Double.POSITIVE_INFINITY);
        Separation2D separation = work.separation();
        separation.set(first, second, features);
        separation.writeClosestPoints(gapWidth(first, second, features), out);
        out.mirrorIf(swapped);
        return true;
    }

    /** Returns whether the segment between two points meets the shape, and only then writes to {@code out}. */
    public static boolean raycast(Vec2 from, Vec2 to, Core2D shape, Workspace2D work, HitResult out) {
        return raycast(from.x(), from.y(), to.x() - from.x(), to.y() - from.y(), shape, work, out);
    }

    /** Does the same for the ray from (x, y) along (dx, dy). */
    public static boolean raycast(
            double x, double y, double dx, double dy, Core2D shape, Workspace2D work, HitResult out) {
        boolean hit = (shape.isPolygon() || shape.kind == CoreKind2D.ROUNDED_POLYGON)
                ? work.convexCast().raycast(shape, x, y, dx, dy, out)
                : RoundRay.cast(shape, x, y, dx, dy, out);
        if (hit) {
            out.setPoint(x + out.fraction * dx, y + out.fraction * dy, 0);
        }
        return hit;
    }

    /** Returns whether the moving shapes meet, and only then writes to {@code out}. Its normal points out of b. */
    public static boolean sweep(Core2D a, Vec2 motionA, Core2D b, Vec2 motionB, Workspace2D work, HitResult out) {
        boolean swapped = PairOrder2D.isSwapped(a, b);
        boolean hit = swapped
                ? sweepInOrder(b, motionB, a, motionA, work, out)
                : sweepInOrder(a, motionA, b, motionB, work, out);
        if (hit) {
            // The algorithms' normal points out of the first core, which is b only if the pair was swapped.
            out.mirrorIf(!swapped);
        }
        return hit;
    }

    /**
     * Does the same for a core that moves by (dx, dy) past a still one.
     *
     * @param motionError the closing speed up to which touching shapes are only sliding
     */
    public static boolean sweep(
            Core2D mover, double dx, double dy, Core2D still, double motionError, Workspace2D work, HitResult out) {
        boolean isStillFirst = PairOrder2D.isSwapped(mover, still);
        boolean hit = isStillFirst
                ? work.convexCast().sweep(still, mover, dx, dy, motionError, out)
                : work.convexCast().sweep(mover, still, -dx, -dy, motionError, out);
        if (!hit) {
            return false;
        }
        out.fraction = CastTolerances.stopShort(out.fraction, motionError, Math.max(mover.size, still.size));
        if (!isStillFirst) {
            // The point was found as if the mover stood still, and the normal points out of it.
            out.setPoint(out.pointX + out.fraction * dx, out.pointY + out.fraction * dy, 0);
            out.mirrorIf(true);
        }
        return true;
    }

    private static boolean sweepInOrder(
            Core2D a, Vec2 motionA, Core2D b, Vec2 motionB, Workspace2D work, HitResult out) {
        double motionError = CastTolerances.motionError(manhattanLength(motionA) + manhattanLength(motionB));
        if (!work.convexCast().sweep(a, b, motionB.x() - motionA.x(), motionB.y() - motionA.y(), motionError, out)) {
            return false;
        }
        out.fraction = CastTolerances.stopShort(out.fraction, motionError, a.size);
        // The point was found as if A stood still.
        out.setPoint(out.pointX + out.fraction * motionA.x(), out.pointY + out.fraction * motionA.y(), 0);
        return true;
    }

    private static double manhattanLength(Vec2 motion) {
        return abs(motion.x()) + abs(motion.y());
    }

    /** Shapes that do not intersect get a distance above 0, even where rounding would make it 0 or less. */
    private static double gapWidth(Core2D first, Core2D second, long features) {
        double betweenCores = MinkowskiWalk.distanceBetween(first, second, features);
        return Math.max(Double.MIN_VALUE, betweenCores - (first.radius + second.radius));
    }
}
