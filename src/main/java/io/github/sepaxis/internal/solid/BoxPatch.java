package io.github.sepaxis.internal.solid;

import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.BoxCorners.Corner;

/**
 * The contact patch of two boxes: what their {@linkplain BoxFaces facing faces} share, as seen along a normal that runs
 * from the reference box to the incident one.
 *
 * <p>{@link ConvexPatch} does this for any two polytopes, with the general clipping that this class falls back on.
 * Boxes have their own because two rectangles need no search, which makes the manifold of a resting box several times
 * as fast.
 */
public final class BoxPatch {
    private final Patch patch = new Patch();
    private final BoxFaces faces = new BoxFaces();
    private final BoxCorners corners = new BoxCorners(faces);

    /**
     * Sets the point of {@code out} to the middle of the deepest part of the patch. Returns false, and leaves the point
     * alone, if no part is as deep as the penetration, which means that this is not the contact normal.
     */
    public boolean findMiddle(
            double[] reference,
            double[] incident,
            double nx,
            double ny,
            double nz,
            double penetration,
            ContactResult out) {
        faces.project(reference, incident, nx, ny, nz);
        double depth = penetration * faces.scale;
        if (!patch.clipWithRetry(faces, depth - Tolerances.EQUAL_DEPTH, depth - Tolerances.DEPTH_SLACK)) {
            return false;
        }
        patch.collapseToMiddle();
        double u = patch.u(0), v = patch.v(0), middleDepth = patch.depth(0);
        out.setPoint(
                faces.midwayX(u, v, middleDepth), faces.midwayY(u, v, middleDepth), faces.midwayZ(u, v, middleDepth));
        return true;
    }

    /**
     * Fills {@code out} with up to four corners of the patch, leaving out those farther apart than the margin. Returns
     * false, and leaves {@code out} alone, if no corner is as deep as the penetration.
     *
     * @param isContactNormal whether the normal is known to be right, so that the faces must meet along it
     */
    public boolean findCorners(
            double[] reference,
            double[] incident,
            Separation separation,
            double margin,
            boolean isContactNormal,
            ManifoldResult out) {
        faces.project(reference, incident, separation.normalX, separation.normalY, separation.normalZ);
        double penetration = separation.penetration;
        double leastDepth = -margin * faces.scale - Tolerances.DEPTH_SLACK;
        double requiredDepth = penetration * faces.scale - Tolerances.DEPTH_SLACK;
        double snap = Tolerances.VERTEX_SNAP * faces.leastHalfSize();
        corners.start(leastDepth);
        Corner end = snap > Patch.MAX_CLIP_ERROR ? BoxOutline.find(faces, leastDepth, corners) : corners.first;
        if (!corners.isAnyAsDeepAs(requiredDepth, end)) {
            end = clip(leastDepth, requiredDepth, isContactNormal);
            if (end == corners.first) {
                return false;
            }
        }
        end = corners.keepLargestFour(end);
        write(end, penetration, margin, snap, out);
        if (out.hasDuplicateIds()) {
            // The patch is so small that several corners snapped to one vertex. Give each its own features instead.
            corners.start(leastDepth);
            write(end, penetration, margin, 0, out);
            out.makeIdsDistinct();
        }
        return true;
    }

    /**
     * The general way to the corners, for faces whose edges coincide, that only graze each other, or have no area.
     * Returns their end.
     */
    private Corner clip(double leastDepth, double requiredDepth, boolean isContactNormal) {
        Corner end = corners.first;
        if (isContactNormal
                ? patch.clipWithRetry(faces, leastDepth, requiredDepth)
                : patch.clipOnce(faces, 0, leastDepth, requiredDepth)) {
            patch.mergeCloserThan(Tolerances.SAME_CORNER);
            for (int i = 0; i != patch.size(); i++) {
                end = corners.add(end, patch.u(i), patch.v(i));
            }
        }
        return end;
    }

    private void write(Corner end, double penetration, double margin, double snap, ManifoldResult out) {
        out.start(faces.normalX, faces.normalY, faces.normalZ);
        double idOffsetU = corners.idOffsetU, idOffsetV = corners.idOffsetV;
        for (Corner corner = corners.first; corner != end; corner = corner.next) {
            double u = corner.u, v = corner.v, depth = corner.depth;
            int features = faces.featuresAt(u + idOffsetU, v + idOffsetV, snap + Patch.MAX_CLIP_ERROR);
            // Slack and rounding may carry a corner's depth slightly past either limit.
            double worldDepth = Math.min(penetration, depth * faces.inverseScale);
            out.add(
                    faces.midwayX(u, v, depth),
                    faces.midwayY(u, v, depth),
                    faces.midwayZ(u, v, depth),
                    worldDepth < -margin ? -margin : worldDepth,
                    BoxFeatureIds.first(features),
                    BoxFeatureIds.second(features));
            idOffsetU = 0;
            idOffsetV = 0;
        }
    }
}
