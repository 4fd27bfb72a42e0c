package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;

/**
 * Finds a contact on a real edge of a level, next to where that edge was cut. Each of the two parts there would push
 * the body off its own end. So the body is tested against the edge's whole line, which has no end.
 *
 * @param <C> the class of the cores, which must be 3D
 */
final class ExposedEdge<C> {
    // What the last successful search found.
    double depth;
    final MutableVec3 normal = new MutableVec3(), point = new MutableVec3();

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final C line;
    private final ContactResult contact = new ContactResult();
    private final MutableVec3 from = new MutableVec3(), to = new MutableVec3();
    private final MutableVec3 direction = new MutableVec3(), place = new MutableVec3();

    ExposedEdge(PartGeometry<C> geometry, Seams<C> seams) {
        this.geometry = geometry;
        this.seams = seams;
        line = geometry.newCore();
    }

    /** Returns whether the body is within the margin of an exposed edge of the part, and finds the shallowest. */
    boolean find(Part<C> part, C body, double margin) {
        depth = Double.POSITIVE_INFINITY;
        for (int face = 0, faces = geometry.faceCount(part.core); face < faces; face++) {
            for (int corner = 0, corners = geometry.cornerCount(part.core, face); corner < corners; corner++) {
                geometry.corner(part.core, face, corner, from);
                geometry.corner(part.core, face, (corner + 1) % corners, to);
                tryEdge(part, body, margin);
            }
        }
        return depth < Double.POSITIVE_INFINITY;
    }

    private void tryEdge(Part<C> part, C body, double margin) {
        double length = direction.set(to).addScaled(from, -1).length();
        if (length <= part.tolerance) {
            return;
        }
        direction.scale(1 / length);
        place.set(from).addScaled(direction, length / 2);
        geometry.setSegment(place, direction, length / 2 + 2 * geometry.size(body), line);
        if (!geometry.separate(line, body, margin, contact) || contact.penetration >= depth) {
            return;
        }
        direction.set(contact.normalX, contact.normalY, contact.normalZ);
        place.set(contact.pointX, contact.pointY, contact.pointZ);
        place.addScaled(direction, from.dot(direction) - place.dot(direction));
        double tolerance = seams.gapTolerance(part, body);
        if (geometry.top(part.core, direction) - from.dot(direction) <= tolerance
                && seams.holds(part, place, tolerance)
                && !seams.isEdgeCovered(part, place, direction, body)) {
            depth = contact.penetration;
            normal.set(direction);
            point.set(place);
        }
    }
}
