package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.geometry.Tolerances;
import org.jspecify.annotations.Nullable;

/**
 * The contacts that a query has found so far, with their points.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class PartContacts<C> {
    /**
     * The angle, in radians, within which a contact on an edge joins a plane. It must be above the tilt that rounding
     * hides from {@link Seams#isEdgeCovered}, and below any that a player could notice.
     */
    static final double EDGE_NORMAL_ERROR = 1e-3;

    /** However far the seam tolerance is raised, it merges no faces that differ by much more than this many radians. */
    private static final double MAX_TOLERATED_TILT = 0.02;

    /** The least and the greatest {@link PartContact#resolution}, as fractions of the smaller part's size. */
    private static final double FINEST_RESOLUTION = 1e-4, COARSEST_RESOLUTION = 0.05;

    final Pool<PartContact> list = new Pool<>(PartContact::new);
    final PatchPoints points = new PatchPoints();

    private final PartGeometry<C> geometry;
    private final MutableVec3 moved = new MutableVec3();

    PartContacts(PartGeometry<C> geometry) {
        this.geometry = geometry;
    }

    void clear() {
        list.truncate(0);
        points.truncate(0);
    }

    /** Returns the greatest depth by which a rebuilt contact exceeds its tolerance, or 0. */
    double deepestRebuilt() {
        double deepest = 0;
        for (int i = 0; i < list.size(); i++) {
            PartContact contact = list.get(i);
            deepest = contact.isRebuilt ? max(deepest, contact.depth - contact.tolerance) : deepest;
        }
        return deepest;
    }

    void dropRebuiltDeeperThan(double depth) {
        int kept = 0;
        for (int i = 0; i < list.size(); i++) {
            PartContact contact = list.get(i);
            if (!contact.isRebuilt || contact.depth <= depth + contact.tolerance) {
                contact.serial = kept + 1;
                list.swap(kept++, i);
            }
        }
        list.truncate(kept);
    }

    boolean hasOverlap() {
        for (int i = 0; i < list.size(); i++) {
            if (list.get(i).depth > list.get(i).accuracy) {
                return true;
            }
        }
        return false;
    }

    /**
     * Adds a pair's own contact.
     *
     * @param face the level part's face that has this normal, or {@link Seams#NO_FACE}
     * @param deepest one of the deepest points, on the level's surface
     */
    void addOwn(
            Part<C> level,
            Part<C> body,
            int face,
            MutableVec3 normal,
            MutableVec3 deepest,
            double depth,
            double margin) {
        int first = points.size();
        boolean isClipped = face != Seams.NO_FACE;
        if (isClipped) {
            geometry.clipToFace(level.core, face, body.core, points);
        } else {
            isClipped = geometry.clipAlong(level.core, normal, body.core, points);
        }
        if (!isClipped) {
            geometry.addManifold(level.core, body.core, margin, points);
        }
        int clippedEnd = points.size();
        int deepestPoint = deepestFrom(first);
        if (deepestPoint < 0 || points.depth(deepestPoint) < depth - geometry.touching(level.core, body.core)) {
            // The body's lowest vertex grazes the rim, and clipping has lost it.
            deepestPoint = points.size();
            points.add(deepest.x, deepest.y, deepest.z);
        }
        points.setDepth(deepestPoint, depth);
        if (!isClipped) {
            addPointsOfNearestFace(level.core, body.core, normal);
        }
        PartContact contact = add(level, body, face, normal, first, deepestPoint);
        // A manifold's point may be a little off the surface, and planes are compared more sharply than that.
        contact.point.addScaled(normal, geometry.top(level.core, normal) - contact.point.dot(normal));
        contact.isOutline = isClipped && points.size() == clippedEnd;
        contact.isRebuilt = false;
        contact.clearsPlane = true;
        if (face == Seams.NO_FACE && level.isSurface) {
            for (int i = 0, count = geometry.cornerCount(level.core, 0); i < count; i++) {
                geometry.corner(level.core, 0, i, moved);
                points.add(moved.x, moved.y, moved.z);
            }
            contact.endCorner = points.size();
        }
    }

    /** Adds a contact of one point on the level's surface, which replaces a ghost. */
    void addOnePoint(Part<C> level, Part<C> body, MutableVec3 normal, MutableVec3 point, double depth) {
        int first = points.size();
        points.add(point.x, point.y, point.z, depth, PatchPoints.ANY_FEATURE, 0);
        PartContact contact = add(level, body, Seams.NO_FACE, normal, first, first);
        contact.isRebuilt = true;
        contact.clearsPlane = true;
    }

    /**
     * Two edges that cross give one point. If their normal is all but a face's, the body lies on that face, and its
     * corners there belong to the contact too.
     */
    private void addPointsOfNearestFace(C level, C body, MutableVec3 normal) {
        for (int face = 0, count = geometry.faceCount(level); face < count; face++) {
            geometry.faceNormal(level, face, moved);
            if (moved.addScaled(normal, -1).dot(moved) <= EDGE_NORMAL_ERROR * EDGE_NORMAL_ERROR) {
                geometry.clipToFace(level, face, body, points);
                return;
            }
        }
    }

    /**
     * Adds the contact on a face of the level's part, if any of the body's lowest feature is over it within the margin.
     *
     * @param overlap the overlap of the two whole parts along the normal
     * @return the contact, or null
     */
    @Nullable
    PartContact addOnLevelFace(
            Part<C> level, Part<C> body, int face, MutableVec3 normal, double overlap, double margin) {
        int first = points.size();
        geometry.clipToFace(level.core, face, body.core, points);
        return addRebuilt(level, body, face, normal, overlap, margin, first);
    }

    /** Does the same for a face of the body's part. The normal still points from the level to the body. */
    @Nullable
    PartContact addOnBodyFace(
            Part<C> level, Part<C> body, int face, MutableVec3 normal, double overlap, double margin) {
        int first = points.size(), kept = first;
        geometry.clipToFace(body.core, face, level.core, points);
        for (int i = first; i < points.size(); i++) {
            double depth = points.depth(i);
            if (depth >= -margin) {
                points.position(i, moved).addScaled(normal, depth);
                points.set(
                        kept++, moved.x, moved.y, moved.z, depth, points.bodyFeature(i), max(0, points.partFeature(i)));
            }
        }
        points.truncate(kept);
        return addRebuilt(level, body, Seams.NO_FACE, normal, overlap, margin, first);
    }

    private @Nullable PartContact addRebuilt(
            Part<C> level, Part<C> body, int face, MutableVec3 normal, double overlap, double margin, int first) {
        int deepestPoint = deepestFrom(first);
        if (deepestPoint < 0 || points.depth(deepestPoint) < -margin) {
            points.truncate(first);
            return null;
        }
        PartContact contact = add(level, body, face, normal, first, deepestPoint);
        contact.isRebuilt = true;
        contact.clearsPlane = contact.depth >= overlap - contact.tolerance;
        return contact;
    }

    private int deepestFrom(int first) {
        int deepest = -1;
        for (int i = first; i < points.size(); i++) {
            if (deepest < 0 || points.depth(i) > points.depth(deepest)) {
                deepest = i;
            }
        }
        return deepest;
    }

    private PartContact add(Part<C> level, Part<C> body, int face, MutableVec3 normal, int first, int deepestPoint) {
        PartContact contact = list.add();
        contact.serial = list.size();
        contact.normal.set(normal);
        points.position(deepestPoint, contact.point);
        contact.depth = points.depth(deepestPoint);
        contact.bodyHeight = geometry.top(body.core, normal) - contact.point.dot(normal);
        contact.firstPoint = first;
        contact.endPoint = contact.endCorner = points.size();
        contact.deepestPoint = deepestPoint;
        contact.worldBody = level.body;
        contact.worldBodyOrder = level.bodyOrder;
        contact.levelPart = level.index;
        contact.bodyPart = body.index;
        contact.onlyAddsPoints = false;
        contact.isOutline = true;
        contact.isOnFace = face != Seams.NO_FACE;

        double rounding = max(level.rounding, body.rounding);
        double size = min(geometry.size(level.core), geometry.size(body.core));
        contact.accuracy = geometry.touching(level.core, body.core);
        contact.tolerance = max(level.tolerance, body.tolerance) + contact.accuracy;
        contact.resolution = min(rounding + FINEST_RESOLUTION * size, COARSEST_RESOLUTION * size) + contact.accuracy;
        contact.pointError = Seams.POINT_ERROR * max(geometry.size(level.core), geometry.size(body.core));
        contact.bulge = geometry.bulge(level.core) + geometry.bulge(body.core);
        contact.normalError = contact.toleratedTilt = EDGE_NORMAL_ERROR;
        if (contact.isOnFace) {
            double width = geometry.faceWidth(level.core, face) + Double.MIN_NORMAL;
            double tolerated = (level.tolerance + geometry.touching(level.core, level.core)) / width;
            contact.normalError = level.rounding / width;
            contact.toleratedTilt =
                    max(contact.normalError, min(tolerated, MAX_TOLERATED_TILT)) + Tolerances.PARALLEL_SINE;
        }
        return contact;
    }
}
