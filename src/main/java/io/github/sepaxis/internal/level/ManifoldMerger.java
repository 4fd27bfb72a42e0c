package io.github.sepaxis.internal.level;

import static java.lang.Math.max;
import static java.lang.Math.min;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.FourCorners;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import io.github.sepaxis.internal.level.PatchOutline.Corner;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.internal.result.ManifoldResult;
import io.github.sepaxis.internal.solid.PlaneView;
import java.util.Comparator;

/** Makes one manifold of up to four points, or two in 2D, from all the contacts that lie on one plane of one body. */
final class ManifoldMerger {
    private static final Comparator<PartContact> BY_MANIFOLD = (a, b) -> a.plane != b.plane
            ? a.plane.serial - b.plane.serial
            : a.worldBody != b.worldBody
                    ? Long.compare(a.worldBodyOrder, b.worldBodyOrder)
                    : a.bodyPart != b.bodyPart ? Long.compare(a.bodyPart, b.bodyPart) : a.serial - b.serial;

    private final PlaneView view = new PlaneView();
    private final PatchOutline outline = new PatchOutline();
    private final PointIds ids = new PointIds();
    private final Pool<Corner> candidates = new Pool<>(Corner::new), corners = new Pool<>(Corner::new);
    private final Corner deepest = new Corner();
    private final MutableVec3 position = new MutableVec3();
    private final int[] picked = new int[ManifoldResult.MAX_SIZE];
    private final int maxSize;
    private double[] uv = new double[16];

    ManifoldMerger(int dimensions) {
        maxSize = dimensions == 2 ? 2 : ManifoldResult.MAX_SIZE;
    }

    void merge(Pool<PartContact> contacts, PatchPoints points, double margin, ManifoldListResult out) {
        int visible = 0;
        for (int i = 0; i < contacts.size(); i++) {
            if (!contacts.get(i).isHidden) {
                contacts.swap(visible++, i);
            }
        }
        contacts.truncate(visible);
        contacts.sort(BY_MANIFOLD);
        ids.clear();
        for (int start = 0, end = 0; start < visible; start = end) {
            PartContact first = contacts.get(start), deepestContact = first, mostExact = first;
            double resolution = 0;
            for (; end < visible && isSameManifold(first, contacts.get(end)); end++) {
                PartContact contact = contacts.get(end);
                deepestContact = contact.depth > deepestContact.depth ? contact : deepestContact;
                mostExact = contact.normalError < mostExact.normalError ? contact : mostExact;
                resolution = max(resolution, contact.resolution);
            }
            view.lookAlong(mostExact.normal, resolution);
            project(points, deepestContact.deepestPoint, deepestContact, first.point, deepest);
            findCorners(contacts, start, end, points, margin, resolution * view.scale);
            keepFour();
            write(points, margin, resolution * view.scale, out.add());
        }
    }

    private static boolean isSameManifold(PartContact a, PartContact b) {
        return a.plane == b.plane && a.worldBody == b.worldBody;
    }

    private void project(PatchPoints points, int point, PartContact contact, MutableVec3 origin, Corner out) {
        points.position(point, position).addScaled(origin, -1).scale(view.scale);
        out.set(position.dot(view.axisU), position.dot(view.axisV), point, contact);
    }

    /**
     * Takes the outline of each part of the body first, and only then drops the corners beyond the margin. The other
     * way round, the raised end of a tilted crate would leave points where seams happen to cut it.
     */
    private void findCorners(
            Pool<PartContact> contacts, int start, int end, PatchPoints points, double margin, double resolution) {
        corners.truncate(0);
        candidates.truncate(0);
        for (int i = start; i < end; i++) {
            PartContact contact = contacts.get(i);
            for (int point = contact.firstPoint; point < contact.endPoint; point++) {
                if (!contact.plane.isOnFace || contact.isOnFace || !isBeneathPlane(points, point, contact)) {
                    project(points, point, contact, contacts.get(start).point, candidates.add());
                }
            }
            if (i + 1 == end || contacts.get(i + 1).bodyPart != contact.bodyPart) {
                boolean isOutline = end - start == 1 && contact.isOutline;
                keepWithinMargin(
                        isOutline ? outline.ofOutline(candidates, resolution) : outline.of(candidates, resolution),
                        points,
                        margin);
                candidates.truncate(0);
            }
        }
        if (contacts.get(start).bodyPart != contacts.get(end - 1).bodyPart) {
            Pool<Corner> whole = outline.of(corners, resolution);
            corners.truncate(0);
            keepWithinMargin(whole, points, margin);
        }
    }

    /** A contact on an edge may have a second point on a side that falls away, under the face that it has joined. */
    private boolean isBeneathPlane(PatchPoints points, int point, PartContact contact) {
        points.position(point, position).addScaled(contact.point, -1);
        return -position.dot(contact.normal) > contact.tolerance + contact.normalError * position.manhattanLength();
    }

    private void keepWithinMargin(Pool<Corner> from, PatchPoints points, double margin) {
        for (int i = 0; i < from.size(); i++) {
            Corner corner = from.get(i);
            if (points.depth(corner.point) >= -margin - corner.contact().accuracy) {
                corners.add().set(corner);
            }
        }
    }

    private void keepFour() {
        int count = corners.size();
        if (count <= ManifoldResult.MAX_SIZE) {
            return;
        }
        if (uv.length < 2 * count) {
            uv = new double[4 * count];
        }
        for (int i = 0; i < count; i++) {
            uv[2 * i] = corners.get(i).u;
            uv[2 * i + 1] = corners.get(i).v;
        }
        position.set(FourCorners.OBLIQUE_X, FourCorners.OBLIQUE_Y, FourCorners.OBLIQUE_Z);
        FourCorners.pick(uv, count, position.dot(view.axisU), position.dot(view.axisV), picked);
        int kept = 0;
        for (int i = 0; i < count; i++) {
            if (i == picked[0] || i == picked[1] || i == picked[2] || i == picked[3]) {
                corners.swap(kept++, i);
            }
        }
        corners.truncate(kept);
    }

    private void write(PatchPoints points, double margin, double resolution, ManifoldResult out) {
        int carrier = cornerToCarryDepth(points, resolution);
        out.start(view.normal.x, view.normal.y, view.normal.z);
        out.body = deepest.contact().worldBody;
        for (int i = 0; i < corners.size(); i++) {
            Corner named = corners.get(i);
            Corner placed = i == carrier && !isAsDeep(named, points) ? deepest : named;
            double depth = max(
                    -margin,
                    min(points.depth(i == carrier ? deepest.point : named.point), points.depth(deepest.point)));
            points.position(placed.point, position).addScaled(placed.contact().normal, -depth / 2);
            int bodyFeature = PointIds.bodyFeature(named.contact(), points, named.point);
            int levelFeature = ids.levelFeature(named.contact(), points, named.point, view.normal, bodyFeature);
            out.add(position.x, position.y, position.z, depth, levelFeature, bodyFeature);
            out.setParts(i, placed.contact().levelPart, placed.contact().bodyPart);
        }
    }

    /**
     * A manifold must have the contact's full depth. Returns the corner that gets it: one that is as deep but for
     * rounding, or else a new one, or else the nearest, which moves to the deepest point and keeps its id. It returns
     * -1 if no corner needs it.
     */
    private int cornerToCarryDepth(PatchPoints points, double resolution) {
        int deepestCorner = 0, nearest = 0;
        for (int i = 1; i < corners.size(); i++) {
            Corner corner = corners.get(i);
            deepestCorner =
                    points.depth(corner.point) > points.depth(corners.get(deepestCorner).point) ? i : deepestCorner;
            nearest = deepest.squaredDistanceTo(corner) < deepest.squaredDistanceTo(corners.get(nearest)) ? i : nearest;
        }
        if (corners.size() > 0 && isAsDeep(corners.get(deepestCorner), points)) {
            return deepestCorner;
        }
        if (corners.size() == maxSize
                && points.depth(corners.get(deepestCorner).point)
                        >= points.depth(deepest.point) - deepest.contact().bulge) {
            // Only a nearly straight vertex is deeper. As on a single polygon, the two ends make the steadier base.
            return -1;
        }
        if (corners.size() == maxSize
                || (corners.size() > 0
                        && deepest.squaredDistanceTo(corners.get(nearest)) <= 4 * resolution * resolution)) {
            return nearest;
        }
        corners.add().set(deepest);
        return corners.size() - 1;
    }

    private boolean isAsDeep(Corner corner, PatchPoints points) {
        return points.depth(corner.point) >= points.depth(deepest.point) - deepest.contact().tolerance;
    }
}
