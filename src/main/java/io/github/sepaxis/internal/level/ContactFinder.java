package io.github.sepaxis.internal.level;

import io.github.sepaxis.internal.base.Pool;
import io.github.sepaxis.internal.composite.Part;
import io.github.sepaxis.internal.geometry.MutableVec3;
import io.github.sepaxis.internal.result.ContactResult;
import io.github.sepaxis.internal.result.ManifoldListResult;
import io.github.sepaxis.internal.tree.BoundsQuery;
import io.github.sepaxis.internal.tree.MutableBounds;
import org.jspecify.annotations.Nullable;

/**
 * Finds the manifolds of a body on a level, without ghost collisions. It takes four steps.
 *
 * <ol>
 *   <li>The narrow phase gives each pair of parts its own shortest way apart.
 *   <li>A contact that {@link Seams} calls a ghost is rebuilt on an exposed face, with its depth measured afresh.
 *   <li>{@link HiddenContacts} drops the contacts that lie beneath the surface on which the body already rests.
 *   <li>{@link ManifoldMerger} makes one manifold of all the contacts on one plane.
 * </ol>
 *
 * @param <C> the class of the cores, 2D or 3D
 */
final class ContactFinder<C> {
    /**
     * How ghosts are replaced. The policies are tried in order until one leaves a contact, so an overlap is always
     * reported.
     */
    private enum Policy {
        /** Rebuild it on a face whose plane the body straddles. */
        REBUILD,
        /** Rebuild it on an exposed edge. The body crosses one where it was cut, and has no corner over a face. */
        REBUILD_ON_EDGE,

        /** Replace them all by the shortest straight way out. The body is convex, and wholly buried in solids. */
        DIG_OUT,

        /** Rebuild it on any exposed face. The body is buried, and has many parts. */
        REBUILD_FROM_WITHIN,
        /** Keep it. The body touches no part that has an exposed face. */
        KEEP
    }

    /** A depth counts as overstated if it is this many times as long as a way out. Bumpy ground stays well below it. */
    private static final double OVERSTATED = 2;

    private static final Policy[] POLICIES = Policy.values();

    private final PartGeometry<C> geometry;
    private final Seams<C> levelSeams, bodySeams;
    private final Sides<C> sides;
    private final PartPairs<C> pairs;
    private final PartContacts<C> contacts;
    private final ExposedFace<C> levelFace, bodyFace;
    private final ExposedEdge<C> levelEdge;
    private final SunkenTip<C> sunkenTip;
    private final HiddenContacts hiddenContacts = new HiddenContacts();
    private final ManifoldMerger merger;

    private final ContactResult own = new ContactResult();
    private final MutableBounds bounds = new MutableBounds();
    private final MutableVec3 normal = new MutableVec3(), point = new MutableVec3();
    private final MutableVec3 bodyNormal = new MutableVec3(), bodyPoint = new MutableVec3();

    private @Nullable WayOut<C> wayOut;

    // The query that is under way.
    private double margin;
    private Policy policy = Policy.REBUILD;

    /** The greatest depth of any pair by itself, or negative infinity if none is within the margin. */
    private double deepestOwn;

    ContactFinder(PartGeometry<C> geometry) {
        this.geometry = geometry;
        levelSeams = new Seams<>(geometry);
        bodySeams = new Seams<>(geometry);
        sides = new Sides<>(geometry);
        merger = new ManifoldMerger(geometry.dimensions());
        contacts = new PartContacts<>(geometry);
        levelFace = new ExposedFace<>(geometry, levelSeams);
        bodyFace = new ExposedFace<>(geometry, bodySeams);
        levelEdge = new ExposedEdge<>(geometry, levelSeams);
        sunkenTip = new SunkenTip<>(geometry, levelSeams, contacts);
        pairs = new PartPairs<>(geometry, this::collide);
    }

    /** Fills {@code out}, with the level as shape A. Returns whether there is any manifold. */
    boolean find(PartSource<C> level, PlacedShape<C> body, double margin, ManifoldListResult out) {
        this.margin = margin;
        levelSeams.setSource(level);
        bodySeams.setSource(body);
        out.clear();
        for (Policy next : POLICIES) {
            policy = next;
            contacts.clear();
            if (policy == Policy.DIG_OUT) {
                out.dependsOnFarParts |= digOut(level, body);
            } else if (policy != Policy.REBUILD_ON_EDGE || geometry.dimensions() == 3) {
                collideAllPairs(level, body);
                if (deepestOwn == Double.NEGATIVE_INFINITY) {
                    return false;
                }
                out.dependsOnFarParts |= dropOverstatedContacts(level, body);
            }
            ContactPlanes.assign(contacts.list);
            if (hiddenContacts.hide(contacts.list, contacts.points)) {
                break;
            }
        }
        merger.merge(contacts.list, contacts.points, margin, out);
        return true;
    }

    private boolean digOut(PartSource<C> level, PlacedShape<C> body) {
        if (body.hasSeams() || !wayOut().findFromWithin(level, body.onlyPart().core)) {
            return false;
        }
        wayOut().addContact(level, body.onlyPart(), contacts);
        return true;
    }

    /**
     * A rebuilt contact treats its face as a whole plane, and near a sharp edge of the level that can make it far too
     * deep. So a rebuilt contact is dropped if it is deeper than the nearest pair of a body that touches nothing, or
     * more than twice as deep as a real way out. Returns whether it looked for one.
     */
    private boolean dropOverstatedContacts(PartSource<C> level, PlacedShape<C> body) {
        if (deepestOwn < 0) {
            contacts.dropRebuiltDeeperThan(deepestOwn);
            return false;
        }
        double deepest = contacts.deepestRebuilt();
        if (body.hasSeams() || deepest <= OVERSTATED * deepestOwn) {
            return false;
        }
        if (wayOut().findWithin(deepest / OVERSTATED, level, body.onlyPart().core)) {
            contacts.dropRebuiltDeeperThan(OVERSTATED * wayOut().distance);
            if (!contacts.hasOverlap()) {
                wayOut().addContact(level, body.onlyPart(), contacts);
            }
        }
        return true;
    }

    private WayOut<C> wayOut() {
        if (wayOut == null) {
            wayOut = new WayOut<>(geometry);
        }
        return wayOut;
    }

    private void collideAllPairs(PartSource<C> level, PlacedShape<C> body) {
        deepestOwn = Double.NEGATIVE_INFINITY;
        if (body.hasSeams()) {
            pairs.visitNear(level, body, margin);
            return;
        }
        // The parts near a convex body are also the neighbours that the seams will be judged by.
        Part<C> bodyPart = body.onlyPart();
        geometry.bounds(bodyPart.core, bounds);
        Pool<Part<C>> near =
                levelSeams.neighbours.remember(bounds.setExpanded(bounds, margin), geometry.boundsKind(bodyPart.core));
        for (int i = 0; i < near.size(); i++) {
            collide(near.get(i), bodyPart);
        }
    }

    private double collide(Part<C> level, Part<C> body) {
        if (sides.ignores(level, body) || !geometry.separate(level.core, body.core, margin, own)) {
            return BoundsQuery.GO_ON;
        }
        deepestOwn = Math.max(deepestOwn, own.penetration);
        normal.set(own.normalX, own.normalY, own.normalZ);
        point.set(own.pointX, own.pointY, own.pointZ);
        point.addScaled(normal, geometry.top(level.core, normal) - point.dot(normal));
        int face = levelSeams.faceAlong(level, normal);
        if (face != Seams.NO_FACE) {
            geometry.faceNormal(level.core, face, normal);
        }
        boolean isGhost = policy != Policy.KEEP
                && (isGhost(levelSeams, level, face, point, normal, body)
                        || isGhostOfBody(level, body, point, normal, own.penetration));
        if (isGhost && policy == Policy.REBUILD_ON_EDGE) {
            rebuildOnEdge(level, body);
        } else if (isGhost) {
            rebuildOnLevel(level, body);
            rebuildOnBody(level, body);
        } else {
            contacts.addOwn(level, body, face, normal, point, own.penetration, margin);
        }
        return BoundsQuery.GO_ON;
    }

    private boolean isGhostOfBody(
            Part<C> level, Part<C> body, MutableVec3 onLevel, MutableVec3 towardsBody, double depth) {
        if (!bodySeams.exist()) {
            return false;
        }
        bodyNormal.set(towardsBody).scale(-1);
        bodyPoint.set(onLevel).addScaled(towardsBody, -depth);
        return isGhost(bodySeams, body, bodySeams.faceAlong(body, bodyNormal), bodyPoint, bodyNormal, level);
    }

    /** A triangle has no inside for a neighbour to lie against, so its faces are never ghosts. */
    private boolean isGhost(
            Seams<C> seams, Part<C> part, int face, MutableVec3 at, MutableVec3 outwards, Part<C> other) {
        return face == Seams.NO_FACE
                ? seams.pushesUnderground(part, outwards) || seams.isEdgeCovered(part, at, outwards, other.core)
                : !part.isSurface
                        && !seams.isFaceExposed(part, face, other.core)
                        && !seams.isFaceExposedAt(part, at, outwards, other.core);
    }

    /** Replaces a ghost by the contact on the level's exposed face that overlaps least. */
    private void rebuildOnLevel(Part<C> level, Part<C> body) {
        if (levelFace.find(level, body.core, policy == Policy.REBUILD)) {
            PartContact contact =
                    contacts.addOnLevelFace(level, body, levelFace.face, levelFace.normal, levelFace.overlap, margin);
            if ((contact == null || !contact.clearsPlane) && levelFace.overlap > 0) {
                sunkenTip.addContact(level, levelFace, body, margin);
            }
            if (contact != null
                    && bodySeams.exist()
                    && policy == Policy.REBUILD
                    && (!contact.clearsPlane
                            || isGhostOfBody(level, body, contact.point, contact.normal, contact.depth))) {
                contact.demote();
            }
        }
    }

    private void rebuildOnEdge(Part<C> level, Part<C> body) {
        if (levelEdge.find(level, body.core, margin)
                && !isGhostOfBody(level, body, levelEdge.point, levelEdge.normal, levelEdge.depth)) {
            contacts.addOnePoint(level, body, levelEdge.normal, levelEdge.point, levelEdge.depth);
        }
    }

    /** If both shapes have seams, either may be the flat one that the other rests on, so each gets its turn. */
    private void rebuildOnBody(Part<C> level, Part<C> body) {
        if (bodySeams.exist() && bodyFace.find(body, level.core, policy == Policy.REBUILD)) {
            normal.set(bodyFace.normal).scale(-1);
            PartContact contact = contacts.addOnBodyFace(level, body, bodyFace.face, normal, bodyFace.overlap, margin);
            if (contact != null
                    && policy == Policy.REBUILD
                    && (!contact.clearsPlane
                            || isGhost(
                                    levelSeams,
                                    level,
                                    levelSeams.faceAlong(level, normal),
                                    contact.point,
                                    normal,
                                    body))) {
                contact.demote();
            }
        }
    }
}
