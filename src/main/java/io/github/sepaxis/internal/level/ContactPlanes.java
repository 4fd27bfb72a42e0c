package io.github.sepaxis.internal.level;

import static java.lang.Math.abs;
import static java.lang.Math.max;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.MutableVec3;
import java.util.Comparator;

/** Groups contacts by the plane that they lie on, as far as the rounding of their parts lets that be known. */
final class ContactPlanes {
    private static final Comparator<PartContact> MOST_EXACT_FIRST = (a, b) ->
            a.normalError != b.normalError ? Double.compare(a.normalError, b.normalError) : a.serial - b.serial;

    private ContactPlanes() {}

    /** Sets each contact's {@link PartContact#plane} to the contact on that plane whose normal is most exact. */
    static void assign(Pool<PartContact> contacts) {
        contacts.sort(MOST_EXACT_FIRST);
        // The first contact of each plane is moved to the front of the list.
        int planeCount = 0;
        for (int i = 0; i < contacts.size(); i++) {
            PartContact contact = contacts.get(i);
            int plane = 0;
            while (plane < planeCount && !liesOn(contact, contacts.get(plane))) {
                plane++;
            }
            if (plane == planeCount) {
                contacts.swap(i, planeCount++);
                contact.planeDepth = contact.depth;
            }
            contact.plane = contacts.get(plane);
            contact.plane.planeDepth = max(contact.plane.planeDepth, contact.depth);
        }
    }

    private static boolean liesOn(PartContact contact, PartContact plane) {
        MutableVec3 normal = plane.normal;
        double tilt = contact.toleratedTilt + plane.toleratedTilt;
        double x = contact.normal.x - normal.x, y = contact.normal.y - normal.y, z = contact.normal.z - normal.z;
        if (x * x + y * y + z * z > tilt * tilt) {
            return false;
        }
        x = contact.point.x - plane.point.x;
        y = contact.point.y - plane.point.y;
        z = contact.point.z - plane.point.z;
        double tolerance = max(contact.tolerance, plane.tolerance) + plane.toleratedTilt * (abs(x) + abs(y) + abs(z));
        return abs(x * normal.x + y * normal.y + z * normal.z) <= tolerance;
    }
}
