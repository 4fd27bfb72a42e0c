package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.cast.CastTolerances;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ClosestPointsResult;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.result.ManifoldListResult;
import org.jspecify.annotations.Nullable;

/**
 * Every query in which a shape may have many parts, with the scratch memory for one thread. Arguments must have been
 * checked already. The pieces are made on first use.
 *
 * <p>The queries on two shapes decide which is the level, and mirror the result if that was the second. So swapping the
 * arguments gives the same bits.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
public final class LevelQueries<C> {
    /**
     * Two shapes and two vectors that callers may set and pass as arguments, so that they need no scratch of their own.
     */
    public final PlacedShape<C> first, second;

    public final MutableVec3 firstVector = new MutableVec3(), secondVector = new MutableVec3();

    /** A result that callers may use as they like. */
    public final ContactResult contact = new ContactResult();

    /** Two motions that callers may set and pass as arguments. */
    public final SteadyMotion firstMotion = new SteadyMotion(), secondMotion = new SteadyMotion();

    public final PartGeometry<C> geometry;

    private final MutableVec3 relativeMotion = new MutableVec3();
    private @Nullable Proximity<C> proximity;
    private @Nullable ContactFinder<C> contactFinder;
    private @Nullable LevelCast<C> cast;
    private @Nullable TurningCast<C> turningCast;
    private @Nullable PushOut<C> pushOut;

    public LevelQueries(PartGeometry<C> geometry) {
        this.geometry = geometry;
        first = new PlacedShape<>(geometry);
        second = new PlacedShape<>(geometry);
    }

    public boolean intersects(PlacedShape<C> a, PlacedShape<C> b) {
        return a.isLevelFor(b) ? proximity().intersects(a, b) : proximity().intersects(b, a);
    }

    /**
     * Returns the distance, which is infinite if no part counts. It fills {@code out} only if the shapes are apart by a
     * finite distance.
     */
    public double distance(PlacedShape<C> a, PlacedShape<C> b, ClosestPointsResult out) {
        boolean swapped = !a.isLevelFor(b);
        double distance = proximity().distance(swapped ? b : a, swapped ? a : b, out);
        out.mirrorIf(swapped && distance > 0 && distance < Double.POSITIVE_INFINITY);
        return distance;
    }

    /** Fills or empties {@code out}, and returns whether the shapes are within the margin of each other. */
    public boolean manifolds(PlacedShape<C> a, PlacedShape<C> b, double margin, ManifoldListResult out) {
        boolean swapped = !a.isLevelFor(b);
        boolean hit = manifoldsOnLevel(swapped ? b : a, swapped ? a : b, margin, out);
        out.mirrorIf(swapped);
        return hit;
    }

    /** Does the same with the level as shape A. Each manifold lies on one of the level's bodies, and names it. */
    public boolean manifoldsOnLevel(PartSource<C> level, PlacedShape<C> body, double margin, ManifoldListResult out) {
        return contactFinder().find(level, body, margin, out);
    }

    /** Returns the first hit of a ray, or null. The result is valid until the next cast. */
    public @Nullable NearestHit raycast(MutableVec3 from, MutableVec3 motion, PartSource<C> level) {
        return cast().raycast(from, motion, level);
    }

    /** Returns the first hit of a shape on a still level, or null. The result is valid until the next cast. */
    public @Nullable NearestHit sweep(PlacedShape<C> shape, MutableVec3 motion, PartSource<C> level) {
        return cast().sweep(shape, motion, CastTolerances.motionError(motion.manhattanLength()), level);
    }

    /** Returns whether two moving shapes meet, and if so fills {@code out}. Its normal and its part are B's. */
    public boolean sweep(PlacedShape<C> a, MutableVec3 motionA, PlacedShape<C> b, MutableVec3 motionB, HitResult out) {
        boolean isLevelA = !b.isLevelFor(a);
        MutableVec3 levelMotion = isLevelA ? motionA : motionB;
        relativeMotion.set(isLevelA ? motionB : motionA).addScaled(levelMotion, -1);
        double motionError = CastTolerances.motionError(motionA.manhattanLength() + motionB.manhattanLength());
        NearestHit nearest = cast().sweep(isLevelA ? b : a, relativeMotion, motionError, isLevelA ? a : b);
        if (nearest == null) {
            return false;
        }
        out.copyFrom(nearest.hit);
        // The point was found as if the level stood still.
        out.setPoint(
                out.pointX + out.fraction * levelMotion.x,
                out.pointY + out.fraction * levelMotion.y,
                out.pointZ + out.fraction * levelMotion.z);
        out.mirrorIf(isLevelA);
        out.part = isLevelA ? nearest.moverPart : nearest.hit.part;
        return true;
    }

    /** Does the same for a shape and a level of which at least one turns. The result is valid until the next cast. */
    public @Nullable NearestHit sweep(
            PlacedShape<C> shape, SteadyMotion motion, PartSource<C> level, SteadyMotion levelMotion) {
        if (turningCast == null) {
            turningCast = new TurningCast<>(geometry);
        }
        return turningCast.sweep(shape, motion, level, levelMotion);
    }

    /**
     * Returns whether two shapes meet, of which at least one turns, and if so fills {@code out}. Its normal and its
     * part are B's.
     */
    public boolean sweep(
            PlacedShape<C> a, SteadyMotion motionA, PlacedShape<C> b, SteadyMotion motionB, HitResult out) {
        boolean isLevelA = !b.isLevelFor(a);
        NearestHit nearest = isLevelA ? sweep(b, motionB, a, motionA) : sweep(a, motionA, b, motionB);
        if (nearest != null) {
            out.copyFrom(nearest.hit);
            out.mirrorIf(isLevelA);
            out.part = isLevelA ? nearest.moverPart : nearest.hit.part;
        }
        return nearest != null;
    }

    /** Returns false if a convex core is wedged in the level, and otherwise writes a translation that frees it. */
    public boolean pushOut(C body, PartSource<C> level, MutableVec3 out) {
        if (pushOut == null) {
            pushOut = new PushOut<>(geometry, contactFinder());
        }
        return pushOut.find(body, level, out);
    }

    private Proximity<C> proximity() {
        if (proximity == null) {
            proximity = new Proximity<>(geometry);
        }
        return proximity;
    }

    private ContactFinder<C> contactFinder() {
        if (contactFinder == null) {
            contactFinder = new ContactFinder<>(geometry);
        }
        return contactFinder;
    }

    private LevelCast<C> cast() {
        if (cast == null) {
            cast = new LevelCast<>(geometry);
        }
        return cast;
    }
}
