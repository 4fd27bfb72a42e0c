package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;

/**
 * Measures the depth of a body whose tip has gone through a thin floor at a slant. The tip may then lie beneath a part
 * that the body does not touch, while the parts that it does touch see only its flank.
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class SunkenTip<C> {
    /** The cosine, of 0.8 degrees, above which two faces may be one plane that rounding has bent. */
    private static final double SAME_PLANE_COSINE = 0.9999;

    private final PartGeometry<C> geometry;
    private final Seams<C> seams;
    private final PartContacts<C> contacts;
    private final MutableVec3 above = new MutableVec3(), up = new MutableVec3();

    SunkenTip(PartGeometry<C> geometry, Seams<C> seams, PartContacts<C> contacts) {
        this.geometry = geometry;
        this.seams = seams;
        this.contacts = contacts;
    }

    /** Adds a contact on the part above the body's lowest point, if that part carries on a touched face's plane. */
    void addContact(Part<C> touched, ExposedFace<C> face, Part<C> body, double margin) {
        geometry.lowestPoint(body.core, face.normal, above);
        above.addScaled(face.normal, face.overlap);
        if (seams.holds(body, above, 0)) {
            // Whichever part is there touches the body, and gets its own turn.
            return;
        }
        double gap = seams.gapTolerance(touched, body.core);
        Pool<Part<C>> around = seams.neighbours.partsAround(above, gap);
        for (int i = 0; i < around.size(); i++) {
            Part<C> part = around.get(i);
            int flush = faceNearlyAlong(part, face.normal);
            if (flush != Seams.NO_FACE && seams.holds(part, above, gap) && !geometry.intersects(part.core, body.core)) {
                geometry.faceNormal(part.core, flush, up);
                double overlap = geometry.top(part.core, up) - geometry.bottom(body.core, up);
                contacts.addOnLevelFace(part, body, flush, up, overlap, margin);
            }
        }
    }

    /** Returns the face that has about this normal, or {@link Seams#NO_FACE}. */
    private int faceNearlyAlong(Part<C> part, MutableVec3 normal) {
        for (int face = 0, count = geometry.faceCount(part.core); face < count; face++) {
            geometry.faceNormal(part.core, face, up);
            if (up.dot(normal) > SAME_PLANE_COSINE && seams.isUsable(part, face)) {
                return face;
            }
        }
        return Seams.NO_FACE;
    }
}
