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
 * <p>A crate that has sunk a little into a table also meets the inside of the table's side, when it reaches the rim.
 * That is a real face, but lifting the crate out of the top takes it clear of that face too. So one contact
 * <i>hides</i> another if resolving it leaves the body wholly in front of its plane, and all of the other's points lie
 * behind that plane. Where two would hide each other, the shallower one stays.
 */
final class HiddenContacts {
    /**
     * The cosine, of 26 degrees, above which a pair's own contact stays although it is hidden. It pushes the same way
     * as the contact that hides it, so it catches on nothing, and without it a crate would rock on bumpy ground.
     */
    private static final double SAME_WAY_COSINE = 0.9;

    private static final Comparator<PartContact> BY_BODY_PART =
            (a, b) -> a.bodyPart != b.bodyPart ? Long.compare(a.bodyPart, b.bodyPart) : deepestFirst(a, b);

    private static final Comparator<PartContact> BY_LEVEL_PART = (a, b) -> a.levelBody != b.levelBody
            ? Integer.compare(a.levelBody, b.levelBody)
            : a.levelPart != b.levelPart ? Long.compare(a.levelPart, b.levelPart) : deepestFirst(a, b);

    /** For each plane that can hide contacts, the index of one contact on it. */
    private final IntList hiders = new IntList();

    private static int deepestFirst(PartContact a, PartContact b) {
        return a.depth != b.depth ? Double.compare(b.depth, a.depth) : a.serial - b.serial;
    }

    /** Sets {@link PartContact#isHidden}, but never on all contacts. They must have their planes. */
    void hide(Pool<PartContact> contacts, PatchPoints points, boolean bodyHasSeams) {
        hideOnOneSide(contacts, points, false);
        if (bodyHasSeams) {
            hideOnOneSide(contacts, points, true);
        }
    }

    /** The level's surface hides contacts from one part of the body at a time, and the other way round. */
    private void hideOnOneSide(Pool<PartContact> contacts, PatchPoints points, boolean isOnBody) {
        contacts.sort(isOnBody ? BY_LEVEL_PART : BY_BODY_PART);
        for (int start = 0, end = 0; start < contacts.size(); start = end) {
            while (end < contacts.size() && meetSamePart(contacts.get(start), contacts.get(end), isOnBody)) {
                end++;
            }
            findHiders(contacts, start, end);
            for (int i = start; i < end; i++) {
                PartContact contact = contacts.get(i);
                if (!contact.isHidden && isHidden(contact, contacts, points, isOnBody)) {
                    contact.isHidden = true;
                    contact.plane.hiders -= contact.clearsPlane ? 1 : 0;
                }
            }
        }
    }

    private static boolean meetSamePart(PartContact a, PartContact b, boolean isOnBody) {
        return isOnBody ? a.levelPart == b.levelPart && a.levelBody == b.levelBody : a.bodyPart == b.bodyPart;
    }

    private void findHiders(Pool<PartContact> contacts, int start, int end) {
        for (int i = start; i < end; i++) {
            contacts.get(i).plane.hiders = 0;
        }
        hiders.size = 0;
        for (int i = start; i < end; i++) {
            PartContact contact = contacts.get(i);
            if (contact.clearsPlane && !contact.isHidden && contact.plane.hiders++ == 0) {
                hiders.add(i);
            }
        }
    }

    private boolean isHidden(PartContact contact, Pool<PartContact> contacts, PatchPoints points, boolean isOnBody) {
        for (int i = 0; i < hiders.size; i++) {
            PartContact hider = contacts.get(hiders.get(i));
            if (hider.plane != contact.plane && hider.plane.hiders > 0 && hides(hider, contact, points, isOnBody)) {
                return true;
            }
        }
        return false;
    }

    private static boolean hides(PartContact hider, PartContact contact, PatchPoints points, boolean isOnBody) {
        MutableVec3 normal = hider.plane.normal;
        double tolerance = max(hider.tolerance, contact.tolerance);
        double cosine = normal.dot(contact.normal), height = normal.dot(hider.point);
        double greatestRise = Double.NEGATIVE_INFINITY;
        for (int i = contact.firstPoint; i < contact.endPoint && greatestRise <= tolerance; i++) {
            double onLevel = points.height(i, normal) - height;
            // Each point of the body is its depth beneath the level's, and the body's surface faces against the normal.
            greatestRise = max(greatestRise, isOnBody ? points.depth(i) * cosine - hider.depth - onLevel : onLevel);
        }
        // An edge that lies in the plane is only the rim of a crack, and adds no support.
        boolean addsSupport = contact.isOnFace || greatestRise < -tolerance;
        return greatestRise <= tolerance && (contact.isRebuilt || cosine <= SAME_WAY_COSINE || !addsSupport);
    }
}
