package io.github.sepaxis.internal.solid;

import static io.github.sepaxis.internal.geometry.Frame.CENTER;
import static io.github.sepaxis.internal.geometry.Frame.SIZE;
import static java.lang.Math.abs;

import io.github.sepaxis.internal.geometry.Core;
import io.github.sepaxis.internal.geometry.CoreKind;
import io.github.sepaxis.internal.geometry.Tolerances;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldResult;

/** Builds the manifold of any two cores in canonical order, from the corners of the patch that they share. */
public final class ConvexManifoldBuilder {
    /**
     * How much shallower than the contact, as a fraction of the size, a corner of two rounded edges may be and still
     * stand for the deepest point. If smaller, rounding adds a second point in the same place. If larger, the corner is
     * farther from the surfaces than a point may be.
     */
    private static final double DEEPEST_CORNER_SLACK = 1e-10;

    private ConvexManifoldBuilder() {}

    /** Fills {@code out}, or empties it if the shapes are farther apart than the margin. */
    public static void build(Core a, Core b, double margin, Workspace work, ManifoldResult out) {
        Separation separation = work.separation();
        if (!ConvexSeparation.find(a, b, margin, work, separation)) {
            out.clear();
            return;
        }
        out.start(separation.normalX, separation.normalY, separation.normalZ);
        if (RoundPairs.supports(a, b) && (a.kind == CoreKind.POINT || b.kind == CoreKind.POINT)) {
            // A sphere has one point, which moves smoothly over the other shape and so can keep one id.
            double toMidway = separation.toMidway(a);
            out.add(
                    separation.pointX(a, toMidway),
                    separation.pointY(a, toMidway),
                    separation.pointZ(a, toMidway),
                    separation.penetration,
                    0,
                    0);
        } else {
            addPatch(a, b, separation, margin, work, out);
        }
    }

    private static void addPatch(
            Core a, Core b, Separation separation, double margin, Workspace work, ManifoldResult out) {
        double penetration = separation.penetration;
        ContactResult point = work.polytopes().contact;
        ConvexPatch patch = work.polytopes().patch.of(a, b, separation);
        boolean hasDeepestPoint =
                clip(patch, penetration, margin) && addCorners(patch, penetration, margin, point, out);
        if (!hasDeepestPoint) {
            ConvexContactPoint.findDeepest(a, b, separation, work, point);
            out.size = Math.min(out.size, ManifoldResult.MAX_SIZE - 1);
            out.add(
                    point.pointX,
                    point.pointY,
                    point.pointZ,
                    penetration,
                    patch.featureA.deepestId(),
                    patch.featureB.deepestId());
        }
        // Corners of a patch without area can coincide, and the deepest point can be a corner found in another way.
        double fromOrigin = abs(a.frame[CENTER]) + abs(a.frame[CENTER + 1]) + abs(a.frame[CENTER + 2]);
        out.mergeCloserThan(Tolerances.SAME_POINT * a.frame[SIZE] + Tolerances.COORDINATE_ROUNDING * fromOrigin);
        // Points with the same id are all next to one vertex, so it matters little which of them keeps it.
        out.makeIdsDistinct();
    }

    private static boolean clip(ConvexPatch patch, double penetration, double margin) {
        if (!patch.hasFace() && patch.sineBetweenEdges() > ConvexPatch.NEARLY_FLAT_SINE) {
            return false;
        }
        // A rounded surface bulges past the plane over its outline, so its corners are all kept and judged one by one.
        boolean isRounded = patch.featureA.radius + patch.featureB.radius > 0;
        double leastDepth = isRounded ? Double.NEGATIVE_INFINITY : -margin * patch.view.scale - Tolerances.DEPTH_SLACK;
        if (!patch.clip(leastDepth, penetration * patch.view.scale)) {
            return false;
        }
        patch.keepFourCorners();
        return true;
    }

    /** Adds the corners that are within the margin, and returns whether one of them is as deep as the contact. */
    private static boolean addCorners(
            ConvexPatch patch, double penetration, double margin, ContactResult point, ManifoldResult out) {
        Patch polygon = patch.polygon;
        SupportFeature featureA = patch.featureA, featureB = patch.featureB;
        double scale = patch.view.scale;
        double shortestSide = Math.min(featureA.shortestSide(), featureB.shortestSide());
        double snap = Tolerances.VERTEX_SNAP * shortestSide / 2 + 2 * Patch.MAX_CLIP_ERROR;
        boolean hasFace = patch.hasFace(), hasDeepestPoint = false;
        int deepest = polygon.deepestCorner();
        for (int i = 0; i < polygon.size(); i++) {
            double u = polygon.u(i), v = polygon.v(i);
            double heightA = featureA.radius > 0 || !hasFace
                    ? featureA.roundedHeightAt(u, v, patch.view)
                    : featureA.heightAt(u, v);
            double heightB = featureB.radius > 0 || !hasFace
                    ? featureB.roundedHeightAt(u, v, patch.view)
                    : featureB.heightAt(u, v);
            double depth = (heightA - heightB) / scale;
            if (i == deepest && (hasFace || depth >= penetration - DEEPEST_CORNER_SLACK / scale)) {
                hasDeepestPoint = true;
                depth = penetration;
            }
            if (depth >= -margin - Tolerances.DEPTH_SLACK / scale) {
                patch.toWorld(u, v, (heightA + heightB) / 2, point);
                point.penetration = Math.max(-margin, Math.min(penetration, depth));
                addWithIds(point, patch, polygon.idU(i), polygon.idV(i), snap, out);
            }
        }
        return hasDeepestPoint;
    }

    /**
     * As with boxes, a point takes the id of a vertex that is near, or else those of the two sides that cross there.
     */
    private static void addWithIds(
            ContactResult point, ConvexPatch patch, double u, double v, double snap, ManifoldResult out) {
        int vertexA = patch.featureA.vertexIdNear(u, v, snap), vertexB = patch.featureB.vertexIdNear(u, v, snap);
        int idA, idB;
        if (vertexA == SupportFeature.NO_ID && vertexB == SupportFeature.NO_ID) {
            idA = patch.featureA.nearestSideId(u, v);
            idB = patch.featureB.nearestSideId(u, v);
        } else {
            idA = vertexA == SupportFeature.NO_ID ? patch.featureA.wholeId() : vertexA;
            idB = vertexB == SupportFeature.NO_ID ? patch.featureB.wholeId() : vertexB;
        }
        out.add(point.pointX, point.pointY, point.pointZ, point.penetration, idA, idB);
    }
}
