package io.github.sepaxis.mover;

import java.util.Objects;

/**
 * The algorithm behind both character movers. A move has these steps:
 *
 * <ol>
 *   <li>A character that has been put somewhere new is pushed out of what it overlaps. Otherwise its platform carries
 *   it ({@link Ride}).
 *   <li>It rises, if the displacement leads up.
 *   <li>It walks the level part ({@link Walker}, {@link Stairs}).
 *   <li>It snaps to the ground or falls, and comes to rest ({@link Settling}).
 * </ol>
 *
 * <p>Moving up, sideways and down apart is what keeps gravity from making it creep down a slope.
 */
final class Mover {
    /** A long walk is cut into legs as long as the character is wide, so that it follows the ground, but no more. */
    private static final int MAX_LEGS = 32;

    /** A leg that loses the ground is halved down to this fraction of the width. */
    private static final double SHORTEST_LEG = 0.125;

    /** Far enough from the limit of 1e30 for a shape, and a sweep that looks ahead, to stay within it. */
    private static final double MAX_DISTANCE = 1e29;

    final MoverSettings settings;
    final MoverState state = new MoverState();
    final Obstacles obstacles;

    private final Surroundings surroundings;
    private final Traveller traveller;
    private final Footing footing;
    private final Walker walker;
    private final Settling settling;
    private final Ride ride;
    private final Planes velocityLimits = new Planes();
    private final Vector wanted = new Vector(), level = new Vector(), start = new Vector(), scratch = new Vector();
    private final Vector noDisplacement = new Vector(), legStart = new Vector(), clipped = new Vector();
    private final MoverState stateAtStart = new MoverState();

    Mover(Surroundings surroundings, MoverSettings settings) {
        this.surroundings = surroundings;
        this.settings = settings;
        obstacles = new Obstacles(surroundings, settings, state);
        traveller = new Traveller(obstacles, settings, state);
        footing = new Footing(surroundings, settings, state);
        walker = new Walker(traveller, obstacles, footing, settings, state);
        settling = new Settling(traveller, obstacles, footing, settings, state);
        ride = new Ride(surroundings, traveller, obstacles, settings, state);
        state.owner = this;
        state.leaveGround(settings.up);
    }

    void move(double x, double y, double z) {
        settings.requireVector("displacement", x, y, z);
        surroundings.prepare();
        surroundings.readPosition(traveller.position);
        if (traveller.position.length() > 5 * MAX_DISTANCE) {
            throw new IllegalStateException("the body is over 5e29 from the origin, which is the limit: move it back");
        }
        // No level is that large, and a shorter displacement in the same direction cannot leave the range of positions.
        wanted.set(x, y, z).scale(Math.min(1, MAX_DISTANCE / Math.max(1, wanted.length())));

        begin();
        if (!isCrusherPastTheMiddle()) {
            travelFromAFreeStart();
        }
        obstacles.forgetClearedParts(traveller.position);
        surroundings.setPosition(traveller.position);
        state.position.set(traveller.position);
        state.hasMoved = true;
        ride.rememberGround();
    }

    boolean dropThrough() {
        surroundings.prepare();
        surroundings.readPosition(traveller.position);
        if (state.isGrounded() && obstacles.oneWay.isOneWay(state.ground) && !wasTeleported()) {
            // The platform may have moved away since the last move, so the contacts would not show it.
            obstacles.oneWay.dropThrough(state.ground, state.groundPose);
            state.leaveGround(settings.up);
            return true;
        }
        obstacles.findContacts(traveller.position);
        for (int i = 0; i < obstacles.contacts.size(); i++) {
            Touch contact = obstacles.contacts.get(i);
            if (obstacles.oneWay.isOneWay(contact) && contact.gap <= settings.skin) {
                obstacles.oneWay.dropThrough(contact);
                return true;
            }
        }
        return false;
    }

    /** Returns a vector that is valid until the next call. */
    Vector clipVelocity(double x, double y, double z) {
        settings.requireVector("velocity", x, y, z);
        velocityLimits.clear();
        velocityLimits.addAll(state.stops);
        if (state.isGrounded()) {
            velocityLimits.add(settings.up, 0);
        }
        velocityLimits.limit(clipped.set(x, y, z));
        return clipped;
    }

    /** Returns whether the obstacles' contacts, which are those of another shape, leave it room. */
    boolean doContactsLeaveRoom() {
        for (int i = 0; i < obstacles.contacts.size(); i++) {
            Touch contact = obstacles.contacts.get(i);
            if (contact.gap < -settings.clearance() && !obstacles.oneWay.isOneWay(contact)) {
                return false;
            }
        }
        return true;
    }

    void restoreState(MoverState saved) {
        if (Objects.requireNonNull(saved, "state").owner != this) {
            throw new IllegalArgumentException("state is " + (saved.owner == null ? "empty" : "another mover's")
                    + ": pass one that this mover's saveState has filled");
        }
        state.copyFrom(saved);
    }

    Touch hit(int index) {
        if (index < 0 || index >= state.hits.size()) {
            throw new IndexOutOfBoundsException(
                    "index is " + index + ", but there are " + state.hits.size() + " hits: stay below hitCount()");
        }
        return state.hits.get(index);
    }

    private void begin() {
        state.clearHits();
        state.platformMotion.setZero();
        state.platformTurn = 0;
        if (settings.isTopDown) {
            state.leaveGround(settings.up);
        }
        if (!state.hasMoved || wasTeleported()) {
            arrive();
        } else {
            obstacles.forgetClearedParts(traveller.position);
            ride.carry();
            // Being carried into a wall stops no velocity of the character's own.
            state.stops.clear();
        }
    }

    /** A game may round the position, or lower it to crouch, and that must not lose the ground. */
    private boolean wasTeleported() {
        double rise = scratch.set(traveller.position).add(state.position, -1).dot(settings.up);
        return Math.abs(rise) > settings.height / 2
                || scratch.flatten(settings.up).length() > settings.width / 2;
    }

    /** Only a character that was put here may leave an overlap by any way. Later that could take it through a wall. */
    private void arrive() {
        state.leaveGround(settings.up);
        state.isCrushed = false;
        state.passedParts.clear();
        obstacles.forgetClearedParts(traveller.position);
        if (!settling.settle(0, noDisplacement) || state.isCrushed) {
            state.leaveGround(settings.up);
        }
        surroundings.setPosition(traveller.position);
        if (state.isCrushed && surroundings.pushOut(scratch)) {
            traveller.position.add(scratch, 1);
            settling.settle(0, noDisplacement);
        }
    }

    /**
     * The shortest way out of a body that has pressed far enough is through it, and the character must not take that.
     */
    private boolean isCrusherPastTheMiddle() {
        if (!state.isCrushed) {
            return false;
        }
        obstacles.findContacts(traveller.position);
        Touch deepest = obstacles.deepestContact();
        if (deepest == null
                || deepest.body != state.crusher.body
                || deepest.gap >= -settings.clearance()
                || deepest.normal.dot(state.crusher.normal) > 0.5) {
            return false;
        }
        state.leaveGround(settings.up);
        state.addHit(state.crusher);
        // It is held fast, so neither gravity nor its own push may build up until it is let go.
        state.stops.addBothWays(settings.up);
        state.stops.addBothWays(state.crusher.normal);
        return true;
    }

    /** Something has seldom moved into the character, so that is looked into only if a sweep starts inside it. */
    private void travelFromAFreeStart() {
        start.set(traveller.position);
        stateAtStart.copyFrom(state);
        obstacles.hasSeenOverlap = false;
        travel();
        if (obstacles.hasSeenOverlap && wanted.length() > 0) {
            traveller.position.set(start);
            state.copyFrom(stateAtStart);
            settling.settle(0, noDisplacement);
            travel();
        }
    }

    private void travel() {
        if (settings.isTopDown) {
            traveller.slide(wanted);
            settling.settle(0, noDisplacement);
            return;
        }
        double rise = wanted.dot(settings.up);
        level.set(wanted).flatten(settings.up);
        if (level.length() < 1e-14 * Math.abs(rise)) {
            level.setZero();
        }
        if (settings.leadsUp(wanted)) {
            jump(rise);
        } else {
            walkAndLand(Math.max(0, -rise));
        }
        if (state.isGrounded()) {
            state.addHit(state.ground);
        }
    }

    private void jump(double rise) {
        if (settings.oneWayMask != 0) {
            // No sweep upwards meets a one-sided platform that has caught up from below.
            settling.settle(0, wanted);
            state.droppedParts.emptyInto(state.passedParts);
        }
        state.leaveGround(settings.up);
        traveller.slide(scratch.set(settings.up).scale(rise));
        obstacles.oneWay.hasRisen = true;
        walker.walk(level, false);
        if (!settling.settle(0, wanted)) {
            leaveGround();
        }
        obstacles.oneWay.hasRisen = false;
    }

    private void walkAndLand(double fall) {
        boolean wasGrounded = state.isGrounded();
        double left = wasGrounded ? walkOnFoot(fall) : 1;
        if (!state.isGrounded()) {
            walker.walk(level.scale(left), false);
            // Only a fall can tell whether steep slopes still hold the character between them.
            fall(wasGrounded && fall == 0 && settling.steepContact() != null ? settings.clearance() : fall);
        }
    }

    /**
     * Walks in legs and snaps to the ground after each. Returns the share of the walk that is left when it loses that.
     */
    private double walkOnFoot(double fall) {
        double length = level.length(), share = 1 / Math.max(1, Math.min(MAX_LEGS, Math.ceil(length / settings.width)));
        double left = 1, leastShare = Math.max(share / 8, SHORTEST_LEG * settings.width / length);
        while (left > 0 && state.isGrounded()) {
            double leg = left < 1.001 * share ? left : share;
            legStart.set(traveller.position);
            walker.walk(scratch.set(level).scale(leg), true);
            obstacles.forgetClearedParts(traveller.position);
            // Following a ramp past its crest leaves the character in the air, by no more than it has risen.
            double risen = Math.max(0, traveller.position.dot(settings.up) - legStart.dot(settings.up));
            if (snap(settings.snapDistance + risen, leg == left ? fall : 0)) {
                left -= leg;
            } else if (leg > leastShare) {
                // The leg may have crossed several stairs, each of which is within the snap distance.
                traveller.position.set(legStart);
                share = leg / 2;
            } else {
                left -= leg;
                state.leaveGround(settings.up);
            }
        }
        return left;
    }

    /** Returns whether there is ground within a distance, or within the fall, and if so puts the character on it. */
    private boolean snap(double distance, double fall) {
        double drop = Math.max(distance + settings.clearance(), fall);
        if (settling.settle(drop, wanted)) {
            return true;
        }
        double maxHeight = footing.highestStepFrom(scratch.set(traveller.position));
        Touch hit = obstacles.hit;
        if (traveller.sink(drop) == Traveller.FREE
                || !(settings.isWalkable(hit.normal) || footing.isEdgeOfStep(hit, maxHeight))) {
            traveller.position.set(scratch);
            return false;
        }
        footing.standOn(hit, traveller.position);
        settling.settle(0, wanted);
        return true;
    }

    private void fall(double distance) {
        boolean isHeld = traveller.fall(distance);
        if (isHeld) {
            footing.standOn(obstacles.hit, traveller.position);
            if (!settings.isWalkable(state.ground.normal)) {
                // Slopes that are too steep hold it between them, and it must be able to jump out.
                state.ground.normal.set(settings.up);
                state.ground.faceNormal.set(settings.up);
            }
        }
        if (!settling.settle(0, wanted) && !isHeld) {
            leaveGround();
        }
    }

    private void leaveGround() {
        state.leaveGround(settings.up);
        Touch steep = settling.steepContact();
        if (steep != null) {
            state.groundState = GroundState.STEEP;
            state.ground.copyFrom(steep);
        }
    }

    /** Returns the normal of the ground's face where that can be walked on, and otherwise the contact's own. */
    Vector groundNormal() {
        return state.isGrounded() && settings.isWalkable(state.ground.faceNormal)
                ? state.ground.faceNormal
                : state.ground.normal;
    }
}
