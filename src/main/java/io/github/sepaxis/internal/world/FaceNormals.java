package io.github.sepaxis.internal.world;

import static io.github.sepaxis.internal.result.ManifoldResult.PENETRATION;
import static io.github.sepaxis.internal.result.ManifoldResult.X;
import static io.github.sepaxis.internal.result.ManifoldResult.Y;
import static io.github.sepaxis.internal.result.ManifoldResult.Z;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.level.PartGeometry;
import io.github.sepaxis.internal.level.PartSource;
import io.github.sepaxis.internal.result.HitResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.tree.BoundsKind;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;

/**
 * Finds the normal of the flat face that a contact is on. A ball on the edge of a step is pushed at a slant, and a game
 * that judged the ground by that push would take every stair for a steep slope.
 *
 * <p>Of the faces that meet at the contact, this takes the one whose normal is nearest to the contact's. That is never
 * a face between two parts, since those point farther away than the surface around them does. On a round surface there
 * is no face, and the answer is the contact's own normal.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class FaceNormals<C> {
    /**
     * How far a contact may be from a face and still be on it, as a fraction of the sizes of the two shapes. It is well
     * above the error of a sweep's point.
     */
    private static final double REACH = 1e-7;

    private final SearchScope<C> scope;
    private final PartGeometry<C> geometry;
    private final PartSource.Visitor<C> visitor = this::tryFaces;
    private final MutableBounds around = new MutableBounds();
    private final MutableVec3 still = new MutableVec3(), candidate = new MutableVec3(), corner = new MutableVec3();

    // The search that is under way.
    private final MutableVec3 point = new MutableVec3(), normal = new MutableVec3(), best = new MutableVec3();
    private double uncertainty, bestCosine;

    FaceNormals(SearchScope<C> scope) {
        this.scope = scope;
        geometry = scope.geometry;
    }

    /** A hit that started inside is on no face. */
    void ofHit(int body, HitResult hit, Probe<C> probe, MutableVec3 out) {
        normal.set(hit.normalX, hit.normalY, hit.normalZ);
        point.set(hit.pointX, hit.pointY, hit.pointZ);
        out.set(hit.startedInside ? normal : find(body, 0, probe));
    }

    /** The manifold's body must be shape A. Its deepest point decides. */
    void ofManifold(ManifoldResult manifold, Probe<C> probe, MutableVec3 out) {
        int deepest = 0;
        for (int i = 1; i < manifold.size; i++) {
            deepest = manifold.number(i, PENETRATION) > manifold.number(deepest, PENETRATION) ? i : deepest;
        }
        normal.set(manifold.normalX, manifold.normalY, manifold.normalZ);
        point.set(manifold.number(deepest, X), manifold.number(deepest, Y), manifold.number(deepest, Z));
        // The point lies somewhere between the two surfaces.
        out.set(find(manifold.body, Math.abs(manifold.number(deepest, PENETRATION)), probe));
    }

    private MutableVec3 find(int body, double distanceToSurface, Probe<C> probe) {
        around.set(point.x, point.y, point.z, point.x, point.y, point.z);
        uncertainty = distanceToSurface + REACH * probe.reach(0).perimeter() + BodyBounds.roundingMargin(around);
        best.set(normal);
        bestCosine = 0;
        scope.place(body).visitAlong(around.setExpanded(around, uncertainty), BoundsKind.LOOSE, still, 1, visitor);
        return best;
    }

    private double tryFaces(Part<C> part) {
        C core = part.core;
        double reach = uncertainty + part.tolerance + REACH * geometry.size(core);
        boolean isKnownToBeNear = false;
        for (int face = 0, count = geometry.faceCount(core); face < count; face++) {
            geometry.faceNormal(core, face, candidate);
            double cosine = candidate.dot(normal);
            if (cosine > bestCosine && Math.abs(heightAbove(core, face)) <= reach) {
                if (!isKnownToBeNear && !geometry.isNear(core, point, reach)) {
                    break;
                }
                isKnownToBeNear = true;
                bestCosine = cosine;
                best.set(candidate);
            }
        }
        return BoundsQuery.GO_ON;
    }

    private double heightAbove(C core, int face) {
        geometry.corner(core, face, 0, corner);
        return -corner.addScaled(point, -1).dot(candidate) - geometry.radius(core);
    }
}
