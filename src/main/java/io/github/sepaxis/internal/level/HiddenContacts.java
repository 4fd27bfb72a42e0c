package io.github.sepaxis.internal.level;

import static java.lang.Math.max;

import io.github.sepaxis.internal.base.IntList;
import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.geometry.PatchPoints;
import java.util.Comparator;

/**
 * Drops the contacts that lie beneath a surface on which the body already rests.
 *
 * <p>A crate that has sunk a little into a table also meets the inside of the table's side, when it reaches the rim.
 * That is a real face, but lifting the crate out of the top takes it clear of that face too. So one contact
 * <i>hides</i> another if pushing the body out of the first also separates every point of the second. A plane goes only
 * if all its contacts are hidden, as it would if it were one face. Where two planes would hide each other, the
 * shallower stays.
 */
final class HiddenContacts {
    /**
     * The cosine, of 26 degrees, above which a pair's own contact stays although it is hidden. It pushes the same way
     * as the contact that hides it, so it catches on nothing, and without it a crate would rock on bumpy ground.
     */
    private static final double SAME_WAY_COSINE = 0.9;

    private static final Comparator<PartContact> DEEPEST_PLANE_FIRST =
            (a, b) -> a.plane.planeDepth != b.plane.planeDepth
                    ? Double.compare(b.plane.planeDepth, a.plane.planeDepth)
                    : a.plane != b.plane
                            ? a.plane.serial - b.plane.serial
                            : a.depth != b.depth ? Double.compare(b.depth, a.depth) : a.serial - b.serial;

    /** For each plane that can hide contacts, the index of the deepest contact that clears it. */
    private final IntList hiders = new IntList();

    private final MutableVec3 corner = new MutableVec3();

    /** Sets {@link PartContact#isHidden}, and returns whether any contact is left. They must have their planes. */
    boolean hide(Pool<PartContact> contacts, PatchPoints points) {
        contacts.sort(DEEPEST_PLANE_FIRST);
        findHiders(contacts);
        boolean isAnyLeft = false;
        for (int start = 0, end = 0; start < contacts.size(); start = end) {
            PartContact plane = contacts.get(start).plane;
            boolean stays = false;
            for (; end < contacts.size() && contacts.get(end).plane == plane; end++) {
                PartContact contact = contacts.get(end);
                stays = stays || !(contact.onlyAddsPoints || isHidden(contact, contacts, points));
            }
            for (int i = start; i < end; i++) {
                contacts.get(i).isHidden = !stays;
            }
            isAnyLeft |= stays;
        }
        return isAnyLeft;
    }

    private void findHiders(Pool<PartContact> contacts) {
        hiders.size = 0;
        for (int i = 0; i < contacts.size(); i++) {
            PartContact contact = contacts.get(i);
            contact.isHidden = false;
            if (contact.clearsPlane
                    && (hiders.size == 0 || contacts.get(hiders.get(hiders.size - 1)).plane != contact.plane)) {
                hiders.add(i);
            }
        }
    }

    private boolean isHidden(PartContact contact, Pool<PartContact> contacts, PatchPoints points) {
        for (int i = 0; i < hiders.size; i++) {
            PartContact hider = contacts.get(hiders.get(i));
            if (hider.plane != contact.plane && !hider.isHidden && hides(hider, contact, points)) {
                return true;
            }
        }
        return false;
    }

    /**
     * The level's points must be behind the hider's plane, and the body's no deeper behind it than the hider's are. A
     * gap needs no resolving, so it hides no overlap.
     */
    private boolean hides(PartContact hider, PartContact contact, PatchPoints points) {
        MutableVec3 normal = hider.plane.normal;
        double tolerance = max(hider.tolerance, contact.tolerance);
        if (hider.depth < -tolerance && contact.depth > tolerance) {
            return false;
        }
        double cosine = normal.dot(contact.normal), planeHeight = normal.dot(hider.point);
        if (cosine < -SAME_WAY_COSINE
                && contact.bodyPart != hider.bodyPart
                && contact.depth > 0
                && contact.bodyHeight > 2 * hider.plane.planeDepth + tolerance) {
            // Pushing one of the body's parts out through a thin surface would not free a taller part that crosses it
            // too.
            return false;
        }
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = contact.firstPoint; i < contact.endPoint; i++) {
            double onLevel = points.height(i, normal) - planeHeight, onBody = onLevel - points.depth(i) * cosine;
            if (onLevel > tolerance + contact.pointError
                    || (onBody < -hider.depth - tolerance && contact.bodyPart != hider.bodyPart)) {
                return false;
            }
            highest = max(highest, onLevel);
        }
        // An edge that lies in the plane is only the rim of a crack, unless its triangle rises in front of the plane.
        for (int i = contact.endPoint; i < contact.endCorner && highest >= -tolerance; i++) {
            points.position(i, corner).addScaled(hider.point, -1);
            if (corner.dot(normal) > tolerance + hider.plane.toleratedTilt * corner.manhattanLength()) {
                return false;
            }
        }
        boolean addsSupport = contact.isOnFace || highest < -tolerance;
        return contact.isRebuilt || cosine <= SAME_WAY_COSINE || !addsSupport;
    }
}
