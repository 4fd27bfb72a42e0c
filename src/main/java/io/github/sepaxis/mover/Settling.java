package io.github.sepaxis.mover;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Brings a character to rest among its contacts: out of whatever has moved into it, the clearance away from all that is
 * near, and on to the ground. It finds out whether there is ground, and whether the character is crushed.
 */
final class Settling {
    /** Each round pushes the character once. A push out of one thing seldom leads into more than two others. */
    private static final int MAX_ROUNDS = 8;

    /**
     * A push that is this many times as long as the overlap squeezes the character out of a wedge, which it must not.
     */
    private static final double MAX_LEVERAGE = 8;

    /** What a contact is to the character. */
    private enum Role {
        /** It keeps its clearance from it. */
        SURFACE,

        /** It may stay as close as it is. Pushing it off the edge of a step would make it creep. */
        EDGE_OF_STEP,

        /** It may stay as close as it is. A wall that it is leaving, or a one-way part, must not give it a nudge. */
        PASSED
    }

    private final Traveller traveller;
    private final Obstacles obstacles;
    private final Footing footing;
    private final MoverSettings settings;
    private final MoverState state;
    private final List<Role> roles = new ArrayList<>();
    private final Planes planes = new Planes();
    private final Vector push = new Vector(), sideways = new Vector();

    Settling(Traveller traveller, Obstacles obstacles, Footing footing, MoverSettings settings, MoverState state) {
        this.traveller = traveller;
        this.obstacles = obstacles;
        this.footing = footing;
        this.settings = settings;
        this.state = state;
    }

    /**
     * Returns whether it found ground, and if so has noted that.
     *
     * @param maxDrop how far the character may be lowered on to ground that is within its reach
     * @param displacement what the character was asked to do. If that leads up, ground that it leads away from does not
     *     count
     */
    boolean settle(double maxDrop, Vector displacement) {
        boolean wasCrushed = state.isCrushed;
        for (int round = 0; ; round++) {
            obstacles.findContacts(traveller.position);
            assignRoles(displacement);
            Touch ground = findGround(round == 0 ? maxDrop : 0, displacement), deepest = obstacles.deepestContact();
            double lift = ground == null ? 0 : liftAboveAllGround(round == 0 ? maxDrop : 0);
            double overlap = deepest == null ? 0 : Math.max(0, -deepest.gap);
            boolean canBeFreed =
                    round < MAX_ROUNDS && (findPush(lift, settings.clearance(), overlap) || findPush(lift, 0, overlap));
            if (overlap > 0 && deepest != null) {
                state.addHit(deepest);
            }
            if (canBeFreed && push.length() > settings.reach() - settings.clearance() / 2) {
                traveller.escape(push);
                continue;
            }
            state.isCrushed = !canBeFreed && overlap > settings.clearance();
            if (state.isCrushed && !wasCrushed && deepest != null) {
                state.crusher.copyFrom(deepest);
            }
            traveller.position.add(push, canBeFreed ? 1 : 0);
            if (ground != null) {
                footing.standOn(ground, traveller.position);
            }
            return ground != null;
        }
    }

    /** Returns a steep contact of the last call that the character leans on, or null. */
    @Nullable
    Touch steepContact() {
        for (int i = 0; i < obstacles.contacts.size(); i++) {
            Touch contact = obstacles.contacts.get(i);
            if (contact.gap <= settings.skin && settings.isSteep(contact.normal)) {
                return contact;
            }
        }
        return null;
    }

    private void assignRoles(Vector displacement) {
        roles.clear();
        double maxHeight = footing.highestStepFrom(traveller.position);
        for (int i = 0; i < obstacles.contacts.size(); i++) {
            Touch contact = obstacles.contacts.get(i);
            if (state.isGrounded() && footing.isEdgeOfStep(contact, maxHeight)) {
                roles.add(Role.EDGE_OF_STEP);
            } else {
                boolean isLeft = !settings.isWalkable(contact.normal) && leadsAway(displacement, contact);
                roles.add(isLeft || obstacles.oneWay.isOneWay(contact) ? Role.PASSED : Role.SURFACE);
            }
        }
    }

    /** Returns the contact that holds the character highest. Of those that about tie, it is the most level one. */
    private @Nullable Touch findGround(double maxDrop, Vector displacement) {
        Touch ground = null;
        double tie = settings.clearance() / 16;
        for (int i = 0; i < obstacles.contacts.size(); i++) {
            Touch contact = obstacles.contacts.get(i);
            if (!canCarry(contact, roles.get(i), maxDrop)
                    || (settings.leadsUp(displacement) && leadsAway(displacement, contact))) {
                continue;
            }
            double higher = ground == null ? Double.POSITIVE_INFINITY : liftOnto(contact) - liftOnto(ground);
            if (ground == null || higher > tie || (higher > -tie && isPreferred(contact, ground))) {
                ground = contact;
            }
        }
        return ground;
    }

    private static boolean leadsAway(Vector displacement, Touch contact) {
        return displacement.dot(contact.normal) > 1e-9 * displacement.length();
    }

    /** Beyond the skin only a face is sure to be under the character. It may fall past an edge. */
    private boolean canCarry(Touch contact, Role role, double maxDrop) {
        if (!settings.isWalkable(contact.normal)) {
            return role == Role.EDGE_OF_STEP && contact.gap <= settings.skin;
        }
        double mayDrop = Math.min(maxDrop, settings.reach() - settings.skin);
        return contact.gap <= settings.skin || (contact.isOnFace() && -liftOnto(contact) <= mayDrop);
    }

    /** A character that stands on two bodies stays with the one that it came from. */
    private boolean isPreferred(Touch contact, Touch other) {
        double moreLevel = contact.normal.dot(settings.up) - other.normal.dot(settings.up);
        return Math.abs(moreLevel) > 1e-6 ? moreLevel > 0 : contact.body == state.ground.body;
    }

    /**
     * Returns how far up the character must go to have its clearance from the ground. Going along the normal creeps.
     */
    private double liftOnto(Touch ground) {
        return settings.isWalkable(ground.normal)
                ? (settings.clearance() - ground.gap) / ground.normal.dot(settings.up)
                : 0;
    }

    /** Any slope or edge that the character came too close to would push it sideways, so it stays above them all. */
    private double liftAboveAllGround(double maxDrop) {
        double lift = -maxDrop;
        for (int i = 0; i < obstacles.contacts.size(); i++) {
            Touch contact = obstacles.contacts.get(i);
            if (roles.get(i) == Role.EDGE_OF_STEP) {
                lift = Math.max(
                        lift, Math.min(0, settings.clearance() - contact.gap) / contact.normal.dot(settings.up));
            } else if (settings.isWalkable(contact.normal)) {
                lift = Math.max(lift, liftOnto(contact));
            }
        }
        return Math.max(lift, settings.skin - settings.reach());
    }

    /** Sets {@link #push} to the nearest to a lift that gives a clearance from all contacts, if there is one. */
    private boolean findPush(double lift, double clearance, double overlap) {
        planes.clear();
        for (int i = 0; i < obstacles.contacts.size(); i++) {
            Touch contact = obstacles.contacts.get(i);
            double least = (roles.get(i) == Role.SURFACE ? clearance : 0) - contact.gap;
            planes.add(contact.normal, least);
            if (roles.get(i) == Role.SURFACE && settings.isSteep(contact.normal) && !contact.overlaps && least > 0) {
                // Otherwise, pressing against a steep slope would raise the character a little in every move.
                double level = sideways.set(contact.normal).flatten(settings.up).length();
                planes.add(sideways.normalize(), least / level);
            }
        }
        return planes.limit(push.set(settings.up).scale(lift))
                && push.length() <= Math.max(settings.reach(), MAX_LEVERAGE * overlap);
    }
}
