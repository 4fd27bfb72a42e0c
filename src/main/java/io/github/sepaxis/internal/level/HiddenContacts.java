package io.github.sepaxis.internal.level;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.PatchPoints;
import java.util.Comparator;

/**
 * Drops the contacts that lie beneath a surface on which the body already rests.
 *
 * <p>A crate that has sunk a little into a table also meets the inside of the table's side, when it reaches the rim. That
 * is a real face, but lifting the crate out of the top takes it clear of that face too. So one contact <i>hides</i>
 * another if resolving it parts all of the other's points as well. Where two would hide each other, the shallower stays.
 */
final class HiddenContacts {
    /**
     * The cosine, of 26 degrees, above which a pair's own contact stays although it is hidden. It pushes the same way as
     * the contact that hides it, so it catches on nothing, and without it a crate would rock on bumpy ground.
     */
    private static final double SAME_WAY_COSINE = 0.9;

    private static final Comparator<PartContact> DEEPEST_FIRST =
            (a, b) -> a.depth != b.depth ? Double.compare(b.depth, a.depth) : a.serial - b.serial;

    /** For each plane that can hide contacts, the index of the deepest contact on it. */
    private final IntList hiders = new IntList();

    /** Sets {@link PartContact#isHidden}, and returns whether any contact is left. They must have their planes. */
    boolean hide(Pool<PartContact> contacts, PatchPoints points) {
        contacts.sort(DEEPEST_FIRST);
        hiders.size = 0;
        for (int i = 0; i < contacts.size(); i++) {
            PartContact contact = contacts.get(i);
            if (contact.clearsPlane && contact.plane.hiders++ == 0) {
                hiders.add(i);
            }
        }
        for (int i = 0; i < contacts.size(); i++) {
            PartContact contact = contacts.get(i);
            contact.isHidden = !contact.onlyAddsPoints && isHidden(contact, contacts, points);
            contact.plane.hiders -= contact.isHidden && contact.clearsPlane ? 1 : 0;
        }
        boolean isAnyLeft = false;
        for (int i = 0; i < contacts.size(); i++) {
            PartContact contact = contacts.get(i);
            // A plane that stays keeps all its points, as it would if it were one face.
            contact.isHidden = contact.plane.hiders == 0 && (contact.isHidden || contact.onlyAddsPoints);
            isAnyLeft |= !contact.isHidden;
        }
        return isAnyLeft;
    }

    private boolean isHidden(PartContact contact, Pool<PartContact> contacts, PatchPoints points) {
        for (int i = 0; i < hiders.size; i++) {
            PartContact hider = contacts.get(hiders.get(i));
            if (hider.plane != contact.plane && hider.plane.hiders > 0 && hides(hider, contact, points)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The level's points must be behind the hider's plane, and the body's no deeper behind it than the hider's are. A gap
     * needs no resolving, so it hides no overlap.
     */
    private static boolean hides(PartContact hider, PartContact contact, PatchPoints points) {
        MutableVec3 normal = hider.plane.normal;
        double tolerance = max(hider.tolerance, contact.tolerance);
        if (hider.depth < -tolerance && contact.depth > tolerance) {
            return false;
        }
        double cosine = normal.dot(contact.normal), planeHeight = normal.dot(hider.point);
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = contact.firstPoint; i < contact.endPoint; i++) {
            double onLevel = points.height(i, normal) - planeHeight, onBody = onLevel - points.depth(i) * cosine;
            if (onLevel > tolerance || (onBody < -hider.depth - tolerance && contact.bodyPart != hider.bodyPart)) {
                return false;
            }
            highest = max(highest, onLevel);
        }
        // An edge that lies in the plane is only the rim of a crack, and adds no support.
        boolean addsSupport = contact.isOnFace || highest < -tolerance;
        return contact.isRebuilt || cosine <= SAME_WAY_COSINE || !addsSupport;
    }
}
