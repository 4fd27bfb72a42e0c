package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;
import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Branchless;
import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreFaces;
import io.github.sepaxis.internal.geometry.CoreKind;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.geometry.Polytope;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ManifoldResult;

/**
 * The contact patch of a convex body on one part of a level.
 *
 * <p>The patches of neighbouring parts are merged later, so a point's id comes from the body's feature alone wherever
 * that is enough. It then stays the same when the point slides on to the next part.
 */
public final class PartPatch {
    /** How near to the outline of the body's face, as a fraction of the size, a point counts as lying on it. */
    static final double ON_OUTLINE = 4 * Patch.MAX_CLIP_ERROR;

    private final PlaneView view = new PlaneView();
    private final SupportFeature feature = new SupportFeature(-1);
    private final Patch polygon = new Patch();
    private final TrianglePatch trianglePatch = new TrianglePatch();
    private final MutableVec3 origin = new MutableVec3(), point = new MutableVec3(), side = new MutableVec3();
    private final double[] triangleUs = new double[3], triangleVs = new double[3];

    /**
     * Adds the corners of the body's lowest face, edge or vertex, clipped to a face of the part. It adds them however
     * far above the face they are, and adds none if the body's feature lies beside the face.
     */
    public void clipToFace(Core part, int face, Core body, PatchPoints out) {
        if (TrianglePatch.supports(part, body)) {
            trianglePatch.clipToFace(part, face, body, out);
            return;
        }
        findFeature(part, body, CoreFaces.normal(part, face, point));
        double faceHeight = toView(CoreFaces.corner(part, face, 0, point)).z;
        polygon.setDepth(faceHeight - feature.heightAtOrigin, -feature.slopeU, -feature.slopeV);
        clip(part, face, 0);
        if (polygon.size() == 0) {
            // A body that only grazes the face's rim can be clipped away by rounding.
            clip(part, face, Tolerances.POINT_SLACK);
        }
        double snap = snapDistance();
        for (int i = 0; i < polygon.size(); i++) {
            double u = polygon.u(i), v = polygon.v(i);
            view.pointFromView(u, v, faceHeight, point).addScaled(origin, 1);
            add(point, u, v, polygon.depth(i) / view.scale, part, snap, out);
        }
    }

    /** Does the same along the normal of a contact on an edge, if there is a quick way. Returns whether there was. */
    public boolean clipAlong(Core part, MutableVec3 normal, Core body, PatchPoints out) {
        return TrianglePatch.supports(part, body) && trianglePatch.clipAlong(part, normal, body, out);
    }

    /** Adds the points of a manifold whose normal points from the part to the body. */
    public void addManifold(Core part, Core body, ManifoldResult manifold, PatchPoints out) {
        findFeature(part, body, point.set(manifold.normalX, manifold.normalY, manifold.normalZ));
        double snap = snapDistance();
        for (int i = 0; i < manifold.size; i++) {
            double depth = manifold.number(i, ManifoldResult.PENETRATION);
            point.set(
                            manifold.number(i, ManifoldResult.X),
                            manifold.number(i, ManifoldResult.Y),
                            manifold.number(i, ManifoldResult.Z))
                    .addScaled(view.normal, depth / 2);
            toView(side.set(point));
            add(point, side.x, side.y, depth, part, snap, out);
        }
    }

    private void findFeature(Core part, Core body, MutableVec3 normal) {
        view.lookAlong(normal, max(part.frame[SIZE], body.frame[SIZE]));
        origin.set(part.frame, CENTER);
        feature.find(body, part, view);
    }

    private void clip(Core part, int face, double slack) {
        polygon.clear();
        for (int i = 0; i < (feature.shape.isPoint ? 1 : feature.cornerCount); i++) {
            polygon.add(feature.us[i], feature.vs[i]);
        }
        int cornerCount = CoreFaces.cornerCount(part, face);
        toView(CoreFaces.corner(part, face, cornerCount - 1, side));
        for (int corner = 0; corner < cornerCount; corner++) {
            toView(CoreFaces.corner(part, face, corner, point));
            double outU = point.y - side.y, outV = side.x - point.x;
            polygon.clip(outU, outV, outU * point.x + outV * point.y + slack * (abs(outU) + abs(outV)));
            side.set(point);
            if (cornerCount == 3) {
                triangleUs[corner] = point.x;
                triangleVs[corner] = point.y;
            }
        }
        if (cornerCount == 3) {
            SliverTips.trim(polygon, triangleUs, triangleVs, slack);
        }
    }

    private MutableVec3 toView(MutableVec3 worldPoint) {
        return view.pointToView(worldPoint.addScaled(origin, -1));
    }

    private double snapDistance() {
        return Tolerances.VERTEX_SNAP * feature.shortestSide() / 2 + 2 * Patch.MAX_CLIP_ERROR;
    }

    private void add(MutableVec3 at, double u, double v, double depth, Core part, double snap, PatchPoints out) {
        int bodyFeature = feature.vertexIdNear(u, v, snap), partFeature = PatchPoints.ANY_FEATURE;
        if (bodyFeature == SupportFeature.NO_ID && feature.isOnSide(u, v, ON_OUTLINE)) {
            bodyFeature = feature.nearestSideId(u, v);
        } else if (bodyFeature == SupportFeature.NO_ID) {
            // A corner of the part stands in the middle of the body's face, and does not slide to another part.
            bodyFeature = feature.wholeId();
            partFeature = vertexNear(part, at);
        }
        out.add(at.x, at.y, at.z, depth, partFeature, bodyFeature);
    }

    /** Returns the number of the part's vertex that is nearest to a point. */
    private int vertexNear(Core part, MutableVec3 at) {
        MutableVec3 local = side.set(at).addScaled(origin, -1).toLocal(part.frame);
        if (!part.isHull()) {
            return part.kind == CoreKind.POINT
                    ? 0
                    : part.isBox()
                            ? Polytope.CUBE.supportVertex(local.x, local.y, local.z)
                            : Branchless.isLess(local.x, 0);
        }
        double[] vertices = part.polytope.vertices;
        int nearest = 0;
        double least = Double.POSITIVE_INFINITY;
        for (int i = 0; i < vertices.length; i += 3) {
            double distance =
                    abs(vertices[i] - local.x) + abs(vertices[i + 1] - local.y) + abs(vertices[i + 2] - local.z);
            if (distance < least) {
                least = distance;
                nearest = i / 3;
            }
        }
        return nearest;
    }
}
