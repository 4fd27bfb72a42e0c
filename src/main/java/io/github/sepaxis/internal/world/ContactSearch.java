package io.github.sepaxis.internal.world;

import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * Finds a shape's manifolds against the selected bodies, and its way out of them. They count as one level, of which
 * sensors are no part.
 *
 * @param <B> the public body class
 * @param <C> the class of the cores, 2D or 3D
 */
final class ContactSearch<B, C> {
    private final BodyStore<B, C> bodies;
    private final SearchScope<C> scope;
    private final FaceNormals<C> faceNormals;

    ContactSearch(BodyStore<B, C> bodies, SearchScope<C> scope) {
        this.bodies = bodies;
        this.scope = scope;
        faceNormals = new FaceNormals<>(scope);
    }

    /** Fills or empties {@code out}, with the bodies as shape A, and returns whether there is any manifold. */
    boolean manifolds(Probe<C> probe, double margin, BodyManifoldsResult<B> out) {
        out.clear();
        scope.selection.leaveOutSensors();
        if (!probe.isConvex()) {
            scope.level().measureReach(probe.reach(margin));
        }
        scope.queries().manifoldsOnLevel(scope.level(), probe.shape, margin, out.manifolds);
        for (int i = 0; i < out.manifolds.size(); i++) {
            ManifoldResult manifold = out.manifolds.get(i);
            faceNormals.ofManifold(manifold, probe, out.faceNormals.add());
            out.bodies.add(bodies.body(manifold.body));
        }
        return !out.bodies.isEmpty();
    }

    /** Returns false if a convex shape is wedged, and otherwise writes a translation that frees it. */
    boolean pushOut(Probe<C> probe, MutableVec3 out) {
        scope.selection.leaveOutSensors();
        return scope.queries().pushOut(probe.core(), scope.level(), out);
    }
}
