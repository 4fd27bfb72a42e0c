package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.NearestHit;
import io.github.sepaxis.internal.level.PlainRay;
import io.github.sepaxis.internal.level.SteadyMotion;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.tree.MutableBounds;
import io.github.sepaxis.internal.tree.TreeCast;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Casts rays and shapes at the selected bodies. The nearest hit is on all of them as one level, and a list of all hits
 * asks each body by itself.
 *
 * @param <B> the public body class
 * @param <C> the class of the cores, 2D or 3D
 */
final class CastSearch<B, C> {
    private final BodyStore<B, C> bodies;
    private final SearchScope<C> scope;
    private final FaceNormals<C> faceNormals;
    private final TreeCast cast;
    private final PlainRay<C> plainRay;
    private final MutableBounds origin = new MutableBounds();
    private final SteadyMotion standingStill = new SteadyMotion();
    private final HitResult convexHit = new HitResult();
    private final Comparator<BodyHitResult<B>> nearestFirst = (a, b) -> a.hit.fraction != b.hit.fraction
            ? Double.compare(a.hit.fraction, b.hit.fraction)
            : Long.compare(a.serial, b.serial);

    CastSearch(BodyStore<B, C> bodies, SearchScope<C> scope) {
        this.bodies = bodies;
        this.scope = scope;
        faceNormals = new FaceNormals<>(scope);
        cast = bodies.trees.newCast();
        plainRay = new PlainRay<>(scope.geometry);
    }

    /** Returns whether the ray hits, and if so fills {@code out}, unless that is null. */
    boolean raycast(MutableVec3 from, MutableVec3 motion, @Nullable BodyHitResult<B> out) {
        if (bodies.seamTolerance() == 0 && isSettledWithoutSeams(from, motion, out == null)) {
            if (plainRay.isHit() && out != null) {
                storeRayHit(plainRay.body(), plainRay.nearest, out);
            }
            return plainRay.isHit();
        }
        NearestHit nearest = scope.queries().raycast(from, motion, scope.level());
        if (nearest != null && out != null) {
            storeRayHit(nearest.body, nearest.hit, out);
        }
        return nearest != null;
    }

    /** Returns whether the moving shape hits, and if so fills {@code out}, unless that is null. */
    boolean sweep(Probe<C> probe, MutableVec3 motion, @Nullable BodyHitResult<B> out) {
        if (!probe.isConvex()) {
            scope.level().measureReach(probe.reach(0), motion);
        }
        NearestHit nearest = scope.queries().sweep(probe.shape, motion, scope.level());
        if (nearest != null && out != null) {
            storeSweepHit(nearest.body, nearest.hit, probe, out);
        }
        return nearest != null;
    }

    /** Fills an empty list with a hit for each body, nearest first. */
    void raycastAll(MutableVec3 from, MutableVec3 motion, Pool<BodyHitResult<B>> out) {
        startRay(from, motion);
        for (int id = nextSelected(); id != BodyStore.NONE; id = nextSelected()) {
            if (!scope.isConvex(id)) {
                NearestHit nearest = scope.queries().raycast(from, motion, scope.place(id));
                if (nearest != null) {
                    storeRayHit(id, nearest.hit, out.add());
                }
            } else if (scope.geometry.raycast(from, motion, scope.place(id).onlyPart(), convexHit)) {
                storeRayHit(id, convexHit, out.add());
            }
        }
        out.sort(nearestFirst);
    }

    /** Does the same for a moving shape. */
    void sweepAll(Probe<C> probe, MutableVec3 motion, Pool<BodyHitResult<B>> out) {
        scope.selection.start(cast, probe.reach(0), bodies.seamTolerance(), motion);
        for (int id = nextSelected(); id != BodyStore.NONE; id = nextSelected()) {
            NearestHit nearest = scope.queries().sweep(probe.shape, motion, scope.place(id));
            if (nearest != null) {
                storeSweepHit(id, nearest.hit, probe, out.add());
            }
        }
        out.sort(nearestFirst);
    }

    /** Returns whether the turning shape hits, and if so fills {@code out}, unless that is null. */
    boolean sweep(Probe<C> probe, SteadyMotion motion, @Nullable BodyHitResult<B> out) {
        if (!probe.isConvex()) {
            scope.level().measureReach(probe.reach(motion.maxDetour(probe.reach(0))), motion.translation());
        }
        NearestHit nearest = scope.queries().sweep(probe.shape, motion, scope.level(), standingStill);
        if (nearest != null && out != null) {
            storeSweepHit(nearest.body, nearest.hit, probe, out);
        }
        return nearest != null;
    }

    /** Fills an empty list with a hit for each body that a turning shape meets, earliest first. */
    void sweepAll(Probe<C> probe, SteadyMotion motion, Pool<BodyHitResult<B>> out) {
        scope.selection.start(
                cast, probe.reach(motion.maxDetour(probe.reach(0))), bodies.seamTolerance(), motion.translation());
        for (int id = nextSelected(); id != BodyStore.NONE; id = nextSelected()) {
            NearestHit nearest = scope.queries().sweep(probe.shape, motion, scope.place(id), standingStill);
            if (nearest != null) {
                storeSweepHit(id, nearest.hit, probe, out.add());
            }
        }
        out.sort(nearestFirst);
    }

    private boolean isSettledWithoutSeams(MutableVec3 from, MutableVec3 motion, boolean isAnyHitEnough) {
        plainRay.start(from, motion);
        startRay(from, motion);
        for (int id = nextSelected(); id != BodyStore.NONE; id = nextSelected()) {
            if (!scope.isConvex(id)) {
                return false;
            }
            cast.limitTo(plainRay.visit(bodies.core(id, plainRay.scratch()), id));
            if (isAnyHitEnough && plainRay.isHit() && plainRay.isSettled()) {
                break;
            }
        }
        return plainRay.isSettled();
    }

    private void startRay(MutableVec3 from, MutableVec3 motion) {
        origin.set(from.x, from.y, from.z, from.x, from.y, from.z);
        scope.selection.start(cast, origin, BodyBounds.roundingMargin(origin), motion);
    }

    private int nextSelected() {
        int id = cast.next();
        while (id != BodyStore.NONE && !scope.selection.includes(id)) {
            id = cast.next();
        }
        return id;
    }

    /** A ray has no rim with which to meet an edge at a slant, so its normal is already a face's. */
    private void storeRayHit(int id, HitResult hit, BodyHitResult<B> out) {
        store(id, hit, out);
        out.faceNormal.set(hit.normalX, hit.normalY, hit.normalZ);
    }

    private void storeSweepHit(int id, HitResult hit, Probe<C> probe, BodyHitResult<B> out) {
        store(id, hit, out);
        faceNormals.ofHit(id, hit, probe, out.faceNormal);
    }

    private void store(int id, HitResult hit, BodyHitResult<B> out) {
        out.hit.copyFrom(hit);
        out.body = bodies.body(id);
        out.serial = bodies.serial(id);
    }
}
